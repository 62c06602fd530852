// Copilot CLI's hooks: an event's JSON in, and the JSON of our answer or nothing out. It never answers `allow`.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Call } from '../../broker/host.ts';
import type { ShellHost } from '../../broker/shell-host.ts';
import { intentOf } from '../../shell/intent.ts';
import { guardChanges, noteChanges, textOf } from '../shared/changes.ts';
import { brokerCommand, brokerSearch, guardCommand } from '../shared/commands.ts';
import { noteCompaction } from '../shared/compactions.ts';
import { nodeHost, tidy } from '../shared/host.ts';
import { randomId } from '../shared/ids.ts';
import { withPatchTool } from '../shared/profile.ts';
import { brokerRead, type Rewrite, type ToolInput } from '../shared/reads.ts';
import { COPILOT, MAX_BYTES } from './profile.ts';
import { changesOf, commandOutput, rangeOf, searchOf, shownBy } from './tools.ts';
import { recentLines, situationIn } from './transcript.ts';

export interface HookInput {
  /** A subagent has one of its own. */
  readonly sessionId: string;
  readonly cwd: string;
  readonly toolName: string;
  /** For `apply_patch`, the patch itself. */
  readonly toolArgs: ToolInput | string;
  readonly toolResult?: { readonly resultType: string; readonly textResultForLlm: string };
}

/** Copilot reads the temporary folder without asking, and keeps its own long outputs there. */
const logFolder = (): string => join(tmpdir(), `context-broker-logs-${process.getuid?.() ?? 'user'}`);

/** Copilot does not tell a hook the id of the call. */
const callOf = ({ sessionId }: HookInput): Call => ({ id: randomId(), session: sessionId, agent: '' });

const argsOf = ({ toolArgs }: HookInput): ToolInput => (typeof toolArgs === 'string' ? { input: toolArgs } : toolArgs);

function hostFor({ sessionId, cwd, toolName }: HookInput): ShellHost {
  return nodeHost({
    profile: toolName === 'apply_patch' ? withPatchTool(COPILOT) : COPILOT,
    cwd,
    logFolder: logFolder(),
    situation: () => situationIn(recentLines(sessionId)),
    conversation: async () => recentLines(sessionId).join('\n'),
    // Its rules on reads come from flags and from the organisation's policy, and a hook is told of neither.
    mayShow: async () => false,
  });
}

async function beforeTool(input: HookInput): Promise<object | undefined> {
  const [host, call, args] = [hostFor(input), callOf(input), argsOf(input)];
  const reason = await (input.toolName === 'bash'
    ? guardCommand(host, call, textOf(args.command), input.cwd)
    : guardChanges(host, call, changesOf(input.toolName, args)));
  return reason ? { permissionDecision: 'deny', permissionDecisionReason: reason } : undefined;
}

async function rewrite(input: HookInput, text: string): Promise<Rewrite | undefined> {
  const [host, call, args] = [hostFor(input), callOf(input), argsOf(input)];
  const run = { cwd: input.cwd, maxChars: MAX_BYTES };
  switch (input.toolName) {
    case 'view': {
      const range = rangeOf(args);
      const isUncapped = args.forceReadLargeFiles === true;
      return brokerRead(host, call, textOf(args.path), { range, isUncapped, shown: shownBy(text, range) });
    }
    case 'bash': {
      const output = commandOutput(text);
      return output && brokerCommand(host, call, intentOf(textOf(args.command)), { ...run, ...output });
    }
    case 'grep':
    case 'rg': {
      const intent = searchOf(args);
      return intent && brokerSearch(host, call, intent, { ...run, shown: text }, text);
    }
    default:
      return noteChanges(host, call, changesOf(input.toolName, args));
  }
}

async function afterTool(input: HookInput): Promise<object | undefined> {
  const { toolResult: result } = input;
  const changed = result?.resultType === 'success' ? await rewrite(input, result.textResultForLlm) : undefined;
  return changed && { modifiedResult: { ...result, textResultForLlm: changed.text } };
}

export async function answer(event: string, input: HookInput): Promise<object | undefined> {
  if (event === 'preToolUse') return beforeTool(input);
  if (event === 'postToolUse') return afterTool(input);
  if (event === 'preCompact') noteCompaction(input.sessionId);
  if (event === 'sessionStart') tidy(logFolder());
  return undefined;
}
