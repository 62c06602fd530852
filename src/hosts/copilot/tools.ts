// Copilot CLI's calls and results, in the broker's terms.
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Shown } from '../../policy/request.ts';
import type { Intent } from '../../shell/intent.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../../text/spans.ts';
import { editOf, type FileChange, textOf } from '../shared/changes.ts';
import { type CommandOutput, searchIntent } from '../shared/commands.ts';
import { changesInPatch } from '../shared/patch.ts';
import { shownBare, type ToolInput } from '../shared/reads.ts';

const TOO_LARGE = /^File too large to read at once \([^\n]*$/;
const CUT_VIEW = '\n\n[Output truncated. Use view_range=';
const EXIT_STATUS = /\n<shellId: [^\n]* completed with exit code (-?\d+)>$/;
const PREVIEW = /^Output too large to read at once [^\n]*? Saved to: ([^\n]+)\n.*?\nPreview \([^\n]*\n(.*)$/s;

export function rangeOf({ view_range: range, forceReadLargeFiles }: ToolInput): Span | undefined {
  if (!Array.isArray(range) || range.length === 0) return forceReadLargeFiles === true ? EVERY_LINE : undefined;
  return { first: Math.max(1, Number(range[0]) || 1), last: range[1] > 0 ? Number(range[1]) : LAST_LINE };
}

export function shownBy(text: string, range: Span | undefined): Shown {
  if (TOO_LARGE.test(text)) return { spans: [] };
  const cut = text.lastIndexOf(CUT_VIEW);
  if (cut < 0 || text.includes('\n', cut + CUT_VIEW.length)) return shownBare(text, range);
  // The cut falls in the middle of a line.
  const end = text.lastIndexOf('\n', cut - 1);
  return end < 0 ? { spans: [] } : shownBare(text.slice(0, end), range, true);
}

/** Copilot refuses to create a file that exists, so only a patch that deletes it first can replace one. */
export function changesOf(tool: string, args: ToolInput): FileChange[] {
  const path = textOf(args.path);
  if (tool === 'apply_patch') return changesInPatch(textOf(args.input), false);
  if (tool === 'create') return [{ path, text: textOf(args.file_text), overwrites: false }];
  return tool === 'edit' ? [{ path, edits: [editOf(args.old_str, args.new_str)] }] : [];
}

/** A command could print such a preview itself, so only a file of Copilot's own is opened. */
function savedOutput(preview: string): CommandOutput['saved'] {
  const [, path = '', part] = PREVIEW.exec(preview) ?? [];
  const name = basename(path);
  return name.includes('-copilot-tool-output-') ? { path: join(tmpdir(), name), part } : undefined;
}

/** Nothing for a command that is still running. */
export function commandOutput(text: string): Omit<CommandOutput, 'cwd' | 'maxChars'> | undefined {
  const [trailer, status] = EXIT_STATUS.exec(text) ?? [];
  if (trailer === undefined) return undefined;
  const shown = text.slice(0, -trailer.length);
  const saved = savedOutput(shown);
  return { failed: status !== '0', shown, trailer, saved };
}

/** Nothing for a search that prints only the names of files, or counts. */
export function searchOf(args: ToolInput): Intent | undefined {
  if (args.output_mode !== 'content') return undefined;
  const hasContext = ['-A', '-B', '-C'].some((key) => Number(args[key]) > 0);
  return searchIntent(textOf(args.pattern), hasContext, [args.paths ?? []].flat().map(textOf));
}
