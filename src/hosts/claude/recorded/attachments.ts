// What Claude Code attaches to a conversation: a mentioned file, or a part of the standing prompt.
import type { RecordedRow } from '../../../replay/recording.ts';
import { readRequest } from '../requests.ts';

export interface ReadRecord {
  readonly file?: { content: string; startLine: number; numLines: number; totalLines: number };
}

export interface Attachment {
  readonly [key: string]: unknown;
  readonly type: string;
  readonly content?: ReadRecord;
}

/** By the type of an attachment: what we call it, and the key that holds its text. */
const PARTS = new Map([
  ['instructions', ['CLAUDE.md and rules', 'files']],
  ['skill_listing', ['skills', 'content']],
  ['agent_listing_delta', ['agents', 'addedLines']],
  ['deferred_tools_delta', ['tool names', 'addedLines']],
  ['mcp_instructions_delta', ['MCP instructions', 'addedBlocks']],
  ['hook_additional_context', ['hook output', 'content']],
]);

export function attachedEntries(attachment: Attachment | undefined, id: string, agent: string): RecordedRow {
  if (!attachment) return 'bookkeeping';
  const [part, key] = PARTS.get(attachment.type) ?? [];
  if (part) {
    const texts = [attachment[key]].flat().map((each) => (each as { content?: string } | null)?.content ?? each);
    return [{ agent, kind: 'note', part, text: texts.join('\n') }];
  }
  const file = attachment.type === 'file' ? attachment.content?.file : undefined;
  if (typeof file?.content !== 'string') return 'bookkeeping';
  // A mentioned file always arrives as it is, like a range.
  const { content: text, startLine: first, numLines, totalLines: lines } = file;
  const shown = { spans: [{ first, last: first + numLines - 1 }], text: first === 1 ? text : undefined, lines };
  const request = { ...readRequest({ offset: first, limit: numLines }), shown };
  return [{ agent, kind: 'result', result: { tool: 'read', id, path: String(attachment.filename), request, text } }];
}
