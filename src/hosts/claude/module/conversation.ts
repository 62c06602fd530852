// An agent's conversation, from the messages that Claude Code would send next.
import { type Conversation, conversationOf, type PastCall, type Turn } from '../../../session/conversation.ts';
import type { Api, ApiMessage, Block } from './api.ts';

/** A mention is no call, so its id is made of the path, by which the conversation shows that it still has the file. */
const MENTION = /^mention \S+ (.*)$/s;
export const mentionId = (path: string): string => `mention ${Date.now()} ${path}`;

export const blocksOf = (content: Block['content']): readonly Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

export const textOf = (content: Block['content']): string =>
  typeof content === 'string'
    ? content
    : blocksOf(content)
        .flatMap(({ text }) => text ?? [])
        .join('\n');

export async function messagesOf($: Api, agent: string): Promise<readonly ApiMessage[]> {
  const messages = await $.session.messages({ as: 'api', agentId: agent || undefined });
  if ('deny' in messages) throw new Error(messages.deny);
  const info = agent ? (await $.agent.list()).find(({ id }) => id === agent) : undefined;
  // A fork's own rows leave out those that it has inherited.
  return info?.type === 'fork' ? [...(await messagesOf($, info.parentId ?? '')), ...messages] : messages;
}

export function conversationFrom(messages: readonly ApiMessage[], current: string): Conversation {
  const blocks = messages.flatMap(({ content }) => content);
  const results = new Map(
    blocks.flatMap(({ tool_use_id: id, content }) => (id ? [[id, textOf(content)] as const] : [])),
  );
  const callsIn = ({ content }: ApiMessage): PastCall[] =>
    content.flatMap(({ type, id = '', input = {} }) =>
      type === 'tool_use' ? { id, input, result: results.get(id) } : [],
    );
  const turns = messages.map((message): Turn => ({ calls: callsIn(message), thinkingTokens: 0 }));
  const conversation = conversationOf(turns, current);
  const isAttached = (path: string): boolean =>
    blocks.some(({ text }) => text?.includes(`with the following input: {"file_path":${JSON.stringify(path)}`));
  return {
    ...conversation,
    statusOf(id) {
      const path = MENTION.exec(id)?.[1];
      if (path === undefined) return conversation.statusOf(id);
      return isAttached(path) ? 'sent' : 'gone';
    },
  };
}
