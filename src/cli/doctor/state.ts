// Checks the folder that holds the state and the ledger.
import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TEST_CONTENT, unusableCache } from '../../doctor/checks.ts';
import type { Finding } from '../../doctor/report.ts';
import { ledgerStats } from '../../node/ledger.ts';
import { placesIn } from '../../session/places.ts';
import type { Environment } from '../../session/settings.ts';
import { counted } from '../../text/format.ts';
import { Failure } from '../call.ts';
import { causeOf } from '../output.ts';

function nearestFolder(path: string): string {
  if (!existsSync(path) && path !== dirname(path)) return nearestFolder(dirname(path));
  if (!statSync(path).isDirectory()) throw new Failure(`${path} is not a folder`);
  return path;
}

/** Throws unless the folder, or the nearest one above it that exists, takes a new file. Only a write shows a full disk. */
function assertWritable(folder: string): void {
  const path = join(nearestFolder(folder), `cb-doctor-${process.pid}.test`);
  try {
    writeFileSync(path, TEST_CONTENT);
  } finally {
    rmSync(path, { force: true });
  }
}

export async function checkLedger(environment: Environment): Promise<Finding> {
  try {
    const places = placesIn(environment);
    [places.state, places.ledgerParts].forEach(assertWritable);
    if (existsSync(places.ledger)) accessSync(places.ledger, constants.W_OK);
    const { reads, lastAt } = await ledgerStats(places);
    const last = lastAt
      ? `${counted(reads, 'skeleton')}, last entry ${new Date(lastAt).toISOString()}`
      : 'no entry yet';
    return { topic: 'Ledger', text: `${last} (${places.ledger})` };
  } catch (error) {
    return unusableCache(causeOf(error));
  }
}
