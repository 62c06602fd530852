// src/hosts/claude/hook/hook.ts
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { decide, openFile, propose } from "../../../broker/broker.mjs";
import { placesIn } from "../../../broker/places.mjs";
import { nodeFiles, statOrMissing } from "../../../node/files.mjs";
import { appendLine, eventStore, pruneSome } from "../../../node/store.mjs";
import { passByLength } from "../../../policy/read.mjs";
import { readSettings } from "../../../policy/settings.mjs";
import { EVERY_LINE } from "../../../text/spans.mjs";
import { claudeProfile } from "../profile.mjs";
import { changedRequest, readRequest, writeRequest } from "../requests.mjs";
import { positionIn, transcriptHas, transcriptOf, wasAttached } from "./transcript.mjs";
function transcriptsOf({ transcript_path: main = "", agent_id: agent = "", agent_type: type }) {
  return [transcriptOf(main, agent), ...type === "fork" ? [main] : []];
}
function hostFor(input) {
  const { cwd = ".", model } = input;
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
    situation: async () => ({ model: typeof model === "string" ? model : void 0 }),
    position: async (_, last) => positionIn(transcripts[0], last),
    conversationHas: async (_, text) => transcripts.some((transcript) => transcriptHas(transcript, text)),
    record: async (row) => appendLine(places.ledger, row)
  };
}
async function onRead(host, call, path, input) {
  const file = await openFile(host, path);
  const request = readRequest(input.tool_input);
  const proposal = await propose(host, call, request, file);
  if (!proposal.bookings?.length && await passByLength({ file, settings: host.settings })) return proposal.action;
  if (proposal.action.kind !== "replace") return proposal.accept();
  const [transcript] = transcriptsOf(input);
  const obstacle = await (await import("./obstacles.mjs")).obstacleToAnswer({
    path: resolve(input.cwd ?? ".", path),
    realPath: file.realPath,
    project: await host.project(),
    agentType: input.agent_type,
    hasReceived: (instructions) => wasAttached(transcript, instructions, "instructions")
  });
  const mustRun = obstacle !== void 0 || wasAttached(transcript, resolve(input.cwd ?? ".", path), "mention");
  return (mustRun ? await propose(host, call, { ...request, range: EVERY_LINE }, file) : proposal).accept();
}
async function onChange(host, call, path, { tool_name, tool_input }) {
  const action = await decide(host, call, path, writeRequest(tool_name, tool_input));
  return action.kind === "hold" ? action : decide(host, call, path, changedRequest(tool_name, tool_input, true));
}
var HANDLERS = /* @__PURE__ */ new Map([
  ["Read", onRead],
  ["Write", onChange],
  ["Edit", onChange]
]);
async function run() {
  try {
    const input = JSON.parse(new TextDecoder().decode(readFileSync(0)));
    const path = input.tool_input.file_path;
    if (process.env.CB_IN_PROCESS || typeof path !== "string") return 0;
    const host = hostFor(input);
    const call = { id: input.tool_use_id ?? host.nonce, session: input.session_id, agent: input.agent_id ?? "" };
    const action = await HANDLERS.get(input.tool_name)?.(host, call, path, input);
    if (!action || action.kind === "pass") return 0;
    const output = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: action.text };
    writeFileSync(1, `${JSON.stringify({ hookSpecificOutput: output })}
`);
    pruneSome(placesIn(process.env).state);
  } catch {
  }
  return 0;
}
export {
  run
};
