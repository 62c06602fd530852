// Adds up every row of the ledger: the command hook's file, and the module's parts beside it.
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Filter, type Stats, Totals } from '../ledger/totals.ts';
import type { Places } from '../session/places.ts';

export async function ledgerStats({ ledger, ledgerParts }: Places, filter?: Filter): Promise<Stats> {
  const parts = (existsSync(ledgerParts) ? readdirSync(ledgerParts) : []).filter((name) => name.endsWith('.jsonl'));
  const totals = new Totals(filter);
  for (const path of [ledger, ...parts.map((name) => join(ledgerParts, name))]) {
    // A pipe or a device has no size, and would never end.
    if (statSync(path, { throwIfNoEntry: false })?.size) await totals.addFile(createReadStream(path));
  }
  return totals.stats();
}
