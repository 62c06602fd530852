// src/broker/forks.ts
import { recall } from "../policy/memory.mjs";
import { SKELETON_OPENING } from "../policy/messages.mjs";
import { isStateOf, stateName } from "./places.mjs";
async function inheritedMemory(host, call, realPath) {
  if (!await host.conversationHas(call, SKELETON_OPENING)) return void 0;
  const ownName = stateName(call.session, realPath);
  const names = /* @__PURE__ */ new Set([...(await host.events.names()).filter((name) => isStateOf(name, realPath)), ownName]);
  const logs = [];
  for (const name of names) {
    const log = [];
    for (const event of await host.events.read(name)) {
      const isOwn = name === ownName && event.agent === call.agent;
      if (!isOwn && await host.conversationHas(call, event.call)) log.push({ ...event, agent: "" });
    }
    logs.push(log);
  }
  const hasSkeleton = (log) => Number(log.some(({ act }) => act === "skeleton"));
  const events = logs.sort((a, b) => hasSkeleton(b) - hasSkeleton(a)).flat();
  return recall(events, { agent: "", call: call.id, compactions: 0 });
}
export {
  inheritedMemory
};
