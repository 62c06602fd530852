// JavaScript and TSX, either of which may hold JSX.

import { matchesAt } from '../../text/chars.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import { text } from '../scan/literals.ts';
import { expectsValue, script } from './ecmascript.ts';
import { elementEnd } from './jsx.ts';

const TAG_START = /<[A-Za-z_$>]/y;

const ELEMENT = text('<', (cursor, at) =>
  matchesAt(TAG_START, cursor.text, at) && expectsValue(cursor, at) ? elementEnd(cursor, at) : NO_MATCH,
);

export const outline: Outliner = script(ELEMENT);
