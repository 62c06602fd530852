// Classifies one line by its wording alone, going by the conventions that many tools share.

import { anyOf, openingWith } from './patterns.ts';
import { bodyOf } from './prefix.ts';

export const LINE_KINDS = [
  'blank',
  // A test that passed, was skipped, was expected to fail or has only started, whatever its name holds.
  'pass',
  // Source code that a tool quotes.
  'source',
  'frame',
  // A count of failures.
  'total',
  // Says which thing failed.
  'title',
  // Says what went wrong.
  'error',
  'warning',
  // Has a word of trouble, but so may any name or message.
  'suspect',
  'plain',
] as const;

export type LineKind = (typeof LINE_KINDS)[number];

const PASS_OPENING = openingWith([
  /[^\w"'+<>]{0,12}(?:[✓✔√✅↓○﹣]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
  /\(pass\)|Start +\d+: |# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[✖⚠]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/,
]);
const PASS_ENDING = anyOf([
  /(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[✓✔]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
  /\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/,
]);

const SOURCE = /^(?:[>❯] *)?\d* *[|│┃▕](?: |$)|^[\^~]+$/;
const FRAME = anyOf([
  /^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,
  /^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,
  /^(?:#\d* +|from |❯ |› |--> |\d+: +)\S.*[:(]\d/,
  /^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/,
]);

const FAILURE_COUNT = anyOf(
  [
    /(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
    /\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/,
  ],
  'i',
);

const TITLE_OPENING = openingWith([
  /[^\w"']{0,12}[✗✘✕✖×❌●⨯] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[|# +Failed test\b/,
  /_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/,
]);
const TITLE = /\bFAIL(?:ED|URE)?\b|(?<!\*)\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [✗✘] |\(Failed\)$/;

/** A numbered test is not a count of failures, even if its name holds one. */
const NUMBERED = /^not ok|^\d+\)/;
/** A label of failure at the start outweighs how the line ends. */
const LABELLED = /^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/;

const ERROR_OPENING = openingWith([
  /(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|✖) |<(?:failure|error)\b|E {2,}\S/,
  /Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/,
]);
const ERROR = anyOf([
  /\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,
  /(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
  /\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,
  /[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
  /(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,
  /(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/,
]);
/** `file:line:column: message` is how compilers and linters complain, even with no word of trouble. */
const DIAGNOSTIC = /^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/;
/** Every line that reports a failure matches this, so it serves as a quick first test. */
const MAY_BE_FAILURE =
  /[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[✗✘✕✖×❌●⨯]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/;

/** A warning that quotes an error is still a warning. */
const WARNING_OPENING = /^\W?(?:\S+ )?(?:WARN|warning\b)/;
const WARNING =
  /\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|⚠|\((?:warning|info|style)\):/;
const TROUBLE_WORD = anyOf(
  [
    /\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
    /\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,
    /\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
    /\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /,
  ],
  'i',
);
const NO_FAILURES = /\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi;

function failureIn(words: string): LineKind | undefined {
  const title = TITLE_OPENING.test(words);
  const error = ERROR_OPENING.test(words) || ERROR.test(words);
  if (title || TITLE.test(words))
    return !error && FAILURE_COUNT.test(words) && !NUMBERED.test(words) ? 'total' : 'title';
  if (error) return WARNING_OPENING.test(words) ? 'warning' : 'error';
  return DIAGNOSTIC.test(words) && !WARNING.test(words) ? 'error' : undefined;
}

/** `words` is a line's body, trimmed. */
export function lineKindOf(words: string): LineKind {
  if (!words) return 'blank';
  if (PASS_OPENING.test(words)) return 'pass';
  if (PASS_ENDING.test(words) && !TITLE_OPENING.test(words) && !LABELLED.test(words)) return 'pass';
  if (SOURCE.test(words)) return 'source';
  const failure = failureIn(words);
  if (failure !== 'title' && !LABELLED.test(words) && FRAME.test(words)) return 'frame';
  if (failure) return failure;
  if (FAILURE_COUNT.test(words)) return 'total';
  if (WARNING.test(words)) return 'warning';
  return TROUBLE_WORD.test(words) && TROUBLE_WORD.test(words.replace(NO_FAILURES, '')) ? 'suspect' : 'plain';
}

export function isFailure(kind: LineKind): boolean {
  return kind === 'title' || kind === 'error';
}

/** Whether a line reports a failure. It is quick to say no, for logs of millions of different lines. */
export function reportsFailure(text: string): boolean {
  if (PASS_OPENING.test(text) || !MAY_BE_FAILURE.test(text)) return false;
  const words = bodyOf(text).trim();
  return failureIn(words) !== undefined && isFailure(lineKindOf(words));
}
