// Copilot CLI's hooks: an event's JSON in, and the JSON of our answer or nothing out. It never answers `allow`.
import { noteChanges } from '../../memory/changes.ts';
import { nodeContext } from '../../node/context.ts';
import type { ToolInput } from '../../session/conversation.ts';
import { stateName } from '../../session/places.ts';
import type { Shrunk } from '../../shrink/result.ts';
import { afterCommand, afterRead, beforeCall, type PluginContext } from '../shared/calls.ts';
import { withPatchTool } from '../shared/profile.ts';
import { savedIn, tidy } from '../shared/saved.ts';
import { callAt, conversationAt, situationOf } from './events.ts';
import { copilotFlags, isOnlyHook } from './plugins.ts';
import { COPILOT, savedFolder } from './profile.ts';
import { commandOutput, requestOf, shownBy } from './tools.ts';

export interface HookInput {
  /** A subagent has one of its own. */
  readonly sessionId: string;
  readonly timestamp?: number;
  readonly cwd: string;
  readonly toolName: string;
  /** For `apply_patch`, the patch itself. */
  readonly toolArgs: ToolInput | string;
  readonly toolResult?: { readonly resultType: string; readonly textResultForLlm: string };
}

/** The times of an agent's compactions. Copilot's own log may be behind, and a subagent has none. */
const compactionsOf = (session: string): string => stateName(session, 'compactions');

function contextOf({ sessionId, timestamp = Date.now(), cwd, toolName }: HookInput): PluginContext {
  const call = callAt(sessionId, timestamp);
  const context = nodeContext({
    call,
    profile: toolName === 'apply_patch' ? withPatchTool(COPILOT) : COPILOT,
    project: cwd,
    saved: savedIn(savedFolder()),
    situation: async () => situationOf(sessionId),
    async conversation() {
      const compactions = (await context.logs.read(compactionsOf(sessionId))) as readonly { at: number }[];
      return conversationAt(call, compactions.at(-1)?.at ?? 0);
    },
  });
  return { ...context, isAlone: () => isOnlyHook(cwd, copilotFlags()) };
}

async function shrunkResult(context: PluginContext, input: HookInput, text: string): Promise<Shrunk | undefined> {
  const request = requestOf(input.toolName, input.toolArgs, input.cwd);
  if (request.tool === 'read') return afterRead(context, request, shownBy(text, request.range));
  if (request.tool === 'change') await noteChanges(context, request.changes, 'made');
  return request.tool === 'shell' ? afterCommand(context, request, text, commandOutput(text)) : undefined;
}

export async function answer(event: string, input: HookInput): Promise<object | undefined> {
  const [context, { toolResult: result }] = [contextOf(input), input];
  if (context.settings.disabled) return undefined;
  if (event === 'sessionStart') await tidy(savedFolder());
  if (event === 'preCompact')
    await context.logs.append(compactionsOf(input.sessionId), [{ at: input.timestamp ?? context.now }], false);
  if (event === 'preToolUse') {
    const hold = await beforeCall(context, requestOf(input.toolName, input.toolArgs, input.cwd));
    return hold && { permissionDecision: 'deny', permissionDecisionReason: hold.reason };
  }
  if (event !== 'postToolUse' || result?.resultType !== 'success') return undefined;
  const shrunk = await shrunkResult(context, input, result.textResultForLlm);
  return shrunk && { modifiedResult: { ...result, textResultForLlm: shrunk.text } };
}
