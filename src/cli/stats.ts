// `cb stats`: the ledger's totals.
import { statsReport } from '../ledger/report.ts';
import { ledgerStats } from '../node/ledger.ts';
import { placesIn } from '../session/places.ts';
import { dateOf } from '../text/format.ts';
import type { Call } from './call.ts';
import { filterOf } from './filter.ts';
import { naming } from './open.ts';
import { print } from './output.ts';

export async function run({ flags }: Call): Promise<number> {
  const filter = filterOf(flags);
  const places = placesIn(process.env);
  const stats = await naming(places.ledger, () => ledgerStats(places, filter));
  const days = stats.days.map(({ day, savedTokens }) => ({ day: dateOf(day), savedTokens }));
  print(flags.json ? JSON.stringify({ ...stats, days }) : statsReport(stats));
  return 0;
}
