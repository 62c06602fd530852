// The core's `Context`, made of the module's API.
import type { Usage } from '../../../ledger/prices.ts';
import type { Context } from '../../../session/context.ts';
import { once } from '../../../session/files.ts';
import { Interests } from '../../../session/interests.ts';
import type { Settings } from '../../../session/settings.ts';
import { expandTilde, isAbsolute, resolvePath } from '../../../text/paths.ts';
import type { Api, ToolEvent } from './api.ts';
import { conversationFrom, messagesOf } from './conversation.ts';
import { homeOf, ledger, type Session } from './session.ts';

/** While `/cb off` holds, what the agent is shown is still remembered, since it must be known after `/cb on`. */
const WHILE_OFF: Partial<Settings> = { minLines: Infinity, shellReads: false, shellRuns: false };

export const interests = new Interests();

export function settingsOf({ settings, state }: Session): Settings {
  return state.isOff ? { ...settings, ...WHILE_OFF } : settings;
}

/** A subagent may work in a worktree of its own. */
export async function cwdOf($: Api, agent?: string): Promise<string> {
  const own = agent ? (await $.agent.list()).find(({ id }) => id === agent) : undefined;
  return own?.cwd ?? $.session.cwd();
}

/** A tool's event has the path as the model wrote it. */
export async function absolutePath($: Api, written: string, agent?: string): Promise<string> {
  const path = expandTilde(written.trim(), await homeOf($));
  return resolvePath(isAbsolute(path) ? '' : await cwdOf($, agent), path);
}

/** The host's folder for this session's long outputs. Read opens it unasked, and it expires with the transcript. */
export async function outputFolder($: Api): Promise<string | undefined> {
  const { transcriptPath } = await $.session.info();
  return transcriptPath ? `${transcriptPath.replace(/\.jsonl$/, '')}/tool-results` : undefined;
}

async function usageOf($: Api, agent: string): Promise<Usage> {
  if (agent) {
    const own = (await $.agent.list()).find(({ id }) => id === agent);
    return { model: own?.model, contextTokens: own?.tokenCount };
  }
  const [{ context, promptCache }, model] = await Promise.all([$.session.usage(), $.session.model()]);
  return { model, contextTokens: context.tokens, cacheLifetime: promptCache?.ttl };
}

export function contextOf($: Api, session: Session, event: Pick<ToolEvent, 'tool_use_id' | 'agentId'>): Context {
  const { profile, project, places, disk, state } = session;
  const { tool_use_id: id, agentId: agent = '' } = event;
  return {
    call: { id, session: session.id, agent },
    profile,
    settings: settingsOf(session),
    project,
    now: Date.now(),
    writer: 'module',
    files: disk,
    logs: state.logsOn(disk),
    saved: { folder: () => outputFolder($), write: disk.write },
    situation: once(async () => ({ ...(await usageOf($, agent).catch(() => ({}))), ...interests.of(agent) })),
    conversation: once(async () => conversationFrom(await messagesOf($, agent), id)),
    addToLedger: async (row) => ledger.record(disk, places.ledgerParts, row),
  };
}
