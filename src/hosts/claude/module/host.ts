// The broker's `Host`, made of the module's API.
import type { Call, Host } from '../../../broker/host.ts';
import { Interests } from '../../../broker/interests.ts';
import type { Usage } from '../../../ledger/prices.ts';
import type { Settings } from '../../../policy/settings.ts';
import type { Api, ToolEvent } from './api.ts';
import { ledger, type Session } from './session.ts';

/** While `/cb off` holds, what the agent is shown is still remembered, since it must be known after `/cb on`. */
const WHILE_OFF: Partial<Settings> = { minLines: Infinity, shellReads: false, shellSearches: false, shellRuns: false };

export const interests = new Interests();

export function callOf(session: Session, { tool_use_id: id, agentId: agent = '' }: ToolEvent): Call {
  return { id, session: session.id, agent };
}

export function settingsOf({ settings, state }: Session): Settings {
  return state.isOff ? { ...settings, ...WHILE_OFF } : settings;
}

async function usageOf($: Api, agent: string): Promise<Usage> {
  if (agent) {
    const own = (await $.agent.list()).find(({ id }) => id === agent);
    return { model: own?.model, contextTokens: own?.tokenCount };
  }
  const [{ context, promptCache }, model] = await Promise.all([$.session.usage(), $.session.model()]);
  return { model, contextTokens: context.tokens, cacheLifetime: promptCache?.ttl };
}

/** As JSON. A fork's own rows leave out those that it has inherited. */
async function conversationOf($: Api, agent: string): Promise<string> {
  const own = JSON.stringify(await $.session.messages({ as: 'api', agentId: agent || undefined }));
  const info = agent ? (await $.agent.list()).find(({ id }) => id === agent) : undefined;
  return info?.type === 'fork' ? own + (await conversationOf($, info.parentId ?? '')) : own;
}

/** For one tool call: it keeps the conversation once it has read it. */
export function hostOf($: Api, session: Session): Host {
  const { profile, places, disk, state } = session;
  let conversation: Promise<string> | undefined;
  return {
    profile,
    settings: settingsOf(session),
    events: state.store(disk),
    nonce: 'module',
    now: Date.now,
    project: () => $.session.root(),
    stat: disk.stat,
    read: disk.read,
    situation: async ({ agent }) => ({ ...(await usageOf($, agent).catch(() => ({}))), ...interests.of(agent) }),
    position: async ({ agent }, last) => state.position(agent, last),
    async conversationHas({ agent }, text) {
      conversation ??= conversationOf($, agent);
      return (await conversation).includes(JSON.stringify(text).slice(1, -1));
    },
    record: async (row) => ledger.record(disk, places.ledgerParts, row),
  };
}
