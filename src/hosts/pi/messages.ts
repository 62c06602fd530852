// pi's messages: with the trims of their branch applied, and as the core's turns.
import type { CacheFacts } from '../shared/cache.ts';
import { isStoredTrim, type StoredTrim, type Stubber, TRIM_KEY } from '../shared/stubs.ts';
import { type HostCall, type HostTurn, tokensIn } from '../shared/trim.ts';
import type { Block, Entry, Message, Model, Reply, ResultMessage } from './api.ts';

/** pi sends no reply again that failed or was stopped. */
const isSentReply = (message: Message | undefined): message is Reply =>
  message?.role === 'assistant' && message.stopReason !== 'error' && message.stopReason !== 'aborted';

const resultText = ({ content }: ResultMessage): string => content.flatMap(({ text }) => text ?? []).join('\n');

export function turnsOf(messages: readonly Message[]): HostTurn[] {
  const results = new Map(messages.flatMap((each) => (each.role === 'toolResult' ? [[each.toolCallId, each]] : [])));
  function callOf({ id = '', name: tool = '', arguments: input = {} }: Block): HostCall {
    const result = results.get(id);
    const isKept = result?.content.some(({ type }) => type !== 'text');
    return { id, tool, input, result: result && resultText(result), isKept };
  }
  return messages.filter(isSentReply).map(({ content }) => ({
    calls: content.filter(({ type }) => type === 'toolCall').map(callOf),
    thinkingTokens: tokensIn(content.flatMap(({ thinking }) => thinking ?? [])),
  }));
}

/** The trims that were made after each reply, by the time of that reply. */
function laterTrims(branch: readonly Entry[]): Map<number, readonly StoredTrim[]> {
  const byReply = new Map<number, readonly StoredTrim[]>();
  let trims: readonly StoredTrim[] = [];
  for (const { customType, data, message } of branch.toReversed()) {
    if (customType === TRIM_KEY && isStoredTrim(data)) trims = [data, ...trims];
    else if (message?.role === 'assistant' && trims.length > 0) byReply.set(message.timestamp, trims);
  }
  return byReply;
}

/** OpenAI's Responses API refuses an item that has its id but not the reasoning that came with it. */
const pairsItems = ({ api }: Reply): boolean => /responses/.test(api);
/** There pi joins a call's id and its item's id with a bar. */
const callIdIn = (reply: Reply, id: string): string => (pairsItems(reply) ? id.split('|')[0] : id);

/** Of a text's signature only the phase stays, so that a comment is not taken for a final answer. */
function withoutItemId(block: Block): Block {
  const phase = /"phase":"(\w+)"/.exec(block.textSignature ?? '')?.[1];
  return { ...block, textSignature: JSON.stringify({ v: 1, id: '', phase }) };
}

/**
 * Every reply from before a trim loses its thinking, which is bound to the old text. `isRequest` also takes out the ids
 * that only a provider minds; memory needs them as they were.
 */
export function trimmed(
  messages: readonly Message[],
  branch: readonly Entry[],
  stubber: Stubber,
  isRequest = false,
): Message[] {
  const byReply = laterTrims(branch);
  let reply: Reply | undefined;
  return messages.map((message) => {
    if (message.role === 'assistant') reply = message;
    const [own, trims] = [reply, reply && byReply.get(reply.timestamp)];
    if (!own || !trims) return message;
    const sentId = (id: string): string => (isRequest ? callIdIn(own, id) : id);
    if (message.role === 'toolResult') {
      const text = resultText(message);
      const { result } = stubber(message.toolCallId, { result: text }, trims);
      const content = result === text ? message.content : [{ type: 'text', text: result }];
      return { ...message, toolCallId: sentId(message.toolCallId), content };
    }
    if (message.role !== 'assistant') return message;
    const content = message.content.flatMap((block) => {
      const { type, id = '', arguments: input } = block;
      if (type === 'toolCall') return { ...block, id: sentId(id), arguments: stubber(id, { input }, trims).input };
      if (type === 'thinking') return [];
      return pairsItems(own) ? withoutItemId(block) : block;
    });
    return { ...message, content };
  });
}

export function cacheFacts(branch: readonly Entry[], model: Model, now: number): CacheFacts {
  const replies = branch.map(({ message }) => message).filter(isSentReply);
  const last = replies.at(-1);
  // pi may keep the cache warm while the person is away.
  const warmedAt = Date.parse(branch.findLast(({ kind }) => kind === 'cache_warm')?.timestamp ?? '') || 0;
  const seconds = model.promptCache?.[process.env.PI_CACHE_RETENTION === 'long' ? 'long' : 'short'];
  return {
    model: model.id,
    cost: model.cost,
    lifetime: seconds && seconds * 1000,
    idle: now - Math.max(last?.timestamp ?? 0, warmedAt),
    hasModelChanged: last?.provider !== model.provider || last.model !== model.id,
    wasUsed: replies.some(({ usage }) => usage.cacheRead + usage.cacheWrite > 0),
  };
}
