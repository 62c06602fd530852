// src/policy/memory.ts
import { covers, EVERY_LINE, joined, LAST_LINE, overlaps } from "../text/spans.mjs";
var NO_MEMORY = {
  spans: [],
  isAnswered: false,
  isBlind: false,
  isWarned: false,
  compactions: 0,
  added: [],
  markers: []
};
function hasChanged({ stamp }, now) {
  return stamp !== void 0 && now !== void 0 && (stamp.size !== now.size || stamp.modified !== now.modified);
}
function heldSpans(memory, now) {
  return hasChanged(memory, now) ? [] : memory.spans;
}
function afterCompactions(memory, compactions) {
  if (compactions <= memory.compactions) return memory;
  return { ...memory, spans: [], added: [], isAnswered: false, isWarned: false, compactions };
}
function afterSeeing(memory, seen, stamp) {
  if (seen.length === 0) return memory;
  const spans = joined([...heldSpans(memory, stamp), ...seen]);
  const hasAll = covers(spans, EVERY_LINE);
  return {
    ...memory,
    spans,
    stamp,
    isAnswered: memory.isAnswered || hasAll,
    isBlind: memory.isBlind && !hasAll,
    isWarned: memory.isWarned && !hasChanged(memory, stamp)
  };
}
function afterFollowUp(memory, isWhole, followedAt) {
  if (!memory.served || memory.outcome === "whole") return memory;
  return { ...memory, outcome: isWhole ? "whole" : "range", followedAt };
}
function afterReading(memory, { spans, isWhole, wasDeclined = false, stamp, moment }) {
  const seen = afterFollowUp(afterSeeing(memory, spans, stamp), isWhole, moment);
  const added = memory.added.filter((each) => !spans.some((span) => overlaps(span, each)));
  return { ...seen, isAnswered: seen.isAnswered || isWhole || wasDeclined, added };
}
function afterWriting(memory, stamp) {
  return { ...afterSeeing(memory, [EVERY_LINE], stamp), added: [] };
}
function moved(spans, { first, last, shift }) {
  const move = (line) => line >= last && line < LAST_LINE ? line + shift : line;
  return joined([...spans, { first, last }]).map((span) => ({
    first: span.first > last ? span.first + shift : span.first,
    last: move(span.last)
  }));
}
function afterEditing(memory, replacement, stamp) {
  const kept = covers(memory.spans, EVERY_LINE) ? memory.spans : [];
  return { ...memory, spans: replacement ? moved(memory.spans, replacement) : kept, stamp, added: [] };
}
function after(memory, event) {
  switch (event.act) {
    case "skeleton": {
      const { served, spans, otherwise, stamp } = event;
      if (memory.isAnswered)
        return afterReading(memory, { ...event, act: "read", spans: otherwise, isWhole: otherwise.length > 0 });
      const flags = { isAnswered: true, isBlind: !served.isFold, isWarned: false };
      return {
        ...afterSeeing(memory, spans, stamp),
        ...flags,
        stamp,
        served,
        outcome: "skeleton",
        followedAt: void 0
      };
    }
    case "read":
      return afterReading(memory, event);
    case "search": {
      const seen = afterSeeing(memory, [...event.spans, ...event.added], event.stamp);
      return { ...afterFollowUp(seen, false, event.moment), added: [...memory.added, ...event.added] };
    }
    case "held":
      return memory.isWarned ? afterWriting(memory, void 0) : { ...memory, isWarned: true };
    case "written":
      return afterWriting(memory, event.stamp);
    case "edited":
      return afterEditing(memory, event.replacement, event.stamp);
  }
}
function recall(events, { agent, call, compactions }, inherited = NO_MEMORY) {
  const markers = events.flatMap((event) => event.act === "skeleton" ? event.served.markers : []);
  let memory = { ...inherited, compactions: 0, markers: [...inherited.markers, ...markers] };
  const counted = /* @__PURE__ */ new Set();
  for (const event of events) {
    if (event.agent !== agent || counted.has(event.call)) continue;
    memory = afterCompactions(memory, event.compactions);
    if (event.call === call) return memory;
    counted.add(event.call);
    memory = after(memory, event);
  }
  return afterCompactions(memory, compactions);
}
export {
  NO_MEMORY,
  hasChanged,
  heldSpans,
  recall
};
