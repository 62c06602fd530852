// What one line suggests about the text around it: that a run wrote it, or that it was printed because someone asked.

import { lineKindOf } from './line-kind.ts';
import { anyOf, openingWith } from './patterns.ts';
import { bodyOf } from './prefix.ts';

export type Sign =
  /** A step of a run: a test that passed, a file compiled, a package fetched, an event of a service. */
  | 'progress'
  /** A failure or a warning, which may go on to quote source code or data. */
  | 'problem'
  /** A search hit, a numbered line, or a line of a diff, of git's history or of `ls -l`. */
  | 'printed'
  /** A line of source code, data, a table, a listing or a document. */
  | 'content'
  /** `name: value`, which may be data or the header of a run. */
  | 'setting'
  /** Indented plain words, as some test runners print the name of a test. */
  | 'name'
  | 'unknown';

/** This much of a line shows its sign. */
export const READ_OF_A_LINE = 300;

const LEVEL = /(?:TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERROR|FATAL|CRITICAL|DBG|INF|WRN|ERR)\b/.source;

/** These are known by the start of the line, which may be the very part that looks like a prefix. */
const EVENT = openingWith([
  new RegExp(`(?:[\\w.-]+ +\\| +)?\\[?\\d[\\d/.,:T+Z -]{7,40}\\]?[ \\t](?:\\S+ +){0,4}\\[?${LEVEL}`),
  /\[?\d[\d/.,:T+Z -]{7,40}\]? \[?(?:debug|info|notice|warn|error)[\]:]/,
  new RegExp(`\\[?${LEVEL}(?:[\\]:]| +[^ =])`),
  /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+: |[IWEF]\d{4} \d\d:\d\d/,
  /\{(?=.*"(?:level|severity|lvl)":)(?=.*"(?:msg|message|event)":)|(?:time|ts|t)=\S+ (?:level|lvl)=|level=\w+ /,
  /(?:[\d[].{0,80}[ "])?(?:GET|POST|PUT|PATCH|DELETE|HEAD) \/\S* (?:\S+ )?(?:status=)?[1-5]\d\d\b/,
  /#\d+ (?:\[|DONE|CACHED|sha256:|\d+\.\d+ |[a-z]+ing )|Step \d+\/\d+ :| ---> /,
]);

const STEP = openingWith([
  // What a build or an install says that it is doing.
  /(?:Compiling|Checking|Building|Linking|Generating|Downloading|Fetching|Installing|Collecting|Resolving) \S/,
  /(?:Unpacking|Preparing|Selecting|Setting up|Processing|Updating|Adding|Running|Uninstalling|Using|Creating) \S/,
  /(?:Compiled|Built|Downloaded|Installed|Finished|Fresh|Fetched|Restored|Successfully|Requirement already) \S/,
  /(?:checking|copying|creating|adding|running|compiling|installing|writing|reading|building|byte-compiling) \S/,
  /(?:Receiving|Counting|Compressing|Enumerating) objects|remote: |Progress: |(?:Get|Hit):\d|go: [a-z]+ing |➤ YN/,
  /npm (?:http|info|verb|sill|timing|notice|warn|WARN)|(?:add|\+) \S+[ @=]=?v?\d+\.\d|> Task :|g?make(?:\[\d+\])?: /,
  /\[ *\d+(?:%|\/\d+| of \d+)\] |-- [A-Z][a-z]+(?:ing|ed)? |(?:CC|CXX|LD|AR|CCLD|GEN) +\S+$|libtool: |━+ +\d/,
  /(?:\S*[/-])?(?:cc|gcc|g\+\+|c\+\+|clang(?:\+\+)?|javac|rustc) +-|\S+ +[\d.,]+ ?[kKM]i?B(?: │ gzip|.*\[emitted)/,
  /\S+ [\d.]+ (?:bytes|[KM]iB) \[built\]|\S+ \d+ms(?: \(unchanged\))?$|\[warn\] |\S+ -> \S+\.dll$/,
  // What a test runner prints besides the results of tests.
  /[.sxFES*]{8,}(?: +[[(]?\d.*)?$|\S+\.\w+ [.sxXFE]+ *(?:\[ *\d+%\])?$|\d+\.\.\d+$|TAP version|\? +\S+\s+\[no test/,
  /(?:# |ℹ )(?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d|duration_ms: \d|▶ /,
]);

const COUNT = /\d (?:\w+ )?(?:pass(?:ed|ing)|fail(?:ed|ing|ures?)|tests?|examples?|specs?|problems?|errors?)\b/;
const CLOSING = openingWith([/[=✖ ]*(?:[A-Z][\w ]{1,12}:? +|test result: \w+\. |OK \()?(?=\d)/]);

/** Source code that a compiler or a test runner quotes has a margin of line numbers. */
const GUTTER = /^(?:[>❯] *)?\d* *[|│](?: |$)/;

const DIAGNOSTIC = openingWith([
  /[^\s:]+(?::\d+(?::\d+)?(?::| -)|\(\d+,\d+\):) (?:(?:fatal )?error|warning|note|[CWEF]:|[A-Z]{1,4}\d{3,4}\b)/,
  /\d+:\d+ +(?:error|warning|[✖⚠]) |(?:error|warning)(?:\[[\w-]+\])?: [^'"]|\S+:\d+: \w+Warning: /,
  /console\.(?:log|info|warn|error|debug)$|std(?:out|err) \| |\(node:\d+\) |\^-+\^? \w/,
]);

/** Lines that only a program which prints files, history or differences writes. */
const PRINTED = openingWith([
  /diff -|@@ -\d|commit [\da-f]{7}|[\da-f]{7,40} \S|[-dl][-r][-w][-xsS][-r][-w]\S{4,5} |==> .* <==$/,
  // A search hit, or a numbered line.
  /[^\s:./]*[./][^\s:]*[:-]\d+[:-]|[^\s:]*\.[a-z]\w*:(?!:)\S| *\d+\t|\d+[:-](?!\d)/,
]);

const CODE = anyOf([
  /[;{}[(,]$|^[)\]}]|^(?:\/\/|\/\*|\* |#include|#define|#!|<\/?[a-zA-Z!?]|```|#{2,6} |--?[a-zA-Z][\w-]*[ ,=])/,
  /^(?:import|from|export|const|let|var|def|class|func|fn|pub|package|return|if|elif|for|while) .*[:=("']/,
  /^[\w.$[\]"'-]+ ?[-+:]?= ?\S|^[\w.]+\(.*\)$|^"[^"]*": /,
]);
const SETTING = /^(?:- )?[\w.-]+:(?: \S+)?$/;
const DIFF_STAT = /^ \S.* \| +(?:\d+ [+-]*$|Bin )/;
const LISTING = /^(?:[ MADRU?]{1,2} |[│├└─ ]+|\d+\S?\s+|modified: +)?[\w@.~/-]*[./][\w@./-]+:?$/;
const TABLE_ROW = /\|.*\||│.*│|\t.*\t|,\S*,\S*,|\S {2,}\S+ {2,}\S+ {2,}\S/;
const NAME = /^\s+[\p{L}#.][^=;{}]*$/u;

/** A line of code may hold any words in its strings and comments. */
function isStatement(words: string): boolean {
  return /[;{(,]$|^(?:\/\/|\/\*|\* |["'`])|^[\w.]+\(|^[\w.]+ = |^(?:raise|throw|return|except|class|echo) /.test(words);
}

/** Whether a line is an event of a service, which has a time or a level. */
export function isEvent(line: string): boolean {
  return EVENT.test(line);
}

/** Whether a line is a message of a compiler or a linter. `words` is its body, trimmed. */
export function isDiagnostic(words: string): boolean {
  return DIAGNOSTIC.test(words);
}

/** `line` is not blank. */
export function signOf(line: string): Sign {
  if (EVENT.test(line)) return /\b(?:ERROR|FATAL|WARN)/.test(line) ? 'problem' : 'progress';
  const body = bodyOf(line);
  const words = body.trim();
  if (DIAGNOSTIC.test(words)) return 'problem';
  if (PRINTED.test(body) || DIFF_STAT.test(line)) return 'printed';
  if (STEP.test(words) || (CLOSING.test(words) && COUNT.test(words))) return 'progress';
  const kind = lineKindOf(words);
  if (kind === 'pass' && /^[✓✔√]|^ok \d|^# Subtest/.test(words)) return 'progress';
  if (isStatement(words)) return 'content';
  if (kind === 'pass') return TABLE_ROW.test(words) && !/^ok\s|%\]$|\.\.\./.test(words) ? 'content' : 'progress';
  if (kind === 'title' || kind === 'error' || kind === 'frame') return TABLE_ROW.test(words) ? 'content' : 'problem';
  if (CODE.test(words) || LISTING.test(words) || TABLE_ROW.test(words)) return 'content';
  if (SETTING.test(words)) return 'setting';
  return NAME.test(body) ? 'name' : 'unknown';
}

/** Whether a line has the form in which a problem quotes source code. */
export function hasGutter(line: string): boolean {
  return GUTTER.test(bodyOf(line).trim());
}

/** Whether a line counts a run's tests or problems. */
export function isClosingCount(line: string): boolean {
  const words = bodyOf(line).trim();
  return CLOSING.test(words) && COUNT.test(words);
}
