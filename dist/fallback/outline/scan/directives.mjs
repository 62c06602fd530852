// src/outline/scan/directives.ts
import { matchAt } from "../../text/chars.mjs";
import { NO_MATCH } from "./cursor.mjs";
import { startsLine, through } from "./literals.mjs";
var DIRECTIVE = /#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|embed|pragma|region|error|warning|line|nullable|:)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
function directiveEnd(cursor, at) {
  let from = at;
  for (; ; ) {
    const end = cursor.lineEnd(from);
    const line = cursor.text.slice(from, end);
    const comment = line.lastIndexOf("/*");
    if (comment >= 0 && !line.includes("*/", comment) && !/"|\/\//.test(line)) {
      from = through(cursor, from + comment + 2, "*/");
    } else if (end < cursor.text.length && line.trimEnd().endsWith("\\")) {
      from = end + 1;
    } else {
      return end;
    }
  }
}
function branchEnd(cursor, from, orElse) {
  const marks = /\n[ \t]*#[ \t]*(if|el|endif)/g;
  marks.lastIndex = from;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    if (mark[1] === "if") depth++;
    else if (mark[1] === "endif" ? depth-- === 0 : orElse && depth === 0) return mark.index;
  }
  cursor.giveUp(from, cursor.text.length);
  return from;
}
var DIRECTIVES = {
  open: "#",
  kind: "directive",
  end(cursor, at) {
    const match = startsLine(cursor.text, at) && matchAt(DIRECTIVE, cursor.text, at);
    if (!match) return NO_MATCH;
    const [, name, isDisabled] = match;
    const end = directiveEnd(cursor, at);
    if (name.startsWith("if")) {
      cursor.branches.push(cursor.depth);
      return isDisabled ? branchEnd(cursor, end, true) : end;
    }
    if (name === "endif") cursor.branches.pop();
    const leftOpen = name.startsWith("el") ? cursor.depth - (cursor.branches.at(-1) ?? cursor.depth) : 0;
    if (leftOpen === 0) return end;
    const branch = cursor.text.slice(end, branchEnd(cursor, end, true));
    cursor.giveUp(0, branch.length);
    const opensAsMany = leftOpen === branch.split(/[{(]/).length - branch.split(/[})]/).length;
    if (leftOpen < 0 || !opensAsMany) return branchEnd(cursor, end, false);
    cursor.depth -= leftOpen;
    return end;
  }
};
export {
  DIRECTIVES
};
