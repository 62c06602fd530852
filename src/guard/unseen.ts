// The lines of a file that the agent has not seen, and how many of them a new text has lost.
import type { Source } from '../text/source.ts';
import { type Span, without } from '../text/spans.ts';

/** Blank lines and lone brackets, which a skeleton skips with no marker, are nothing that a write could lose. */
export function unseenLines(source: Source, seen: readonly Span[]): Span[] {
  return without({ first: 1, last: source.count }, seen).filter(({ first, last }) =>
    /[^\s()[\]{};,]/.test(source.text.slice(source.starts[first], source.starts[last + 1])),
  );
}

/** Fewer lost lines than this are a small change, unless they are all that was unseen. */
const LEAST_LOSS = 10;

const WORD = /[\w\u00c0-\uffff]/;
const wordsIn = (text: string): string[] => text.match(/[\w\u00c0-\uffff]+/g) ?? [];

/** A collection from which each item can be taken as often as it was put in. */
function stockOf(items: readonly string[]): (item: string) => boolean {
  const left = new Map<string, number>();
  for (const item of items) left.set(item, (left.get(item) ?? 0) + 1);
  return (item) => {
    const count = left.get(item) ?? 0;
    if (count > 0) left.set(item, count - 1);
    return count > 0;
  };
}

const linesIn = ({ text, starts }: Source, spans: readonly Span[]): string[] =>
  spans
    .flatMap(({ first, last }) => text.slice(starts[first], starts[last + 1]).split('\n'))
    .map((line) => line.trim());

/**
 * How many of the `unseen` lines of `before` are gone from `after`, and whether that is nearly all. Nothing for a small
 * change. A line is still there if it stands anywhere in the file, or if `share` of its words stand in lines that are
 * new. So a formatter loses nothing.
 */
export function lostLines(
  before: Source,
  unseen: readonly Span[],
  after: string,
  share: number,
): { lines: number; isAll: boolean } | undefined {
  const hidden = linesIn(before, unseen).filter((line) => WORD.test(line));
  const current = after.split('\n').map((line) => line.trim());
  const [takeOld, takeCurrent] = [stockOf(linesIn(before, [{ first: 1, last: before.count }])), stockOf(current)];
  const takeWord = stockOf(current.filter((line) => !takeOld(line)).flatMap(wordsIn));
  const isRewritten = (words: readonly string[]): boolean => words.filter(takeWord).length >= words.length * share;
  const lost = hidden.filter((line) => !takeCurrent(line) && !isRewritten(wordsIn(line))).length;
  const isSmall = lost === 0 || lost < Math.min(LEAST_LOSS, hidden.length);
  return isSmall ? undefined : { lines: lost, isAll: hidden.length - lost < LEAST_LOSS };
}
