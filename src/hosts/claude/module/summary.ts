// Keeps the ledger's summary up to date through `$.fs`. No tool waits for it, and nor does the session's end.
import type { Places } from '../../../broker/places.ts';
import { type LedgerFile, type Progress, Summary } from '../../../ledger/summary.ts';
import type { Disk } from './disk.ts';
import { Queue } from './queue.ts';

/** The number rises with any change to how rows add up, so that two such releases never share a summary. */
const SUMMARY = 'summary-1.json';
/** A draft of the summary that is this old was left by a session that was killed. */
const DRAFT_LIFETIME = 60_000;
/** The hook's file keeps its name when it is begun again, so it is known by its start, which holds a time. */
const KEY_BYTES = 100;

/** A person waits this long for the count, the listing included. After a slower listing it still gets a moment. */
const WAITED_MS = 400;
const MOMENT_MS = 30;
const SAVE_EVERY_MS = 1000;

const sizeOf = async (disk: Disk, path: string): Promise<number> =>
  (await disk.stat(path).catch(() => undefined))?.size ?? 0;

async function startOf(disk: Disk, path: string, length: number): Promise<string> {
  return new TextDecoder().decode(await disk.read(path, length).catch(() => undefined));
}

/** The host lists by name, and a part's name starts with its time, so the newest parts are counted first. */
async function filesOf(disk: Disk, { ledger, ledgerParts }: Places): Promise<LedgerFile[]> {
  const fileAt = (path: string, key: string, size: number): LedgerFile => ({
    key,
    size,
    read: (offset, length) => disk.read(path, length, offset),
  });
  const size = await sizeOf(disk, ledger);
  const files = size > 0 ? [fileAt(ledger, await startOf(disk, ledger, KEY_BYTES), size)] : [];
  const entries = await disk.list(ledgerParts);
  for (const { name, size } of entries)
    if (name.endsWith('.jsonl')) files.push(fileAt(`${ledgerParts}/${name}`, name, size));
  const draft = entries.find(({ name, mtimeMs }) => name.endsWith('.draft') && mtimeMs < Date.now() - DRAFT_LIFETIME);
  if (draft) await disk.remove(`${ledgerParts}/${draft.name}`).catch(() => {});
  return files;
}

async function load(disk: Disk, folder: string): Promise<Summary> {
  const path = `${folder}/${SUMMARY}`;
  return new Summary(await startOf(disk, path, await sizeOf(disk, path)));
}

/** Counts until `deadline`, and then replaces the stored summary in one step, if the disk lets it. */
async function countUntil(deadline: number, summary: Summary, disk: Disk, folder: string): Promise<void> {
  if (summary.isFinished) return;
  do await summary.step();
  while (!summary.isFinished && Date.now() < deadline);
  const draft = `${folder}/${Math.random().toString(36).slice(2)}.draft`;
  await disk
    .write(draft, summary.text())
    .then(() => disk.rename(draft, `${folder}/${SUMMARY}`))
    .catch(() => {});
}

const counts = new Queue();
let own: Summary | undefined;
let isCatchingUp = false;

async function catchUp(summary: Summary, disk: Disk, folder: string): Promise<void> {
  isCatchingUp = true;
  try {
    while (!summary.isFinished) await countUntil(Date.now() + SAVE_EVERY_MS, summary, disk, folder);
  } finally {
    isCatchingUp = false;
  }
}

/** Counts for a short time, and leaves the rest to the background. While that runs, it tells how far it has come. */
export function countLedger(disk: Disk, places: Places): Promise<Progress> {
  return counts.add(async () => {
    const deadline = Date.now() + WAITED_MS;
    own ??= await load(disk, places.ledgerParts);
    if (isCatchingUp) return own.progress();
    own.setFiles(await filesOf(disk, places));
    await countUntil(Math.max(deadline, Date.now() + MOMENT_MS), own, disk, places.ledgerParts);
    catchUp(own, disk, places.ledgerParts).catch(() => {});
    return own.progress();
  });
}

/** Once in a process is enough, since that leaves `/cb stats` only the rows of the sessions that ran beside it. */
export function summariseInBackground(disk: Disk, places: Places): void {
  if (!own) countLedger(disk, places).catch(() => {});
}
