// Before a command that may write files: keeps a copy of each file of which we have hidden lines.
import { addNotes, hiddenFiles, type Note, notesOf } from '../memory/notes.ts';
import type { Context } from '../session/context.ts';
import { isSameStamp, type Stamp } from '../session/files.ts';
import type { Intent } from '../shell/intent.ts';
import { LOG } from '../skeleton/of-file.ts';
import { digest } from '../text/digest.ts';
import { baseName, foldersAbove, suffixOf } from '../text/paths.ts';

/** A copy expires with the host's other saved outputs, so one that is older than this is made again. */
const COPY_LIFETIME = 12 * 60 * 60 * 1000;
/** From this many files of one folder, to list it is quicker than to ask for each. */
const LISTED_FROM = 8;

/** A file as it was before a command. */
export type Copy = Note & { readonly act: 'copied' };

/** The stamps of those of `paths` that are regular files. */
export async function stampsOf({ files }: Context, paths: readonly string[]): Promise<Map<string, Stamp>> {
  const byFolder = new Map<string, string[]>();
  for (const path of paths) {
    const [folder] = foldersAbove(path);
    byFolder
      .set(folder, byFolder.get(folder) ?? [])
      .get(folder)
      ?.push(path);
  }
  const stamps = new Map<string, Stamp>();
  async function stampOne(path: string): Promise<void> {
    const facts = await files.stat(path).catch(() => undefined);
    if (facts?.kind === 'file') stamps.set(path, facts);
  }
  async function stampAll(folder: string, wanted: readonly string[]): Promise<void> {
    const listed = new Map((await files.list(`${folder}/`)).map((entry) => [entry.name, entry]));
    for (const path of wanted) {
      const entry = listed.get(baseName(path));
      if (entry) stamps.set(path, entry);
    }
  }
  await Promise.all(
    [...byFolder].flatMap(([folder, wanted]) =>
      wanted.length < LISTED_FROM ? wanted.map(stampOne) : stampAll(folder, wanted),
    ),
  );
  return stamps;
}

/** The copy's name ends in the file's own, so that a user's rules and masks by suffix or by name hold for it too. */
async function makeCopy(context: Context, folder: string, path: string, { size, modified }: Stamp): Promise<Copy> {
  const stamp = { size, modified: Math.floor(modified) };
  const copy = `${folder}/copy-${digest(`${path} ${size} ${stamp.modified}`).slice(-10)}-${baseName(path).slice(-100)}`;
  await context.saved.write(copy, await context.files.read(path, size));
  return { act: 'copied', path, stamp, copy, at: context.now };
}

/** A file that has not changed since its last copy is not copied again. */
export async function keepCopies(context: Context, { writesFiles }: Intent): Promise<Copy[]> {
  const { settings, profile, now } = context;
  if (!writesFiles || settings.disabled) return [];
  // A log is there to be overwritten by the next run.
  const paths = (await hiddenFiles(context, 'this agent')).filter((path) => suffixOf(path) !== LOG);
  if (paths.length === 0) return [];
  const [stamps, notes] = await Promise.all([stampsOf(context, paths), notesOf(context, 'copied')]);
  const latest = new Map(notes.map((note) => [note.path, note]));
  const kept: Copy[] = [];
  const wanted: [string, Stamp][] = [];
  for (const [path, stamp] of stamps) {
    const copy = latest.get(path);
    if (copy && isSameStamp(copy.stamp, stamp) && now - copy.at < COPY_LIFETIME) kept.push(copy);
    else if (stamp.size <= profile.scanBytes) wanted.push([path, stamp]);
  }
  const folder = wanted.length > 0 && (await context.saved.folder());
  if (!folder) return kept;
  const tried = await Promise.allSettled(wanted.map(([path, stamp]) => makeCopy(context, folder, path, stamp)));
  const made = tried.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  await addNotes(context, made);
  return [...kept, ...made];
}
