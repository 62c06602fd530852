// Reads a statement by its text, for the languages whose names span several tokens: `Get-Item`, `read.csv`, `valid?`.
import type { Declaration, Role, Statement } from './code/grammar.ts';
import { type Token, tokenAt, tokensInside } from './scan/tokens.ts';

/** Text is taken only this far, so that no pattern meets a huge line. */
export const MAX_HEAD_LENGTH = 240;

/** The text between two offsets, and none if they are out of order, as those of a missing token are. */
export function textBetween({ layout }: Statement, from: number, to: number): string {
  return layout.text.slice(from, Math.max(from, Math.min(to, from + MAX_HEAD_LENGTH)));
}

/** The start of a statement, from its token at `index` on. */
export function headOf(statement: Statement, index = 0): string {
  const { tokens } = statement;
  return index < tokens.length ? textBetween(statement, tokens[index].at, tokens[tokens.length - 1].end) : '';
}

/** A word, or what a string or a pair of brackets holds, without quotes. */
export function unquoted(statement: Statement, token: Token): string {
  if (token.isWord) return token.text;
  return textBetween(statement, token.at + 1, token.end - 1).replace(/^["']|["']$/g, '');
}

/** A call over several lines whose first argument is a title, such as `test("adds", …)`. `roles` is by the callee. */
export function readKnownCall(statement: Statement, roles: ReadonlyMap<string, Role>, at = 0): Declaration | undefined {
  const { layout, tokens } = statement;
  const role = roles.get(tokenAt(tokens, at).text);
  const opener = tokenAt(tokens, at + 1);
  if (!role || opener.text !== '(' || !opener.group) return undefined;
  const title = tokenAt(tokensInside(layout, opener), 0);
  return { role, name: title.text === '"' ? unquoted(statement, title) : title.text, line: title.line, opener };
}
