// src/fold/signs.ts
import { lineKindOf } from "./line-kind.mjs";
import { anyOf, openingWith } from "./patterns.mjs";
import { bodyOf } from "./prefix.mjs";
var READ_OF_A_LINE = 300;
var LEVEL = /(?:TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERROR|FATAL|CRITICAL|DBG|INF|WRN|ERR)\b/.source;
var EVENT = openingWith([
  new RegExp(`(?:[\\w.-]+ +\\| +)?\\[?\\d[\\d/.,:T+Z -]{7,40}\\]?[ \\t](?:\\S+ +){0,4}\\[?${LEVEL}`),
  /\[?\d[\d/.,:T+Z -]{7,40}\]? \[?(?:debug|info|notice|warn|error)[\]:]/,
  new RegExp(`\\[?${LEVEL}(?:[\\]:]| +[^ =])`),
  /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+: |[IWEF]\d{4} \d\d:\d\d/,
  /\{(?=.*"(?:level|severity|lvl)":)(?=.*"(?:msg|message|event)":)|(?:time|ts|t)=\S+ (?:level|lvl)=|level=\w+ /,
  /(?:[\d[].{0,80}[ "])?(?:GET|POST|PUT|PATCH|DELETE|HEAD) \/\S* (?:\S+ )?(?:status=)?[1-5]\d\d\b/,
  /#\d+ (?:\[|DONE|CACHED|sha256:|\d+\.\d+ |[a-z]+ing )|Step \d+\/\d+ :| ---> /
]);
var STEP = openingWith([
  // What a build or an install says that it is doing.
  /(?:Compiling|Checking|Building|Linking|Generating|Downloading|Fetching|Installing|Collecting|Resolving) \S/,
  /(?:Unpacking|Preparing|Selecting|Setting up|Processing|Updating|Adding|Running|Uninstalling|Using|Creating) \S/,
  /(?:Compiled|Built|Downloaded|Installed|Finished|Fresh|Fetched|Restored|Successfully|Requirement already) \S/,
  /(?:checking|copying|creating|adding|running|compiling|installing|writing|reading|building|byte-compiling) \S/,
  /(?:Receiving|Counting|Compressing|Enumerating) objects|remote: |Progress: |(?:Get|Hit):\d|go: [a-z]+ing |\u27a4 YN/,
  /npm (?:http|info|verb|sill|timing|notice|warn|WARN)|(?:add|\+) \S+[ @=]=?v?\d+\.\d|> Task :|g?make(?:\[\d+\])?: /,
  /\[ *\d+(?:%|\/\d+| of \d+)\] |-- [A-Z][a-z]+(?:ing|ed)? |(?:CC|CXX|LD|AR|CCLD|GEN) +\S+$|libtool: |\u2501+ +\d/,
  /(?:\S*[/-])?(?:cc|gcc|g\+\+|c\+\+|clang(?:\+\+)?|javac|rustc) +-|\S+ +[\d.,]+ ?[kKM]i?B(?: \u2502 gzip|.*\[emitted)/,
  /\S+ [\d.]+ (?:bytes|[KM]iB) \[built\]|\S+ \d+ms(?: \(unchanged\))?$|\[warn\] |\S+ -> \S+\.dll$/,
  // What a test runner prints besides the results of tests.
  /[.sxFES*]{8,}(?: +[[(]?\d.*)?$|\S+\.\w+ [.sxXFE]+ *(?:\[ *\d+%\])?$|\d+\.\.\d+$|TAP version|\? +\S+\s+\[no test/,
  /(?:# |\u2139 )(?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d|duration_ms: \d|\u25b6 /
]);
var COUNT = /\d (?:\w+ )?(?:pass(?:ed|ing)|fail(?:ed|ing|ures?)|tests?|examples?|specs?|problems?|errors?)\b/;
var CLOSING = openingWith([/[=\u2716 ]*(?:[A-Z][\w ]{1,12}:? +|test result: \w+\. |OK \()?(?=\d)/]);
var GUTTER = /^(?:[>\u276f] *)?\d* *[|\u2502](?: |$)/;
var DIAGNOSTIC = openingWith([
  /[^\s:]+(?::\d+(?::\d+)?(?::| -)|\(\d+,\d+\):) (?:(?:fatal )?error|warning|note|[CWEF]:|[A-Z]{1,4}\d{3,4}\b)/,
  /\d+:\d+ +(?:error|warning|[\u2716\u26a0]) |(?:error|warning)(?:\[[\w-]+\])?: [^'"]|\S+:\d+: \w+Warning: /,
  /console\.(?:log|info|warn|error|debug)$|std(?:out|err) \| |\(node:\d+\) |\^-+\^? \w/
]);
var PRINTED = openingWith([
  /diff -|@@ -\d|commit [\da-f]{7}|[\da-f]{7,40} \S|[-dl][-r][-w][-xsS][-r][-w]\S{4,5} |==> .* <==$/,
  // A search hit, or a numbered line.
  /[^\s:./]*[./][^\s:]*[:-]\d+[:-]|[^\s:]*\.[a-z]\w*:(?!:)\S| *\d+\t|\d+[:-](?!\d)/
]);
var CODE = anyOf([
  /[;{}[(,]$|^[)\]}]|^(?:\/\/|\/\*|\* |#include|#define|#!|<\/?[a-zA-Z!?]|```|#{2,6} |--?[a-zA-Z][\w-]*[ ,=])/,
  /^(?:import|from|export|const|let|var|def|class|func|fn|pub|package|return|if|elif|for|while) .*[:=("']/,
  /^[\w.$[\]"'-]+ ?[-+:]?= ?\S|^[\w.]+\(.*\)$|^"[^"]*": /
]);
var SETTING = /^(?:- )?[\w.-]+:(?: \S+)?$/;
var DIFF_STAT = /^ \S.* \| +(?:\d+ [+-]*$|Bin )/;
var LISTING = /^(?:[ MADRU?]{1,2} |[\u2502\u251c\u2514\u2500 ]+|\d+\S?\s+|modified: +)?[\w@.~/-]*[./][\w@./-]+:?$/;
var TABLE_ROW = /\|.*\||\u2502.*\u2502|\t.*\t|,\S*,\S*,|\S {2,}\S+ {2,}\S+ {2,}\S/;
var NAME = /^\s+[\p{L}#.][^=;{}]*$/u;
function isStatement(words) {
  return /[;{(,]$|^(?:\/\/|\/\*|\* |["'`])|^[\w.]+\(|^[\w.]+ = |^(?:raise|throw|return|except|class|echo) /.test(words);
}
function isEvent(line) {
  return EVENT.test(line);
}
function isDiagnostic(words) {
  return DIAGNOSTIC.test(words);
}
function signOf(line) {
  if (EVENT.test(line)) return /\b(?:ERROR|FATAL|WARN)/.test(line) ? "problem" : "progress";
  const body = bodyOf(line);
  const words = body.trim();
  if (DIAGNOSTIC.test(words)) return "problem";
  if (PRINTED.test(body) || DIFF_STAT.test(line)) return "printed";
  if (STEP.test(words) || CLOSING.test(words) && COUNT.test(words)) return "progress";
  const kind = lineKindOf(words);
  if (kind === "pass" && /^[\u2713\u2714\u221a]|^ok \d|^# Subtest/.test(words)) return "progress";
  if (isStatement(words)) return "content";
  if (kind === "pass") return TABLE_ROW.test(words) && !/^ok\s|%\]$|\.\.\./.test(words) ? "content" : "progress";
  if (kind === "title" || kind === "error" || kind === "frame") return TABLE_ROW.test(words) ? "content" : "problem";
  if (CODE.test(words) || LISTING.test(words) || TABLE_ROW.test(words)) return "content";
  if (SETTING.test(words)) return "setting";
  return NAME.test(body) ? "name" : "unknown";
}
function hasGutter(line) {
  return GUTTER.test(bodyOf(line).trim());
}
function isClosingCount(line) {
  const words = bodyOf(line).trim();
  return CLOSING.test(words) && COUNT.test(words);
}
export {
  READ_OF_A_LINE,
  hasGutter,
  isClosingCount,
  isDiagnostic,
  isEvent,
  signOf
};
