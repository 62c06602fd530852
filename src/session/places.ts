// Where we keep things on disk. Every adapter uses the same names, so a session may change how it is served.
import { digest } from '../text/digest.ts';
import { isAbsolute } from '../text/paths.ts';
import type { Environment } from './settings.ts';

/** Claude Code keeps a session's transcript this long by default, and after that nothing can resume it. */
export const STATE_LIFETIME = 30 * 24 * 60 * 60 * 1000;

const PRUNED_AT_ONCE = 200;

/** The few of `files` to prune now. They start at a random one, so that fresh files never shield the old for good. */
export function expiryCandidates<File>(files: readonly File[]): File[] {
  const start = Math.floor(Math.random() * files.length);
  return [...files.slice(start), ...files.slice(0, start)].slice(0, PRUNED_AT_ONCE);
}

export interface Places {
  readonly ledger: string;
  /** The module cannot append, so it keeps small ledgers of its own here. */
  readonly ledgerParts: string;
  readonly state: string;
  /** What the person has told us to remember, such as their answer on trimming. */
  readonly choices: string;
}

export const homeIn = ({ HOME, USERPROFILE }: Environment): string => HOME || USERPROFILE || '';

export function placesIn(environment: Environment): Places {
  const [cache = '', home] = [environment.XDG_CACHE_HOME, homeIn(environment)];
  if (!isAbsolute(cache) && !home) throw new Error('neither HOME nor XDG_CACHE_HOME is set');
  const folder = `${isAbsolute(cache) ? cache : `${home}/.cache`}/context-broker`;
  return {
    ledger: `${folder}/ledger.jsonl`,
    ledgerParts: `${folder}/ledger.d`,
    state: `${folder}/state`,
    choices: `${folder}/choices.json`,
  };
}

/** Whether a state file is about `subject`, in whichever session. */
export function isStateOf(name: string, subject: string): boolean {
  return name.endsWith(`-${digest(subject)}.jsonl`);
}

/** The name of the state file about `subject`. All those of a session start alike. */
export function stateName(session: string, subject: string): string {
  return `${digest(session)}-${digest(subject)}.jsonl`;
}
