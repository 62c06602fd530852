// Whether it was a change of branch that replaced a file. Git refuses one that would lose work that is not committed, so
// the earlier text is then safe with git.
import type { Context } from '../session/context.ts';
import type { OpenFile } from '../session/files.ts';
import { type Argument, type Command, pathOf } from '../shell/commands.ts';
import { type Intent, writesFiles } from '../shell/intent.ts';
import { baseName, foldersAbove, isInside } from '../text/paths.ts';

const CHANGES_BRANCH = /^(?:switch|checkout|pull|merge|rebase|cherry-pick|revert|bisect|stash)(?: |$)/;
/** A new branch with no starting point, and a look at the stash, change no file. */
const CHANGES_NOTHING = /^(?:(?:checkout|switch)(?: -q)? -[bBcC] \S+$|stash (?:list|show))/;
const DISCARDS_WORK =
  /^restore|^stash (?:drop|clear)| (?:--|-f|--force|--hard|--discard-changes|-p|--patch|--ours|--theirs)(?: |$)/;

/** A git command's verb and what follows it. */
export function gitArguments({ program, args }: Command): readonly Argument[] {
  let at = 0;
  while (args[at]?.text[0] === '-') at += /^-[cC]$/.test(args[at].text) ? 2 : 1;
  return program === 'git' ? args.slice(at) : [];
}

const gitLine = (command: Command): string =>
  gitArguments(command)
    .map(({ text }) => text)
    .join(' ');

function changesBranch(command: Command, path: string): boolean {
  const [verb, ...rest] = gitArguments(command);
  // `git checkout FILE` puts back the committed text.
  const restores =
    verb?.text === 'checkout' &&
    rest.some((word) => word.isGlob || isInside(path, pathOf(word, command.folder) ?? '\0'));
  return CHANGES_BRANCH.test(gitLine(command)) && !CHANGES_NOTHING.test(gitLine(command)) && !restores;
}

/** Git writes its index after the files, so a file that is newer was written by something else. */
async function isAsGitLeftIt({ files }: Context, file: OpenFile): Promise<boolean> {
  for (const folder of foldersAbove(file.path)) {
    const index = await files.stat(`${folder}/.git/index`).catch(() => undefined);
    if (index?.kind === 'file') return file.modified <= index.modified;
  }
  return false;
}

export async function wasChangeOfBranch(context: Context, file: OpenFile, { commands }: Intent): Promise<boolean> {
  const others = commands.filter((command) => !changesBranch(command, file.path));
  if (others.length === commands.length || commands.some((command) => DISCARDS_WORK.test(gitLine(command))))
    return false;
  const writers = others.filter(writesFiles);
  const namesFile = writers.some(({ args }) => args.some(({ text }) => text.includes(baseName(file.path))));
  return writers.length === 0 || (!namesFile && (await isAsGitLeftIt(context, file)));
}
