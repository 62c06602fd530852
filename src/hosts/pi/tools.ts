// pi's calls and results, in the core's terms.
import type { ToolInput } from '../../session/conversation.ts';
import type { Shown } from '../../shrink/result.ts';
import type { Span } from '../../text/spans.ts';
import type { CommandOutput } from '../shared/calls.ts';
import { absolute, textOf } from '../shared/plugin.ts';
import { editOf, type Request, rangeOf, shownBare } from '../shared/requests.ts';
import type { ToolResult } from './api.ts';
import { MAX_BYTES } from './profile.ts';

const MORE_LINES = /\n\n\[(?:Showing lines \d|\d+ more lines in file)[^\n]*\]$/;
const LONG_LINE = /^\[Line \d+ is [^\n]*, exceeds [^\n]*\]$/;
const EXIT_STATUS = /\n\nCommand exited with code \d+$/;

export function requestOf(tool: string, input: ToolInput, cwd: string): Request {
  // pi drops the `@` that some models put ahead of a path.
  const path = absolute(cwd, textOf(input.path).replace(/^@/, ''));
  if (tool === 'read') return { tool, path, range: rangeOf(input) };
  if (tool === 'bash') return { tool: 'shell', command: textOf(input.command), cwd };
  // A script is like a program that we know nothing of: it may write any file.
  if (tool === 'codemode') return { tool: 'shell', command: tool, cwd };
  if (tool === 'grep') return { tool: 'search', pattern: textOf(input.pattern) };
  if (tool === 'write') return { tool: 'change', changes: [{ path, text: textOf(input.content), overwrites: true }] };
  if (tool !== 'edit') return { tool: 'other' };
  const edits = Array.isArray(input.edits) ? input.edits.map((edit) => editOf(edit?.oldText, edit?.newText)) : [];
  return { tool: 'change', changes: [{ path, edits }] };
}

export function shownBy(text: string, range: Span | undefined): Shown {
  if (LONG_LINE.test(text)) return { spans: [] };
  const lines = text.replace(MORE_LINES, '');
  return shownBare(lines, range, lines !== text);
}

/** Nothing for a command that was stopped. */
export function commandOutput({ isError: failed, details }: ToolResult, text: string): CommandOutput | undefined {
  const trailer = failed ? EXIT_STATUS.exec(text)?.[0] : '';
  const savedAt = details?.truncation?.truncated ? details.fullOutputPath : undefined;
  return trailer === undefined ? undefined : { failed, trailer, savedAt, maxChars: MAX_BYTES };
}
