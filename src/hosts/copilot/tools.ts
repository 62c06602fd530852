// Copilot CLI's calls and results, in the core's terms.
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { ToolInput } from '../../session/conversation.ts';
import type { Shown } from '../../shrink/result.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../../text/spans.ts';
import type { CommandOutput } from '../shared/calls.ts';
import { changesInPatch } from '../shared/patch.ts';
import { absolute, textOf } from '../shared/plugin.ts';
import { editOf, type Request, shownBare } from '../shared/requests.ts';
import { MAX_BYTES } from './profile.ts';

const TOO_LARGE = /^File too large to read at once \([^\n]*$/;
const CUT_VIEW = '\n\n[Output truncated. Use view_range=';
const EXIT_STATUS = /\n<shellId: [^\n]* completed with exit code (-?\d+)>$/;
const PREVIEW = /^Output too large to read at once [^\n]*? Saved to: ([^\n]+)\n/;

function rangeOf({ view_range: range, forceReadLargeFiles }: ToolInput): Span | undefined {
  if (!Array.isArray(range) || range.length === 0) return forceReadLargeFiles === true ? EVERY_LINE : undefined;
  return { first: Math.max(1, Number(range[0]) || 1), last: range[1] > 0 ? Number(range[1]) : LAST_LINE };
}

/** Copilot refuses to create a file that exists, so only a patch that deletes it first can replace one. */
export function requestOf(tool: string, given: ToolInput | string, cwd: string): Request {
  const args = typeof given === 'string' ? { input: given } : given;
  const path = absolute(cwd, args.path);
  if (tool === 'view')
    return { tool: 'read', path, range: rangeOf(args), isUncapped: args.forceReadLargeFiles === true };
  // `read_bash` gets more of the output of a command that is still running, and has no line of its own.
  if (tool === 'bash' || tool === 'read_bash') return { tool: 'shell', command: textOf(args.command), cwd };
  if (tool === 'create')
    return { tool: 'change', changes: [{ path, text: textOf(args.file_text), overwrites: false }] };
  if (tool === 'edit') return { tool: 'change', changes: [{ path, edits: [editOf(args.old_str, args.new_str)] }] };
  if (tool === 'apply_patch') return { tool: 'change', changes: changesInPatch(textOf(args.input), cwd, false) };
  return { tool: 'other' };
}

export function shownBy(text: string, range: Span | undefined): Shown {
  if (TOO_LARGE.test(text)) return { spans: [] };
  const cut = text.lastIndexOf(CUT_VIEW);
  if (cut < 0 || text.includes('\n', cut + CUT_VIEW.length)) return shownBare(text, range);
  // The cut falls in the middle of a line.
  const end = text.lastIndexOf('\n', cut - 1);
  return end < 0 ? { spans: [] } : shownBare(text.slice(0, end), range, true);
}

export function commandOutput(text: string): CommandOutput | 'still running' {
  const [trailer, status] = EXIT_STATUS.exec(text) ?? [];
  if (trailer === undefined) return 'still running';
  // A command could print such a preview itself, so only a file of Copilot's own is opened.
  const name = basename(PREVIEW.exec(text)?.[1] ?? '');
  const savedAt = name.includes('-copilot-tool-output-') ? join(tmpdir(), name) : undefined;
  return { failed: status !== '0', trailer, savedAt, maxChars: MAX_BYTES };
}
