// What the CLI and the module both check: the settings, and the folder that holds the state and the ledger.
import { SETTINGS, type Settings } from '../policy/settings.ts';
import type { Finding } from './report.ts';

/** A full disk still takes an empty file, and some file systems keep a short one without a block of its own. */
export const TEST_CONTENT = '.'.repeat(8192);

export function settingsFindings(settings: Settings, problems: readonly string[]): Finding[] {
  const values = Object.entries(SETTINGS).map(([key, { variable }]) => {
    const value = settings[key as keyof Settings];
    return `${variable}=${typeof value === 'object' ? value.join() : Number(value)}`;
  });
  const prices = settings.weighsPrices ? 'prices are weighed' : 'prices are not weighed, since CB_MIN_LINES is set';
  const fix = "Change or unset it, in your shell or in the env block of Claude Code's settings.";
  const faults = [...problems, ...(settings.disabled ? ['CB_DISABLE is set, so every Read passes'] : [])];
  return [
    { topic: 'Settings', text: `${values.join(' ')} (${prices})` },
    ...faults.map((text) => ({ topic: 'Settings', text, fix })),
  ];
}

export function unusableCache(cause: string): Finding {
  return {
    topic: 'Ledger',
    text: `the cache folder cannot be used: ${cause}`,
    fix: 'Make ~/.cache/context-broker writable, with room on its disk, or point XDG_CACHE_HOME at a folder that is.',
  };
}
