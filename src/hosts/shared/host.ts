// The broker's `Host` for an agent whose plugins have Node's API. An adapter adds only what its own host can tell.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { placesIn } from '../../broker/places.ts';
import type { ShellHost } from '../../broker/shell-host.ts';
import { nodeFiles, statOrMissing } from '../../node/files.ts';
import { appendLine, eventStore, pruneSome } from '../../node/store.ts';
import type { HostProfile } from '../../policy/profile.ts';
import type { Situation } from '../../policy/request.ts';
import { readSettings } from '../../policy/settings.ts';
import { positionIn } from './compactions.ts';
import { randomId } from './ids.ts';
import { newLogPath, pruneLogs, saveLog } from './saved-logs.ts';

export interface HostFacts {
  readonly profile: HostProfile;
  /** The session's folder, from which relative paths start. */
  readonly cwd: string;
  /** A folder of ours, in a place that the host's read tool opens without asking. */
  readonly logFolder: string;
  situation(): Situation;
  /** The agent's conversation, as JSON. */
  conversation(): Promise<string>;
  /** Whether the agent's own read of this absolute path would go through unasked, and bring nothing but the file. */
  mayShow(path: string): Promise<boolean>;
}

export const absolute = (cwd: string, path: string): string => resolve(cwd, path.replace(/^~(?=$|[\\/])/, homedir));

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** For one tool call: it keeps the conversation once it has read it. */
export function nodeHost(facts: HostFacts): ShellHost {
  const { profile, cwd, logFolder } = facts;
  const places = placesIn(process.env);
  let conversation: Promise<string> | undefined;
  return {
    profile,
    settings: readSettings(process.env).settings,
    events: eventStore(places.state),
    nonce: randomId(),
    now: Date.now,
    project: async () => cwd,
    stat: (path) => statOrMissing(absolute(cwd, path)),
    read: nodeFiles.read,
    list: async (folder) => namesIn(absolute(cwd, folder)),
    situation: async () => facts.situation(),
    position: async ({ session }, last) => positionIn(session, last),
    async conversationHas(_, text) {
      conversation ??= facts.conversation().catch(() => '');
      return (await conversation).includes(JSON.stringify(text).slice(1, -1));
    },
    mayShow: (_, path) => facts.mayShow(absolute(cwd, path)),
    logPath: async () => newLogPath(logFolder),
    saveLog: async (path, text) => saveLog(path, text),
    record: async (row) => appendLine(places.ledger, row),
  };
}

/** A fault of ours must never fail the tool, so every handler that a host calls runs inside this. */
export async function quietly<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** Deletes a few expired files, at a session's start. */
export function tidy(logFolder: string): void {
  pruneSome(placesIn(process.env).state);
  pruneLogs(logFolder);
}
