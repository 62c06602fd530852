// Files with no structure to show, and lists that have one definition a line.
import { type Entry, entryAt, type Language } from '../skeleton/outline.ts';
import { matchAt } from '../text/chars.ts';

export const plain: Language = {
  name: 'text',
  suffixes: 'txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum',
  fileNames: 'license licence copying notice authors contributors readme changelog changes news',
  outline: () => ({ definitions: [], members: [], imports: [], isCode: () => false }),
};

const LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;

export const gemLock: Language = {
  name: 'gemfile-lock',
  fileNames: 'gemfile.lock',
  outline({ text, starts, count }) {
    const definitions: Entry[] = [];
    for (let line = 1; line <= count; line++) {
      const found = matchAt(LOCKED_GEM, text, starts[line]);
      if (found) definitions.push(entryAt(found[1] ?? found[2], found[1] ? 0 : 1, line));
    }
    return { definitions, members: [], imports: [], isCode: () => false };
  },
};
