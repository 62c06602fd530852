// The plugin that runs inside OpenCode. A subagent has a session of its own there, so all that we keep is by session.
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Call } from '../../broker/host.ts';
import { Interests } from '../../broker/interests.ts';
import type { ShellHost } from '../../broker/shell-host.ts';
import type { Usage } from '../../ledger/prices.ts';
import { intentOf } from '../../shell/intent.ts';
import { guardChanges, noteChanges, textOf } from '../shared/changes.ts';
import { brokerCommand, brokerSearch, guardCommand, searchIntent } from '../shared/commands.ts';
import { noteCompaction } from '../shared/compactions.ts';
import { absolute, nodeHost, quietly, tidy } from '../shared/host.ts';
import type { Rewrite, ToolInput } from '../shared/reads.ts';
import { mayShow } from './access.ts';
import type { BusEvent, Config, Hooks, PluginContext, ToolCall, ToolResult } from './api.ts';
import { MAX_BYTES, opencodeProfile } from './profile.ts';
import { changesOf, commandOutput, hitsOf, onRead } from './tools.ts';

/** Every agent may read what lies under OpenCode's own folder of long outputs. */
function logFolder(): string {
  const data = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  return join(data, 'opencode', 'tool-output', 'context-broker');
}

const callOf = ({ callID, sessionID }: ToolCall): Call => ({ id: callID, session: sessionID, agent: '' });

class Plugin {
  config: Config = {};
  readonly interests = new Interests();
  private readonly context: PluginContext;
  private readonly usage = new Map<string, Usage>();
  /** The nested instruction files that each session's context holds. */
  private readonly received = new Map<string, ReadonlySet<string>>();

  constructor(context: PluginContext) {
    this.context = context;
  }

  onEvent({ type, properties: { sessionID = '', info } }: BusEvent): void {
    // An undo removes messages, and with them the lines that they held.
    if (type === 'session.compacted' || type === 'message.removed') {
      this.received.delete(sessionID);
      noteCompaction(sessionID);
    } else if (type === 'message.updated' && info?.tokens) {
      const { input, cache } = info.tokens;
      // A reply has no count until it is complete.
      const contextTokens = input + cache.read + cache.write || this.usage.get(info.sessionID)?.contextTokens;
      this.usage.set(info.sessionID, { model: info.modelID, contextTokens });
    }
  }

  /** Why the call is held, or nothing. */
  before(toolCall: ToolCall, args: ToolInput): Promise<string | undefined> {
    const [host, call] = [this.hostFor(toolCall.sessionID), callOf(toolCall)];
    return toolCall.tool === 'bash'
      ? guardCommand(host, call, textOf(args.command), this.cwdOf(args))
      : guardChanges(host, call, changesOf(toolCall.tool, args));
  }

  async after(toolCall: ToolCall, args: ToolInput, result: ToolResult): Promise<Rewrite | undefined> {
    const { tool, sessionID: session } = toolCall;
    const [host, call] = [this.hostFor(session), callOf(toolCall)];
    if (tool === 'read') {
      this.received.set(session, new Set([...(this.received.get(session) ?? []), ...(result.metadata?.loaded ?? [])]));
      return onRead(host, call, args, result.output);
    }
    if (tool !== 'bash' && tool !== 'grep') return noteChanges(host, call, changesOf(tool, args));
    const intent = tool === 'bash' ? intentOf(textOf(args.command)) : searchIntent(textOf(args.pattern), false);
    this.interests.noteSearches(session, intent);
    const run = { cwd: this.cwdOf(args), maxChars: this.config.tool_output?.max_bytes ?? MAX_BYTES };
    if (tool === 'grep')
      return brokerSearch(host, call, intent, { ...run, shown: result.output }, hitsOf(result.output));
    const output = commandOutput(result);
    return output && brokerCommand(host, call, intent, { ...run, ...output });
  }

  private cwdOf({ workdir }: ToolInput): string {
    return absolute(this.context.directory, textOf(workdir));
  }

  private hostFor(id: string): ShellHost {
    const { context, config } = this;
    return nodeHost({
      profile: opencodeProfile(config.instructions ?? [], this.usage.get(id)?.model),
      cwd: context.directory,
      logFolder: logFolder(),
      situation: () => ({ ...this.usage.get(id), ...this.interests.of(id) }),
      conversation: async () => JSON.stringify((await context.client.session.messages({ path: { id } })).data ?? []),
      mayShow: (path) => mayShow(context, config, id, this.received.get(id) ?? new Set(), path),
    });
  }
}

async function server(context: PluginContext): Promise<Hooks> {
  const plugin = new Plugin(context);
  await quietly(() => tidy(logFolder()));
  return {
    async config(config) {
      plugin.config = config;
    },
    event: ({ event }) => quietly(() => plugin.onEvent(event)),
    'chat.message': ({ sessionID }, { parts }) =>
      quietly(() => {
        const typed = parts.flatMap(({ text, synthetic }) => (synthetic ? [] : (text ?? [])));
        plugin.interests.notePrompt(sessionID, typed.join('\n'));
      }),
    async 'tool.execute.before'(call, { args }) {
      const reason = await quietly(() => plugin.before(call, args));
      if (reason) throw new Error(reason);
    },
    async 'tool.execute.after'(call, result) {
      const rewrite = await quietly(() => plugin.after(call, call.args, result));
      if (rewrite) result.output = rewrite.text;
    },
  };
}

export default { id: 'context-broker', server };
