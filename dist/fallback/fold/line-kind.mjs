// src/fold/line-kind.ts
import { anyOf, openingWith } from "./patterns.mjs";
import { bodyOf } from "./prefix.mjs";
var LINE_KINDS = [
  "blank",
  // A test that passed, was skipped, was expected to fail or has only started, whatever its name holds.
  "pass",
  // Source code that a tool quotes.
  "source",
  "frame",
  // A count of failures.
  "total",
  // Says which thing failed.
  "title",
  // Says what went wrong.
  "error",
  "warning",
  // Has a word of trouble, but so may any name or message.
  "suspect",
  "plain"
];
var PASS_OPENING = openingWith([
  /[^\w"'+<>]{0,12}(?:[\u2713\u2714\u221a\u2705\u2193\u25cb\ufe63]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
  /\(pass\)|Start +\d+: |# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[\u2716\u26a0]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/
]);
var PASS_ENDING = anyOf([
  /(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[\u2713\u2714]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
  /\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/
]);
var SOURCE = /^(?:[>\u276f] *)?\d* *[|\u2502\u2503\u2595](?: |$)|^[\^~]+$/;
var FRAME = anyOf([
  /^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,
  /^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,
  /^(?:#\d* +|from |\u276f |\u203a |--> |\d+: +)\S.*[:(]\d/,
  /^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/
]);
var FAILURE_COUNT = anyOf(
  [
    /(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
    /\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/
  ],
  "i"
);
var TITLE_OPENING = openingWith([
  /[^\w"']{0,12}[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[|# +Failed test\b/,
  /_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/
]);
var TITLE = /\bFAIL(?:ED|URE)?\b|(?<!\*)\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [\u2717\u2718] |\(Failed\)$/;
var NUMBERED = /^not ok|^\d+\)/;
var LABELLED = /^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/;
var ERROR_OPENING = openingWith([
  /(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|\u2716) |<(?:failure|error)\b|E {2,}\S/,
  /Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/
]);
var ERROR = anyOf([
  /\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,
  /(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
  /\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,
  /[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
  /(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,
  /(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/
]);
var DIAGNOSTIC = /^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/;
var MAY_BE_FAILURE = /[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/;
var WARNING_OPENING = /^\W?(?:\S+ )?(?:WARN|warning\b)/;
var WARNING = /\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|\u26a0|\((?:warning|info|style)\):/;
var TROUBLE_WORD = anyOf(
  [
    /\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
    /\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,
    /\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
    /\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /
  ],
  "i"
);
var NO_FAILURES = /\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi;
function failureIn(words) {
  const title = TITLE_OPENING.test(words);
  const error = ERROR_OPENING.test(words) || ERROR.test(words);
  if (title || TITLE.test(words))
    return !error && FAILURE_COUNT.test(words) && !NUMBERED.test(words) ? "total" : "title";
  if (error) return WARNING_OPENING.test(words) ? "warning" : "error";
  return DIAGNOSTIC.test(words) && !WARNING.test(words) ? "error" : void 0;
}
function lineKindOf(words) {
  if (!words) return "blank";
  if (PASS_OPENING.test(words)) return "pass";
  if (PASS_ENDING.test(words) && !TITLE_OPENING.test(words) && !LABELLED.test(words)) return "pass";
  if (SOURCE.test(words)) return "source";
  const failure = failureIn(words);
  if (failure !== "title" && !LABELLED.test(words) && FRAME.test(words)) return "frame";
  if (failure) return failure;
  if (FAILURE_COUNT.test(words)) return "total";
  if (WARNING.test(words)) return "warning";
  return TROUBLE_WORD.test(words) && TROUBLE_WORD.test(words.replace(NO_FAILURES, "")) ? "suspect" : "plain";
}
function isFailure(kind) {
  return kind === "title" || kind === "error";
}
function reportsFailure(text) {
  if (PASS_OPENING.test(text) || !MAY_BE_FAILURE.test(text)) return false;
  const words = bodyOf(text).trim();
  return failureIn(words) !== void 0 && isFailure(lineKindOf(words));
}
export {
  LINE_KINDS,
  isFailure,
  lineKindOf,
  reportsFailure
};
