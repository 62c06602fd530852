// Sets of lines, kept as sorted spans that neither touch nor overlap.

/** Lines `first` to `last`, both included, counting from 1. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** Sorts the spans, and joins those that touch. */
export function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.first - b.first)) {
    const before = result.at(-1);
    if (!before || span.first > before.last + 1) result.push(span);
    else result[result.length - 1] = { first: before.first, last: Math.max(before.last, span.last) };
  }
  return result;
}

export function spansOfLines(lines: readonly number[]): Span[] {
  return joined(lines.map((line) => ({ first: line, last: line })));
}

/** The parts of `span` that are not in `known`, which is sorted and joined. */
export function without(span: Span, known: readonly Span[]): Span[] {
  const rest: Span[] = [];
  let next = span.first;
  for (const { first, last } of known) {
    if (first > span.last) break;
    if (first > next) rest.push({ first: next, last: first - 1 });
    next = Math.max(next, last + 1);
  }
  return next <= span.last ? [...rest, { first: next, last: span.last }] : rest;
}

export function lineCount(spans: readonly Span[]): number {
  return spans.reduce((count, { first, last }) => count + last - first + 1, 0);
}

/** Stands for a file's last line where its length is not known. */
export const LAST_LINE = 2 ** 30;

export const EVERY_LINE: Span = { first: 1, last: LAST_LINE };

export function covers(known: readonly Span[], span: Span): boolean {
  return without(span, known).length === 0;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.first <= b.last && b.first <= a.last;
}
