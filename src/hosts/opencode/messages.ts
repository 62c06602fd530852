// OpenCode's messages as the core's turns.
import { type Conversation, conversationOf, type PastCall, type Turn } from '../../session/conversation.ts';
import type { Message, Part } from './api.ts';

/** A stored session also has the messages that a compaction has replaced. */
export function sinceCompaction(messages: readonly Message[]): readonly Message[] {
  const summary = messages.findLast(({ info }) => info.summary === true && info.finish && !info.error);
  const request = messages.find(({ info }) => summary && info.id === summary.info.parentID);
  const first = request?.parts.find(({ type }) => type === 'compaction')?.tail_start_id ?? request?.info.id;
  const start = messages.findIndex(({ info }) => info.id === first);
  return messages.slice(Math.max(0, start));
}

/** OpenCode sends no reply again that failed, but it does send what there is of one that was stopped. */
export const isSentReply = ({ info }: Message): boolean =>
  info.role === 'assistant' && (!info.error || info.error.name === 'MessageAbortedError');

function callOf({ callID: id = '', state }: Part): PastCall | [] {
  if (!state || state.time?.compacted) return [];
  return { id, input: state.input, result: state.output ?? state.error };
}

export function turnsOf(messages: readonly Message[]): Turn[] {
  return messages.filter(isSentReply).map(({ parts }) => ({ calls: parts.flatMap(callOf), thinkingTokens: 0 }));
}

/** The call in hand is of the last turn, though OpenCode may run it before it has stored it. */
export function conversationFrom(turns: readonly Turn[], id: string): Conversation {
  const last = { calls: [...(turns.at(-1)?.calls ?? []), { id, input: {} }], thinkingTokens: 0 };
  return conversationOf([...turns.slice(0, -1), last], id);
}
