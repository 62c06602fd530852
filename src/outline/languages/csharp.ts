// C#, whose strings may be verbatim, raw, interpolated, or a mix.
import { declaratorReader } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, declare, IMPORT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import { pastPrefix } from '../code/prefixes.ts';
import type { Outliner } from '../outline.ts';
import { DIRECTIVES } from '../scan/directives.ts';
import { C_COMMENTS, CHARACTER, lineComment, text, through } from '../scan/literals.ts';
import { closedBy, simpleString } from '../scan/quotes.ts';
import { indexOf, textAt } from '../scan/tokens.ts';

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

const readDeclarator = declaratorReader({
  types: {
    class: 'type',
    struct: 'type',
    interface: 'type',
    record: 'type',
    union: 'type',
    enum: 'record',
    namespace: 'namespace',
  },
  imports: 'using global',
});

/** `using Point = (int X, int Y);` defines a type. An alias for a mere name is an import. */
function readAlias({ tokens }: Statement): Declaration {
  const equals = indexOf(tokens, '=');
  const isAlias = /^(?:using|unsafe)$/.test(textAt(tokens, equals - 2));
  const definesType = isAlias && tokens.slice(equals).some(({ text }) => '([<*?'.includes(text));
  return definesType ? declare('function', tokens[equals - 1]) : IMPORT;
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  const found = readDeclarator(statement);
  if (found.role === 'import') return readAlias(statement);
  // `extension(Crate crate) { … }` reads like a constructor, but holds members.
  const isExtension =
    found.name === 'extension' && scope.kind === 'type' && tokens[pastPrefix(tokens)].text === 'extension';
  return isExtension ? { ...found, role: 'type' } : found;
}

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, lineComment('#!'), DIRECTIVES] },
  continues: untilSemicolon,
  read,
  docs: 'lines',
});
