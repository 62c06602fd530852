// `cb stats`: the ledger's totals.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { statsReport } from '../ledger/report.ts';
import { ledgerStats } from '../node/ledger.ts';
import { placesIn } from '../session/places.ts';
import { dateOf } from '../text/format.ts';
import { type Call, WrongCall } from './call.ts';
import { naming } from './open.ts';
import { print } from './output.ts';

const HOURS: Readonly<Record<string, number>> = { h: 1, d: 24, w: 168 };

function momentOf(when: string): number {
  const [, count, unit] = /^(\d+)([hdw])$/.exec(when.toLowerCase()) ?? [];
  if (unit) return Date.now() - Number(count) * HOURS[unit] * 3_600_000;
  const moment = /^\d{4}-\d\d-\d\d/.test(when) ? Date.parse(when) : NaN;
  if (Number.isNaN(moment))
    throw new WrongCall(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${when}`);
  return moment;
}

/** The folder may be gone, while its rows remain. */
const realFolder = (folder: string): string => (existsSync(folder) ? realpathSync.native(folder) : resolve(folder));

export async function run({ flags: { since, project, json } }: Call): Promise<number> {
  const filter = {
    since: typeof since === 'string' ? momentOf(since) : undefined,
    project: typeof project === 'string' ? realFolder(project) : undefined,
  };
  const places = placesIn(process.env);
  const stats = await naming(places.ledger, () => ledgerStats(places, filter));
  const days = stats.days.map(({ day, savedTokens }) => ({ day: dateOf(day), savedTokens }));
  print(json ? JSON.stringify({ ...stats, days }) : statsReport(stats));
  return 0;
}
