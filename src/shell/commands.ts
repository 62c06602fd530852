// A command line as its simple commands, each with its folder and its redirects. Nothing is run or rewritten here.
import { forEachChild, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { expandTilde, isAbsolute, resolvePath } from '../text/paths.ts';

export interface Argument {
  /** With its quotes removed, and a leading `~` expanded. */
  readonly text: string;
  /** It holds a variable or a substitution, so `text` is not what the program gets. */
  readonly isComputed: boolean;
  readonly isGlob: boolean;
}

export interface Command {
  /** Its name, less a system folder and any wrapper such as `timeout 5`. Empty for a bare redirect. */
  readonly program: string;
  readonly args: readonly Argument[];
  /** The absolute folder in which it runs. Absent where that is computed. */
  readonly folder?: string;
  /** The files that `>` empties, and the file that `<` feeds it. */
  readonly overwrites: readonly Argument[];
  readonly input?: Argument;
  /** Its output goes into a pipe or a file, or may be cut short by `timeout` or repeated by `xargs`. */
  readonly isDiverted: boolean;
}

export interface Script {
  readonly commands: readonly Command[];
  /** What a variable may stand for: the words of each `for`, and the values of assignments. */
  readonly values: readonly Argument[];
  /** False if it holds more than we read: a substitution, a syntax error, or too many words. */
  readonly isComplete: boolean;
}

/** The most that we read of a line, less its heredocs. The parser goes over the text again for each nested expansion. */
const MAX_CHARS = 10_000;
const MAX_WORDS = 500;
const MAX_EXPANSIONS = 50;
const EXPANSION = /\$[({[]|[<>@?*+!]\(|\(\(|<</g;
const HEREDOC = /(?<!<)<<-?[ \t]*['"]?(\w{1,64})\b[^\n]{0,1000}\n/;
const MAX_PATH_CHARS = 4096;

const WRAPPER = /^(?:command|builtin|exec|env|sudo|nice|nohup|time|timeout|stdbuf|xargs)$/;
const WRAPPER_OPTION = /^-|^\w+=|^\d+(?:\.\d+)?[smhd]?$|^\{\}$/;

/** The folders that a shell keeps: its own, the one for `cd -`, and the stack of `pushd`. */
interface Folders {
  current?: string;
  previous?: string;
  stack: readonly (string | undefined)[];
}

export function pathOf({ text, isComputed }: Argument, folder: string | undefined): string | undefined {
  if (isComputed || text === '' || (folder === undefined && !isAbsolute(text))) return undefined;
  const path = resolvePath(folder ?? '', text);
  return path.length <= MAX_PATH_CHARS ? path : undefined;
}

/** A project's own script keeps its folder, since `./test` is not the program `test`. */
const nameOf = (word: Argument | undefined): string => word?.text.replace(/^(?:\/[^/]+)*\/bin\/|\.exe$/gi, '') ?? '';

function unwrapped(words: readonly Argument[]): readonly Argument[] {
  let at = 0;
  while (WRAPPER.test(nameOf(words[at]))) for (at++; WRAPPER_OPTION.test(words[at]?.text ?? ''); ) at++;
  return words.slice(at);
}

function isOutput(redirect: Redirection): boolean {
  const { descriptor, operator } = redirect;
  const isStandard = descriptor === undefined || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  return isStandard && /^&?>[>|]?$/.test(operator);
}

class Reader {
  readonly commands: Command[] = [];
  readonly values: Argument[] = [];
  isComplete = true;
  words = 0;
  private readonly home: string;

  constructor(home: string) {
    this.home = home;
  }

  read(node: SyntaxNode, folders: Folders, isDiverted: boolean): void {
    if (++this.words > MAX_WORDS) return;
    switch (node.type) {
      case 'Command': {
        for (const each of node.prefix) if (each.type === 'Assignment') this.noteValue(each.value);
        const words = [...(node.name ? [node.name] : []), ...node.args].slice(0, MAX_WORDS);
        const args = words.map((word) => (word.type === 'Word' ? this.argument(word) : this.noteValue(word.value)));
        const own = unwrapped(args);
        const isRelayed = args
          .slice(0, args.length - own.length)
          .some((word) => /^(?:timeout|xargs)$/.test(nameOf(word)));
        this.addCommand(own, node.redirects, folders, isDiverted || isRelayed);
        return;
      }
      case 'Redirected':
        this.addCommand([], node.redirects, folders, isDiverted);
        this.read(node.command, folders, isDiverted || node.redirects.some(isOutput));
        return;
      case 'Pipeline':
        for (const [i, each] of node.commands.entries())
          this.read(
            each,
            node.commands.length > 1 ? { ...folders } : folders,
            isDiverted || i < node.commands.length - 1,
          );
        return;
      case 'Function':
        // Its body runs only if it is called, and the call is then a program that we do not know.
        return;
      case 'For':
        for (const word of node.wordlist?.slice(0, MAX_WORDS) ?? []) this.noteValue(word);
        this.read(node.body, folders, isDiverted);
        return;
      case 'Word':
        this.noteValue(node);
        return;
      default: {
        const isSubshell = node.type === 'Subshell' || (node.type === 'Statement' && node.background);
        const own = isSubshell ? { ...folders } : folders;
        forEachChild(node, (child) => this.read(child, own, isDiverted));
      }
    }
  }

  private argument(word: Word): Argument {
    this.words++;
    const parts = (word.parts ?? []).flatMap((part): readonly WordPart[] =>
      part.type === 'DoubleQuoted' ? part.parts : [part],
    );
    if (parts.some((part) => part.type !== 'Literal' && !/Quoted$/.test(part.type) && /\$\(|`|^[<>]\(/.test(part.text)))
      this.isComplete = false;
    return {
      text: word.text[0] === '~' ? expandTilde(word.value, this.home) : word.value,
      isComputed: parts.some(({ type }) => /Expansion|Substitution/.test(type)),
      isGlob: parts.some(({ type }) => type === 'Glob'),
    };
  }

  private noteValue(node: SyntaxNode): Argument {
    const value = node.type === 'Word' ? this.argument(node) : { text: '', isComputed: true, isGlob: false };
    this.values.push(value);
    return value;
  }

  private addCommand(
    [name, ...args]: readonly Argument[],
    redirects: readonly Redirection[],
    folders: Folders,
    isDiverted: boolean,
  ): void {
    const targets = (operators: RegExp): Argument[] =>
      redirects
        .slice(0, MAX_WORDS)
        .flatMap((each) =>
          each.type === 'Redirect' && operators.test(each.operator) && each.target ? this.argument(each.target) : [],
        );
    // `>&` names a file, unless it names a descriptor.
    const overwrites = [...targets(/^&?>\|?$/), ...targets(/^>&$/).filter(({ text }) => !/^\d*-?$/.test(text))];
    const program = nameOf(name);
    const diverts = isDiverted || redirects.some(isOutput);
    this.commands.push({
      program,
      args,
      folder: folders.current,
      overwrites,
      input: targets(/^<$/)[0],
      isDiverted: diverts,
    });
    if (/^(?:cd|pushd|popd)$/.test(program)) this.changeFolder(program, args, folders);
  }

  private changeFolder(program: string, args: readonly Argument[], folders: Folders): void {
    const { current, previous, stack } = folders;
    const target = args.findLast(({ text }) => !/^-./.test(text));
    folders.previous = current;
    if (program === 'popd' || (program === 'pushd' && !target)) {
      // With an empty stack both fail, and the folder stays.
      if (stack.length === 0) return;
      folders.current = stack.at(-1);
      folders.stack = [...stack.slice(0, -1), ...(program === 'pushd' ? [current] : [])];
      return;
    }
    if (program === 'pushd') folders.stack = [...stack, current];
    if (!target) folders.current = this.home;
    else folders.current = target.text === '-' ? previous : target.isGlob ? undefined : pathOf(target, current);
  }
}

/** A heredoc's body holds no command of this shell, and may be of any length. */
function withoutHeredocs(line: string): string {
  let [kept, from] = ['', 0];
  while (kept.length < MAX_CHARS) {
    const opening = HEREDOC.exec(line.slice(from, from + MAX_CHARS));
    if (!opening) break;
    const body = from + opening.index + opening[0].length;
    const end = new RegExp(`^\\t*${opening[1]}$`, 'gm');
    end.lastIndex = body;
    const found = end.exec(line);
    if (!found) break;
    [kept, from] = [kept + line.slice(from, body), found.index];
  }
  return kept + line.slice(from);
}

/** `cwd` is the absolute folder in which the line starts. */
export function scriptOf(line: string, cwd: string, home: string): Script {
  const text = withoutHeredocs(line);
  const start = text.slice(0, MAX_CHARS);
  const read = start.slice(0, [...start.matchAll(EXPANSION)][MAX_EXPANSIONS]?.index);
  const [tree, reader] = [parse(read), new Reader(home)];
  reader.read(tree, { current: cwd, stack: [] }, false);
  const isAllRead = read === text && reader.words <= MAX_WORDS && !tree.errors?.length;
  return { commands: reader.commands, values: reader.values, isComplete: reader.isComplete && isAllRead };
}
