// Gemfile.lock, whose sections list a gem on each line.

import { matchAt } from '../../text/chars.ts';
import { lineRange, type Source } from '../../text/source.ts';
import { type Entry, entryAt, type Highlights, inside, type Outline, TOP_LEVEL } from '../outline.ts';

const LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;

/** A section is the indented lines under its title. */
function sectionEnd({ text, starts, count }: Source, title: number): number {
  let end = title;
  while (end < count && text[starts[end + 1]] === ' ') end++;
  return end;
}

/** Each gem that DEPENDENCIES lists, at the version that it resolved to, and then that list. */
function ownGems(source: Source, definitions: readonly Entry[]): Highlights {
  const list = definitions.find(({ name }) => name === 'DEPENDENCIES');
  if (!list) return [];
  const requests = lineRange(list.line + 1, list.end);
  const wanted = new Set(requests.map((line) => /[\w.-]+/.exec(source.line(line))?.[0]));
  const gems = definitions.filter(({ name }) => wanted.has(name));
  return [...gems.map(({ line }) => [line]), ...requests.map((line) => [list.line, line])];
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
  return { definitions, members: [], imports: [], highlights: () => ownGems(source, definitions), isCode: () => false };
}
