// The PreToolUse command: the host's JSON in, a denial or nothing out. It never fails, and never answers `allow`.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decide, openFile, propose } from '../../../broker/broker.ts';
import type { Call, Host } from '../../../broker/host.ts';
import { placesIn } from '../../../broker/places.ts';
import { nodeFiles, statOrMissing } from '../../../node/files.ts';
import { appendLine, eventStore, pruneSome } from '../../../node/store.ts';
import { passByLength } from '../../../policy/read.ts';
import type { Action } from '../../../policy/request.ts';
import { readSettings } from '../../../policy/settings.ts';
import { EVERY_LINE } from '../../../text/spans.ts';
import { claudeProfile } from '../profile.ts';
import { changedRequest, readRequest, type ToolInput, writeRequest } from '../requests.ts';
import { positionIn, transcriptHas, transcriptOf, wasAttached } from './transcript.ts';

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

/** The transcript of a fork subagent only refers to its parent's, so both count. */
function transcriptsOf({ transcript_path: main = '', agent_id: agent = '', agent_type: type }: HookInput): string[] {
  return [transcriptOf(main, agent), ...(type === 'fork' ? [main] : [])];
}

function hostFor(input: HookInput): Host {
  const { cwd = '.', model } = input;
  const places = placesIn(process.env);
  const transcripts = transcriptsOf(input);
  return {
    profile: claudeProfile(process.env),
    settings: readSettings(process.env).settings,
    events: eventStore(places.state),
    nonce: Math.random().toString(36).slice(2),
    now: Date.now,
    project: async () => resolve(process.env.CLAUDE_PROJECT_DIR || cwd),
    stat: (path) => statOrMissing(resolve(cwd, path)),
    read: nodeFiles.read,
    situation: async () => ({ model: typeof model === 'string' ? model : undefined }),
    position: async (_, last) => positionIn(transcripts[0], last),
    conversationHas: async (_, text) => transcripts.some((transcript) => transcriptHas(transcript, text)),
    record: async (row) => appendLine(places.ledger, row),
  };
}

async function onRead(host: Host, call: Call, path: string, input: HookInput): Promise<Action> {
  const file = await openFile(host, path);
  const request = readRequest(input.tool_input);
  const proposal = await propose(host, call, request, file);
  // Only a search could use what is known of a short file that never had a skeleton, and the hook serves no search.
  if (!proposal.bookings?.length && (await passByLength({ file, settings: host.settings }))) return proposal.action;
  if (proposal.action.kind !== 'replace') return proposal.accept();
  const [transcript] = transcriptsOf(input);
  const obstacle = await (await import('./obstacles.ts')).obstacleToAnswer({
    path: resolve(input.cwd ?? '.', path),
    realPath: file.realPath,
    project: await host.project(),
    agentType: input.agent_type,
    hasReceived: (instructions) => wasAttached(transcript, instructions, 'instructions'),
  });
  const mustRun = obstacle !== undefined || wasAttached(transcript, resolve(input.cwd ?? '.', path), 'mention');
  return (mustRun ? await propose(host, call, { ...request, range: EVERY_LINE }, file) : proposal).accept();
}

/** The hook hears nothing after the tool, so it takes a change that it lets through as made. */
async function onChange(host: Host, call: Call, path: string, { tool_name, tool_input }: HookInput): Promise<Action> {
  const action = await decide(host, call, path, writeRequest(tool_name, tool_input));
  return action.kind === 'hold' ? action : decide(host, call, path, changedRequest(tool_name, tool_input, true));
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
    const path = input.tool_input.file_path;
    if (process.env.CB_IN_PROCESS || typeof path !== 'string') return 0;
    const host = hostFor(input);
    const call = { id: input.tool_use_id ?? host.nonce, session: input.session_id, agent: input.agent_id ?? '' };
    const action = await HANDLERS.get(input.tool_name)?.(host, call, path, input);
    if (!action || action.kind === 'pass') return 0;
    const output = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: action.text };
    writeFileSync(1, `${JSON.stringify({ hookSpecificOutput: output })}\n`);
    pruneSome(placesIn(process.env).state);
  } catch {
    // Silence lets the tool run.
  }
  return 0;
}
