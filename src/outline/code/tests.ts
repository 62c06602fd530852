// Tests and routes, which most languages write as a call with a title and a block: `it("adds", …)`, `get("/cart") {`.

import { matchAt, matchesAt } from '../../text/chars.ts';
import type { Layout } from '../scan/layout.ts';
import { type Token, textAt, tokenAt, tokensInside } from '../scan/tokens.ts';
import { type Declaration, LANDMARK, type Role, type Statement, words } from './grammar.ts';

/** These two lists need no title, as in `describe Cart do`. */
const SUITES = words(
  'describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpec',
);
const TESTS = words('it fit xit test specify scenario should bench property Run');

/** These are also ordinary words, so they count only with a title. A prefix such as `x` or `F` skips or focuses a test. */
const TITLED_SUITES =
  /^(?:[FPX]?(?:Describe(?:Table(?:Subtree)?)?|Context|When)|[fx]?(?:context|feature|[gG]iven|[wW]hen|[aA]nd)|Feature|Convey|(?:AND_)?(?:GIVEN|WHEN)|TEST_SUITE|[rR]oute|Group)$/;
const TITLED_TESTS =
  /^(?:[FPX]?(?:It|Specify)|[fx]?(?:test|should|scenario|expect|[tT]hen)|Scenario|(?:AND_)?THEN|SECTION|SUBCASE)$/;
const TABLE_ROW = /^[FPX]?Entry$/;
const HTTP_METHOD = /^(?:map)?(?:get|post|put|patch|delete|head|options|any|all)$|^(?:HandleFunc|webSocket)$/i;

