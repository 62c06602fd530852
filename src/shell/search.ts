// What a search command asks for.
import type { Argument, Command } from './commands.ts';

export interface Search {
  /** The identifiers that its patterns spell out, one for each alternative. */
  readonly names: readonly string[];
  readonly paths: readonly Argument[];
}

const SEARCHERS = /^(?:z?[ef]?grep|ugrep|rg|ag|ack)$/;
const TAKES_VALUE =
  /^(?:-[a-zA-Z]*[ABCefmgtT]|--(?:regexp|glob|type|type-not|include|exclude|exclude-dir|max-count|(?:after-|before-)?context))$/;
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

/** Nothing for a command that is no search. */
export function searchIn({ program, args }: Command): Search | undefined {
  const isGitGrep = program === 'git' && args[0]?.text === 'grep';
  if (!isGitGrep && !SEARCHERS.test(program)) return undefined;
  const patterns: Argument[] = [];
  const paths: Argument[] = [];
  for (let i = isGitGrep ? 1 : 0; i < args.length; i++) {
    const { text } = args[i];
    if (!/^-./.test(text)) paths.push(args[i]);
    const value = TAKES_VALUE.test(text) ? args[++i] : undefined;
    if (value && /^(?:-[a-zA-Z]*e|--regexp)$/.test(text)) patterns.push(value);
  }
  if (patterns.length === 0) patterns.push(...paths.splice(0, 1));
  return { names: patterns.flatMap(({ text }) => namesInPattern(text)), paths };
}
