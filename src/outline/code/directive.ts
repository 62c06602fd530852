// What a preprocessor line adds to an outline.

import { matchAt } from '../../text/chars.ts';
import { type Entry, entryAt, type Place } from '../outline.ts';
import { INERT, type Layout } from '../scan/layout.ts';

const DIRECTIVE =
  /#[ \t]*(?:(include|import|:)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my;

interface Found {
  readonly list: 'definitions' | 'members' | 'imports';
  readonly entry: Entry;
}

/** A macro with parameters is a definition, and one with a value a constant. An include guard is neither. */
export function directiveAt(layout: Layout, line: number, place: Place): Found | undefined {
  const match = matchAt(DIRECTIVE, layout.text, layout.from[line]);
  if (!match) return undefined;
  const [, isImport, name = '', after] = match;
  if (after !== undefined && after !== '(') return undefined;
  let end = line;
  while (layout.kinds[end + 1] === INERT || layout.source.line(end).endsWith('\\')) {
    if (end === layout.source.count) break;
    end++;
  }
  if (isImport) return { list: 'imports', entry: entryAt('import', name, place, line, end) };
  if (after) return { list: 'definitions', entry: entryAt('function', name, place, line, end) };
  return { list: 'members', entry: entryAt(name ? 'constant' : 'landmark', name, place, line, end) };
}
