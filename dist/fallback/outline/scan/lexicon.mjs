// src/outline/scan/lexicon.ts
import { escaped, isWordChar } from "../../text/chars.mjs";
import { CLOSER, LITERAL, OPENER, WORD } from "./cursor.mjs";
var REPEATS = "{0,32}";
function plainPattern(literals, brackets) {
  const opens = literals.map(({ open }) => open);
  const strings = literals.flatMap(
    ({ open, simpleForm }, i) => simpleForm && opens.indexOf(open) === i ? simpleForm : []
  );
  const firsts = opens.map((open) => open[0]).join("");
  const ordinary = `[^\\n${escaped(firsts + brackets)}]*`;
  const opensNothing = `(?![${escaped(brackets)}]|${opens.map(escaped).join("|")})[${escaped(firsts)}]`;
  const harmless = [...strings, opensNothing].join("|");
  const flat = `${ordinary}(?:(?:${harmless})${ordinary})${REPEATS}`;
  const pairs = (brackets.match(/../g) ?? []).filter((pair) => !firsts.includes(pair[0]) && !firsts.includes(pair[1])).map((pair) => `|${escaped(pair[0])}${flat}${escaped(pair[1])}`);
  return new RegExp(`${ordinary}(?:(?:${harmless}${pairs.join("")})${ordinary})${REPEATS}(?:\\n *)?`, "y");
}
var lexicons = /* @__PURE__ */ new Map();
function lexiconOf(syntax) {
  const known = lexicons.get(syntax);
  if (known) return known;
  const classes = new Uint8Array(65536).fill(WORD, 256);
  for (let code = 0; code < 256; code++) if (isWordChar(code)) classes[code] = WORD;
  const literals = new Array(128);
  for (const literal of syntax.literals) {
    const first = literal.open.charCodeAt(0);
    classes[first] |= LITERAL;
    literals[first] = [...literals[first] ?? [], literal];
  }
  const { brackets = "(){}[]" } = syntax;
  for (let i = 0; i < brackets.length; i++) classes[brackets.charCodeAt(i)] |= i % 2 ? CLOSER : OPENER;
  const lexicon = { classes, literals, plain: plainPattern(syntax.literals, brackets) };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
export {
  lexiconOf
};
