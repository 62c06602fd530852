// What is remembered of a session as a whole, in one log beside those of its files.
import type { Context } from '../session/context.ts';
import { SAVED_TEXT_NAME, SKELETON_HEADS, SKELETON_OPENING, STUB_OPENING } from '../session/conversation.ts';
import type { Stamp } from '../session/files.ts';
import { stateName } from '../session/places.ts';
import { resolvePath } from '../text/paths.ts';
import { EVENT_FORMAT, type TurnMark } from './events.ts';

/** The log began as a count of re-reads, and keeps that name on disk. */
const SUBJECT = 'rereads';

export type Note =
  /** We have kept lines of this file from the agent. */
  | { readonly act: 'hidden'; readonly path: string }
  /** The conversation has been searched for skeletons and stubs that it has brought along, as a fork's does. */
  | { readonly act: 'searched'; readonly hasInherited: boolean }
  /** A skeleton was served in the place of a file that the host would have shown, or that file was then read whole. */
  | { readonly act: 'read'; readonly isWhole: boolean }
  /** The file at `copy` has the text that `path` had at `stamp`. */
  | { readonly act: 'copied'; readonly path: string; readonly stamp: Stamp; readonly copy: string; readonly at: number }
  /** A command printed lines of this file. Its line alone would not tell a later trim so, given a glob or an earlier `cd`. */
  | { readonly act: 'printed'; readonly path: string; readonly call: string }
  /** A text that a trim saved was read. */
  | { readonly act: 'fetched'; readonly turn: TurnMark };

type StoredNote = Note & { readonly agent: string };

export async function notesOf<Act extends Note['act']>(
  { logs, call }: Context,
  act: Act,
): Promise<(StoredNote & { act: Act })[]> {
  const rows = (await logs.read(stateName(call.session, SUBJECT))) as readonly (StoredNote & { act: Act })[];
  return rows.filter((row) => row?.act === act);
}

export async function addNotes({ logs, call }: Context, notes: readonly Note[]): Promise<void> {
  const rows = notes.map((note) => ({ v: EVENT_FORMAT, agent: call.agent, ...note }));
  if (rows.length > 0) await logs.append(stateName(call.session, SUBJECT), rows, false).catch(() => {});
}

/** How many skeletons a session has served, and after how many of them the whole file was read. */
export interface Tally {
  readonly skeletons: number;
  readonly rereads: number;
}

export async function tallyOf(context: Context): Promise<Tally> {
  const notes = await notesOf(context, 'read');
  const rereads = notes.filter(({ isWhole }) => isWhole).length;
  return { skeletons: notes.length - rereads, rereads };
}

/** A trim's files are also listed under its own name, which every conversation that holds one of its stubs can tell. */
function listOfTrim(savedText: string): string {
  return stateName(SAVED_TEXT_NAME.exec(savedText)?.[0].replace(/-\d+\.txt$/, '') ?? '', 'trim');
}

export async function noteTrimmedFiles(context: Context, savedText: string, paths: readonly string[]): Promise<void> {
  const notes = paths.map((path): Note => ({ act: 'hidden', path }));
  await addNotes(context, notes);
  if (notes.length > 0) await context.logs.append(listOfTrim(savedText), notes, false).catch(() => {});
}

async function notedFiles(context: Context, from: 'this agent' | 'any agent'): Promise<Set<string>> {
  const notes = await notesOf(context, 'hidden');
  return new Set(
    notes.flatMap(({ agent, path }) => (from === 'any agent' || agent === context.call.agent ? path : [])),
  );
}

/**
 * Whether the conversation holds skeletons or stubs from another session or agent. It is searched once, which must be
 * before this agent's own first trim, and their files are noted as hidden.
 */
export async function hasInherited(context: Context): Promise<boolean> {
  const searched = (await notesOf(context, 'searched')).find(({ agent }) => agent === context.call.agent);
  if (searched) return searched.hasInherited;
  const [conversation, own] = await Promise.all([
    context.conversation().catch(() => undefined),
    notedFiles(context, 'this agent'),
  ]);
  const heads = conversation?.resultsWith(SKELETON_OPENING).flatMap((text) => [...text.matchAll(SKELETON_HEADS)]) ?? [];
  const stubs = conversation?.resultsWith(STUB_OPENING) ?? [];
  const lists = await Promise.all([...new Set(stubs.map(listOfTrim))].map((name) => context.logs.read(name)));
  const named = [...heads.map(([, path]) => path), ...(lists.flat() as { path: string }[]).map(({ path }) => path)];
  const found = await Promise.allSettled(
    [...new Set(named)].map((path) => context.files.stat(resolvePath(context.project, path))),
  );
  const hidden = found.flatMap((each): Note | [] =>
    each.status === 'fulfilled' && !own.has(each.value.realPath) ? { act: 'hidden', path: each.value.realPath } : [],
  );
  const isFound = hidden.length > 0 || stubs.length > 0;
  await addNotes(context, [...hidden, { act: 'searched', hasInherited: isFound }]);
  return isFound;
}

/** The real paths of the files of which we have kept lines from this agent, or from any agent of the session. */
export async function hiddenFiles(context: Context, from: 'this agent' | 'any agent'): Promise<string[]> {
  await hasInherited(context);
  return [...(await notedFiles(context, from))];
}
