// Claude Code's calls of Read, Write and Edit, in the core's terms.
import type { FileChange } from '../../memory/changes.ts';
import type { PastCall, ToolInput } from '../../session/conversation.ts';
import type { ReadResult } from '../../shrink/result.ts';
import { LAST_LINE } from '../../text/spans.ts';

/** Any input besides the path makes it a ranged read, even one that we do not know. */
export function readRequest(input: ToolInput): Pick<ReadResult, 'range' | 'isUncapped'> {
  const isPlain = Object.keys(input).every((key) => key === 'file_path' || input[key] === undefined);
  const first = Math.max(1, Math.floor(Number(input.offset)) || 1);
  const last = Math.min(LAST_LINE, first - 1 + (Math.floor(Number(input.limit)) || LAST_LINE));
  return { range: isPlain ? undefined : { first, last }, isUncapped: input.allow_large === true };
}

/** `path` is the call's `file_path`, made absolute. */
export function changeOf(tool: string, path: string, input: ToolInput): FileChange {
  if (tool !== 'Edit') return { path, text: String(input.content ?? ''), overwrites: true };
  return { path, edits: [{ text: String(input.new_string ?? ''), replaced: String(input.old_string ?? '') }] };
}

/** The tools whose calls hold words for the model to keep: a report, a plan, a question, a skill or a list of tools. */
const KEPT_TOOLS =
  /^(?:Agent|Task(?:Create|Update|Get|List|Output)?|Skill|SlashCommand|AskUserQuestion|(?:Enter|Exit)PlanMode|TodoWrite|ToolSearch|SendMessage|Workflow)$/;
const PLAN_FILE = /[\\/]\.claude[\\/]plans[\\/]/;

/** What a past call was about. `resolve` makes a path absolute. */
export function targetOf(
  tool: string,
  input: ToolInput,
  resolve: (path: string) => string,
): Pick<PastCall, 'path' | 'command' | 'isKept'> {
  const { file_path: named, command } = input;
  const path = typeof named === 'string' && /^(?:Read|Write|(?:Multi)?Edit)$/.test(tool) ? resolve(named) : undefined;
  const isKept = KEPT_TOOLS.test(tool) || PLAN_FILE.test(path ?? '');
  return { path, command: tool === 'Bash' && typeof command === 'string' ? command : undefined, isKept };
}
