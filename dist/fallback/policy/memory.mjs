// src/policy/memory.ts
var AFTER_COMPACTION = {
  nothing: "nothing",
  outlined: "forgotten",
  forgotten: "forgotten",
  whole: "nothing"
};
function inEra(memory, era) {
  return era > memory.era ? { ...memory, has: AFTER_COMPACTION[memory.has], warned: false, era } : memory;
}
function rule({ has, warned }, act) {
  if (act === "plain") return has === "nothing" || has === "forgotten" ? "skeleton" : "pass";
  return act === "write" && !warned && (has === "outlined" || has === "forgotten") ? "hold" : "pass";
}
function after(memory, { act, served }) {
  const ruling = rule(memory, act);
  if (ruling === "skeleton" && served)
    return { ...memory, has: "outlined", warned: false, served, outcome: "skeleton" };
  if (ruling === "hold") return { ...memory, warned: true };
  if (act === "write") return memory.warned ? { ...memory, has: "whole" } : memory;
  if (act === "range") return memory.outcome === "skeleton" ? { ...memory, outcome: "range" } : memory;
  return { ...memory, has: "whole", outcome: memory.served && "whole" };
}
function recall(events, agent, call, era) {
  let memory = { has: "nothing", warned: false, era: 0 };
  const calls = /* @__PURE__ */ new Set();
  for (const event of events) {
    if (event.agent !== agent || calls.has(event.call)) continue;
    memory = inEra(memory, event.era);
    if (event.call === call) return memory;
    calls.add(event.call);
    memory = after(memory, event);
  }
  return inEra(memory, era);
}
function parseEvents(text) {
  return text.split("\n").flatMap((line) => {
    try {
      const event = line ? JSON.parse(line) : void 0;
      return event?.v === 1 ? event : [];
    } catch {
      return [];
    }
  });
}
export {
  parseEvents,
  recall,
  rule
};
