// The PreToolUse command: the host's JSON in, a denial or nothing out. It never fails, and never answers `allow`.
import { readFileSync, writeSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { nodeFiles } from '../../../node/files.ts';
import { decide, type Host } from '../../../policy/broker.ts';
import { placesIn } from '../../../policy/places.ts';
import { readSettings } from '../../../policy/settings.ts';
import { obstacleTo } from '../node/access.ts';
import { appendLine, pruneBeside, readEvents } from './store.ts';
import { eraIn, transcriptOf } from './transcript.ts';

interface HookInput {
  readonly session_id: string;
  readonly agent_id?: string;
  readonly transcript_path?: string;
  readonly cwd?: string;
  readonly tool_name: string;
  readonly tool_input: Record<string, unknown>;
  readonly tool_use_id?: string;
}

function hostFor({ cwd = '.', transcript_path = '' }: HookInput): Host {
  const project = resolve(process.env.CLAUDE_PROJECT_DIR || cwd);
  const places = placesIn(process.env);
  return {
    settings: readSettings(process.env).settings,
    nonce: Math.random().toString(36).slice(2),
    now: Date.now,
    project: async () => project,
    stat: (path) => nodeFiles.stat(resolve(cwd, path)),
    read: nodeFiles.read,
    mayRead: async (path, realPath) => obstacleTo(resolve(cwd, path), realPath, project) === undefined,
    era: async ({ agent }, last) => eraIn(transcriptOf(transcript_path, agent), last),
    events: async (name) => readEvents(join(places.state, name)),
    async append(name, event) {
      appendLine(join(places.state, name), event);
      const events = readEvents(join(places.state, name));
      if (events.length === 1) pruneBeside(places.state, name);
      return events;
    },
    record: async (row) => appendLine(places.ledger, await row()),
  };
}

export async function run(): Promise<number> {
  try {
    // Read before anything else: input that is left unread goes on to the fallback.
    const input: HookInput = JSON.parse(new TextDecoder().decode(readFileSync(0)));
    if (process.env.CB_IN_PROCESS) return 0;
    const host = hostFor(input);
    const { tool_name: tool, tool_use_id: id = host.nonce, session_id: session, agent_id: agent = '' } = input;
    const decision = await decide(host, { tool, input: input.tool_input, id, session, agent });
    if (decision.kind === 'pass') return 0;
    const output = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: decision.text };
    const bytes = Buffer.from(`${JSON.stringify({ hookSpecificOutput: output })}\n`);
    for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
  } catch {
    // Silence lets the tool run.
  }
  return 0;
}
