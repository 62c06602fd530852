// Claude Code's rows as the turns that `trim` takes, and the same rows with a trim in them.
// A row that we hand back with its handle stays as it is. One that we rebuild loses what the host attached to it, such as
// a nested CLAUDE.md, so we take that from the messages as the model gets them, and put it back word for word.
import type { PastCall, Turn } from '../../../../session/conversation.ts';
import type { Trim } from '../../../../trim/trim.ts';
import { targetOf } from '../../requests.ts';
import { thinkingTokensOf } from '../../thinking.ts';
import type { ApiMessage, Block, MessageRow } from '../api.ts';
import { blocksOf, textOf } from '../conversation.ts';

export interface HostTurn extends Turn {
  /** What the host has attached to the turn's results. */
  readonly attached: string;
}

const isThinking = ({ type }: Block): boolean => type === 'thinking' || type === 'redacted_thinking';

/** The host shows thinking as a row with nothing in it. */
const isEmptyReply = ({ role, text, toolUses }: MessageRow): boolean =>
  role === 'assistant' && !text && toolUses.length === 0;

/** What `blocks` hold besides the results themselves. Nothing if that is more than text, and so cannot be rebuilt. */
function attachedIn(blocks: readonly Block[], results: ReadonlyMap<string, string>): string | undefined {
  const texts: string[] = [];
  for (const { type, text = '', tool_use_id: id = '', content } of blocks) {
    const [sent, own] = [textOf(content).trim(), results.get(id)?.trim() ?? ''];
    const isPlainResult =
      results.has(id) && blocksOf(content).every((block) => block.type === 'text') && sent.startsWith(own);
    if (type !== 'text' && !isPlainResult) return undefined;
    texts.push(type === 'text' ? text : sent.slice(own.length).trim());
  }
  return texts.filter(Boolean).join('\n\n');
}

/** Nothing if we could not tell the rows of thinking from the others, since all of those must go. */
export function turnsOf(
  rows: readonly MessageRow[],
  messages: readonly ApiMessage[],
  resolve: (path: string) => string,
): HostTurn[] | undefined {
  const replies = messages.flatMap(({ role, content }) => (role === 'assistant' ? content : []));
  const others = replies.filter(({ type }) => type !== 'text' && type !== 'tool_use');
  if (!others.every(isThinking) || rows.filter(isEmptyReply).length < others.length) return undefined;
  const results = new Map(
    rows.flatMap(({ toolResults = [] }) => toolResults.map(({ tool_use_id: id, text }) => [id, text] as const)),
  );
  // A prompt or a skill's text that directly follows a result shares its message, and is a row that stays.
  const isSaid = (row?: MessageRow): boolean => row?.role === 'user' && !row.toolResults?.length;
  const followedByWords = new Set(
    rows.flatMap((row, i) => (isSaid(rows[i + 1]) ? (row.toolResults ?? []) : [])).map((each) => each.tool_use_id),
  );
  return messages.flatMap(({ role, content }, i): HostTurn | [] => {
    if (role !== 'assistant') return [];
    const uses = content.filter(({ type }) => type === 'tool_use');
    const attached = uses.length > 0 ? attachedIn(messages[i + 1]?.content ?? [], results) : '';
    const isFixed = attached === undefined || uses.some(({ id = '' }) => !results.has(id) || followedByWords.has(id));
    const calls = uses.map(({ id = '', name = '', input = {} }): PastCall => {
      const target = targetOf(name, input, resolve);
      return { id, input, result: results.get(id), ...target, isKept: isFixed || target.isKept };
    });
    const thinkingTokens = content.filter(isThinking).reduce((sum, block) => sum + thinkingTokensOf(block), 0);
    return { calls, thinkingTokens, attached: attached ?? '' };
  });
}

/** The calls and results of a turn are all kept or all rebuilt, or else the host takes a result for missing. */
export function rowsWith({ stubs }: Trim, turns: readonly HostTurn[], rows: readonly MessageRow[]): MessageRow[] {
  const changed = turns.filter(({ calls }) => calls.some(({ id }) => stubs.has(id)));
  const rebuilt = new Map(changed.flatMap((turn) => turn.calls.map(({ id }) => [id, turn] as const)));
  const unanswered = new Map(changed.map((turn) => [turn, turn.calls.length]));
  return rows.flatMap((row): MessageRow | [] => {
    const { role, toolUses, toolResults = [] } = row;
    const turn = rebuilt.get((toolUses[0] ?? toolResults[0])?.tool_use_id);
    if (!turn) return isEmptyReply(row) ? [] : row;
    if (role === 'assistant') {
      const uses = toolUses.map(({ tool_use_id, tool, input }) => ({
        tool_use_id,
        tool,
        input: stubs.get(tool_use_id)?.input ?? input,
      }));
      return { role, text: row.text, toolUses: uses };
    }
    unanswered.set(turn, (unanswered.get(turn) ?? 0) - toolResults.length);
    return {
      role,
      text: unanswered.get(turn) === 0 ? turn.attached : '',
      toolUses: [],
      toolResults: toolResults.map(({ tool_use_id, text, isError }) => ({
        tool_use_id,
        text: stubs.get(tool_use_id)?.result ?? text,
        isError,
      })),
    };
  });
}
