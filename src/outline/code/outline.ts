// The outline of a program: lex it, walk it, and answer questions on docs and parameters when asked.

import { isCloser } from '../../text/chars.ts';
import type { Entry, Outliner } from '../outline.ts';
import { CODE, type Layout } from '../scan/layout.ts';
import { lex } from '../scan/lex.ts';
import { closedBlock } from './blocks.ts';
import { docOf } from './docs.ts';
import type { Grammar } from './grammar.ts';
import { Walker } from './walk.ts';

/** The lines at the first level of a signature. What they hold, such as a parameter's own docs, is passed over. */
function parametersOf(layout: Layout, { line, signatureEnd }: Entry): number[] {
  const lines: number[] = [];
  let next = layout.nextCode(line + 1, signatureEnd);
  for (; next < signatureEnd; next = layout.nextCode(layout.reach(next, signatureEnd) + 1, signatureEnd)) {
    if (!isCloser(layout.firstChar(next))) lines.push(next);
  }
  return lines;
}

export function code(description: Grammar): Outliner {
  const { syntax, continues, opensBlock, opening, closing, read, contents, isNestedDefinition, landmarksIn, docs } =
    description;
  // With every field present, the walker meets one shape of grammar and is optimized once for all languages.
  const grammar = {
    syntax,
    continues,
    opensBlock,
    opening,
    closing,
    read,
    contents,
    isNestedDefinition,
    landmarksIn,
    docs,
  };
  return (source) => {
    const layout = lex(source, syntax);
    const { definitions, members, imports } = new Walker(layout, grammar);
    return {
      definitions,
      members,
      imports,
      isCode: (line) => layout.kinds[line] === CODE,
      indents: layout.indents,
      docOf: (entry) => docOf(layout, entry, docs),
      endOf: (entry) => closedBlock(layout, closing, entry.line, entry.end).last,
      parametersOf: (entry) => parametersOf(layout, entry),
    };
  };
}
