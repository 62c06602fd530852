// After a command: says which files have lost lines that the agent had not seen, and where their earlier text is.
import { isBlind, seenSpans } from '../memory/memory.ts';
import { addNotes } from '../memory/notes.ts';
import { guardedEvents, memoryFrom, remember } from '../memory/store.ts';
import type { Context } from '../session/context.ts';
import { isSameStamp, openFile, sourceOf } from '../session/files.ts';
import { type Command, pathOf } from '../shell/commands.ts';
import type { Intent } from '../shell/intent.ts';
import { baseName, foldersAbove, isInside } from '../text/paths.ts';
import { type Copy, stampsOf } from './copies.ts';
import { lostLines, unseenLines } from './unseen.ts';
import { goneText } from './words.ts';

/** Git refuses these where they would lose work that is not committed, so the earlier text is safe with it. */
const CHANGES_BRANCH = /^(?:switch|checkout|pull|merge|rebase|cherry-pick|revert|bisect|stash)$/;
const DISCARDS_WORK = /^(?:--|-f|--force|--discard-changes|-p|--patch|--ours|--theirs)$/;
const REPLACES_FILES = /^(?:cp|mv|install|rsync|dd|ln)$/;
/** Past this many bytes in one call, a file counts as lost only if it has shrunk to under half. */
const COMPARED_BYTES = 4 * 1024 * 1024;

/** A git command's verb and what follows it. */
function gitWords({ program, args }: Command): Command['args'] {
  let at = 0;
  while (args[at]?.text[0] === '-') at += /^-[cC]$/.test(args[at].text) ? 2 : 1;
  return program === 'git' ? args.slice(at) : [];
}

function changesBranch(command: Command, path: string): boolean {
  const [verb, ...rest] = gitWords(command);
  if (!CHANGES_BRANCH.test(verb?.text ?? '') || rest.some(({ text }) => DISCARDS_WORK.test(text))) return false;
  // `git checkout FILE` puts back the committed text.
  const namesFile = rest.some((word) => word.isGlob || isInside(path, pathOf(word, command.folder) ?? '\0'));
  return verb.text !== 'checkout' || !namesFile;
}

/** Where an `mv` in the line would have put the file, or a folder above it. */
function destinationsOf(path: string, commands: readonly Command[]): string[] {
  return commands.flatMap((command) => {
    const [verb, ...rest] = gitWords(command);
    const words = command.program === 'mv' ? command.args : verb?.text === 'mv' ? rest : [];
    const operands = words.flatMap((word) => (word.text[0] === '-' ? [] : (pathOf(word, command.folder) ?? [])));
    const target = operands.pop();
    if (!target) return [];
    const moved = operands.find((operand) => isInside(path, operand)) ?? path;
    const below = path.slice(moved.length);
    return [target + below, `${target}/${baseName(moved)}${below}`];
  });
}

/** A rename keeps a file's size and time. We look where an `mv` points, and beside the old name. */
async function renamedTo(context: Context, { path, stamp }: Copy, { commands }: Intent): Promise<string | undefined> {
  const [folder] = foldersAbove(path);
  const beside = (await context.files.list(`${folder}/`)).map((entry) => [`${folder}/${entry.name}`, entry] as const);
  const candidates = [...(await stampsOf(context, destinationsOf(path, commands))), ...beside];
  return candidates.find(([, each]) => isSameStamp(each, stamp))?.[0];
}

/** The hidden lines are as unseen in their new place as in the old. */
async function noteMoved(context: Context, path: string): Promise<void> {
  const { realPath } = await context.files.stat(path);
  await remember(context, realPath, { act: 'moved' });
  await addNotes(context, [{ act: 'hidden', path: realPath }]);
}

async function lossOf(context: Context, copy: Copy, intent: Intent, isCompared: boolean): Promise<string | undefined> {
  const { path, stamp } = copy;
  const memory = await memoryFrom(context, await guardedEvents(context, path));
  const now = await openFile(context, path);
  if (now.size === memory.lostSize) await noteMoved(context, path);
  if (!isBlind(memory)) return undefined;
  const newPath = now.kind === 'missing' && (await renamedTo(context, copy, intent));
  if (newPath) return void (await noteMoved(context, newPath));
  if (!isCompared && now.size >= stamp.size / 2) return undefined;
  const [before, after] = await Promise.all([openFile(context, copy.copy).then(sourceOf), sourceOf(now)]);
  if (!before) return undefined;
  // An edit in place may rename a word in every line. A file that was copied over ours gets no such allowance.
  const share = intent.commands.some(({ program }) => REPLACES_FILES.test(program)) ? 1 : 0.5;
  const lost = lostLines(before, unseenLines(before, seenSpans(memory, stamp)), after?.text ?? '', share);
  if (lost?.isAll) await remember(context, path, { act: 'replaced', lostSize: stamp.size });
  return lost && goneText(path, lost.lines, copy.copy);
}

export interface Losses {
  /** One for each file that has lost unseen lines, to follow the command's result. */
  readonly sentences: readonly string[];
  readonly unchanged: readonly Copy[];
}

/** `copies` are those that were kept before the command ran. */
export async function lossesAfter(context: Context, copies: readonly Copy[], intent: Intent): Promise<Losses> {
  const stamps = await stampsOf(
    context,
    copies.map(({ path }) => path),
  );
  const [sentences, unchanged]: [string[], Copy[]] = [[], []];
  let bytesLeft = COMPARED_BYTES;
  for (const copy of copies) {
    const stamp = stamps.get(copy.path);
    if (stamp && isSameStamp(stamp, copy.stamp)) unchanged.push(copy);
    else if (!intent.commands.some((command) => changesBranch(command, copy.path))) {
      bytesLeft -= copy.stamp.size;
      const sentence = await lossOf(context, copy, intent, bytesLeft >= 0).catch(() => undefined);
      if (sentence) sentences.push(sentence);
    }
  }
  return { sentences, unchanged };
}
