// Gemfile.lock, whose sections and gems each take one line.

import { matchAt } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { type Entry, entryAt, type Outline } from '../outline.ts';

const LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;

export function outline({ text, starts, count }: Source): Outline {
  const definitions: Entry[] = [];
  for (let line = 1; line <= count; line++) {
    const found = matchAt(LOCKED_GEM, text, starts[line]);
    if (found) definitions.push(entryAt(found[1] ?? found[2], found[1] ? 0 : 1, line));
  }
  return { definitions, members: [], imports: [], isCode: () => false };
}
