// src/outline/languages/toml.ts
import { matchAt, OPEN_BRACKET } from "../../text/chars.mjs";
import { ownPackages } from "../data/toml-lockfiles.mjs";
import { entryAt, LONG_BODY, TOP_LEVEL } from "../outline.mjs";
import { CODE } from "../scan/layout.mjs";
import { lex } from "../scan/lex.mjs";
import { lineComment } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var SYNTAX = {
  literals: [
    lineComment("#"),
    quoted('"""', { multiline: true }),
    quoted("'''", { multiline: true, raw: true }),
    quoted('"'),
    quoted("'", { raw: true })
  ]
};
var KEY = /([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;
function tablesOf(layout) {
  const { count } = layout.source;
  const tables = [{ line: 0, end: 0, keys: [] }];
  for (let line = layout.nextCode(1, count); line <= count; ) {
    const end = layout.reach(line, count);
    const key = layout.firstChar(line) !== OPEN_BRACKET && matchAt(KEY, layout.text, layout.from[line]);
    if (key === false) tables.push({ line, end, keys: [] });
    const table = tables[tables.length - 1];
    if (key) table.keys.push({ name: key[1], line, end });
    table.end = end;
    line = layout.nextCode(end + 1, count);
  }
  return tables;
}
function outline(source) {
  const layout = lex(source, SYNTAX);
  const definitions = [];
  const members = [];
  const lists = /* @__PURE__ */ new Set();
  const tables = tablesOf(layout);
  for (const { line, end, keys } of tables) {
    const header = line > 0 ? layout.code(line) : "";
    const name = header.replace(/^\[+|\]{1,2}$/g, "").trim();
    const isRecord = header.startsWith("[[");
    const isRepeat = lists.has(name);
    const isPartOfRecord = name.includes(".") && lists.has(name.split(".")[0]);
    const title = isRecord ? keys.find((key) => key.name === "name") : void 0;
    if (isRecord || isPartOfRecord) lists.add(name);
    let parent;
    if (title) {
      const titleText = matchAt(KEY, layout.text, layout.from[title.line])?.[2] ?? name;
      parent = entryAt("section", titleText, TOP_LEVEL, title.line, end);
      definitions.push(parent);
    }
    if (line > 0 && !(isRepeat && title?.line === line + 1)) {
      parent = entryAt("section", name, { ...TOP_LEVEL, depth: Number(isPartOfRecord) }, line, end);
      definitions.push(parent);
    }
    const inLongBody = !isRecord && !isPartOfRecord && end - line > LONG_BODY;
    for (const key of keys) {
      const entry = entryAt("key", key.name, { parent, depth: 1, inLongBody }, key.line, key.end);
      if (inLongBody) definitions.push(entry);
      else if (!isRepeat || isRecord && key.name === "version") members.push(entry);
    }
  }
  const highlights = () => ownPackages(layout, tables);
  return { definitions, members, imports: [], highlights, isCode: (line) => layout.kinds[line] === CODE };
}
export {
  outline
};
