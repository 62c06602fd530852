// SCSS and Less: CSS with line comments, and with code inside `#{…}`.
import { lineComment, text } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import type { Outliner } from '../skeleton/outline.ts';
import { stylesheet } from './css.ts';

export const outline: Outliner = stylesheet(
  lineComment('//'),
  quoted('"', { hole: '#{' }),
  quoted("'", { hole: '#{' }),
  text('#{', (cursor, at) => cursor.groupEnd(at + 1)),
);
