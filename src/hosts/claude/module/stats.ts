// `/cb stats`: the ledger's totals, as far as they can be counted in a moment.
import { progressReport } from '../../../ledger/report.ts';
import { decisions } from './results.ts';
import { ledger, type Session } from './session.ts';
import { countLedger } from './summary.ts';

export async function statsText({ disk, places }: Session): Promise<string> {
  await decisions.drained();
  await ledger.flushed();
  return progressReport(await countLedger(disk, places));
}
