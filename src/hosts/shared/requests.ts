// What a tool call asks for, in words that belong to no host. Every path is absolute.
import type { Edit, FileChange } from '../../memory/changes.ts';
import type { ToolInput } from '../../session/conversation.ts';
import type { Shown } from '../../shrink/result.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../../text/spans.ts';
import { textOf } from './plugin.ts';

export interface ReadRequest {
  readonly tool: 'read';
  readonly path: string;
  readonly range?: Span;
  readonly isUncapped?: boolean;
}

export interface CommandRequest {
  readonly tool: 'shell';
  readonly command: string;
  readonly cwd: string;
}

export type Request =
  | ReadRequest
  | CommandRequest
  | { readonly tool: 'change'; readonly changes: readonly FileChange[] }
  | { readonly tool: 'search'; readonly pattern: string }
  | { readonly tool: 'other' };

export const editOf = (replaced: unknown, text: unknown): Edit => ({ replaced: textOf(replaced), text: textOf(text) });

/** Nothing for a call that names no lines. Some models send null for a parameter that they leave out. */
export function rangeOf({ offset, limit }: ToolInput): Span | undefined {
  if ((offset ?? limit ?? undefined) === undefined) return undefined;
  const first = Math.max(1, Math.floor(Number(offset)) || 1);
  return { first, last: Math.min(LAST_LINE, first - 1 + (Math.floor(Number(limit)) || LAST_LINE)) };
}

/** Lines that a host gives with no numbers. Unless it has cut them, fewer than were asked for means the file's end. */
export function shownBare(text: string, { first, last: asked }: Span = EVERY_LINE, isCut = false): Shown {
  const end = first + text.split('\n').length - 1;
  const isToEnd = !isCut && end < asked;
  const last = isToEnd && /(?:^|\n)$/.test(text) ? end - 1 : end;
  return {
    spans: last >= first ? [{ first, last }] : [],
    text: first === 1 ? text : undefined,
    lines: isToEnd ? last : undefined,
  };
}
