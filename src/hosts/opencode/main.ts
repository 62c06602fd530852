// The plugin that runs inside OpenCode. A subagent has a session of its own there, so all that we keep is by session.
import type { Hold } from '../../guard/guard.ts';
import type { Usage } from '../../ledger/prices.ts';
import { noteChanges } from '../../memory/changes.ts';
import { nodeContext } from '../../node/context.ts';
import type { ToolInput } from '../../session/conversation.ts';
import { Interests } from '../../session/interests.ts';
import { readSettings } from '../../session/settings.ts';
import type { Shrunk } from '../../shrink/result.ts';
import { couldPay } from '../../trim/price.ts';
import { cacheOf } from '../shared/cache.ts';
import { afterCommand, beforeCall, type PluginContext, searchedBy } from '../shared/calls.ts';
import { quietly } from '../shared/plugin.ts';
import { savedIn, tidy } from '../shared/saved.ts';
import { stubberFor, TRIM_KEY } from '../shared/stubs.ts';
import { mayTrim, trimAtPrompt } from '../shared/trim.ts';
import type { BusEvent, Config, Hooks, Message, Prompt, Server, ToolCall, ToolResult } from './api.ts';
import {
  cacheFacts,
  contextTokensAt,
  conversationFrom,
  lastMeasured,
  sinceCompaction,
  trimmed,
  turnsOf,
} from './messages.ts';
import { MAX_BYTES, opencodeProfile, savedFolder } from './profile.ts';
import { commandOutput, onRead, requestOf } from './tools.ts';

class Plugin {
  config: Config = {};
  private readonly server: Server;
  private readonly interests = new Interests();
  private readonly usage = new Map<string, Usage>();

  constructor(server: Server) {
    this.server = server;
  }

  onEvent({ type, properties: { info } }: BusEvent): void {
    if (type !== 'message.updated' || !info?.tokens) return;
    const contextTokens = contextTokensAt(info) || this.usage.get(info.sessionID)?.contextTokens;
    this.usage.set(info.sessionID, { model: info.modelID, contextTokens });
  }

  async onPrompt(session: string, prompt: Prompt): Promise<void> {
    const typed = prompt.parts.flatMap(({ text, synthetic }) => (synthetic ? [] : (text ?? [])));
    this.interests.notePrompt(session, typed.join('\n'));
    await this.trimIfItPays(this.contextOf(session, ''), prompt);
  }

  withTrims(messages: readonly Message[]): readonly Message[] {
    if (readSettings(process.env).settings.disabled) return messages;
    return trimmed(messages, stubberFor(savedFolder(), this.isAlone));
  }

  before({ tool, sessionID, callID }: ToolCall, args: ToolInput): Promise<Hold | undefined> {
    return beforeCall(this.contextOf(sessionID, callID), requestOf(tool, args, this.server.directory));
  }

  async after({ tool, sessionID, callID }: ToolCall, args: ToolInput, result: ToolResult): Promise<Shrunk | undefined> {
    const [context, request] = [this.contextOf(sessionID, callID), requestOf(tool, args, this.server.directory)];
    this.interests.noteSearch(sessionID, searchedBy(request));
    if (request.tool === 'read') return onRead(context, request, result.output);
    if (request.tool === 'change') await noteChanges(context, request.changes, 'made');
    if (request.tool !== 'shell') return undefined;
    const output = commandOutput(result, this.config.tool_output?.max_bytes ?? MAX_BYTES);
    return afterCommand(context, request, result.output, output);
  }

  private readonly isAlone = (): boolean => this.config.plugin_origins?.length === 1;

  private async trimIfItPays(context: PluginContext, { message: { model }, parts }: Prompt): Promise<void> {
    const { client, directory } = this.server;
    const text = parts.find(({ type }) => type === 'text');
    if (!text || !mayTrim(context)) return;
    const messages = await this.messagesOf(context.call.session);
    const last = lastMeasured(messages);
    if (!last || !couldPay(contextTokensAt(last), { isCold: true })) return;
    const provider = (await client.config.providers()).data?.providers.find(({ id }) => id === model.providerID);
    const note = await trimAtPrompt(context, {
      turns: turnsOf(messages),
      contextTokens: contextTokensAt(last),
      cache: cacheOf(cacheFacts(messages, last, model, provider?.models[model.modelID]?.cost)),
      requestOf: ({ tool, input }) => requestOf(tool, input, directory),
      store(trim) {
        text.metadata = { ...text.metadata, [TRIM_KEY]: trim };
      },
    });
    if (note && context.settings.showsNotes)
      await client.tui.showToast({ body: { message: `context-broker: ${note}`, variant: 'info' } });
  }

  /** It throws if OpenCode does not answer, since an empty conversation would have every repeat of a write held. */
  private async messagesOf(id: string): Promise<readonly Message[]> {
    const { data } = await this.server.client.session.messages({ path: { id } });
    if (!data) throw new Error('OpenCode did not list the messages');
    return this.withTrims(sinceCompaction(data));
  }

  private contextOf(session: string, id: string): PluginContext {
    const context = nodeContext({
      call: { id, session, agent: '' },
      profile: opencodeProfile(this.config.instructions ?? [], this.usage.get(session)?.model),
      project: this.server.directory,
      saved: savedIn(savedFolder()),
      situation: async () => ({ ...this.usage.get(session), ...this.interests.of(session) }),
      conversation: async () => conversationFrom(turnsOf(await this.messagesOf(session)), id),
    });
    return { ...context, isAlone: this.isAlone };
  }
}

async function server(host: Server): Promise<Hooks> {
  const plugin = new Plugin(host);
  await quietly(() => tidy(savedFolder()));
  return {
    async config(config) {
      plugin.config = config;
    },
    event: ({ event }) => quietly(() => plugin.onEvent(event)),
    'chat.message': ({ sessionID }, prompt) => quietly(() => plugin.onPrompt(sessionID, prompt)),
    'experimental.chat.messages.transform': (_, { messages }) =>
      quietly(() => void Object.assign(messages, plugin.withTrims(messages))),
    async 'tool.execute.before'(call, { args }) {
      const hold = await quietly(() => plugin.before(call, args));
      if (hold) throw new Error(hold.reason);
    },
    async 'tool.execute.after'(call, result) {
      const shrunk = await quietly(() => plugin.after(call, call.args, result));
      if (shrunk) result.output = shrunk.text;
    },
  };
}

export default { id: 'context-broker', server };
