// Replaces a result after its tool has run. `tool.run` leaves a rewriter here, and `session.append` applies it to the
// result as it then stands, after the host's limits and the user's own hooks.
import type { Api, Block, RowEvent } from './api.ts';
import { keepNotes } from './notes.ts';
import { Queue } from './queue.ts';

export interface Rewrite {
  readonly text: string;
  /** One line for the person on each thing that changed. */
  readonly notes: readonly string[];
  /** The host refused a file for its size, and the text is an answer in the place of that error. */
  readonly clearsError?: boolean;
}

/** Gives nothing to leave the result as it is. */
export type Rewriter = (shown: string) => Promise<Rewrite | undefined>;

const rewriters = new Map<string, Rewriter>();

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

async function rewritten(block: Block): Promise<Block> {
  const { tool_use_id: id = '', content } = block;
  const rewriter = rewriters.get(id);
  rewriters.delete(id);
  const rewrite = rewriter && typeof content === 'string' && (await rewriter(content).catch(() => undefined));
  if (!rewrite) return block;
  keepNotes(id, rewrite.notes);
  return { ...block, content: rewrite.text, ...(rewrite.clearsError && { is_error: false }) };
}

export async function withRewrites(event: RowEvent): Promise<RowEvent> {
  const content: Block[] = [];
  for (const block of event.message.content) content.push(await rewritten(block));
  const isSame = content.every((block, i) => block === event.message.content[i]);
  return isSame ? event : { ...event, message: { ...event.message, content } };
}
