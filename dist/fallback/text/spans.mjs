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
export {
  joined,
  lineCount,
  spansOfLines,
  without
};
