// Whether the prompt cache is cold, and what it costs.
import { type CacheLifetime, isSameModel, LIFETIME_MS, ratesOf } from '../../../../ledger/prices.ts';
import { parseJsonLines } from '../../../../text/json-lines.ts';
import type { Cache } from '../../../../trim/price.ts';
import type { Api, SessionUsage } from '../api.ts';
import type { Session } from '../session.ts';

/** The last reply stands near the end of a transcript, ahead of a few rows of bookkeeping. */
const TAIL_BYTES = 512 * 1024;

interface LastReply {
  readonly at: number;
  readonly model: string;
  readonly lifetime?: CacheLifetime;
}

interface ReplyRow {
  readonly type?: string;
  readonly timestamp: string;
  readonly requestedModel?: string;
  readonly message: { readonly model: string; readonly usage?: { readonly cache_creation?: Record<string, number> } };
}

/** By the id of the session. */
const lastReplies = new Map<string, LastReply>();

export async function noteReply($: Api): Promise<void> {
  const [id, model] = await Promise.all([$.session.id(), $.session.model()]);
  lastReplies.set(id, { at: Date.now(), model });
}

/** After a resume the host knows nothing of the cache, and only the transcript tells. */
async function recordedReply($: Api, { disk }: Session): Promise<LastReply | undefined> {
  const { transcriptPath } = await $.session.info();
  const { size } = await disk.stat(transcriptPath);
  const tail = await disk.read(transcriptPath, Math.min(size, TAIL_BYTES), Math.max(0, size - TAIL_BYTES));
  const replies = (parseJsonLines(new TextDecoder().decode(tail)) as ReplyRow[]).filter(
    (row) => row?.type === 'assistant' && row.message.model !== '<synthetic>',
  );
  const wrote = (key: string): boolean =>
    replies.some(({ message }) => (message.usage?.cache_creation?.[key] ?? 0) > 0);
  const lifetime = wrote('ephemeral_1h_input_tokens') ? '1h' : wrote('ephemeral_5m_input_tokens') ? '5m' : undefined;
  const last = replies.at(-1);
  return last && { at: Date.parse(last.timestamp), model: last.requestedModel ?? last.message.model, lifetime };
}

/** Where we cannot tell, the cache counts as warm and as having the longer lifetime. */
export async function cacheOf($: Api, session: Session, { context, promptCache }: SessionUsage): Promise<Cache> {
  const [model, last] = await Promise.all([
    $.session.model(),
    lastReplies.get(session.id) ?? recordedReply($, session),
  ]);
  const lifetime = promptCache?.ttl ?? last?.lifetime;
  const expiresAt = promptCache?.expiresAt ?? (last ? last.at + LIFETIME_MS[lifetime ?? '1h'] : Infinity);
  const { cacheRead: read, write5m, write1h, output } = ratesOf(model, { contextTokens: context.tokens });
  const isCold = Date.now() > expiresAt || (last !== undefined && !isSameModel(last.model, model));
  return { isCold, read, write: lifetime === '1h' ? write1h : write5m, output };
}
