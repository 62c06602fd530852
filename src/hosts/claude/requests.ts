// Claude Code's calls of Read, Write and Edit, as requests.
import type { ChangedRequest, ReadRequest, WriteRequest } from '../../policy/request.ts';
import { LAST_LINE } from '../../text/spans.ts';

export type ToolInput = Readonly<Record<string, unknown>>;

/** Any input besides the path makes it a ranged read, even one that we do not know. */
export function readRequest(input: ToolInput): ReadRequest {
  const isPlain = Object.keys(input).every((key) => key === 'file_path' || input[key] === undefined);
  const first = Math.max(1, Math.floor(Number(input.offset)) || 1);
  const last = Math.min(LAST_LINE, first - 1 + (Math.floor(Number(input.limit)) || LAST_LINE));
  const range = isPlain ? undefined : { first, last };
  return { kind: 'read', via: 'tool', range, isUncapped: input.allow_large === true };
}

export function writeRequest(tool: string, input: ToolInput): WriteRequest {
  const isEdit = tool === 'Edit';
  return {
    kind: isEdit ? 'edit' : 'write',
    via: 'tool',
    text: String((isEdit ? input.new_string : input.content) ?? ''),
  };
}

export function changedRequest(tool: string, input: ToolInput, isPending: boolean): ChangedRequest {
  const replaced = tool === 'Edit' ? String(input.old_string ?? '') : undefined;
  return { kind: 'changed', text: writeRequest(tool, input).text, replaced, isPending };
}
