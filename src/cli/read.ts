// `cb read FILE START N`, `cb read FILE FIRST-LAST` and `cb read FILE NAME`. Lines come whole, however long.
import { outlineOf } from '../outline/languages/registry.ts';
import { namesNear, spansNamed } from '../outline/lookup.ts';
import { numbered, renderMarker } from '../skeleton/render.ts';
import { counted } from '../text/format.ts';
import { digitsOf, type Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { type Call, Failure, WrongCall } from './call.ts';
import { openSource } from './open.ts';
import { print } from './output.ts';

const LINES_PER_WRITE = 10_000;
const MARKER_RANGE = /^\(?(\d+)-(\d+)\)?$/;

function positive(word: string, role: string): number {
  if (!/^\d+$/.test(word) || Number(word) < 1) throw new WrongCall(`${role} is a whole number from 1 up, not ${word}`);
  return Number(word);
}

function byRange(path: string, source: Source, first: number, count: number): Span[] {
  if (first > source.count) throw new Failure(`${path}: has ${counted(source.count, 'line')}, so no line ${first}`);
  return [{ first, last: Math.min(source.count, first + count - 1) }];
}

/** `what` is a range as a marker writes it, or a name. A heading such as 2023-2024 is a name if no such lines exist. */
async function byRangeOrName(path: string, source: Source, what: string): Promise<Span[]> {
  const range = MARKER_RANGE.exec(what);
  if (!range) return byName(path, source, what);
  const [first, last] = [positive(range[1], 'FIRST'), Number(range[2])];
  if (last < first || first > source.count) {
    const spans = spansNamed(await outlineOf(path, source), what);
    if (spans.length > 0) return spans;
  }
  if (last < first) throw new WrongCall(`the range ${what} ends before it starts`);
  return byRange(path, source, first, last - first + 1);
}

async function byName(path: string, source: Source, name: string): Promise<Span[]> {
  const outline = await outlineOf(path, source);
  const spans = spansNamed(outline, name);
  if (spans.length > 0) return spans;
  if (/^\d+$/.test(name)) throw new WrongCall(`give a number of lines too: cb read FILE ${name} N`);
  const near = namesNear(outline, name);
  const advice = near.length > 0 ? `near it: ${near.join(', ')}` : 'cb skeleton lists what it has';
  throw new Failure(`${path}: has no definition named ${name}; ${advice}`);
}

export async function run({ operands: [path, what, count] }: Call): Promise<number> {
  const range = count === undefined ? undefined : ([positive(what, 'START'), positive(count, 'N')] as const);
  const source = await openSource(path);
  const spans = range ? byRange(path, source, ...range) : await byRangeOrName(path, source, what);
  const width = digitsOf(source.count);
  for (const [index, { first, last }] of spans.entries()) {
    if (index > 0) print(renderMarker(spans[index - 1].last + 1, first - 1, 0, width));
    for (let from = first; from <= last; from += LINES_PER_WRITE) {
      const length = Math.min(LINES_PER_WRITE, last - from + 1);
      print(Array.from({ length }, (_, i) => numbered(from + i, source.line(from + i), width)).join('\n'));
    }
  }
  return 0;
}
