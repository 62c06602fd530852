// src/policy/events.ts
import { EVERY_LINE } from "../text/spans.mjs";
function migrated({ act, era, seen, served, agent, call, by }) {
  const common = { v: 2, agent, call, by, compactions: era, bookmark: seen };
  if (act === "write") return { ...common, act: "held" };
  if (act === "range") return { ...common, act: "read", spans: [], isWhole: false };
  if (served) return { ...common, act: "skeleton", served, spans: [], otherwise: served.refused ? [] : [EVERY_LINE] };
  return { ...common, act: "read", spans: [EVERY_LINE], isWhole: true };
}
function parseEvents(text) {
  return text.split("\n").flatMap((line) => {
    try {
      const event = line ? JSON.parse(line) : void 0;
      if (event?.v === 1) return migrated(event);
      return event?.v === 2 ? event : [];
    } catch {
      return [];
    }
  });
}
export {
  parseEvents
};
