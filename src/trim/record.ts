// What a trim needs stored: its texts before it is made, and afterwards what the agent no longer has.
import { hasInherited, notesOf, noteTrimmedFiles } from '../memory/notes.ts';
import { remember } from '../memory/store.ts';
import { book, type Context } from '../session/context.ts';
import type { PastCall } from '../session/conversation.ts';
import { intentOf } from '../shell/intent.ts';
import type { Trim } from './trim.ts';

const AT_ONCE = 50;

async function inBatches<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < items.length; at += AT_ONCE) await Promise.all(items.slice(at, at + AT_ONCE).map(work));
}

/** It throws if a text cannot be saved, and the trim must then not be made. */
export async function saveTexts({ texts }: Trim, context: Context): Promise<void> {
  // Asked now, since afterwards our own stubs would look like those of a fork's parent.
  await hasInherited(context);
  await inBatches(texts, ({ path, text }) => context.saved.write(path, text));
}

/** The files that a call names, or writes from a heredoc. A command is taken to have started in the project's folder. */
function filesOf({ path, command }: PastCall, project: string, home: string): readonly string[] {
  if (command === undefined) return path === undefined ? [] : [path];
  // What a command redirects is its output, unless the command holds that text itself.
  return command.includes('<<') ? intentOf(command, project, home).overwrites : [];
}

export async function recordTrim({ withdrawn, texts, booking }: Trim, context: Context, home: string): Promise<void> {
  const { project, files } = context;
  const ids = new Set(withdrawn.map(({ id }) => id));
  // One event for a file is enough, since memory asks the conversation about each of the file's other calls.
  const callByPath = new Map([
    ...withdrawn.flatMap((call) => filesOf(call, project, home).map((path) => [path, call.id] as const)),
    ...(await notesOf(context, 'printed')).flatMap(({ path, call }) => (ids.has(call) ? [[path, call] as const] : [])),
  ]);
  const paths: string[] = [];
  await inBatches([...callByPath], async ([path, call]) => {
    const facts = await files.stat(path).catch(() => undefined);
    if (facts?.kind !== 'file') return;
    await remember(context, facts.realPath, { act: 'trimmed' }, call);
    paths.push(facts.realPath);
  });
  await noteTrimmedFiles(context, texts[0]?.path ?? '', paths);
  await book(context, '', booking);
}
