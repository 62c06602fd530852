// Judges whether an outline explains a file, from the two alone. It is how we notice a language that we read badly.
import type { Entry, Outline } from '../outline/outline.ts';
import { indentsOf } from '../outline/scan/indents.ts';
import { hasLetters, matchesAt } from '../text/chars.ts';
import type { Source } from '../text/source.ts';

/** An outline is partial when more than this share of the file's code is unexplained, and at least so many lines. */
const MAX_UNEXPLAINED_SHARE = 0.4;
const FEWEST_UNEXPLAINED_LINES = 20;
/** It is also partial when it misses more than one plain definition for each two that it has, and at least so many. */
const FEWEST_MISSED_DEFINITIONS = 5;
/** Lines are matched this far, so that no pattern meets a huge one. */
const HEAD_LENGTH = 200;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** The start of a statement that runs, or of a row of data. Neither defines anything, so an outline need not list it. */
const DEFINES_NOTHING = anyOf(
  /^(?:if|then|elif|elsif|else|unless|for|foreach|while|until|do|case|switch|try|catch|except|rescue|finally|with|begin|await|assert|echo|printf?|cat)\b/,
  /^(?:select|insert|update|delete|alter|drop|grant|revoke|comment|copy|set|values)\s/,
  // A call, unless a body follows its parentheses.
  /^[\w$.:>-]+\((?!.*\)\s*(?:->|:-|=[^=>]|=$|when\b))/,
  // An assignment of anything but a function.
  /^(?:export |local )?[\w$.[\]'"-]+\s*[-+|?]?=(?!\s*(?:function|func|fn)\b)/,
  /^[-{["'$\d.@]/,
  // A command, known by a variable, a flag, a path, a pipe or a closing semicolon.
  /\$[\w{(]|\s--?[a-z]|\w\/\w|\s(?:\|\|?|&&)\s|;$/,
);
const CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac)\b)/;
/** A definition that starts with a keyword which many languages share. */
const PLAIN_DEFINITION =
  /[ \t]{0,16}(?:(?:export|public|private|protected|static|async|pub|override|local) ){0,3}(?:def|fn|fun|func|function|sub|class|module|impl|trait) [\w([][^;\n]{0,200}$/my;

const isPlainDefinition = (source: Source, line: number): boolean =>
  matchesAt(PLAIN_DEFINITION, source.text, source.starts[line]);

/** An outline, with its entries in the order of the file. */
interface Outlined {
  readonly source: Source;
  readonly outline: Outline;
  readonly entries: readonly Entry[];
  readonly indents: Int32Array;
}

/** A line of code that is in no entry, with those that are indented under it. */
interface Statement {
  readonly head: string;
  readonly indent: number;
  lines: number;
}

/** A landmark marks a place without saying what is defined there, so its lines count as being in no entry. */
function unlistedStatements({ source, outline, entries, indents }: Outlined): Statement[] {
  const statements: Statement[] = [];
  let next = 0;
  let listedTo = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      if (entries[next].kind !== 'landmark') listedTo = Math.max(listedTo, entries[next].end);
    }
    if (line <= listedTo) {
      line = listedTo;
      continue;
    }
    const head = outline.isCode(line) ? source.line(line).trim().slice(0, HEAD_LENGTH) : '';
    if (head === '') continue;
    const indent = indents[line];
    const open = statements.at(-1);
    if (open && (indent > open.indent || CLOSER.test(head) || (head === '{' && open.lines === 1))) open.lines++;
    else statements.push({ head, indent, lines: 1 });
  }
  return statements;
}

/** Whether much of the code is in no entry, and is neither a script's statements nor data. */
function leavesMuchOut(outlined: Outlined): boolean {
  const { source, outline } = outlined;
  // In a script, any single line may be a command.
  const fewestLines = source.text.startsWith('#!') ? 2 : 1;
  const unexplained = unlistedStatements(outlined)
    .filter(
      ({ head, lines }) => lines >= fewestLines && hasLetters(head, 0, head.length) && !DEFINES_NOTHING.test(head),
    )
    .reduce((sum, { lines }) => sum + lines, 0);
  if (unexplained < FEWEST_UNEXPLAINED_LINES) return false;
  let codeLines = 0;
  for (let line = 1; line <= source.count; line++) if (outline.isCode(line)) codeLines++;
  return unexplained > codeLines * MAX_UNEXPLAINED_SHARE;
}

/** A function or a value. A line such as `class Cart` starts neither, whatever a wrong grammar took it for. */
function hasBody(source: Source, { kind, line }: Entry): boolean {
  return kind === 'function' || (kind !== 'container' && !isPlainDefinition(source, line));
}

/**
 * Whether many plain definitions have no entry. Read by the wrong grammar, a whole file may look like a few long
 * statements, which leave no line out. What is indented inside a function or a value is not expected to have one.
 */
function missesDefinitions({ source, outline, entries, indents }: Outlined): boolean {
  // The outline of a data file takes only its keys for code.
  const isData = entries[0]?.kind === 'key';
  const listed = new Uint8Array(source.count + 1);
  let next = 0;
  let body = { line: 0, end: 0, indent: 0 };
  let missed = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      const entry = entries[next];
      if (entry.kind !== 'landmark') listed[entry.line] = 1;
      if (entry.end > body.end && hasBody(source, entry))
        body = { line: entry.line, end: entry.end, indent: indents[entry.line] };
    }
    const isInBody = line <= body.end && indents[line] > body.indent && body.line < line;
    if (!isInBody && !listed[line] && (isData || outline.isCode(line)) && isPlainDefinition(source, line)) missed++;
  }
  return missed >= FEWEST_MISSED_DEFINITIONS && missed * 2 > outline.definitions.length;
}

export function explainsLittle(source: Source, outline: Outline): boolean {
  const { definitions, members, imports, indents = indentsOf(source) } = outline;
  const entries = definitions.concat(members, imports).sort((a, b) => a.start - b.start || b.end - a.end);
  const outlined = { source, outline, entries, indents };
  return leavesMuchOut(outlined) || missesDefinitions(outlined);
}
