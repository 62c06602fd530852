// `/cb stats`: brings the ledger's summary up to date through `$.fs`, for as long as a person will wait.
import { progressReport } from '../../../ledger/report.ts';
import { type LedgerFile, Summary } from '../../../ledger/summary.ts';
import type { Places } from '../../../session/places.ts';
import type { Disk } from './disk.ts';
import { decisions } from './results.ts';
import { ledger, type Session } from './session.ts';

/** The number rises with any change to how rows add up. A summary holds nothing that the rows do not, so it is made anew. */
const SUMMARY = 'summary-2.json';
/** The hook's file keeps its name when it is begun again, so it is known by its start, which holds a time. */
const KEY_BYTES = 100;
const WAITED_MS = 3000;

async function startOf(disk: Disk, path: string, length = Infinity): Promise<{ text: string; size: number }> {
  const size = (await disk.stat(path).catch(() => undefined))?.size ?? 0;
  return { text: new TextDecoder().decode(await disk.read(path, Math.min(size, length))), size };
}

async function filesOf(disk: Disk, places: Places): Promise<LedgerFile[]> {
  const fileAt = (path: string, key: string, size: number): LedgerFile => ({
    key,
    size,
    read: (offset, length) => disk.read(path, length, offset),
  });
  const [{ text, size }, parts] = await Promise.all([
    startOf(disk, places.ledger, KEY_BYTES),
    disk.list(places.ledgerParts),
  ]);
  return [
    ...(size > 0 ? [fileAt(places.ledger, text, size)] : []),
    ...parts.flatMap(({ name, size }) =>
      name.endsWith('.jsonl') ? fileAt(`${places.ledgerParts}/${name}`, name, size) : [],
    ),
  ];
}

export async function statsText({ disk, places }: Session): Promise<string> {
  await decisions.drained();
  await ledger.flushed();
  const path = `${places.ledgerParts}/${SUMMARY}`;
  const summary = new Summary((await startOf(disk, path)).text, await filesOf(disk, places));
  const deadline = Date.now() + WAITED_MS;
  const progress = await summary.count(() => Date.now() < deadline);
  // A summary that two sessions tear between them cannot be parsed, and is made again.
  if (progress.files > 0) await disk.write(path, summary.text()).catch(() => {});
  return progressReport(progress);
}
