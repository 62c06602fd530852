// JavaScript calls that define something or mark a place: tests, routes, listeners and React's hooks.
import { matchesAt } from '../../text/chars.ts';
import { indexOf, textAt, tokenAt, tokensInside } from '../scan/tokens.ts';
import { type Declaration, LANDMARK, type Part, STATEMENT, type Statement } from './grammar.ts';
import { callbackIn } from './script-values.ts';
import { isHttpMethod, isSuite, isTest, titleAt } from './tests.ts';

const HOOK = /^use[A-Z]/;
/** A path, and at least one more argument. */
const PATH_AND_HANDLER = /\(\s*(["'`])[/*][^\n]{0,200}?\1\s*,/y;

/** A call with a title and a callback: a test, a suite, a route, a listener. */
export function readTitledCall({ layout, tokens, scope }: Statement, at: number): Declaration {
  const call = tokens.findLastIndex((token) => token.text === '(');
  if (call <= at) return STATEMENT;
  const name = titleAt(layout.text, tokens[call]);
  const isKnown = isSuite(tokens[at].text) || isTest(tokens[at].text);
  if (!isKnown && (name === undefined || scope.kind === 'data')) return STATEMENT;
  const opener = isKnown || tokens[call].group ? callbackIn(layout, tokens, call - 1) : undefined;
  if (!opener) {
    const isRoute = isHttpMethod(textAt(tokens, call - 1)) && matchesAt(PATH_AND_HANDLER, layout.text, tokens[call].at);
    return isRoute && scope.kind === 'top' ? { ...LANDMARK, name } : STATEMENT;
  }
  const holdsTests = tokens.some((token) => isSuite(token.text));
  // The title of `it.each([…])("title", …)` may stand lines below its start.
  const line = name === undefined ? tokens[call].line : tokenAt(tokensInside(layout, tokens[call]), 0).line;
  return { role: holdsTests ? 'suite' : 'function', name, line, opener };
}

/** The routes of a chain that spans lines: each `.get('/cart', …)`, or a `.route('/cart')` and each `.get(…)` after it. */
export function chainedRoutes({ layout, tokens, line, end }: Statement): Part[] | undefined {
  if (end === line) return undefined;
  let routes: Part[] | undefined;
  let path: { name: string; line: number; end: number } | undefined;
  for (let call = indexOf(tokens, '(', 2); call >= 0; call = indexOf(tokens, '(', call + 1)) {
    if (tokens[call - 2].text !== '.') continue;
    const method = tokens[call - 1];
    const last = tokens[call].group?.endLine ?? method.line;
    const title = method.text === 'route' && titleAt(layout.text, tokens[call]);
    if (title) {
      path = { name: title, line: method.line, end: last };
      routes ??= [];
      routes.push(path);
    } else if (path && isHttpMethod(method.text)) {
      path.end = last;
      routes?.push({ name: method.text, line: method.line, end: last });
    } else if (method.line > line && matchesAt(PATH_AND_HANDLER, layout.text, tokens[call].at)) {
      if (!isHttpMethod(method.text)) continue;
      routes ??= [];
      routes.push({ name: titleAt(layout.text, tokens[call]) ?? '', line: method.line, end: last });
    }
  }
  return routes;
}

/** `useEffect(…)` or `const [open, setOpen] = React.useState(…)`. */
export function callsHook({ tokens }: Statement): boolean {
  const value = tokens[0].text === 'const' || tokens[0].text === 'let' ? indexOf(tokens, '=') + 1 : 0;
  return HOOK.test(textAt(tokens, textAt(tokens, value + 1) === '.' ? value + 2 : value));
}
