// Judges whether an outline explains a file, from the two alone. It is how we notice a language that we read badly.
import type { Entry, Outline } from '../outline/outline.ts';
import { hasLetters } from '../text/chars.ts';
import type { Source } from '../text/source.ts';

/** An outline is partial when more than this share of the file's code is unexplained, and at least so many lines. */
const MAX_UNEXPLAINED_SHARE = 0.4;
const FEWEST_UNEXPLAINED_LINES = 20;
/** Lines are matched this far, so that no pattern meets a huge one. */
const HEAD_LENGTH = 200;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** The start of a statement that runs, or of a row of data. Neither defines anything, so an outline need not list it. */
const DEFINES_NOTHING = anyOf(
  /^(?:if|then|elif|elsif|else|unless|for|foreach|while|until|do|case|switch|try|catch|except|rescue|finally|with|begin|await|echo|printf?|cat)\b/,
  /^(?:select|insert|update|delete|alter|drop|grant|revoke|comment|copy|set|values)\s/,
  // A call, unless a body follows its parentheses.
  /^[\w$.:>-]+\((?!.*\)\s*(?:->|:-|=[^=>]|=$|when\b))/,
  /^(?:export |local )?[\w$.[\]'"-]+\s*[-+|?]?=(?!\s*(?:function|func|fn)\b)/,
  /^[-{["'$\d.@]/,
);
/** One line of a script: it has a variable, a flag, a path, a pipe or a closing semicolon. */
const COMMAND = /\$[\w{(]|\s--?[a-z]|\w\/\w|\s(?:\|\|?|&&)\s|;$/;
const CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac)\b)/;

/** Holds 1 for each line that belongs to an entry. */
function linesInEntries(source: Source, outline: Outline): Uint8Array {
  const isListed = ({ kind }: Entry): boolean => kind !== 'landmark';
  const entries = [...outline.definitions, ...outline.members, ...outline.imports].filter(isListed);
  const explained = new Uint8Array(source.count + 2);
  let reached = 0;
  for (const { start, end } of entries.sort((a, b) => a.start - b.start)) {
    explained.fill(1, Math.max(start, reached + 1), end + 1);
    reached = Math.max(reached, end);
  }
  return explained;
}

/** A line of code that is in no entry, with the lines like it that are indented below. */
interface Statement {
  readonly head: string;
  readonly indent: number;
  lines: number;
}

export function unexplained(source: Source, outline: Outline): [number, number] {
  const explained = linesInEntries(source, outline);
  const statements: Statement[] = [];
  let open: Statement | undefined;
  let codeLines = 0;
  for (let line = 1; line <= source.count; line++) {
    if (!outline.isCode(line)) continue;
    if (explained[line]) {
      codeLines++;
      continue;
    }
    const text = source.line(line).slice(0, HEAD_LENGTH);
    const head = text.trim();
    if (head === '') continue;
    codeLines++;
    const indent = text.length - text.trimStart().length;
    if (open && (indent > open.indent || CLOSER.test(head) || (head === '{' && open.lines === 1))) open.lines++;
    else {
      open = { head, indent, lines: 1 };
      statements.push(open);
    }
  }
  const isScript = source.text.startsWith('#!');
  const mayDefine = ({ head, lines }: Statement): boolean =>
    hasLetters(head, 0, head.length) && !DEFINES_NOTHING.test(head) && !COMMAND.test(head) && (lines > 1 || !isScript);
  return [statements.filter(mayDefine).reduce((sum, { lines }) => sum + lines, 0), codeLines];
}

export function explainsLittle(source: Source, outline: Outline): boolean {
  const [lines, codeLines] = unexplained(source, outline);
  return lines >= FEWEST_UNEXPLAINED_LINES && lines > codeLines * MAX_UNEXPLAINED_SHARE;
}
