// Shows the rest of each signature whose name is shown, with its decorators.
import type { Entry, Outline } from '../outline/outline.ts';
import { lineRange } from '../text/source.ts';
import { candidatesOf, showInEvenShares, showInOrder } from './candidates.ts';
import type { Draft } from './draft.ts';

/** A signature of more lines than this shows its parameters before the rest. */
const LONG_SIGNATURE = 12;

/** The decorators and attributes ahead of an entry's name, less the comments among them. */
export function decoratorsOf(outline: Outline, { start, line }: Entry): number[] {
  return lineRange(start, line - 1).filter((each) => outline.isCode(each));
}

/** Each comes whole, and those of the fewest lines come first. */
export function showShortSignatures({ selection, outline, named }: Draft): void {
  const groups: number[][] = [];
  for (const entry of named) {
    const { start, line, signatureEnd } = entry;
    if (start < line) groups.push(line - start > LONG_SIGNATURE ? [start] : decoratorsOf(outline, entry));
    if (signatureEnd > line && !isLong(entry)) groups.push(restOf(entry));
  }
  groups.sort((a, b) => a.length - b.length);
  showInOrder(
    selection,
    candidatesOf(groups, (lines) => lines),
  );
}

/** They take turns to show a parameter, and then each is shown whole if it fits. */
export function showLongSignatures({ selection, outline, named }: Draft): void {
  const long = named.filter(isLong);
  // Overloads repeat most of their parameters, so the first of each name goes ahead of the others.
  const firsts = new Map(long.toReversed().map((entry) => [entry.name, entry]));
  for (const isFirst of [true, false]) {
    const entries = long.filter((entry) => (firsts.get(entry.name) === entry) === isFirst);
    const parameters = entries.map((entry) => candidatesOf(outline.parametersOf?.(entry) ?? [], (line) => [line]));
    showInEvenShares(selection, parameters, 1);
  }
  showInOrder(selection, candidatesOf(long, restOf));
}

function isLong({ line, signatureEnd }: Entry): boolean {
  return signatureEnd - line > LONG_SIGNATURE;
}

function restOf({ line, signatureEnd }: Entry): number[] {
  return lineRange(line + 1, signatureEnd);
}
