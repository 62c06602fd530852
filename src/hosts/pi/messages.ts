// pi's messages as the core's turns.
import type { Turn } from '../../session/conversation.ts';
import type { Message, Reply, ResultMessage } from './api.ts';

/** pi sends no reply again that failed or was stopped. */
export const isSentReply = (message: Message): message is Reply =>
  message.role === 'assistant' && message.stopReason !== 'error' && message.stopReason !== 'aborted';

const resultText = ({ content }: ResultMessage): string => content.flatMap(({ text }) => text ?? []).join('\n');

export function turnsOf(messages: readonly Message[]): Turn[] {
  const results = new Map(messages.flatMap((each) => (each.role === 'toolResult' ? [[each.toolCallId, each]] : [])));
  return messages.filter(isSentReply).map(({ content }) => ({
    thinkingTokens: 0,
    calls: content.flatMap(({ type, id = '', arguments: input = {} }) => {
      const result = results.get(id);
      return type === 'toolCall' ? { id, input, result: result && resultText(result) } : [];
    }),
  }));
}
