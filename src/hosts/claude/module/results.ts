// Replaces a result after its tool has run. `tool.run` leaves a rewriter here, and `session.append` applies it to the
// result as it then stands, after the host's limits and the user's own hooks.
import type { Shrunk } from '../../../shrink/result.ts';
import type { Api, Block, RowEvent } from './api.ts';
import { keepNotes } from './notes.ts';
import { Queue } from './queue.ts';

/** Gives nothing to leave the result as it is. */
export type Rewriter = (shown: string) => Promise<Shrunk | undefined>;

const rewriters = new Map<string, Rewriter>();
const additions = new Map<string, readonly string[]>();

/** Decisions run one at a time and in order, so one that nothing waits for is still done before the next. */
export const decisions = new Queue();

/** Long enough for the host to send its next request, which our questions to it would hold up. */
const REMEMBER_AFTER_MS = 30;

/** For a result that stays as it is, and so does not wait to be remembered. */
export function rememberSoon($: Api, remember: () => Promise<unknown>): void {
  decisions.addAfter($.clock.sleep(REMEMBER_AFTER_MS), remember);
}

export function rewriteLater(callId: string, rewriter: Rewriter): void {
  rewriters.set(callId, rewriter);
}

/** Sentences of ours that are to follow the result. */
export function appendLater(callId: string, sentences: readonly string[]): void {
  if (sentences.length > 0) additions.set(callId, sentences);
}

async function rewritten(block: Block): Promise<Block> {
  const { tool_use_id: id = '', content } = block;
  const [rewriter, sentences = []] = [rewriters.get(id), additions.get(id)];
  rewriters.delete(id);
  additions.delete(id);
  if (typeof content !== 'string') {
    const added = sentences.map((text) => ({ type: 'text', text }));
    return added.length > 0 ? { ...block, content: [...(content ?? []), ...added] } : block;
  }
  const rewrite = await rewriter?.(content).catch(() => undefined);
  if (rewrite) keepNotes(id, rewrite.notes);
  return rewrite || sentences.length > 0
    ? { ...block, content: [rewrite?.text ?? content, ...sentences].join('\n\n') }
    : block;
}

export async function withRewrites(event: RowEvent): Promise<RowEvent> {
  const content: Block[] = [];
  for (const block of event.message.content) content.push(await rewritten(block));
  const isSame = content.every((block, i) => block === event.message.content[i]);
  return isSame ? event : { ...event, message: { ...event.message, content } };
}
