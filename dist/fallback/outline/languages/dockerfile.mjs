// src/outline/languages/dockerfile.ts
import { BACKSLASH } from "../../text/chars.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, heredoc, startsLine } from "../scan/literals.mjs";
import { headOf } from "../statement-text.mjs";
var FROM = /^from\s+(?:--\S+\s+)*(\S+)(?:\s+as\s+(\S+))?/i;
var VARIABLE = /^(?:arg|env)\s+(\w+)/i;
function stageEnd({ layout, end }) {
  const { count } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count); next <= count; next = layout.nextCode(last + 1, count)) {
    if (layout.lastChar(last) !== BACKSLASH && FROM.test(layout.code(next))) break;
    last = layout.reach(next, count);
  }
  return last;
}
function read(statement) {
  const head = headOf(statement);
  const [, image, stage] = FROM.exec(head) ?? [];
  if (image) return { role: "type", name: stage ?? image, end: stageEnd(statement) };
  return { role: "member", name: VARIABLE.exec(head)?.[1] ?? statement.tokens[0].text };
}
var outline = code({
  syntax: {
    literals: [
      comment("#", (cursor, at) => startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH),
      heredoc(/(?<!<)<<-?["']?([A-Za-z_]\w*)/y)
    ],
    brackets: ""
  },
  continues: (layout, _first, last) => layout.lastChar(last) === BACKSLASH,
  read,
  docs: "any"
});
export {
  outline
};
