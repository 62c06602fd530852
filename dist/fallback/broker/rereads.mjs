// src/broker/rereads.ts
import { stateName } from "./places.mjs";
var SUBJECT = "rereads";
async function rereadsIn(host, call) {
  const events = await host.events.read(stateName(call.session, SUBJECT));
  const rereads = events.filter((event) => event.act === "read" && event.isWhole).length;
  return { skeletons: events.length - rereads, rereads };
}
async function countRereads(host, call, event, booking) {
  const { kind, cause, after, refused } = booking;
  if (cause !== "skeleton" || refused || kind === "range" || after === "whole") return;
  const { v, agent, by, compactions, bookmark } = event;
  const entry = { v, agent, call: call.id, by, compactions, bookmark, spans: [], isWhole: kind === "whole" };
  await host.events.append(stateName(call.session, SUBJECT), { ...entry, act: "read" }, false);
}
export {
  countRereads,
  rereadsIn
};
