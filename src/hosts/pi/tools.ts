// pi's calls and results, in the broker's terms.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Shown } from '../../policy/request.ts';
import type { Intent } from '../../shell/intent.ts';
import type { Span } from '../../text/spans.ts';
import { editOf, type FileChange, textOf } from '../shared/changes.ts';
import { type CommandOutput, searchIntent } from '../shared/commands.ts';
import { absolute } from '../shared/host.ts';
import { shownBare, type ToolInput } from '../shared/reads.ts';
import type { ToolCall, ToolResult } from './api.ts';

const MORE_LINES = /\n\n\[(?:Showing lines \d|\d+ more lines in file)[^\n]*\]$/;
const LONG_LINE = /^\[Line \d+ is [^\n]*, exceeds [^\n]*\]$/;
const CUT_OUTPUT = /\n\n\[Showing [^\n]*\]$/;
const EXIT_STATUS = /\n\nCommand exited with code \d+$/;

/** pi drops the `@` that some models put ahead of a path. */
export const pathOf = ({ path }: ToolInput): string => textOf(path).replace(/^@/, '');

export function shownBy(text: string, range: Span | undefined): Shown {
  if (LONG_LINE.test(text)) return { spans: [] };
  const lines = text.replace(MORE_LINES, '');
  return shownBare(lines, range, lines !== text);
}

export function changesOf({ toolName, input }: ToolCall): FileChange[] {
  const path = pathOf(input);
  if (toolName === 'write') return [{ path, text: textOf(input.content), overwrites: true }];
  if (toolName !== 'edit' || !Array.isArray(input.edits)) return [];
  return [{ path, edits: input.edits.map(({ oldText, newText }) => editOf(oldText, newText)) }];
}

/** Nothing for a command that was stopped, or whose output pi has cut and could not save. */
export function commandOutput(result: ToolResult, text: string): Omit<CommandOutput, 'cwd' | 'maxChars'> | undefined {
  const { isError: failed, details } = result;
  const trailer = failed ? EXIT_STATUS.exec(text)?.[0] : '';
  const path = details?.fullOutputPath;
  if (trailer === undefined || (details?.truncation?.truncated && !path)) return undefined;
  const shown = text.slice(0, text.length - trailer.length);
  return { failed, shown, trailer, saved: path ? { path, part: shown.replace(CUT_OUTPUT, '') } : undefined };
}

/** The paths of the hits start at the folder that was searched, or at that of the one file. */
export function searchOf(input: ToolInput, cwd: string): Intent {
  const searched = absolute(cwd, pathOf(input));
  const folder = statSync(searched).isDirectory() ? searched : dirname(searched);
  return searchIntent(textOf(input.pattern), Number(input.context) > 0, [], folder);
}

/** The search tool puts a space ahead of each hit's text. */
export const hitsOf = (text: string): string => text.replace(/^([^:\n]+:\d+:) /gm, '$1');
