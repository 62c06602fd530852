// Test titles, which most languages write as a call with a string and a block: `it("adds", …)`.

import { matchAt } from '../../text/chars.ts';
import { type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { type Declaration, type Statement, words } from './grammar.ts';

const SUITES = words(
  'describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpec',
);
const TESTS = words('it fit xit test specify scenario should bench property Run');
const TITLE = /\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y;

export function titleAt(text: string, { at }: Token): string | undefined {
  return matchAt(TITLE, text, at)?.[2];
}

export function isSuite(word: string): boolean {
  return SUITES.has(word);
}

export function isTest(word: string): boolean {
  return TESTS.has(word);
}

/** A statement that opens with a test word or a title, as `t.Run("adds", …)` and `"a sum" should "add" in {` do. */
export function readTest({ layout, tokens, line, end }: Statement): Declaration | undefined {
  const last = tokens[tokens.length - 1];
  const hasBlock = last.text === '{' || last.text === 'do' || (last.text === '|' && layout.code(end).includes(' do '));
  const call = textAt(tokens, 1) === '.' ? 2 : 0;
  const word = textAt(tokens, call);
  const opener = last.text === '{' ? last : tokenAt(tokens, call + 1).group?.inner && tokens[call];
  if (word === '"' && last.group && /^(should|must|can|when|in|-|\{)$/.test(textAt(tokens, 1))) {
    const isLeaf = textAt(tokens, tokens.length - 2) === 'in' || tokens.length === 2;
    return { role: isLeaf ? 'function' : 'suite', name: titleAt(layout.text, tokens[0]), opener };
  }
  if (!SUITES.has(word) && !TESTS.has(word)) return undefined;
  const name = titleAt(layout.text, tokenAt(tokens, call + 1));
  if (hasBlock ? textAt(tokens, call + 1) === '=' : name === undefined || end === line) return undefined;
  return { role: SUITES.has(word) ? 'suite' : 'function', name: name ?? textAt(tokens, call + 1), opener };
}
