// `/cb stats`: the ledger's totals.
import { statsReport } from '../../../ledger/report.ts';
import { Totals } from '../../../ledger/totals.ts';
import { decisions } from './results.ts';
import { ledger, type Session } from './session.ts';

export async function statsText({ disk, places }: Session): Promise<string> {
  await decisions.drained();
  await ledger.flushed();
  const main = await disk.stat(places.ledger).catch(() => ({ size: 0 }));
  const parts = (await disk.list(places.ledgerParts)).filter(({ name }) => name.endsWith('.jsonl'));
  const totals = new Totals();
  await totals.addFile(disk.pieces(places.ledger, main.size));
  for (const { name, size } of parts) await totals.addFile(disk.pieces(`${places.ledgerParts}/${name}`, size));
  return statsReport(totals.stats());
}
