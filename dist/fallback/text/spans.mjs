// src/text/spans.ts
function joined(spans) {
  const result = [];
  for (const span of spans.toSorted((a, b) => a.first - b.first)) {
    const before = result.at(-1);
    if (!before || span.first > before.last + 1) result.push(span);
    else result[result.length - 1] = { first: before.first, last: Math.max(before.last, span.last) };
  }
  return result;
}
function spansOfLines(lines) {
  return joined(lines.map((line) => ({ first: line, last: line })));
}
function without(span, known) {
  const rest = [];
  let next = span.first;
  for (const { first, last } of known) {
    if (first > span.last) break;
    if (first > next) rest.push({ first: next, last: first - 1 });
    next = Math.max(next, last + 1);
  }
  return next <= span.last ? [...rest, { first: next, last: span.last }] : rest;
}
function lineCount(spans) {
  return spans.reduce((count, { first, last }) => count + last - first + 1, 0);
}
var LAST_LINE = 2 ** 30;
var EVERY_LINE = { first: 1, last: LAST_LINE };
function covers(known, span) {
  return without(span, known).length === 0;
}
function overlaps(a, b) {
  return a.first <= b.last && b.first <= a.last;
}
export {
  EVERY_LINE,
  LAST_LINE,
  covers,
  joined,
  lineCount,
  overlaps,
  spansOfLines,
  without
};
