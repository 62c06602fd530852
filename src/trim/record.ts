// What a trim needs stored: its texts before it is made, and afterwards what the agent no longer has.
import { addNotes, hasInherited, type Note } from '../memory/notes.ts';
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

/** The files whose text a call showed or wrote. A command is taken to have started in the project's folder. */
function filesOf({ path, command }: PastCall, project: string, home: string): readonly string[] {
  if (command === undefined) return path === undefined ? [] : [path];
  const { prints, overwrites } = intentOf(command, project, home);
  // What a command redirects is its output, unless the command holds that text itself.
  const written = command.includes('<<') ? overwrites : [];
  return [...prints.flatMap((print) => (print.extent === 'hits' || print.isGlob ? [] : print.path)), ...written];
}

export async function recordTrim({ withdrawn, booking }: Trim, context: Context, home: string): Promise<void> {
  const { project, files } = context;
  // One event for a file is enough, since memory asks the conversation about each of the file's other calls.
  const callByPath = new Map(
    withdrawn.flatMap((call) => filesOf(call, project, home).map((path) => [path, call.id] as const)),
  );
  const notes: Note[] = [];
  await inBatches([...callByPath], async ([path, call]) => {
    const facts = await files.stat(path).catch(() => undefined);
    if (facts?.kind !== 'file') return;
    await remember(context, facts.realPath, { act: 'trimmed' }, call);
    notes.push({ act: 'hidden', path: facts.realPath });
  });
  await addNotes(context, notes);
  await book(context, '', booking);
}
