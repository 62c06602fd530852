// src/outline/code/script-calls.ts
import { matchesAt } from "../../text/chars.mjs";
import { indexOf, textAt, tokenAt, tokensInside } from "../scan/tokens.mjs";
import { LANDMARK, STATEMENT } from "./grammar.mjs";
import { callbackIn } from "./script-values.mjs";
import { isHttpMethod, isSuite, isTest, titleAt } from "./tests.mjs";
var HOOK = /^use[A-Z]/;
var PATH_AND_HANDLER = /\(\s*(["'`])[/*][^\n]{0,200}?\1\s*,/y;
function readTitledCall({ layout, tokens, scope }, at) {
  const call = tokens.findLastIndex((token) => token.text === "(");
  if (call <= at) return STATEMENT;
  const name = titleAt(layout.text, tokens[call]);
  const isKnown = isSuite(tokens[at].text) || isTest(tokens[at].text);
  if (!isKnown && (name === void 0 || scope.kind === "data")) return STATEMENT;
  const opener = isKnown || tokens[call].group ? callbackIn(layout, tokens, call - 1) : void 0;
  if (!opener) {
    const isRoute = isHttpMethod(textAt(tokens, call - 1)) && matchesAt(PATH_AND_HANDLER, layout.text, tokens[call].at);
    return isRoute && scope.kind === "top" ? { ...LANDMARK, name } : STATEMENT;
  }
  const holdsTests = tokens.some((token) => isSuite(token.text));
  const line = name === void 0 ? tokens[call].line : tokenAt(tokensInside(layout, tokens[call]), 0).line;
  return { role: holdsTests ? "suite" : "function", name, line, opener };
}
function chainedRoutes({ layout, tokens, line, end }) {
  if (end === line) return void 0;
  let routes;
  let path;
  for (let call = indexOf(tokens, "(", 2); call >= 0; call = indexOf(tokens, "(", call + 1)) {
    if (tokens[call - 2].text !== ".") continue;
    const method = tokens[call - 1];
    const last = tokens[call].group?.endLine ?? method.line;
    const title = method.text === "route" && titleAt(layout.text, tokens[call]);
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
      routes.push({ name: titleAt(layout.text, tokens[call]) ?? "", line: method.line, end: last });
    }
  }
  return routes;
}
function callsHook({ tokens }) {
  const value = tokens[0].text === "const" || tokens[0].text === "let" ? indexOf(tokens, "=") + 1 : 0;
  return HOOK.test(textAt(tokens, textAt(tokens, value + 1) === "." ? value + 2 : value));
}
export {
  callsHook,
  chainedRoutes,
  readTitledCall
};
