// Dockerfiles. Each stage is a definition, and its instructions are members.
import { BACKSLASH } from '../../text/chars.ts';
import type { Declaration, Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import { comment, heredoc, startsLine } from '../scan/literals.ts';
import { headOf } from '../statement-text.ts';

const FROM = /^from\s+(?:--\S+\s+)*(\S+)(?:\s+as\s+(\S+))?/i;
const VARIABLE = /^(?:arg|env)\s+(\w+)/i;

function stageEnd({ layout, end }: Statement): number {
  const { count } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count); next <= count; next = layout.nextCode(last + 1, count)) {
    if (layout.lastChar(last) !== BACKSLASH && FROM.test(layout.code(next))) break;
    last = layout.reach(next, count);
  }
  return last;
}

function read(statement: Statement): Declaration {
  const head = headOf(statement);
  const [, image, stage] = FROM.exec(head) ?? [];
  if (image) return { role: 'type', name: stage ?? image, end: stageEnd(statement) };
  return { role: 'member', name: VARIABLE.exec(head)?.[1] ?? statement.tokens[0].text };
}

export const outline: Outliner = code({
  syntax: {
    literals: [
      comment('#', (cursor, at) => (startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)),
      heredoc(/(?<!<)<<-?["']?([A-Za-z_]\w*)/y),
    ],
    brackets: '',
  },
  continues: (layout, _first, last) => layout.lastChar(last) === BACKSLASH,
  read,
  docs: 'any',
});
