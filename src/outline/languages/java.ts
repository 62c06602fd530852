// Java.
import { declaratorReader } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import { returnedClass } from '../code/nested.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { C_COMMENTS, CHARACTER } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), CHARACTER] },
  continues: untilSemicolon,
  read: declaratorReader({
    types: { class: 'type', interface: 'type', record: 'type', enum: 'record' },
    imports: 'import package',
  }),
  isNestedDefinition: returnedClass(/return new [^\n;]{1,300}\{\r?\n/y),
  docs: 'lines',
});
