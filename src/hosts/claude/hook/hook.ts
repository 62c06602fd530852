// The PreToolUse command: the host's JSON in, a denial or nothing out. It never fails, and never answers `allow`.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { NO_CAPS } from '../../../ledger/cost.ts';
import { logOf } from '../../../memory/store.ts';
import { nodeContext, randomId } from '../../../node/context.ts';
import { pruneSome } from '../../../node/store.ts';
import type { Context } from '../../../session/context.ts';
import type { Conversation, ToolInput } from '../../../session/conversation.ts';
import { type OpenFile, openFile } from '../../../session/files.ts';
import { homeIn, placesIn } from '../../../session/places.ts';
import { shrink } from '../../../shrink/shrink.ts';
import { expandTilde } from '../../../text/paths.ts';
import { forecast } from '../forecast.ts';
import { claudeProfile } from '../profile.ts';
import { changeOf, readRequest } from '../requests.ts';

interface HookInput {
  readonly session_id: string;
  readonly agent_id?: string;
  readonly agent_type?: string;
  readonly transcript_path?: string;
  readonly cwd?: string;
  readonly model?: unknown;
  readonly tool_name: string;
  readonly tool_input: ToolInput;
  readonly tool_use_id?: string;
}

function transcriptOf({ transcript_path: main = '', agent_id: agent }: HookInput): string {
  return agent ? `${main.replace(/\.jsonl$/, '')}/subagents/agent-${agent}.jsonl` : main;
}

/** The transcript of a fork subagent only refers to its parent's, so both count. */
async function conversationFor(input: HookInput, context: Context, path: string): Promise<Conversation> {
  const { conversationIn, waitForCall } = await import('./transcript.ts');
  const { transcript_path: main = '', agent_type: type } = input;
  const { id, agent } = context.call;
  const own = transcriptOf(input);
  const events = (await logOf(context, (await context.files.stat(path)).realPath)).filter(
    (event) => event.agent === agent,
  );
  const mayDependOnTurn = input.tool_name === 'Write' && events.some(({ act }) => act === 'skeleton');
  if (mayDependOnTurn) await waitForCall(own, id);
  const bookmarks = new Map(events.map(({ call, bookmark = Infinity }) => [call, bookmark]));
  return conversationIn([...(type === 'fork' ? [main] : []), own], id, bookmarks);
}

function contextFor(input: HookInput, path: string): Context {
  const { cwd = '.', model } = input;
  const bookmark = statSync(transcriptOf(input), { throwIfNoEntry: false })?.size ?? 0;
  const context = nodeContext({
    call: { bookmark, id: input.tool_use_id ?? randomId(), session: input.session_id, agent: input.agent_id ?? '' },
    profile: claudeProfile(process.env),
    project: resolve(process.env.CLAUDE_PROJECT_DIR || cwd),
    situation: async () => ({ model: typeof model === 'string' ? model : undefined }),
    conversation: () => conversationFor(input, context, path),
  });
  return context;
}

async function mayAnswer({ path, realPath }: OpenFile, input: HookInput, { project }: Context): Promise<boolean> {
  const [{ obstacleToAnswer }, { attachmentsIn }] = await Promise.all([
    import('./obstacles.ts'),
    import('./transcript.ts'),
  ]);
  const wasAttached = attachmentsIn(transcriptOf(input));
  const hasReceived = (instructions: string): boolean => wasAttached(instructions, 'instructions');
  const attempt = { path, realPath, project, agentType: input.agent_type, hasReceived };
  return !wasAttached(path, 'mention') && (await obstacleToAnswer(attempt)) === undefined;
}

async function onRead(input: HookInput, context: Context, path: string): Promise<string | undefined> {
  const file = await openFile(context, path);
  if (file.kind !== 'file') return undefined;
  const request = readRequest(input.tool_input);
  const shown = await forecast(file, request.isUncapped ? NO_CAPS : context.profile.readCaps, request.range);
  const mayUseDisk = (): Promise<boolean> => mayAnswer(file, input, context);
  return (await shrink({ tool: 'read', file, ...request, shown, mayUseDisk }, context))?.text;
}

/** The hook hears nothing after the tool, so it takes a change that it lets through as made. */
async function onChange(input: HookInput, context: Context, path: string): Promise<string | undefined> {
  const [{ guardChanges }, { noteChanges }] = await Promise.all([
    import('../../../guard/guard.ts'),
    import('../../../memory/changes.ts'),
  ]);
  const changes = [changeOf(input.tool_name, path, input.tool_input)];
  const hold = await guardChanges(context, changes);
  if (!hold) await noteChanges(context, changes, 'forecast');
  return hold?.reason;
}

const HANDLERS = new Map([
  ['Read', onRead],
  ['Write', onChange],
  ['Edit', onChange],
]);

export async function run(): Promise<number> {
  try {
    // Read before anything else: input that is left unread goes on to the fallback.
    const input: HookInput = JSON.parse(new TextDecoder().decode(readFileSync(0)));
    const named = input.tool_input.file_path;
    if (process.env.CB_IN_PROCESS || typeof named !== 'string') return 0;
    const path = resolve(input.cwd ?? '.', expandTilde(named, homeIn(process.env)));
    const reason = await HANDLERS.get(input.tool_name)?.(input, contextFor(input, path), path);
    if (reason === undefined) return 0;
    const output = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason };
    writeFileSync(1, `${JSON.stringify({ hookSpecificOutput: output })}\n`);
    pruneSome(placesIn(process.env).state);
  } catch {
    // Silence lets the tool run.
  }
  return 0;
}
