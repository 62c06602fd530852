// After a command: says which files have lost lines that the agent had not seen, and where their earlier text is.
import { isBlind, seenSpans } from '../memory/memory.ts';
import { addNotes } from '../memory/notes.ts';
import { guardedEvents, memoryFrom, remember } from '../memory/store.ts';
import type { Context } from '../session/context.ts';
import { isSameStamp, openFile, sourceOf } from '../session/files.ts';
import type { Intent } from '../shell/intent.ts';
import { wasChangeOfBranch } from './branches.ts';
import { type Copy, stampsOf } from './copies.ts';
import { renamedTo, wasCopiedOver } from './moves.ts';
import { lostLines, unseenLines } from './unseen.ts';
import { goneText } from './words.ts';

/** Past this many bytes in one call, a file counts as lost only if it has shrunk to under half. */
const COMPARED_BYTES = 4 * 1024 * 1024;

/** The hidden lines are as unseen in their new place as in the old. */
async function noteMoved(context: Context, path: string): Promise<void> {
  const { realPath } = await context.files.stat(path);
  await remember(context, realPath, { act: 'moved' });
  await addNotes(context, [{ act: 'hidden', path: realPath }]);
}

async function lossOf(context: Context, copy: Copy, intent: Intent, isCompared: boolean): Promise<string | undefined> {
  const { path, stamp } = copy;
  const memory = await memoryFrom(context, await guardedEvents(context, path));
  const here = await openFile(context, path);
  if (here.size === memory.lostSize) await noteMoved(context, path);
  if (!isBlind(memory) || (await wasChangeOfBranch(context, here, intent))) return undefined;
  const newPath = here.kind === 'missing' && (await renamedTo(context, copy, intent));
  if (newPath) await noteMoved(context, newPath);
  const now = newPath ? await openFile(context, newPath) : here;
  if (!isCompared && now.size >= stamp.size / 2) return undefined;
  const [before, after] = await Promise.all([openFile(context, copy.copy).then(sourceOf), sourceOf(now)]);
  if (!before) return undefined;
  // An edit in place may rename a word in every line. A file that was copied over ours gets no such allowance.
  const share = wasCopiedOver(path, intent) ? 1 : 0.5;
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
    else {
      bytesLeft -= copy.stamp.size;
      const sentence = await lossOf(context, copy, intent, bytesLeft >= 0).catch(() => undefined);
      if (sentence) sentences.push(sentence);
    }
  }
  return { sentences, unchanged };
}
