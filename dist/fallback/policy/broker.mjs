// src/policy/broker.ts
import { READ_CAP, READ_REFUSES_BYTES, readTokens } from "../ledger/cost.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { MARKERS } from "../skeleton/render.mjs";
import { loadSource } from "./files.mjs";
import { recall, rule } from "./memory.mjs";
import { blindWriteText, markerText } from "./messages.mjs";
import { stateName } from "./places.mjs";
import { judgeContent, passByFacts, passByPath } from "./policy.mjs";
var PASS = { kind: "pass" };
async function note(matter, act, served) {
  const { host, call, facts, era } = matter;
  const event = { v: 1, agent: call.agent, call: call.id, by: host.nonce, act, ...era, served };
  const events = await host.append(stateName(call.session, facts.realPath), event);
  const [first, ...again] = events.filter((each) => each.call === call.id && each.agent === call.agent);
  if (!first) throw new Error("the event was not stored");
  const isFirst = first.by === host.nonce && !again.some((each) => each.by === host.nonce);
  return { memory: recall(events, call.agent, call.id, era.era), isFirst };
}
function record({ host, call, facts }, served, count) {
  const { session, agent } = call;
  const shared = { at: host.now(), servedAt: served.at, session, agent, path: facts.realPath, refused: served.refused };
  const row = async () => {
    const project = await host.project();
    return { v: 1, ...await count(), ...shared, project };
  };
  return host.record(row).catch(() => {
  });
}
function actOf({ input }) {
  const given = Object.keys(input).filter((key) => key !== "file_path" && input[key] !== void 0);
  if (given.length === 0) return "plain";
  return Number(input.offset ?? 1) <= 1 && input.limit == null ? "whole" : "range";
}
async function recordRead(matter, memory, isWhole) {
  const { served, outcome } = memory;
  if (!served) return;
  const { offset, limit, allow_large } = matter.call.input;
  const first = Math.max(1, Number(offset) || 1);
  const last = first + (Number(limit) || Infinity) - 1;
  await record(matter, served, async () => {
    const source = served.refused ? void 0 : await loadSource(matter.host, matter.facts);
    const read = typeof source === "object" ? readTokens(source, first, last, allow_large ? Infinity : READ_CAP) : 0;
    const tokens = isWhole ? Math.max(read, served.baseline) : read;
    return { kind: isWhole ? "whole" : "range", tokens, baseline: 0, after: outcome };
  });
}
function servedAs({ text, skeleton, source }, { host, facts }) {
  const refused = facts.size > READ_REFUSES_BYTES;
  const baseline = refused ? 0 : readTokens(source);
  return {
    at: host.now(),
    baseline,
    refused,
    hidden: source.count - skeleton.shown,
    markers: text.match(MARKERS) ?? []
  };
}
async function offerSkeleton(matter) {
  const { host, path, facts } = matter;
  const answer = await judgeContent(host, path, facts, host.settings);
  if ("pass" in answer || !await host.mayRead(path, facts.realPath)) {
    return matter.memory.served ? passRead(matter, "whole") : PASS;
  }
  const served = servedAs(answer, matter);
  const { memory, isFirst } = await note(matter, "plain", served);
  if (rule(memory, "plain") === "pass") {
    if (isFirst) await recordRead(matter, memory, true);
    return PASS;
  }
  if (isFirst)
    await record(matter, served, async () => ({
      kind: "skeleton",
      tokens: estimateTokens(answer.text),
      baseline: served.baseline
    }));
  return { kind: "answer", text: answer.text, shown: answer.skeleton.shown, lines: answer.source.count };
}
async function passRead(matter, asked) {
  const isRefused = matter.facts.size > READ_REFUSES_BYTES && !matter.call.input.allow_large;
  const act = asked === "range" || isRefused ? "range" : "whole";
  if (!matter.memory.served && (act === "range" || matter.memory.has === "whole")) return PASS;
  const { memory, isFirst } = await note(matter, act);
  if (isFirst) await recordRead(matter, memory, act === "whole");
  return PASS;
}
async function strayMarker({ host, facts, events }, text) {
  const served = new Set(events.flatMap((event) => event.served?.markers ?? []));
  const markers = text.match(MARKERS)?.filter((marker) => served.has(marker)) ?? [];
  const source = markers.length > 0 ? await loadSource(host, facts) : "";
  return markers.find((marker) => typeof source === "string" || !source.text.includes(marker));
}
async function guardChange(matter, text) {
  const marker = await strayMarker(matter, text);
  if (marker) return { kind: "hold", text: markerText(matter.path, marker) };
  if (matter.call.tool !== "Write" || !matter.memory.served) return PASS;
  const { memory } = await note(matter, "write");
  if (rule(memory, "write") === "pass") return PASS;
  return { kind: "hold", text: blindWriteText(matter.path, matter.memory.served.hidden) };
}
async function route(host, call) {
  const { tool, input } = call;
  const path = input.file_path;
  const written = String((tool === "Write" ? input.content : input.new_string) ?? "");
  const matters = tool === "Read" || tool === "Write" || tool === "Edit" && written.includes("\u22EF");
  if (!matters || typeof path !== "string" || passByPath(path, host.settings)) return PASS;
  const facts = await host.stat(path);
  if (passByFacts(facts, host.settings)) return PASS;
  const events = await host.events(stateName(call.session, facts.realPath));
  const era = await host.era(
    call,
    events.findLast(({ agent }) => agent === call.agent)
  );
  const matter = { host, call, path, facts, events, era, memory: recall(events, call.agent, call.id, era.era) };
  if (tool !== "Read") return guardChange(matter, written);
  const act = actOf(call);
  return rule(matter.memory, act) === "skeleton" ? offerSkeleton(matter) : passRead(matter, act);
}
function decide(host, call) {
  return route(host, call).catch(() => PASS);
}
export {
  decide
};
