// Where we keep things on disk. Every adapter uses the same names, so a session may change how it is served.
import type { Environment } from '../policy/settings.ts';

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
}

export function placesIn({ XDG_CACHE_HOME: cache, HOME, USERPROFILE }: Environment): Places {
  const home = HOME || USERPROFILE;
  const isAbsolute = cache !== undefined && /^(?:[A-Za-z]:)?[\\/]/.test(cache);
  if (!isAbsolute && !home) throw new Error('neither HOME nor XDG_CACHE_HOME is set');
  const folder = `${isAbsolute ? cache : `${home}/.cache`}/context-broker`;
  return { ledger: `${folder}/ledger.jsonl`, ledgerParts: `${folder}/ledger.d`, state: `${folder}/state` };
}

/** 64 bits as hex: a safe file name for any text. It need not resist attack, since a clash only lets a Read pass. */
function digest(text: string): string {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(at), 0x5bd1e995) ^ (high >>> 15);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Whether a state file is about `subject`, in whichever session. */
export function isStateOf(name: string, subject: string): boolean {
  return name.endsWith(`-${digest(subject)}.jsonl`);
}

/** The name of the state file about `subject`. All those of a session start alike. */
export function stateName(session: string, subject: string): string {
  return `${digest(session)}-${digest(subject)}.jsonl`;
}
