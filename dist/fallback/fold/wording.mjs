// src/fold/wording.ts
import { anyOf } from "./patterns.mjs";
var LIBRARY = anyOf([
  /node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
  /\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,
  /^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
  /\b__libc_|\(internal\/|\bext:/
]);
function isLibrary(frame) {
  return LIBRARY.test(frame);
}
var EVIDENCE = anyOf(
  [
    /^(?:[#\u2502] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,
    /\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/
  ],
  "i"
);
function isEvidence(words) {
  return EVIDENCE.test(words);
}
var SUMMARY = anyOf(
  [
    /\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,
    /\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/
  ],
  "i"
);
function isSummary(words) {
  return SUMMARY.test(words);
}
function isSuccess(words) {
  return /\b(?:pass|succe|ok\b|0 (?:fail|error))/i.test(words);
}
var MEASUREMENT = anyOf([
  /[sB]\/(?:op|iter)\b(?!\/)|\b(?:ops?|i)\/[mun]?s(?:ec)?\b|(?:\u00b1|\+\/-|\+- ) *\d| per loop/,
  /\b(?:median|mean|avg|p9\d)[ :=]+\d/,
  /\[[\d.]+ [n\u00b5um]?s [\d.]+ |\d [n\u00b5um]?s {2,}[\d.]+ [n\u00b5um]?s\b|\b[Cc]over\w*:? +[\d.]+%/
]);
function isMeasurement(words) {
  return MEASUREMENT.test(words);
}
function hasWords(words) {
  return /[\p{L}\d]/u.test(words);
}
function isRule(words) {
  return /^([-=_*~\u2500\u2501\u2550])\1{9,}$/.test(words);
}
function isFileName(words) {
  return /^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.test(words);
}
function hasPlace(words) {
  return /\w\.[a-z]\w{0,9}(?:[:(]\d|"?,? line \d|:\[\d)/i.test(words);
}
function fileIn(words) {
  return isFileName(words) ? words : /(?<!\S)\S{1,300}?\.[a-z]\w*(?=[:(]\d| line \d)/i.exec(words)?.[0];
}
function isPointer(words) {
  return /^(?:--> |[\u250c\u256d,][\u2500-])/.test(words) && hasPlace(words);
}
function isMention(words) {
  return /^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(words);
}
function idsIn(words) {
  return (words.match(/[\w-]{6,}/g) ?? []).filter((token) => /\d.*\d/.test(token));
}
function nameIn(title) {
  const name = title.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g, "");
  return /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(name)?.[0] ?? "";
}
export {
  fileIn,
  hasPlace,
  hasWords,
  idsIn,
  isEvidence,
  isFileName,
  isLibrary,
  isMeasurement,
  isMention,
  isPointer,
  isRule,
  isSuccess,
  isSummary,
  nameIn
};
