// src/scan/lexicon.ts
var LITERAL = 1;
var OPENER = 2;
var CLOSER = 4;
var lexicons = /* @__PURE__ */ new Map();
function lexiconOf(syntax) {
  const known = lexicons.get(syntax);
  if (known) return known;
  const classes = new Uint8Array(65536);
  const literals = Array.from({ length: 128 }, () => []);
  for (const literal of syntax.literals) {
    const first = literal.open.charCodeAt(0);
    classes[first] = LITERAL;
    literals[first].push(literal);
  }
  const { brackets = "(){}[]" } = syntax;
  for (let i = 0; i < brackets.length; i++) classes[brackets.charCodeAt(i)] |= i % 2 ? CLOSER : OPENER;
  const lexicon = { classes, literals };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
export {
  CLOSER,
  LITERAL,
  OPENER,
  lexiconOf
};
