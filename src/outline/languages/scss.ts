// SCSS and Less: CSS with line comments, and with code inside `#{…}`.

import type { Outliner } from '../outline.ts';
import { lineComment, text } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { stylesheet } from './css.ts';

export const outline: Outliner = stylesheet(
  lineComment('//'),
  quoted('"', { hole: '#{' }),
  quoted("'", { hole: '#{' }),
  text('#{', (cursor, at) => cursor.groupEnd(at + 1)),
);
