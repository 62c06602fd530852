// src/skeleton/coverage.ts
import { indentsOf } from "../outline/scan/indents.mjs";
import { hasLetters, matchesAt } from "../text/chars.mjs";
var MAX_UNEXPLAINED_SHARE = 0.4;
var FEWEST_UNEXPLAINED_LINES = 20;
var FEWEST_MISSED_DEFINITIONS = 5;
var HEAD_LENGTH = 200;
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");
var DEFINES_NOTHING = anyOf(
  /^(?:if|then|elif|elsif|else|unless|for|foreach|while|until|do|case|switch|try|catch|except|rescue|finally|with|begin|await|assert|echo|printf?|cat)\b/,
  /^(?:select|insert|update|delete|alter|drop|grant|revoke|comment|copy|set|values)\s/,
  // A call, unless a body follows its parentheses.
  /^[\w$.:>-]+\((?!.*\)\s*(?:->|:-|=[^=>]|=$|when\b))/,
  // An assignment of anything but a function.
  /^(?:export |local )?[\w$.[\]'"-]+\s*[-+|?]?=(?!\s*(?:function|func|fn)\b)/,
  /^[-{["'$\d.@]/,
  // A command, known by a variable, a flag, a path, a pipe or a closing semicolon.
  /\$[\w{(]|\s--?[a-z]|\w\/\w|\s(?:\|\|?|&&)\s|;$/
);
var CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac)\b)/;
var PLAIN_DEFINITION = /[ \t]{0,16}(?:(?:export|public|private|protected|static|async|pub|override|local) ){0,3}(?:def|fn|fun|func|function|sub|class|module|impl|trait) [\w([][^;\n]{0,200}$/my;
var isPlainDefinition = (source, line) => matchesAt(PLAIN_DEFINITION, source.text, source.starts[line]);
function unlistedStatements({ source, outline, entries, indents }) {
  const statements = [];
  let next = 0;
  let listedTo = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      if (entries[next].kind !== "landmark") listedTo = Math.max(listedTo, entries[next].end);
    }
    if (line <= listedTo) {
      line = listedTo;
      continue;
    }
    const head = outline.isCode(line) ? source.line(line).trim().slice(0, HEAD_LENGTH) : "";
    if (head === "") continue;
    const indent = indents[line];
    const open = statements.at(-1);
    if (open && (indent > open.indent || CLOSER.test(head) || head === "{" && open.lines === 1)) open.lines++;
    else statements.push({ head, indent, lines: 1 });
  }
  return statements;
}
function leavesMuchOut(outlined) {
  const { source, outline } = outlined;
  const fewestLines = source.text.startsWith("#!") ? 2 : 1;
  const unexplained = unlistedStatements(outlined).filter(
    ({ head, lines }) => lines >= fewestLines && hasLetters(head, 0, head.length) && !DEFINES_NOTHING.test(head)
  ).reduce((sum, { lines }) => sum + lines, 0);
  if (unexplained < FEWEST_UNEXPLAINED_LINES) return false;
  let codeLines = 0;
  for (let line = 1; line <= source.count; line++) if (outline.isCode(line)) codeLines++;
  return unexplained > codeLines * MAX_UNEXPLAINED_SHARE;
}
function hasBody(source, { kind, line }) {
  return kind === "function" || kind !== "container" && !isPlainDefinition(source, line);
}
function missesDefinitions({ source, outline, entries, indents }) {
  const isData = entries[0]?.kind === "key";
  const listed = new Uint8Array(source.count + 1);
  let next = 0;
  let body = { line: 0, end: 0, indent: 0 };
  let missed = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      const entry = entries[next];
      if (entry.kind !== "landmark") listed[entry.line] = 1;
      if (entry.end > body.end && hasBody(source, entry))
        body = { line: entry.line, end: entry.end, indent: indents[entry.line] };
    }
    const isInBody = line <= body.end && indents[line] > body.indent && body.line < line;
    if (!isInBody && !listed[line] && (isData || outline.isCode(line)) && isPlainDefinition(source, line)) missed++;
  }
  return missed >= FEWEST_MISSED_DEFINITIONS && missed * 2 > outline.definitions.length;
}
function explainsLittle(source, outline) {
  const { definitions, members, imports, indents = indentsOf(source) } = outline;
  const entries = definitions.concat(members, imports).sort((a, b) => a.start - b.start || b.end - a.end);
  const outlined = { source, outline, entries, indents };
  return leavesMuchOut(outlined) || missesDefinitions(outlined);
}
export {
  explainsLittle
};
