// src/skeleton/coverage.ts
import { hasLetters } from "../text/chars.mjs";
var MAX_UNEXPLAINED_SHARE = 0.4;
var FEWEST_UNEXPLAINED_LINES = 20;
var HEAD_LENGTH = 200;
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");
var DEFINES_NOTHING = anyOf(
  /^(?:if|then|elif|elsif|else|unless|for|foreach|while|until|do|case|switch|try|catch|except|rescue|finally|with|begin|await|echo|printf?|cat)\b/,
  /^(?:select|insert|update|delete|alter|drop|grant|revoke|comment|copy|set|values)\s/,
  // A call, unless a body follows its parentheses.
  /^[\w$.:>-]+\((?!.*\)\s*(?:->|:-|=[^=>]|=$|when\b))/,
  /^(?:export |local )?[\w$.[\]'"-]+\s*[-+|?]?=(?!\s*(?:function|func|fn)\b)/,
  /^[-{["'$\d.@]/
);
var COMMAND = /\$[\w{(]|\s--?[a-z]|\w\/\w|\s(?:\|\|?|&&)\s|;$/;
var CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac)\b)/;
function linesInEntries(source, outline) {
  const isListed = ({ kind }) => kind !== "landmark";
  const entries = [...outline.definitions, ...outline.members, ...outline.imports].filter(isListed);
  const explained = new Uint8Array(source.count + 2);
  let reached = 0;
  for (const { start, end } of entries.sort((a, b) => a.start - b.start)) {
    explained.fill(1, Math.max(start, reached + 1), end + 1);
    reached = Math.max(reached, end);
  }
  return explained;
}
function unexplained(source, outline) {
  const explained = linesInEntries(source, outline);
  const statements = [];
  let open;
  let codeLines = 0;
  for (let line = 1; line <= source.count; line++) {
    if (!outline.isCode(line)) continue;
    if (explained[line]) {
      codeLines++;
      continue;
    }
    const text = source.line(line).slice(0, HEAD_LENGTH);
    const head = text.trim();
    if (head === "") continue;
    codeLines++;
    const indent = text.length - text.trimStart().length;
    if (open && (indent > open.indent || CLOSER.test(head) || head === "{" && open.lines === 1)) open.lines++;
    else {
      open = { head, indent, lines: 1 };
      statements.push(open);
    }
  }
  const isScript = source.text.startsWith("#!");
  const mayDefine = ({ head, lines }) => hasLetters(head, 0, head.length) && !DEFINES_NOTHING.test(head) && !COMMAND.test(head) && (lines > 1 || !isScript);
  return [statements.filter(mayDefine).reduce((sum, { lines }) => sum + lines, 0), codeLines];
}
function explainsLittle(source, outline) {
  const [lines, codeLines] = unexplained(source, outline);
  return lines >= FEWEST_UNEXPLAINED_LINES && lines > codeLines * MAX_UNEXPLAINED_SHARE;
}
export {
  explainsLittle,
  unexplained
};
