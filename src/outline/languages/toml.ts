// TOML. One of many `[[tables]]` is known by its `name`, so a lockfile gives package names.

import { matchAt, OPEN_BRACKET } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { ownPackages, type Table } from '../data/toml-lockfiles.ts';
import { type Entry, entryAt, type Highlights, LONG_BODY, type Outline, TOP_LEVEL } from '../outline.ts';
import { CODE, type Layout } from '../scan/layout.ts';
import { lex } from '../scan/lex.ts';
import type { Syntax } from '../scan/lexicon.ts';
import { lineComment } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

const SYNTAX: Syntax = {
  literals: [
    lineComment('#'),
    quoted('"""', { multiline: true }),
    quoted("'''", { multiline: true, raw: true }),
    quoted('"'),
    quoted("'", { raw: true }),
  ],
};
const KEY = /([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;

function tablesOf(layout: Layout): Table[] {
  const { count } = layout.source;
  const tables: Table[] = [{ line: 0, end: 0, keys: [] }];
  for (let line = layout.nextCode(1, count); line <= count; ) {
    const end = layout.reach(line, count);
    const key = layout.firstChar(line) !== OPEN_BRACKET && matchAt(KEY, layout.text, layout.from[line]);
    if (key === false) tables.push({ line, end, keys: [] });
    const table = tables[tables.length - 1];
    if (key) table.keys.push({ name: key[1], line, end });
    table.end = end;
    line = layout.nextCode(end + 1, count);
  }
  return tables;
}

export function outline(source: Source): Outline {
  const layout = lex(source, SYNTAX);
  const definitions: Entry[] = [];
  const members: Entry[] = [];
  const lists = new Set<string>();
  const tables = tablesOf(layout);
  for (const { line, end, keys } of tables) {
    const header = line > 0 ? layout.code(line) : '';
    const name = header.replace(/^\[+|\]{1,2}$/g, '').trim();
    const isRecord = header.startsWith('[[');
    const isRepeat = lists.has(name);
    const isPartOfRecord = name.includes('.') && lists.has(name.split('.')[0]);
    const title = isRecord ? keys.find((key) => key.name === 'name') : undefined;
    if (isRecord || isPartOfRecord) lists.add(name);
    let parent: Entry | undefined;
    if (title) {
      const titleText = matchAt(KEY, layout.text, layout.from[title.line])?.[2] ?? name;
      parent = entryAt('section', titleText, TOP_LEVEL, title.line, end);
      definitions.push(parent);
    }
    if (line > 0 && !(isRepeat && title?.line === line + 1)) {
      parent = entryAt('section', name, { ...TOP_LEVEL, depth: Number(isPartOfRecord) }, line, end);
      definitions.push(parent);
    }
    const inLongBody = !isRecord && !isPartOfRecord && end - line > LONG_BODY;
    for (const key of keys) {
      const entry = entryAt('key', key.name, { parent, depth: 1, inLongBody }, key.line, key.end);
      if (inLongBody) definitions.push(entry);
      else if (!isRepeat || (isRecord && key.name === 'version')) members.push(entry);
    }
  }
  const highlights = (): Highlights => ownPackages(layout, tables);
  return { definitions, members, imports: [], highlights, isCode: (line) => layout.kinds[line] === CODE };
}
