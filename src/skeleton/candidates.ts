// Offers groups of lines to a selection, and shares the room evenly between several kinds of them.
import type { Selection } from './selection.ts';

/** Each call gives the next group of lines, to be shown whole or not at all. It gives nothing after the last. */
export type Candidates = () => readonly number[] | undefined;

/** A list of candidates is dropped after this many in a row did not fit. */
const MAX_MISSES = 4;

/** An item's lines are worked out only when its turn comes, since most items of a big file never get one. */
export function candidatesOf<Item>(items: readonly Item[], linesOf: (item: Item) => readonly number[]): Candidates {
  let next = 0;
  return () => (next < items.length ? linesOf(items[next++]) : undefined);
}

export function inSequence(first: Candidates, second: Candidates): Candidates {
  return () => first() ?? second();
}

/** The list that has used the fewest bytes so far goes next. */
export function showInEvenShares(selection: Selection, lists: readonly Candidates[], maxMisses = MAX_MISSES): void {
  const open = lists.map((next) => ({ next, bytes: 0, misses: 0 }));
  while (open.length > 0) {
    const list = open[0];
    const lines = list.next();
    const before = selection.bytes;
    if (lines?.length) list.misses = selection.show(lines) ? 0 : list.misses + 1;
    list.bytes += selection.bytes - before;
    if (lines === undefined || list.misses >= maxMisses) open.shift();
    else if (open.length > 1 && list.bytes > open[1].bytes) open.sort((a, b) => a.bytes - b.bytes);
  }
}

export function showInOrder(selection: Selection, candidates: Candidates): void {
  showInEvenShares(selection, [candidates]);
}

/** Like `showInOrder`, but takes no more than a share of the room that is left. */
export function showInShareOfRoom(selection: Selection, share: number, candidates: Candidates): void {
  const { limit, lines, bytes } = selection;
  selection.limit = {
    maxLines: lines + (limit.maxLines - lines) * share,
    maxBytes: bytes + (limit.maxBytes - bytes) * share,
  };
  showInOrder(selection, candidates);
  selection.limit = limit;
}
