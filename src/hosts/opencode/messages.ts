// OpenCode's messages: with their trims applied, and as the core's turns.
import { type Conversation, conversationOf, type Turn } from '../../session/conversation.ts';
import type { CacheFacts } from '../shared/cache.ts';
import { isStoredTrim, type StoredTrim, type Stubber, TRIM_KEY } from '../shared/stubs.ts';
import { type HostCall, type HostTurn, tokensIn } from '../shared/trim.ts';
import type { Message, MessageInfo, Model, Part, Prompt } from './api.ts';
import { requestOf } from './tools.ts';

/** The keys by which a provider ties a text or a call to the reasoning that came with it. */
const TIES_TO_REASONING = new Set(['itemId', 'reasoning_details', 'reasoningOpaque']);

/** A stored session also has the messages that a compaction has replaced. */
export function sinceCompaction(messages: readonly Message[]): readonly Message[] {
  const summary = messages.findLast(({ info }) => info.summary === true && info.finish && !info.error);
  const request = messages.find(({ info }) => summary && info.id === summary.info.parentID);
  const first = request?.parts.find(({ type }) => type === 'compaction')?.tail_start_id ?? request?.info.id;
  const start = messages.findIndex(({ info }) => info.id === first);
  return messages.slice(Math.max(0, start));
}

/** OpenCode sends no reply again that failed, but it does send the words and calls of one that was stopped. */
function isSentReply({ info: { role, error }, parts }: Message): boolean {
  const hasContent = parts.some(({ type }) => type === 'text' || type === 'tool');
  return role === 'assistant' && (!error || (error.name === 'MessageAbortedError' && hasContent));
}

function callOf({ callID: id = '', tool = '', state, metadata }: Part): HostCall | [] {
  if (!state) return [];
  const { input, output, error, time, attachments } = state;
  // Pruning takes only the output, and what a change tells the model is in its input.
  if (time?.compacted) return requestOf(tool, input, '').tool === 'change' ? { id, tool, input, result: '' } : [];
  const { loaded, interrupted } = state.metadata ?? {};
  const isKept = Boolean(attachments?.length || loaded?.length || interrupted || metadata?.providerExecuted);
  return { id, tool, input, result: output ?? error, isKept };
}

export function turnsOf(messages: readonly Message[]): HostTurn[] {
  return messages.filter(isSentReply).map(({ parts }) => ({
    calls: parts.flatMap(callOf),
    thinkingTokens: tokensIn(parts.flatMap(({ type, text = '' }) => (type === 'reasoning' ? text : []))),
  }));
}

/** The call in hand is of the last turn, though OpenCode may run it before it has stored it. */
export function conversationFrom(turns: readonly Turn[], id: string): Conversation {
  const last = { calls: [...(turns.at(-1)?.calls ?? []), { id, input: {} }], thinkingTokens: 0 };
  return conversationOf([...turns.slice(0, -1), last], id);
}

function withoutTies({ metadata }: Part): Part['metadata'] {
  if (!metadata || metadata.providerExecuted) return metadata;
  const untied = (options: unknown): unknown =>
    options && typeof options === 'object'
      ? Object.fromEntries(Object.entries(options).filter(([key]) => !TIES_TO_REASONING.has(key)))
      : options;
  return Object.fromEntries(Object.entries(metadata).map(([provider, options]) => [provider, untied(options)]));
}

function trimmedPart(part: Part, trims: readonly StoredTrim[], stubber: Stubber): Part | [] {
  const { type, callID = '', state } = part;
  if (type === 'reasoning') return [];
  if (!state) return { ...part, metadata: withoutTies(part) };
  const key = state.output === undefined ? 'error' : 'output';
  const { input, result } = stubber(callID, { input: state.input, result: state[key] }, trims);
  return { ...part, metadata: withoutTies(part), state: { ...state, input, [key]: result } };
}

/** Every reply from before a trim loses its reasoning, which is bound to the old text. */
export function trimmed(messages: readonly Message[], stubber: Stubber): Message[] {
  const trims: StoredTrim[] = [];
  const newestFirst = messages.toReversed().map((message) => {
    const { info, parts } = message;
    if (info.role === 'user') trims.push(...parts.map(({ metadata }) => metadata?.[TRIM_KEY]).filter(isStoredTrim));
    if (info.role === 'user' || trims.length === 0) return message;
    return { ...message, parts: parts.flatMap((part) => trimmedPart(part, trims, stubber)) };
  });
  return newestFirst.reverse();
}

/** It is 0 until the reply is complete. */
export const contextTokensAt = ({ tokens }: MessageInfo): number =>
  tokens ? tokens.input + tokens.cache.read + tokens.cache.write : 0;

/** The latest reply that tells the context's size. Nothing while one is being written, or just after a compaction. */
export function lastMeasured(messages: readonly Message[]): MessageInfo | undefined {
  const replies = messages.flatMap(({ info }) => (info.role === 'assistant' ? info : []));
  const last = replies.at(-1)?.time.completed ? replies.findLast(contextTokensAt) : undefined;
  return last?.summary ? undefined : last;
}

export function cacheFacts(
  messages: readonly Message[],
  last: MessageInfo,
  { providerID, modelID }: Prompt['message']['model'],
  cost: Model['cost'],
): CacheFacts {
  return {
    model: modelID,
    cost: cost && { input: cost.input, output: cost.output, cacheRead: cost.cache.read, cacheWrite: cost.cache.write },
    idle: Date.now() - (last.time.completed ?? last.time.created),
    hasModelChanged: last.providerID !== providerID || last.modelID !== modelID,
    wasUsed: messages.some(({ info }) => info.tokens?.cache.read || info.tokens?.cache.write),
  };
}
