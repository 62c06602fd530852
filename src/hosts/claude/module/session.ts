// What the module knows of the running session.
import { homeIn, type Places, placesIn } from '../../../session/places.ts';
import type { HostProfile } from '../../../session/profile.ts';
import { type Environment, readSettings, type Settings } from '../../../session/settings.ts';
import { claudeProfile } from '../profile.ts';
import { isAtLeast, MODULE_SINCE } from '../versions.ts';
import type { Api } from './api.ts';
import { type Disk, diskOf } from './disk.ts';
import { LedgerWriter } from './ledger.ts';
import { SessionState } from './state.ts';

/**
 * The most that one call scans. The sandbox has no JIT, and the host unloads a plugin that keeps it busy for about 20
 * seconds. This much takes well under one.
 */
const SCAN_BYTES = 2 * 1024 * 1024;

export interface Session {
  readonly id: string;
  readonly project: string;
  readonly settings: Settings;
  readonly problems: readonly string[];
  readonly profile: HostProfile;
  readonly places: Places;
  /** The variables that do not change while the process lives. */
  readonly startup: Environment;
  readonly disk: Disk;
  readonly state: SessionState;
}

export const ledger = new LedgerWriter();

let hostIsRecent: boolean | undefined;
let startup: Environment | undefined;
let current: { id: string; state: Promise<SessionState> } | undefined;

/** Older releases load the module, but lack parts of the API that it needs. */
export async function canServe($: Api): Promise<boolean> {
  hostIsRecent ??= isAtLeast((await $.session.version()).version, MODULE_SINCE);
  return hostIsRecent;
}

async function settled(pending: Record<string, Promise<string | undefined>>): Promise<Environment> {
  const values = await Promise.all(Object.values(pending));
  return Object.fromEntries(Object.keys(pending).map((name, i) => [name, values[i]]));
}

/** Asked at each call, since a change to the `env` block of the settings takes effect at once. */
function variablesOf($: Api): Promise<Environment> {
  return settled({
    CB_IN_PROCESS: $.env.get('CB_IN_PROCESS'),
    CB_DISABLE: $.env.get('CB_DISABLE'),
    CB_PASS: $.env.get('CB_PASS'),
    CB_MIN_LINES: $.env.get('CB_MIN_LINES'),
    CB_MAX_SKEL_LINES: $.env.get('CB_MAX_SKEL_LINES'),
    CB_MAX_SKEL_BYTES: $.env.get('CB_MAX_SKEL_BYTES'),
  });
}

/** Each question to the host takes time, so a call that only reads or writes a file does not ask for these. */
function shellVariablesOf($: Api): Promise<Environment> {
  return settled({
    CB_FOLD_CAP: $.env.get('CB_FOLD_CAP'),
    CB_SHELL_READS: $.env.get('CB_SHELL_READS'),
    CB_SHELL_RUNS: $.env.get('CB_SHELL_RUNS'),
  });
}

export async function minLinesOf($: Api): Promise<number> {
  return readSettings({ CB_MIN_LINES: await $.env.get('CB_MIN_LINES') }).settings.minLines;
}

/** No tool call asks for these: only a prompt and the drawing of a note do. */
export function promptVariablesOf($: Api): Promise<Environment> {
  return settled({ CB_NOTES: $.env.get('CB_NOTES'), CB_TRIM: $.env.get('CB_TRIM') });
}

export async function allVariablesOf($: Api): Promise<Environment> {
  return Object.assign({}, ...(await Promise.all([variablesOf($), shellVariablesOf($), promptVariablesOf($)])));
}

function startupVariablesOf($: Api): Promise<Environment> {
  return settled({
    XDG_CACHE_HOME: $.env.get('XDG_CACHE_HOME'),
    HOME: $.env.get('HOME'),
    USERPROFILE: $.env.get('USERPROFILE'),
    CLAUDE_CONFIG_DIR: $.env.get('CLAUDE_CONFIG_DIR'),
    CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS: $.env.get('CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS'),
    BASH_MAX_OUTPUT_LENGTH: $.env.get('BASH_MAX_OUTPUT_LENGTH'),
    CB_RAISED_OUTPUT_LIMIT: $.env.get('CB_RAISED_OUTPUT_LIMIT'),
  });
}

export async function homeOf($: Api): Promise<string> {
  startup ??= await startupVariablesOf($);
  return homeIn(startup);
}

/** Nothing where the command hook serves. `/clear` changes the id with no event, so it is looked up each time. */
export async function sessionOf($: Api, scope: 'files' | 'all' = 'all'): Promise<Session | undefined> {
  if (!(await canServe($))) return undefined;
  const [id, project, variables, more] = await Promise.all([
    $.session.id(),
    $.session.root(),
    variablesOf($),
    scope === 'all' ? shellVariablesOf($) : {},
  ]);
  if (!variables.CB_IN_PROCESS) return undefined;
  startup ??= await startupVariablesOf($);
  const disk = diskOf($);
  const places = placesIn(startup);
  if (current?.id !== id) current = { id, state: new SessionState(places.state, id).load(disk) };
  const profile = { ...claudeProfile(startup), scanBytes: SCAN_BYTES, canTrim: true };
  return {
    id,
    project,
    ...readSettings({ ...variables, ...more }),
    profile,
    places,
    startup,
    disk,
    state: await current.state,
  };
}

/** Waits for all that is still to be written. */
export async function flushed(): Promise<void> {
  await Promise.all([ledger.flushed(), current?.state.then((state) => state.flushed())]);
}
