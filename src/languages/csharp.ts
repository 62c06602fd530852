// C#, whose strings may be verbatim, raw, interpolated, or a mix.
import { declaratorReader } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import { code } from '../code/outline.ts';
import { DIRECTIVES } from '../scan/directives.ts';
import { C_COMMENTS, CHARACTER, quotedEnd, text, through } from '../scan/literals.ts';
import type { Outliner } from '../skeleton/outline.ts';

const STRING = text('"', (cursor, at) => {
  const { text } = cursor;
  const prefix = /[$@]*$/.exec(text.slice(Math.max(0, at - 2), at))?.[0] ?? '';
  const isVerbatim = prefix.includes('@');
  let opened = at;
  while (text[opened] === '"') opened++;
  if (opened - at >= 3 && !isVerbatim) return through(cursor, opened, text.slice(at, opened));
  const quoting = { multiline: isVerbatim, raw: isVerbatim, hole: prefix.includes('$') ? '{' : undefined };
  let end = quotedEnd(cursor, at + 1, '"', quoting);
  while (isVerbatim && text[end] === '"') end = quotedEnd(cursor, end + 1, '"', quoting);
  return end;
});

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, DIRECTIVES] },
  continues: untilSemicolon,
  read: declaratorReader({
    types: {
      class: 'type',
      struct: 'type',
      interface: 'type',
      record: 'type',
      enum: 'record',
      namespace: 'namespace',
    },
    imports: 'using global',
  }),
  docs: 'lines',
});
