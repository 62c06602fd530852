// Before a call: holds a change that would lose lines which we kept from the agent.
import type { FileChange } from '../memory/changes.ts';
import { hasChanged, isBlind, seenSpans } from '../memory/memory.ts';
import { hiddenFiles } from '../memory/notes.ts';
import { guardedEvents, logOf, memoryFrom, remember } from '../memory/store.ts';
import type { Context } from '../session/context.ts';
import { SKELETON_OPENING, STUB, STUB_OPENING } from '../session/conversation.ts';
import { exemption } from '../session/eligibility.ts';
import { type OpenFile, openFile, sourceOf, stampOf } from '../session/files.ts';
import { LOG } from '../skeleton/of-file.ts';
import { MARKERS } from '../skeleton/render.ts';
import { suffixOf } from '../text/paths.ts';
import { EVERY_LINE, without } from '../text/spans.ts';
import { unseenLines } from './unseen.ts';
import { changedFileText, markerText, type Overwrite, overwriteText } from './words.ts';

export interface Hold {
  /** For the model. It names every file at once, so that one repeat of the call goes through. */
  readonly reason: string;
}

const newTextOf = (change: FileChange): string =>
  'edits' in change ? change.edits.map(({ text }) => text).join('\n') : change.text;

/** The gap markers that any agent of the session has been sent, for this file or another. */
async function servedMarkers(context: Context, file: OpenFile): Promise<Set<string>> {
  const paths = new Set([file.realPath, ...(await hiddenFiles(context, 'any agent'))]);
  const events = (await Promise.all([...paths].map((path) => logOf(context, path)))).flat();
  return new Set(events.flatMap((event) => (event.act === 'skeleton' ? event.served.markers : [])));
}

/** A gap marker or a stub of ours in the new text, unless the file holds it already. */
async function strayMarker(context: Context, file: OpenFile, text: string): Promise<string | undefined> {
  const stub = text.includes(STUB_OPENING) ? STUB.exec(text)?.[0] : undefined;
  const gaps = [...new Set(text.match(MARKERS))];
  if (!stub && gaps.length === 0) return undefined;
  const [served, conversation, source] = await Promise.all([
    servedMarkers(context, file),
    context.conversation().catch(() => undefined),
    sourceOf(file),
  ]);
  // A fork's markers are in its conversation, and not in its own logs.
  const inherited = conversation?.resultsWith(SKELETON_OPENING).flatMap((result) => result.match(MARKERS) ?? []) ?? [];
  const known = new Set([...served, ...inherited]);
  const own = new Set([...(source?.text.match(MARKERS) ?? []), ...(stub && source?.text.includes(stub) ? [stub] : [])]);
  return [...gaps.filter((gap) => known.has(gap)), ...(stub ? [stub] : [])].find((marker) => !own.has(marker));
}

/** Whether a call must be judged at all. It asks the host nothing, so most edits cost no time. */
export function isGuarded(change: FileChange): boolean {
  const text = newTextOf(change);
  return ('overwrites' in change && change.overwrites) || text.includes('⋯') || text.includes(STUB_OPENING);
}

async function judge(context: Context, change: FileChange, isCommand: boolean): Promise<Hold | Overwrite | undefined> {
  const file = await openFile(context, change.path);
  if (await exemption(file, context)) return undefined;
  const marker = await strayMarker(context, file, newTextOf(change));
  if (marker) return { reason: markerText(file.path, marker, context.profile) };
  if ('edits' in change || !change.overwrites || file.kind === 'missing') return undefined;
  // A log is there to be overwritten by the next run.
  if (isCommand && suffixOf(file.path) === LOG) return undefined;
  const memory = await memoryFrom(context, await guardedEvents(context, file.realPath));
  if (!isBlind(memory)) return undefined;
  // The host refuses such a write only for a file that its own read tool has shown, which a skeleton may not have been.
  if (!isCommand && memory.hiddenBy === 'skeleton' && hasChanged(memory, stampOf(file)))
    return { reason: changedFileText(file.path, context.profile) };
  if (memory.wasWarned) return undefined;
  const [source, seen] = [await sourceOf(file), seenSpans(memory, stampOf(file))];
  const unseen = source ? unseenLines(source, seen) : without(EVERY_LINE, seen);
  return unseen.length > 0
    ? { file, hiddenBy: memory.hiddenBy, unseen: seen.length > 0 ? unseen : undefined }
    : undefined;
}

async function guard(context: Context, changes: readonly FileChange[], isCommand: boolean): Promise<Hold | undefined> {
  // A path that cannot be looked at must not keep the others from being judged.
  const judged = changes.filter(isGuarded).map((change) => judge(context, change, isCommand).catch(() => undefined));
  const verdicts = (await Promise.all(judged)).filter((verdict) => verdict !== undefined);
  const refusal = verdicts.find((verdict) => 'reason' in verdict);
  if (refusal || verdicts.length === 0) return refusal;
  const overwrites = verdicts.filter((verdict) => 'file' in verdict);
  const reason = overwriteText(isCommand ? 'command' : context.profile.tools.write, overwrites, context.profile);
  const stored = await Promise.all(overwrites.map(({ file }) => remember(context, file.realPath, { act: 'held' })));
  // A hold that could not be stored is known from the conversation, so that nobody is locked out.
  if (stored.includes(false) && (await context.conversation()).resultsWith(reason).length > 0) return undefined;
  return { reason };
}

export function guardChanges(context: Context, changes: readonly FileChange[]): Promise<Hold | undefined> {
  return guard(context, changes, false);
}

/** `overwrites` are the files that the command line is seen to replace. */
export async function guardCommand(
  context: Context,
  line: string,
  overwrites: readonly string[],
): Promise<Hold | undefined> {
  if (!context.settings.shellReads) return undefined;
  const text = isGuarded({ path: '', text: line, overwrites: false }) ? line : '';
  return guard(
    context,
    overwrites.map((path) => ({ path, text, overwrites: true })),
    true,
  );
}
