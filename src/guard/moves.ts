// What `mv` and `cp` did to a file: where a rename took it, or whether another file was put in its place.
import type { Context } from '../session/context.ts';
import { isSameStamp } from '../session/files.ts';
import { type Argument, type Command, pathOf } from '../shell/commands.ts';
import type { Intent } from '../shell/intent.ts';
import { baseName, foldersAbove, isInside } from '../text/paths.ts';
import { gitArguments } from './branches.ts';
import { type Copy, stampsOf } from './copies.ts';

const MAX_FOLDERS = 16;

/** The sources of a command that is one of `programs`, and then its target. A path that is computed is absent. */
function operandsOf(command: Command, programs: RegExp): (string | undefined)[] {
  const [verb, ...rest] = gitArguments(command);
  const words = programs.test(command.program) ? command.args : verb?.text === 'mv' ? rest : [];
  return words.filter(({ text }) => text[0] !== '-').map((word) => pathOf(word, command.folder));
}

/** Where an `mv` of the file, or of a folder above it, would have put it. */
function destinationsOf(path: string, command: Command): string[] {
  const operands = operandsOf(command, /^mv$/);
  const target = operands.pop();
  const moved = operands.find((operand) => operand && isInside(path, operand));
  if (!target || !moved) return [];
  const below = path.slice(moved.length);
  return [target + below, `${target}/${baseName(moved)}${below}`];
}

/** The folder that a word may name, as far as it is spelled out. */
function folderIn(word: Argument, { folder }: Command): string[] {
  const text = word.isComputed ? word.text.replace(/[^/]*[$`].*/s, '') : word.text;
  const path = text[0] === '-' ? undefined : pathOf({ ...word, text, isComputed: false }, folder);
  return path ? [path] : [];
}

/** Where the line does not tell, we look for a file of the same size and time, in its old folder and those that are named. */
export async function renamedTo(
  context: Context,
  { path, stamp }: Copy,
  { commands }: Intent,
): Promise<string | undefined> {
  const [told] = await stampsOf(
    context,
    commands.flatMap((command) => destinationsOf(path, command)),
  );
  if (told) return told[0];
  const named = commands.flatMap((command) => command.args.flatMap((word) => folderIn(word, command)).reverse());
  for (const folder of [...new Set([foldersAbove(path)[0], ...named])].slice(0, MAX_FOLDERS)) {
    const found = (await context.files.list(`${folder}/`)).find((entry) => isSameStamp(entry, stamp));
    if (found) return `${folder}/${found.name}`;
  }
  return undefined;
}

/** A source that the same line wrote is an edit by way of a temporary file, and no other file. */
export function wasCopiedOver(path: string, { commands, overwrites }: Intent): boolean {
  return commands.some((command) => {
    const operands = operandsOf(command, /^(?:cp|mv|install|rsync|ln)$/);
    const target = operands.at(-1) ?? path;
    return (
      operands.length > 1 &&
      isInside(path, target) &&
      !operands.some((operand) => operand && overwrites.includes(operand))
    );
  });
}
