// C#, whose strings may be verbatim, raw, interpolated, or a mix.
import { declaratorReader } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { DIRECTIVES } from '../scan/directives.ts';
import { C_COMMENTS, CHARACTER, text, through } from '../scan/literals.ts';
import { closedBy, simpleString } from '../scan/quotes.ts';

const VERBATIM = { multiline: true, raw: true };
const plainEnd = closedBy('"');
const verbatimEnd = closedBy('"', VERBATIM);
const interpolatedEnd = closedBy('"', { hole: '{' });
const bothEnd = closedBy('"', { ...VERBATIM, hole: '{' });

const STRING = text(
  '"',
  (cursor, at) => {
    const { text } = cursor;
    const prefix = /[$@]*$/.exec(text.slice(Math.max(0, at - 2), at))?.[0] ?? '';
    const isVerbatim = prefix.includes('@');
    let opened = at;
    while (text[opened] === '"') opened++;
    if (opened - at >= 3 && !isVerbatim) return through(cursor, opened, text.slice(at, opened));
    if (!isVerbatim) return (prefix === '' ? plainEnd : interpolatedEnd)(cursor, at + 1);
    let end = at;
    while (text[end] === '"') end = (prefix.includes('$') ? bothEnd : verbatimEnd)(cursor, end + 1);
    return end;
  },
  `(?<![@$])${simpleString('"')}`,
);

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
