// `--since` and `--project`, which `cb stats` and `cb replay` share.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Filter } from '../ledger/totals.ts';
import { type Call, WrongCall } from './call.ts';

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

export function filterOf({ since, project }: Call['flags']): Filter {
  return {
    since: typeof since === 'string' ? momentOf(since) : undefined,
    project: typeof project === 'string' ? realFolder(project) : undefined,
  };
}
