// Tests on the wording of a line that is part of a failure or of a log's summary.
import { anyOf } from './patterns.ts';

const LIBRARY = anyOf([
  /node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
  /\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,
  /^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
  /\b__libc_|\(internal\/|\bext:/,
]);

export function isLibrary(frame: string): boolean {
  return LIBRARY.test(frame);
}

const EVIDENCE = anyOf(
  [
    /^(?:[#│] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,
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
    /\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/,
  ],
  'i',
);

/** Whether a line near the end of a log sums it up. */
export function isSummary(words: string): boolean {
  return SUMMARY.test(words);
}

/** Whether a summary says that things went well. */
export function isSuccess(words: string): boolean {
  return /\b(?:pass|succe|ok\b|0 (?:fail|error))/i.test(words);
}

const MEASUREMENT = anyOf([
  /[sB]\/(?:op|iter)\b(?!\/)|\b(?:ops?|i)\/[mun]?s(?:ec)?\b|(?:±|\+\/-|\+- ) *\d| per loop/,
  /\b(?:median|mean|avg|p9\d)[ :=]+\d/,
  /\[[\d.]+ [nµum]?s [\d.]+ |\d [nµum]?s {2,}[\d.]+ [nµum]?s\b|\b[Cc]over\w*:? +[\d.]+%/,
]);

/** Whether a line gives a speed, a spread or a coverage. How long a step took is not what it was run for. */
export function isMeasurement(words: string): boolean {
  return MEASUREMENT.test(words);
}

export function hasWords(words: string): boolean {
  return /[\p{L}\d]/u.test(words);
}

/** A row of dashes or the like. */
export function isRule(words: string): boolean {
  return /^([-=_*~─━═])\1{9,}$/.test(words);
}

export function isFileName(words: string): boolean {
  return /^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.test(words);
}

/** Whether a line names a file and a line of it. */
export function hasPlace(words: string): boolean {
  return /\w\.[a-z]\w{0,9}(?:[:(]\d|"?,? line \d|:\[\d)/i.test(words);
}

/** The file that a line names as a heading or as a place. */
export function fileIn(words: string): string | undefined {
  return isFileName(words) ? words : /(?<!\S)\S{1,300}?\.[a-z]\w*(?=[:(]\d| line \d)/i.exec(words)?.[0];
}

/** Whether a line is an arrow to the place that the line above it complains of. */
export function isPointer(words: string): boolean {
  return /^(?:--> |[┌╭,][─-])/.test(words) && hasPlace(words);
}

/** A sentence that mentions a failure, as the name of a test may: "logs FAILED jobs", "wraps a TypeError". */
export function isMention(words: string): boolean {
  return /^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(words);
}

/** What looks like the ids of requests, jobs or orders. */
export function idsIn(words: string): string[] {
  return (words.match(/[\w-]{6,}/g) ?? []).filter((token) => /\d.*\d/.test(token));
}

/** The name of the test in a title, less its marks, its number and its duration. */
export function nameIn(title: string): string {
  const name = title.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g, '');
  return /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(name)?.[0] ?? '';
}
