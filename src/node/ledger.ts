// Adds up the whole ledger: the command hook's file, and the module's parts beside it.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Places } from '../broker/places.ts';
import { type Filter, type Stats, Totals } from '../ledger/totals.ts';
import { piecesOf } from './files.ts';

export async function ledgerStats({ ledger, ledgerParts }: Places, filter?: Filter): Promise<Stats> {
  const parts = (existsSync(ledgerParts) ? readdirSync(ledgerParts) : []).filter((name) => name.endsWith('.jsonl'));
  const totals = new Totals(filter);
  if (existsSync(ledger)) await totals.addFile(piecesOf(ledger));
  for (const name of parts) await totals.addFile(piecesOf(join(ledgerParts, name)));
  return totals.stats();
}
