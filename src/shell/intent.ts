// What a command line sets out to do with files. These are only candidates: the output decides what was printed.
import { commandsIn, type SimpleCommand } from './command.ts';
import { type Search, searchesFiles, searchIn } from './search.ts';

/** A longer line is mostly a script or a file's new text, and only its start is read. */
const MAX_COMMAND_CHARS = 100_000;
const MAX_COMMANDS = 200;

const PRINTS_WHOLE = /^(?:cat|nl|bat|batcat|less|more)$/;
const PRINTS_PARTS = /^(?:sed|head|tail|[gm]?awk|cut|perl|tac)$/;

export interface NamedFile {
  /** Relative to where the command line started, or absolute. It may be a glob. */
  readonly path: string;
  /** A command such as `cat` sends all of it straight to the agent. */
  readonly isPrintedWhole: boolean;
}

export interface Intent {
  readonly files: readonly NamedFile[];
  /** Each with the folder that it runs in. */
  readonly searches: readonly (Search & { readonly folder: string })[];
  /** The files that a plain `>` or `tee` replaces. */
  readonly overwrites: readonly string[];
  /** Some command prints or searches files, so the output is not all a log. */
  readonly readsFiles: boolean;
}

export function pathFrom(folder: string, path: string): string {
  // Git Bash spells a drive as a folder.
  if (/^[A-Za-z]:/.test(folder) && /^\/[A-Za-z]\//.test(path)) return `${path[1]}:${path.slice(2)}`;
  return !folder || /^(?:[A-Za-z]:)?[\\/]|^~\//.test(path) ? path : `${folder}/${path.replace(/^\.\//, '')}`;
}

/** Leaves out flags, numbers, and scripts such as `1,20p` or `/start/,/end/p`. */
const couldBePath = (word: string): boolean => word !== '' && !/^[-+]|^[\d,;]+[pq]?$|[{}^$\n]|\/,|\/p$/.test(word);

function overwrittenBy({ program, words, overwrites }: SimpleCommand): string[] {
  const isTee = program === 'tee' && !words.some((word) => /^(?:-\w*a|--append)/.test(word));
  return [...overwrites, ...(isTee ? words : [])].filter((word) => couldBePath(word) && !word.startsWith('/dev/'));
}

/** Such programs also write files: in place, through a redirect, or from a heredoc with no file named. */
function printsFiles({ program, words, overwrites }: SimpleCommand): boolean {
  if (!PRINTS_WHOLE.test(program) && !PRINTS_PARTS.test(program)) return false;
  const isInPlace = /^(?:sed|perl)$/.test(program) && words.some((word) => /^(?:-[a-zE]*i|--in-place)/.test(word));
  return words.length > 0 && !isInPlace && overwrites.every((path) => path.startsWith('/dev/'));
}

export function intentOf(line: string): Intent {
  const files: NamedFile[] = [];
  const searches: Intent['searches'][number][] = [];
  const overwrites: string[] = [];
  /** What a variable may stand for: the words of a `for`, and the values of assignments. */
  const values = [...line.slice(0, MAX_COMMAND_CHARS).matchAll(/(?<![\w-])\w+=["']?([\w./-]+)/g)].map(
    ([, value]) => value,
  );
  let folder = '';
  let readsFiles = false;
  for (const command of commandsIn(line.slice(0, MAX_COMMAND_CHARS)).slice(0, MAX_COMMANDS)) {
    const { program, words, isDiverted, readsPipe } = command;
    const search = searchIn(command);
    overwrites.push(...overwrittenBy(command).map((path) => pathFrom(folder, path)));
    if (program === 'cd' && words.length > 0) folder = pathFrom(folder, words[words.length - 1]);
    if (program === 'for') values.push(...words.slice(2));
    readsFiles ||= searchesFiles(command);
    if (search) searches.push({ ...search, folder });
    if (!search && !printsFiles(command)) continue;
    const operands = (search?.paths ?? words).flatMap((word) => (/^\$\{?\w+\}?$/.test(word) ? values : word));
    const isPrintedWhole = PRINTS_WHOLE.test(program) && !isDiverted;
    files.push(...operands.filter(couldBePath).map((path) => ({ path: pathFrom(folder, path), isPrintedWhole })));
    readsFiles ||= !readsPipe;
  }
  return { files, searches, overwrites, readsFiles };
}
