// What a command line sets out to do with files. Its prints are only candidates: the output decides what was printed.
import { type Argument, type Command, pathOf, scriptOf } from './commands.ts';
import { searchIn } from './search.ts';

const PRINTS_WHOLE = /^(?:cat|nl|bat|batcat|less|more)$/;
const PRINTS_PARTS = /^(?:sed|head|tail|[gm]?awk|cut|perl|tac)$/;
/** Programs that only show what is there, or move about. Their output is the answer itself, and no run's log. */
const ONLY_SHOWS =
  /^(?:|cd|pushd|popd|pwd|echo|printf|true|:|test|\[|export|sleep|ls|tree|wc|stat|file|du|which|tr|diff|jq|zcat|sort|uniq|find|fd)$/;
/** These can also be told to write files or to run other programs. */
const MAY_DO_MORE = /^(?:sed|[gm]?awk|perl|sort|uniq|find|fd)$/;
const GIT_READS = /^(?:status|log|diff|show|blame|grep|branch|ls-files|rev-parse)$/;
const MAX_PRINTS = 100;

export interface Print {
  /** Absolute. If `isGlob`, its last name is a glob. */
  readonly path: string;
  readonly isGlob: boolean;
  /** `whole` is a command such as `cat` that sends all of the file straight to the agent. */
  readonly extent: 'whole' | 'part' | 'hits';
}

export interface Intent {
  readonly commands: readonly Command[];
  readonly prints: readonly Print[];
  /** The names that its searches spell out. */
  readonly searched: readonly string[];
  /** The absolute paths of the files that a plain `>` or `tee` replaces. */
  readonly overwrites: readonly string[];
  /** Some command does more than print, list or search files, so the output may end in a verdict. */
  readonly isRun: boolean;
  /** False only if no command can replace a file's text. */
  readonly writesFiles: boolean;
}

const isFile = ({ text }: Argument): boolean => !text.startsWith('/dev/');

function overwrittenBy({ program, args, overwrites }: Command): Argument[] {
  const isTee = program === 'tee' && !args.some(({ text }) => /^(?:-\w*a|--append)/.test(text));
  return [...overwrites, ...(isTee ? args.filter(({ text }) => text[0] !== '-') : [])].filter(isFile);
}

/** Such programs also write files: in place, or through a redirect. */
function printsFiles(command: Command): boolean {
  const { program, args } = command;
  if (!PRINTS_WHOLE.test(program) && !PRINTS_PARTS.test(program)) return false;
  const isInPlace = /^(?:sed|perl)$/.test(program) && args.some(({ text }) => /^(?:-[a-zE]*i|--in-place)/.test(text));
  return !isInPlace && overwrittenBy(command).length === 0;
}

const onlyShows = (command: Command): boolean =>
  ONLY_SHOWS.test(command.program) || printsFiles(command) || searchIn(command) !== undefined;

export function writesFiles(command: Command): boolean {
  const { program, args } = command;
  if (overwrittenBy(command).length > 0) return true;
  if (program === 'git') return !GIT_READS.test(args[0]?.text ?? '');
  const isRange = program === 'sed' && args[0]?.text === '-n' && /^[\d,;$p]+$/.test(args[1]?.text ?? '');
  return !onlyShows(command) || (MAY_DO_MORE.test(program) && !isRange);
}

/** Leaves out flags, numbers, and scripts such as `1,20p` or `/start/,/end/p`. */
const couldBePath = ({ text }: Argument): boolean => !/^-|^\+?[\d,;$]+[pq]?$|[{}^\n]|\/,|\/p$/.test(text);

function printsOf(command: Command, values: readonly Argument[]): Print[] {
  const { program, args, input, folder, isDiverted } = command;
  const search = searchIn(command);
  if (!search && !printsFiles(command)) return [];
  const extent = search ? 'hits' : PRINTS_WHOLE.test(program) && !isDiverted ? 'whole' : 'part';
  return [...(search?.paths ?? args), ...(input ? [input] : [])]
    .flatMap((word) => (word.isComputed && /^\$\{?\w+\}?$/.test(word.text) ? values : word))
    .slice(0, MAX_PRINTS)
    .filter(couldBePath)
    .flatMap((word) => {
      const path = pathOf(word, folder);
      return path ? { path, isGlob: word.isGlob, extent } : [];
    });
}

/** `cwd` is the absolute folder in which the line starts. */
export function intentOf(line: string, cwd: string, home: string): Intent {
  const { commands, values, isComplete } = scriptOf(line, cwd, home);
  const prints: Print[] = [];
  for (const command of commands) if (prints.length < MAX_PRINTS) prints.push(...printsOf(command, values));
  const overwrites = commands.flatMap((each) => overwrittenBy(each).flatMap((word) => pathOf(word, each.folder) ?? []));
  return {
    commands,
    prints,
    searched: commands.flatMap((command) => searchIn(command)?.names ?? []),
    overwrites: [...new Set(overwrites)],
    isRun: !commands.every(onlyShows),
    writesFiles: !isComplete || commands.some(writesFiles),
  };
}
