// A tool call and its result as Claude Code records them, in the words of a replay.
import type { ToolCall, ToolResult } from '../../../replay/recording.ts';
import type { ToolInput } from '../../../session/conversation.ts';
import { namesInPattern } from '../../../shell/search.ts';
import type { Shown } from '../../../shrink/result.ts';
import { resolvePath } from '../../../text/paths.ts';
import { changeOf, readRequest } from '../requests.ts';

export interface RecordedCall {
  readonly name: string;
  readonly input: ToolInput;
  readonly cwd: string;
}

export interface RecordedResult {
  readonly id: string;
  readonly text: string;
  readonly hasImage: boolean;
  readonly isError: boolean;
  /** The length of the file that was read, where the row tells it. */
  readonly totalLines?: number;
}

/** Old releases put `→` after the number, and later ones a tab. */
const NUMBERED = / *\d+[→\t]/y;
/** Where no limit was given, old releases stopped after this many lines. */
const OLD_LINE_LIMIT = 2000;

/** The file's lines out of what Read returned, less any note that the host added. */
function shownIn({ text, totalLines }: RecordedResult, input: ToolInput, first = 1): Shown | undefined {
  const lines: string[] = [];
  for (const line of text.split('\n')) {
    NUMBERED.lastIndex = 0;
    if (!NUMBERED.test(line) || Number.parseInt(line, 10) !== first + lines.length) continue;
    lines.push(line.slice(NUMBERED.lastIndex));
  }
  if (lines.length === 0) return undefined;
  const last = first + lines.length - 1;
  const hasEnded = lines.length < (Number(input.limit) || OLD_LINE_LIMIT);
  return {
    spans: [{ first, last }],
    text: first === 1 ? lines.join('\n') : undefined,
    lines: totalLines ?? (hasEnded ? last : undefined),
  };
}

/** A preview of a long output, or the mark where the host left out its middle or its end. */
const CUT = /^<persisted-output>|^\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.$/m;

function callOf({ name, input, cwd }: RecordedCall, result: RecordedResult): ToolCall {
  const { isError } = result;
  const path = input.file_path ? resolvePath(cwd, String(input.file_path)) : '';
  if (name === 'Read') {
    const request = readRequest(input);
    const shown = isError ? undefined : shownIn(result, input, request.range?.first);
    return { tool: 'read', path, request: shown && { shown, ...request } };
  }
  if (name === 'Bash')
    return { tool: 'shell', command: String(input.command), cwd, failed: isError, isCut: CUT.test(result.text) };
  if (name === 'Grep') return { tool: 'search', searched: namesInPattern(String(input.pattern)) };
  if (name === 'Glob' || name === 'LS') return { tool: 'search', searched: [] };
  if (isError) return { tool: 'other' };
  if (name === 'Write' || name === 'Edit') return { tool: 'change', change: changeOf(name, path, input) };
  if (name === 'MultiEdit' && Array.isArray(input.edits)) {
    const edits = input.edits.map((edit) => ({ text: String(edit.new_string), replaced: String(edit.old_string) }));
    return { tool: 'change', change: { path, edits } };
  }
  return { tool: 'other' };
}

/** The command hook's skeleton comes as a denial, with some of the host's words ahead of it. */
const DENIAL = /^(?:<tool_use_error>)?PreToolUse:Read [^:\n]{1,40}: /;
const RESET_NOTICE = /\nShell cwd was reset to .*$/;

export function resultOf(call: RecordedCall, result: RecordedResult): ToolResult {
  const { id, text, hasImage } = result;
  return { id, text: text.replace(DENIAL, '').replace(RESET_NOTICE, ''), hasImage, ...callOf(call, result) };
}
