// The extension that runs inside pi. What a script reads and writes is left alone, since the model is not sent it.
import { noteChanges } from '../../memory/changes.ts';
import { nodeContext } from '../../node/context.ts';
import { conversationOf } from '../../session/conversation.ts';
import { Interests } from '../../session/interests.ts';
import { readSettings } from '../../session/settings.ts';
import type { Shrunk } from '../../shrink/result.ts';
import { cacheOf } from '../shared/cache.ts';
import { afterCommand, afterRead, beforeCall, type PluginContext, searchedBy } from '../shared/calls.ts';
import { quietly } from '../shared/plugin.ts';
import { savedIn, tidy } from '../shared/saved.ts';
import { stubberFor, TRIM_KEY } from '../shared/stubs.ts';
import { mayTrim, trimAtPrompt } from '../shared/trim.ts';
import type { Api, Message, NewResult, Outgoing, Preparation, Session, ToolCall, ToolResult } from './api.ts';
import { isOnlyExtension } from './extensions.ts';
import { cacheFacts, trimmed, turnsOf } from './messages.ts';
import { PI, savedFolder } from './profile.ts';
import { commandOutput, requestOf, shownBy } from './tools.ts';

const interests = new Interests();
/** Found out at the session's start, since that is when pi loads extensions. */
let isAlone = false;

function withTrims({ sessionManager }: Session, messages: readonly Message[], isRequest = false): readonly Message[] {
  if (readSettings(process.env).settings.disabled) return messages;
  return trimmed(
    messages,
    sessionManager.getBranch(),
    stubberFor(savedFolder(), () => isAlone),
    isRequest,
  );
}

function contextOf(session: Session, id: string): PluginContext {
  const { sessionManager, cwd, model } = session;
  const call = { id, session: sessionManager.getSessionId(), agent: '' };
  const context = nodeContext({
    call,
    profile: PI,
    project: cwd,
    saved: savedIn(savedFolder()),
    situation: async () => ({
      model: model?.id,
      contextTokens: session.getContextUsage()?.tokens ?? undefined,
      ...interests.of(call.session),
    }),
    conversation: async () =>
      conversationOf(turnsOf(withTrims(session, sessionManager.buildSessionProjection().messages)), id),
  });
  return { ...context, isAlone: () => isAlone };
}

const tell = ({ ui }: Session, note: string): Promise<unknown> =>
  quietly(() => ui.notify(`context-broker: ${note}`, 'info'));

async function onCall(event: ToolCall, session: Session): Promise<{ block: true; reason: string } | undefined> {
  if (event.parentToolCallId) return undefined;
  const request = requestOf(event.toolName, event.input, session.cwd);
  const hold = await beforeCall(contextOf(session, event.toolCallId), request);
  return hold && { block: true, reason: hold.reason };
}

async function shrunkResult(context: PluginContext, event: ToolResult, text: string): Promise<Shrunk | undefined> {
  const request = requestOf(event.toolName, event.input, context.project);
  interests.noteSearch(context.call.session, searchedBy(request));
  if (request.tool === 'shell') return afterCommand(context, request, text, commandOutput(event, text));
  if (event.isError) return undefined;
  if (request.tool === 'change') await noteChanges(context, request.changes, 'made');
  return request.tool === 'read' ? afterRead(context, request, shownBy(text, request.range)) : undefined;
}

/** The tool's own text is the first block. Any other was added by an extension, and stays. */
async function onResult(event: ToolResult, session: Session): Promise<NewResult | undefined> {
  const [own, ...added] = event.content;
  if (event.parentToolCallId || own?.text === undefined) return undefined;
  const context = contextOf(session, event.toolCallId);
  const shrunk = await shrunkResult(context, event, own.text);
  if (!shrunk) return undefined;
  if (context.settings.showsNotes && shrunk.notes.length > 0) await tell(session, shrunk.notes.join('; '));
  return { content: [{ ...own, text: shrunk.text }, ...added], structuredContent: event.structuredContent };
}

async function trimIfItPays(pi: Api, messages: readonly Message[], session: Session): Promise<void> {
  const [context, { model, sessionManager, cwd }] = [contextOf(session, ''), session];
  const isPrompt = messages.findLast(({ role }) => role !== 'system')?.role === 'user';
  if (!isPrompt || !model || !mayTrim(context) || !pi.getActiveTools().includes('read')) return;
  const note = await trimAtPrompt(context, {
    turns: turnsOf(withTrims(session, messages)),
    contextTokens: session.getContextUsage()?.tokens ?? 0,
    cache: cacheOf(cacheFacts(sessionManager.getBranch(), model, context.now)),
    requestOf: ({ tool, input }) => requestOf(tool, input, cwd),
    store: (trim) => pi.appendEntry(TRIM_KEY, trim),
  });
  if (note && context.settings.showsNotes) await tell(session, note);
}

async function onRequest(pi: Api, { messages }: Outgoing, session: Session): Promise<Outgoing> {
  await quietly(() => trimIfItPays(pi, messages, session));
  return { messages: withTrims(session, messages, true) };
}

/** A summary is made of what the model had. After several trims the whole text might not fit in one request. */
function onCompaction(preparation: Preparation, session: Session): void {
  for (const key of ['messagesToSummarize', 'turnPrefixMessages'] as const)
    preparation[key] = withTrims(session, preparation[key]);
}

export default function register(pi: Api): void {
  pi.on('session_start', async (_, { cwd }) => {
    isAlone = (await quietly(() => isOnlyExtension(cwd))) === true;
    await quietly(() => tidy(savedFolder()));
  });
  pi.on('before_agent_start', ({ prompt }, { sessionManager }) =>
    quietly(() => interests.notePrompt(sessionManager.getSessionId(), prompt)),
  );
  pi.on('tool_call', (event, session) => quietly(() => onCall(event, session)));
  pi.on('tool_result', (event, session) => quietly(() => onResult(event, session)));
  pi.on('context_with_system', (event, session) => quietly(() => onRequest(pi, event, session)));
  pi.on('session_before_compact', ({ preparation }, session) => quietly(() => onCompaction(preparation, session)));
}
