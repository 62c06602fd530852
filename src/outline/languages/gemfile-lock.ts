// Gemfile.lock, whose sections list a gem on each line.

import { matchAt } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { type Entry, entryAt, inside, type Outline, TOP_LEVEL } from '../outline.ts';

const LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;

/** A section is the indented lines under its title. */
function sectionEnd({ text, starts, count }: Source, title: number): number {
  let end = title;
  while (end < count && text[starts[end + 1]] === ' ') end++;
  return end;
}

export function outline(source: Source): Outline {
  const { text, starts, count } = source;
  let place = TOP_LEVEL;
  const definitions: Entry[] = [];
  for (let line = 1; line <= count; line++) {
    const found = matchAt(LOCKED_GEM, text, starts[line]);
    if (found?.[1]) {
      const section = entryAt('section', found[1], TOP_LEVEL, line, sectionEnd(source, line));
      definitions.push(section);
      place = inside(section);
    } else if (found) {
      definitions.push(entryAt('key', found[2], place, line));
    }
  }
  return { definitions, members: [], imports: [], isCode: () => false };
}
