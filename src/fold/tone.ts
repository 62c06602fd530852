// What one line says by its wording alone. These are the conventions that tools share, and no tool is named.

export type Tone =
  | 'blank'
  /** A test that passed, was skipped, was expected to fail or has only started, whatever its name holds. */
  | 'pass'
  /** Source code that a tool quotes. */
  | 'source'
  | 'frame'
  /** A count of failures. */
  | 'tally'
  /** Says which thing failed. */
  | 'title'
  /** Says what went wrong. */
  | 'error'
  | 'warning'
  /** Has a word of trouble, but so may any name or message. */
  | 'doubt'
  | 'plain';

function anyOf(patterns: RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** What a CI service, a container or a task runner puts ahead of each line of the tool that it runs. */
const MARGIN = anyOf([
  /^(?:\S+\t){0,2}\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]? /,
  /^#\d+ \d+\.\d+ /,
  /^[a-z][\w.-]* +\| /,
  /^[\w@/-]+:[a-z][\w:-]*: /,
  /^(?:\[\d+\]|\d+:) /,
]);

const PASS_MARK = anyOf([
  /^\W{0,12}(?:[✓✔√✅↓○﹣]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?![\w=]))/,
  /^\(pass\)|^# Subtest|"Action":"(?:pass|run|skip)"|(?:--- PASS|=== RUN)\b/,
  /# (?:TODO|SKIP|skip)\b|\((?:TODO|PENDING)\b/,
]);
const PASS_ENDING = anyOf([
  /(?:\.\.|\s)(?:ok|\[?OK\]?|PASS(?:ED)?|Passed|SKIPPED|XFAIL|STARTED|[✓✔])(?:\s+[[(]?[\d .]+\w*%?[\])]?)?$/,
  /\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\] PASSED | s = \.$|\[OK\]$/,
]);

const SOURCE = /^(?:[>❯] *)?\d* *[|│┃▕](?: |$)|^[\^~]+$/;
const FRAME = anyOf([
  /(?:^|\s\s|error |# )at \S.*(?::\d+|\)$|line \d+)/,
  /^File ".*", line \d+/,
  /^(?:#\d* +|from |❯ |› |--> |\d+: +)\S.*[:(]\d+/,
  /^(?:\S+ ){0,2}[([]?[^\s:]*\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in .*|: in \w+| \+0x\w+|:)?$/,
  /\(node:[\w/]+:\d+|^(?:at|by) 0x/,
]);

const TALLY = anyOf(
  [
    /(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
    /\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=| +)[1-9]\d*(?:$|[,.)}]| +\D)/,
  ],
  'i',
);

const TITLE = anyOf([
  /^\W{0,3}[✗✘✕✖×❌●⨯] *\S/,
  /^not ok\b|^\(fail\)|^\d+\) \S|^_{2,} .+ _{2,}$|^-{4} .+ -{4}$|^Traceback \(|^(?:Failure|Error):$/,
  /\bFAIL(?:ED|URE)?\b|\*\*\* ?[A-Z]|\.\.\. ERROR$|"Action":"fail"|^Failed \S+ \[/,
]);

const ERROR = anyOf([
  /\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,
  /(?:^|[\s[])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w-]+\]| [A-Z]+\d+| \([\w-]+\))?[:\]]/,
  /^(?:\w+ |\d+:\d+ +)?(?:error|fatal) {1,}\S.* {2}|^(?:npm )?(?:error|Error|ERR|Failed|Fatal) |: Failure$/,
  /\w(?:Error|Exception|Failure)(?::| \[| \{|$)|^Caused by|^Exception in |\bpanicked at|Unhandled|Uncaught/,
  /[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
  /(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|^[EF]\d{4} /,
  /(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/,
]);
const WARNING = /\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|⚠/;
/** `file:line:column: message` is how compilers and linters complain, even with no word of trouble. */
const DIAGNOSTIC = /^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/;
const DOUBT = anyOf(
  [
    /\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
    /\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,
    /\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
    /\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\b(?:errors|failures)"?[:=] ?[1-9]|^[^\s:]+\.\w+:\d+: /,
  ],
  'i',
);
const NO_FAILURES =
  /\b(?:0|no|without) (?:errors?|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi;

/** A line less its margin, with the tool's own indentation. */
export function bodyOf(text: string): string {
  return text.replace(MARGIN, '');
}

/** `words` is a line's body, trimmed. */
export function toneOf(words: string): Tone {
  if (!words) return 'blank';
  if (PASS_MARK.test(words) || PASS_ENDING.test(words)) return 'pass';
  if (SOURCE.test(words)) return 'source';
  const title = TITLE.test(words);
  const error = ERROR.test(words);
  if (!title && !error && FRAME.test(words)) return 'frame';
  if (!error && TALLY.test(words)) return 'tally';
  if (title) return 'title';
  if (error)
    return /^(?:\S+ )?(?:WARN|warning\b)/.test(words)
      ? 'warning'
      : FRAME.test(words) && / at /.test(words) && /^npm/.test(words)
        ? 'frame'
        : 'error';
  if (WARNING.test(words)) return 'warning';
  if (DIAGNOSTIC.test(words)) return 'error';
  return DOUBT.test(words) && DOUBT.test(words.replace(NO_FAILURES, '')) ? 'doubt' : 'plain';
}

export function isFailure(tone: Tone): boolean {
  return tone === 'title' || tone === 'error';
}

const LIBRARY = anyOf([
  /node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
  /\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,
  /\bat (?:java|javax|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\b/,
  /^\d+: +<?(?:std|core|alloc|__rust\w*)\b/,
]);

export function isLibrary(frame: string): boolean {
  return LIBRARY.test(frame);
}

const EVIDENCE = anyOf(
  [
    /^(?:# +)?(?:[-+>](?![-+>])|E {2})|[!=]==? |\^+ \w|-- \w/,
    /\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/,
  ],
  'i',
);

/** Whether a line of a failure holds a value, a difference or the statement that failed. */
export function isEvidence(words: string): boolean {
  return EVIDENCE.test(words);
}

const SUMMARY = anyOf(
  [
    /\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,
    /\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:= ] *(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/,
  ],
  'i',
);

/** Whether a line near the end of a log sums it up. */
export function isSummary(words: string): boolean {
  return SUMMARY.test(words);
}
