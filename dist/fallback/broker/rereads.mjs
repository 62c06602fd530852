// src/broker/rereads.ts
import { stateName } from "./places.mjs";
var SUBJECT = "rereads";
async function rereadsIn(host, call) {
  const events = await host.events.read(stateName(call.session, SUBJECT));
  const rereads = events.filter((event) => event.act === "read" && event.isWhole).length;
  return { skeletons: events.length - rereads, rereads };
}
async function countRereads(host, call, booking) {
  const { kind, cause, after, refused } = booking;
  if (cause !== "skeleton" || refused || kind === "range" || after === "whole") return;
  const common = { v: 2, agent: call.agent, call: call.id, by: host.nonce, compactions: 0, bookmark: 0 };
  const event = { ...common, act: "read", spans: [], isWhole: kind === "whole" };
  await host.events.append(stateName(call.session, SUBJECT), event, false);
}
export {
  countRereads,
  rereadsIn
};
