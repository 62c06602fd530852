// The core's `Context`, on Node. An adapter adds only what its own host can tell.
import type { Context, SavedTexts } from '../session/context.ts';
import { conversationOf } from '../session/conversation.ts';
import { once } from '../session/files.ts';
import { placesIn } from '../session/places.ts';
import type { HostProfile } from '../session/profile.ts';
import { readSettings, type Settings } from '../session/settings.ts';
import { nodeFiles, statOrMissing } from './files.ts';
import { appendLines, logsIn } from './store.ts';

export type HostFacts = Pick<Context, 'call' | 'profile' | 'project' | 'situation' | 'conversation'> &
  Partial<Pick<Context, 'saved'>>;

/** Ids that only need to differ. Loading `node:crypto` for them would slow each hook. */
export const randomId = (): string => Math.random().toString(36).slice(2);

const NOWHERE: SavedTexts = {
  folder: async () => undefined,
  write: () => Promise.reject(new Error('this host has no folder for saved texts')),
};

export function nodeContext(facts: HostFacts): Context {
  const places = placesIn(process.env);
  return {
    saved: NOWHERE,
    ...facts,
    situation: once(facts.situation),
    conversation: once(facts.conversation),
    settings: readSettings(process.env).settings,
    now: Date.now(),
    writer: randomId(),
    files: { ...nodeFiles, stat: statOrMissing },
    logs: logsIn(places.state),
    addToLedger: async (row) => appendLines(places.ledger, [row]),
  };
}

/** For the CLI: a usual session in which nothing has been read, and of which nothing is stored. */
export function firstReadContext(profile: HostProfile, settings: Settings, project: string): Context {
  return {
    call: { id: '', session: '', agent: '' },
    profile,
    settings,
    project,
    now: 0,
    writer: '',
    files: nodeFiles,
    logs: { read: async () => [], append: async () => {}, names: async () => [] },
    saved: NOWHERE,
    situation: async () => ({}),
    conversation: async () => conversationOf([], ''),
    addToLedger: async () => {},
  };
}
