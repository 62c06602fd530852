// Turns a document's headings into its sections.
import { type Entry, entryAt } from '../outline.ts';

export interface Heading {
  readonly name: string;
  /** From 1 to 6. */
  readonly level: number;
  readonly line: number;
}

/** A section runs to the next heading of its level or above, or else to `lastLine`. */
export function sectionsOf(headings: readonly Heading[], lastLine: number): Entry[] {
  const endByLevel: number[] = new Array(7).fill(lastLine);
  const ends: number[] = new Array(headings.length);
  for (let index = headings.length - 1; index >= 0; index--) {
    const { level, line } = headings[index];
    ends[index] = Math.max(line, endByLevel[level]);
    endByLevel.fill(line - 1, level);
  }
  let previous: Entry | undefined;
  return headings.map(({ name, level, line }, index) => {
    let parent = previous;
    while (parent && parent.depth >= level) parent = parent.parent;
    previous = entryAt('section', name, { parent, depth: level, inLongBody: false }, line, ends[index]);
    return previous;
  });
}
