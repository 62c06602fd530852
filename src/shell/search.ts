// What a search command asks for, and the hits in its output.
import type { SimpleCommand } from './command.ts';

export interface Search {
  /** The identifiers that its patterns spell out, one for each alternative. */
  readonly names: readonly string[];
  readonly paths: readonly string[];
  /** It asked for the lines around each hit. */
  readonly hasContext: boolean;
}

const SEARCHERS = /^(?:[ef]?grep|ugrep|rg|ag|ack)$/;
const TAKES_VALUE =
  /^(?:-[a-zA-Z]*[ABCefmgtT]|--(?:regexp|glob|type|type-not|include|exclude|exclude-dir|max-count|(?:after-|before-)?context))$/;
const ASKS_CONTEXT = /^(?:-[a-zA-Z]*(?:[ABCW]|\d)|--(?:after-|before-|function-)?context|--passthru)/;
/** Such a search prints names or counts of files, or the lines that do not match. */
const HAS_NO_HITS = /^(?:-[a-zA-Z]*[lLcvq][a-zA-Z]*$|--(?:files|count|invert|quiet))/;
const KEYWORD =
  /^(?:function|def|class|fn|func|fun|const|let|var|type|interface|struct|enum|impl|async|export|pub|static|this|self)$/;

/** A group of choices, as in `(get|set)Name`, or an optional one, as in `load(All)?`. Plain grep escapes the signs. */
const GROUP = /\\?\((?:\?:)?(?=[^()]{0,200}(?:\||\)\\?\?))([^()]{1,200})\)(\\?\?)?/;
const ALTERNATIVE = new RegExp(`(?:${GROUP.source}|[^|])+`, 'g');
const MAX_PATTERN_CHARS = 2000;
const MAX_SPELLINGS = 32;

/** What an alternative stands for once its groups are multiplied out. */
function spellingsOf(alternative: string): string[] {
  const spellings = [alternative];
  for (let i = 0; i < spellings.length && spellings.length <= MAX_SPELLINGS; ) {
    const group = GROUP.exec(spellings[i]);
    if (group) {
      const [before, after] = [group.input.slice(0, group.index), group.input.slice(group.index + group[0].length)];
      const choices = [...group[1].replace(/\\$/, '').split(/\\?\|/), ...(group[2] ? [''] : [])];
      spellings.splice(i, 1, ...choices.map((choice) => before + choice + after));
    } else i++;
  }
  return spellings;
}

/** The last identifier of each alternative, since `def parse` and `this.parse(` both mean `parse`. */
export function namesInPattern(pattern: string): string[] {
  const alternatives = pattern.slice(0, MAX_PATTERN_CHARS).match(ALTERNATIVE) ?? [];
  const names = alternatives.flatMap(spellingsOf).flatMap((spelling) => {
    const words = spelling.replace(/\\[a-zA-Z]|\[[^\]]*\]/g, ' ').match(/[A-Za-z_][\w$]+/g) ?? [];
    return words.findLast((word) => !KEYWORD.test(word))?.replace(/\$$/, '') ?? [];
  });
  return [...new Set(names)];
}

/** A `grep` that filters a pipe is no search of files. */
export function searchesFiles({ program, words, readsPipe }: SimpleCommand): boolean {
  return !readsPipe && (SEARCHERS.test(program) || (program === 'git' && words[0] === 'grep'));
}

/** Nothing for a command that prints no hits. */
export function searchIn(command: SimpleCommand): Search | undefined {
  if (!searchesFiles(command)) return undefined;
  const { program, words } = command;
  const flags: string[] = [];
  const patterns: string[] = [];
  const operands: string[] = [];
  for (let i = program === 'git' ? 1 : 0; i < words.length; i++) {
    const word = words[i];
    (/^-./.test(word) ? flags : operands).push(word);
    const value = TAKES_VALUE.test(word) ? words[++i] : undefined;
    if (value !== undefined && /^(?:-[a-zA-Z]*e|--regexp)$/.test(word)) patterns.push(value);
  }
  if (flags.some((flag) => HAS_NO_HITS.test(flag))) return undefined;
  if (patterns.length === 0) patterns.push(...operands.splice(0, 1));
  const hasContext = flags.some((flag) => ASKS_CONTEXT.test(flag) && !/^-m\d/.test(flag));
  return { names: patterns.flatMap(namesInPattern), paths: operands, hasContext };
}

/** A line of output that may be a hit. It counts only once the file is found to hold its text. */
export interface Hit {
  /** Absent in a search of one file, and `line` in one that prints no numbers. */
  readonly path?: string;
  readonly line?: number;
  readonly text: string;
}

const NUMBERED_HIT = /^(?:((?:[A-Za-z]:)?[^:]{1,400}):)??(\d{1,9}):(.*)$/s;
const BARE_HIT = /^([^\s:]{1,400}\.\w{1,12}):(.*)$/s;

export function hitsIn(lines: readonly string[]): Hit[] {
  return lines.flatMap((line): Hit | [] => {
    const numbered = NUMBERED_HIT.exec(line);
    if (numbered) return { path: numbered[1], line: Number(numbered[2]), text: numbered[3] };
    const bare = BARE_HIT.exec(line);
    return bare ? { path: bare[1], text: bare[2] } : [];
  });
}
