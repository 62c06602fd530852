// What the CLI and the module both check: the settings, and the folder that holds the state and the ledger.
import { SETTINGS, type Settings } from '../session/settings.ts';
import type { Finding } from './report.ts';

/** A full disk still takes an empty file, and some file systems keep a short one without a block of its own. */
export const TEST_CONTENT = '.'.repeat(8192);

/** A `CB_MIN_LINES` that is set changes the policy even at its default. */
function changedSettings(settings: Settings): string[] {
  return Object.entries(SETTINGS).flatMap(([key, { variable, initial }]) => {
    const value = settings[key as keyof Settings];
    const text = `${variable}=${typeof value === 'object' ? value.join() : Number(value)}`;
    if (key === 'minLines') return settings.weighsPrices ? [] : `${text} (so prices are not weighed)`;
    return String(value) === String(initial) ? [] : text;
  });
}

export function settingsFindings(settings: Settings, problems: readonly string[]): Finding[] {
  const changed = changedSettings(settings);
  const values = changed.length > 0 ? `the defaults, except ${changed.join(' ')}` : 'the defaults';
  const fix = "Change or unset it, in your shell or in the env block of Claude Code's settings.";
  const faults = [...problems, ...(settings.disabled ? ['CB_DISABLE is set, so every Read passes'] : [])];
  return [{ topic: 'Settings', text: values }, ...faults.map((text) => ({ topic: 'Settings', text, fix }))];
}

export function unusableCache(cause: string): Finding {
  return {
    topic: 'Ledger',
    text: `the cache folder cannot be used: ${cause}`,
    fix: 'Make ~/.cache/context-broker writable, with room on its disk, or point XDG_CACHE_HOME at a folder that is.',
  };
}
