// src/hosts/claude/hook/hook.ts
import { readFileSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { nodeFiles } from "../../../node/files.mjs";
import { decide } from "../../../policy/broker.mjs";
import { placesIn } from "../../../policy/places.mjs";
import { readSettings } from "../../../policy/settings.mjs";
import { obstacleTo } from "../node/access.mjs";
import { appendLine, pruneBeside, readEvents } from "./store.mjs";
import { eraIn, transcriptOf } from "./transcript.mjs";
function hostFor({ cwd = ".", transcript_path = "" }) {
  const project = resolve(process.env.CLAUDE_PROJECT_DIR || cwd);
  const places = placesIn(process.env);
  return {
    settings: readSettings(process.env).settings,
    nonce: Math.random().toString(36).slice(2),
    now: Date.now,
    project: async () => project,
    stat: (path) => nodeFiles.stat(resolve(cwd, path)),
    read: nodeFiles.read,
    mayRead: async (path, realPath) => obstacleTo(resolve(cwd, path), realPath, project) === void 0,
    era: async ({ agent }, last) => eraIn(transcriptOf(transcript_path, agent), last),
    events: async (name) => readEvents(join(places.state, name)),
    async append(name, event) {
      appendLine(join(places.state, name), event);
      const events = readEvents(join(places.state, name));
      if (events.length === 1) pruneBeside(places.state, name);
      return events;
    },
    record: async (row) => appendLine(places.ledger, await row())
  };
}
async function run() {
  try {
    const input = JSON.parse(new TextDecoder().decode(readFileSync(0)));
    if (process.env.CB_IN_PROCESS) return 0;
    const host = hostFor(input);
    const { tool_name: tool, tool_use_id: id = host.nonce, session_id: session, agent_id: agent = "" } = input;
    const decision = await decide(host, { tool, input: input.tool_input, id, session, agent });
    if (decision.kind === "pass") return 0;
    const output = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: decision.text };
    const bytes = Buffer.from(`${JSON.stringify({ hookSpecificOutput: output })}
`);
    for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
  } catch {
  }
  return 0;
}
export {
  run
};
