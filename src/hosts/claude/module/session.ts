// What the module knows of the running session, and the broker's `Host` made from it.
import type { Host } from '../../../policy/broker.ts';
import { type Places, placesIn } from '../../../policy/places.ts';
import { type Environment, readSettings, type Settings } from '../../../policy/settings.ts';
import { isAtLeast, MODULE_SINCE } from '../versions.ts';
import type { Api } from './api.ts';
import { type Disk, diskOf } from './disk.ts';
import { LedgerWriter } from './ledger.ts';
import { SessionState } from './state.ts';

export interface Session {
  readonly id: string;
  readonly settings: Settings;
  readonly problems: readonly string[];
  readonly places: Places;
  readonly disk: Disk;
  readonly state: SessionState;
}

export const ledger = new LedgerWriter();

let hostIsRecent: boolean | undefined;
let current: { id: string; places: Places; state: Promise<SessionState> } | undefined;

/** Older releases load the module, but would number a skeleton's lines a second time. */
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

function homesOf($: Api): Promise<Environment> {
  return settled({
    XDG_CACHE_HOME: $.env.get('XDG_CACHE_HOME'),
    HOME: $.env.get('HOME'),
    USERPROFILE: $.env.get('USERPROFILE'),
  });
}

/** Nothing where the command hook serves. `/clear` changes the id with no event, so it is looked up each time. */
export async function sessionOf($: Api): Promise<Session | undefined> {
  if (!(await canServe($))) return undefined;
  const [id, variables] = await Promise.all([$.session.id(), variablesOf($)]);
  if (!variables.CB_IN_PROCESS) return undefined;
  const disk = diskOf($);
  const places = current?.id === id ? current.places : placesIn(await homesOf($));
  if (current?.id !== id) current = { id, places, state: new SessionState(places.state, id).load(disk) };
  return { id, ...readSettings(variables), places, disk, state: await current.state };
}

export function hostOf($: Api, { settings, places, disk, state }: Session): Host {
  return {
    settings,
    nonce: 'module',
    now: Date.now,
    project: () => $.session.root(),
    stat: disk.stat,
    read: disk.read,
    // `tool.run` fires after the permission check.
    mayRead: async () => true,
    era: async ({ agent }, last) => state.era(agent, last),
    events: async (name) => state.events(name),
    append: (name, event) => state.append(disk, name, event),
    record: async (row) => ledger.record(disk, places.ledgerParts, row),
  };
}