const SEPARATORS = words('. :: ->');
const TITLE = /\(?\s*@?(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y;
const CLOSURE = /\b(?:function|func|fn) ?\(|[=-]>\s*\{|\^ ?[({]/;
/** The arguments of a call are searched this far for the start of a closure. */
const ARGUMENTS_LENGTH = 600;
const SUBTEST = /(?:\w+\.Run|describe|context|it|Convey|SECTION|SUBCASE|GIVEN|(?:AND_)?(?:WHEN|THEN)) ?\( ?@?"/y;

export function titleAt(text: string, { at }: Token): string | undefined {
  return matchAt(TITLE, text, at)?.[2];
}

export function isSuite(word: string): boolean {
  return SUITES.has(word);
}

export function isTest(word: string): boolean {
  return TESTS.has(word);
}

export function isHttpMethod(word: string): boolean {
  return HTTP_METHOD.test(word);
}

/** Whether a line opens a test inside a function, as Go's `t.Run("adds", …)` does. */
export function startsSubtest({ text, from }: Layout, line: number): boolean {
  return matchesAt(SUBTEST, text, from[line]);
}

function roleOf(word: string): Role | undefined {
  if (SUITES.has(word) || TITLED_SUITES.test(word)) return 'suite';
  return TESTS.has(word) || TITLED_TESTS.test(word) || isHttpMethod(word) ? 'function' : undefined;
}

function endsInBlock({ layout, tokens, end }: Statement): boolean {
  const last = tokens.length - 1;
  const { text } = tokens[last];
  if (text === '{') return !/^(?:[:,]|=>)$/.test(textAt(tokens, last - 1));
  return text === 'do' || (text === '|' && layout.code(end).includes(' do '));
}

function holdsClosure({ text }: Layout, { at, end }: Token): boolean {
  return CLOSURE.test(text.slice(at, Math.min(end, at + ARGUMENTS_LENGTH)));
}

/** The token that opens the block given to a call whose arguments are at `index`: among them, or just after them. */
function blockOf(statement: Statement, index: number): Token | undefined {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  if (tokens[index].text === '"') return endsInBlock(statement) ? last : undefined;
  const after = textAt(tokens, index + 2) === 'config' ? index + 4 : index + 1;
  const mark = textAt(tokens, after);
  if (mark === '{' || mark === 'do' || (mark === ':' && tokens[after] === last)) return tokens[after];
  return holdsClosure(layout, tokens[index]) ? tokens[index] : undefined;
}

/** The call whose arguments are at `index`, if they open with a title. */
function readCall(statement: Statement, word: string, index: number): Declaration | undefined {
  const { layout, tokens, scope } = statement;
  const name = titleAt(layout.text, tokens[index]);
  if (name === undefined) return undefined;
  const isInSuite = scope.kind === 'local' && scope.parent?.kind === 'container';
  const block = blockOf(statement, index);
  // A long function may register many routes of one line each, and those are not worth more than its other lines.
  if (block && scope.inLongBody && statement.end === statement.line && isHttpMethod(word)) return { ...LANDMARK, name };
  const role = isInSuite && TABLE_ROW.test(word) ? 'function' : block && roleOf(word);
  // Outside any function, a title and a closure register something: a command, a hook, a listener.
  if (role || (block === tokens[index] && scope.kind === 'top')) {
    const line = tokens[index].group ? tokenAt(tokensInside(layout, tokens[index]), 0).line : tokens[index].line;
    const opener = block ?? tokens[index];
    return { role: role ?? 'function', name, line, opener: '({'.includes(opener.text) ? opener : undefined };
  }
  const isRoute = index > 1 && isHttpMethod(word) && (name.startsWith('/') || tokens[0].text === 'Route');
  return isRoute && (scope.kind === 'top' || isInSuite) ? { ...LANDMARK, name } : undefined;
}

/** A chain of calls from the token `from` on, of which one is a test, a route or a group of either. */
export function readTitledCall(statement: Statement, from = 0): Declaration | undefined {
  const { layout, tokens } = statement;
  let firstTitle: string | undefined;
  for (let index = from; tokenAt(tokens, index).isWord; index++) {
    const word = tokens[index].text;
    const next = textAt(tokens, index + 1);
    if (next === '(' || next === '"') {
      index++;
      firstTitle ??= titleAt(layout.text, tokens[index]);
      const group = word === 'group' && blockOf(statement, index);
      if (group) return { role: 'suite', name: firstTitle ?? word, opener: group.group && group };
      const found = readCall(statement, word, index);
      if (found) return found;
    }
    if (!SEPARATORS.has(textAt(tokens, ++index))) break;
  }
  return undefined;
}

/** A statement that opens with its title, as `"adds" {` and `"a sum" should "add" in {` do. */
function readStringSpec(statement: Statement): Declaration | undefined {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  // Kotlin quotes a name that is a keyword: `when`("empty") {
  if (textAt(tokens, 1) === '(') return readCall(statement, titleAt(layout.text, tokens[0]) ?? '', 1);
  const verb = textAt(tokens, 2) === 'config' ? 4 : 1;
  const isSpec = /^(?:should|Should|must|can|[wW]hen|in|ignore|[-{">])$/.test(textAt(tokens, verb));
  if (!isSpec || last.text !== '{') return undefined;
  const isLeaf = tokens[verb] === last || /^(?:in|ignore)$/.test(textAt(tokens, tokens.length - 2));
  const title = (isLeaf && tokens.findLast(({ text }) => text === '"')) || tokens[0];
  return { role: isLeaf ? 'function' : 'suite', name: titleAt(layout.text, title), opener: last };
}

/** A test word with no title straight after it, as in `describe Cart do` and `it should "add" in {`. */
function readUntitled(statement: Statement): Declaration | undefined {
  const { layout, tokens, line, end } = statement;
  const call = textAt(tokens, 1) === '.' ? 2 : 0;
  const word = textAt(tokens, call);
  if (!SUITES.has(word) && !TESTS.has(word)) return undefined;
  const last = tokens[tokens.length - 1];
  const title = titleAt(layout.text, tokens.find(({ text }) => text === '"') ?? tokenAt(tokens, call + 1));
  const hasBlock = last.text === '{' || endsInBlock(statement);
  if (hasBlock ? textAt(tokens, call + 1) === '=' : title === undefined || end === line) return undefined;
  const opener = last.text === '{' ? last : tokenAt(tokens, call + 1).group?.inner && tokens[call + 1];
  return { role: SUITES.has(word) ? 'suite' : 'function', name: title ?? textAt(tokens, call + 1), opener };
}

export function readTest(statement: Statement): Declaration | undefined {
  if (statement.tokens[0].text === '"') return readStringSpec(statement);
  return readTitledCall(statement) ?? readUntitled(statement);
}
