// Checks the settings in force, and the folder that holds the state and the ledger.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { placesIn } from '../../broker/places.ts';
import { ledgerStats } from '../../node/ledger.ts';
import { type Environment, readSettings, SETTINGS, type Settings } from '../../policy/settings.ts';
import { counted } from '../../text/format.ts';
import { Failure } from '../call.ts';
import { causeOf } from '../output.ts';
import type { Finding } from './finding.ts';

export function checkSettings(environment: Environment): Finding[] {
  const { settings, problems } = readSettings(environment);
  const values = Object.entries(SETTINGS).map(([key, { variable }]) => {
    const value = settings[key as keyof Settings];
    return `${variable}=${typeof value === 'object' ? value.join() : Number(value)}`;
  });
  const fix = "Change or unset it, in your shell or in the env block of Claude Code's settings.";
  const faults = [...problems, ...(settings.disabled ? ['CB_DISABLE is set, so every Read passes'] : [])];
  return [{ topic: 'Settings', text: values.join(' ') }, ...faults.map((text) => ({ topic: 'Settings', text, fix }))];
}

/** Throws unless the folder, or the nearest one above it that exists, takes new files. */
function assertWritable(folder: string): void {
  if (!existsSync(folder) && folder !== dirname(folder)) assertWritable(dirname(folder));
  else if (statSync(folder).isDirectory()) accessSync(folder, constants.W_OK);
  else throw new Failure(`${folder} is not a folder`);
}

export async function checkLedger(environment: Environment): Promise<Finding> {
  try {
    const places = placesIn(environment);
    assertWritable(places.state);
    if (existsSync(places.ledger)) accessSync(places.ledger, constants.W_OK);
    const { reads, lastAt } = await ledgerStats(places);
    const last = lastAt
      ? `${counted(reads, 'skeleton')}, last entry ${new Date(lastAt).toISOString()}`
      : 'no entry yet';
    return { topic: 'Ledger', text: `${last} (${places.ledger})` };
  } catch (error) {
    const fix = 'Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is.';
    return { topic: 'Ledger', text: `the cache folder cannot be used: ${causeOf(error)}`, fix };
  }
}
