// src/broker/broker.ts
import { loadSource } from "../policy/files.mjs";
import { recall } from "../policy/memory.mjs";
import { plan } from "../policy/plan.mjs";
import { stateName } from "./places.mjs";
import { countRereads, rereadsIn } from "./rereads.mjs";
var LET_PASS = { kind: "pass" };
function once(load) {
  let result;
  return () => result ??= load();
}
function fileOf(files, path, facts, scanBytes) {
  return {
    ...facts,
    path,
    source: once(() => loadSource(files, facts, scanBytes)),
    excerpt: async (offset, length) => new TextDecoder().decode(await files.read(facts.realPath, length, offset))
  };
}
async function openFile(host, path) {
  return fileOf(host, path, await host.stat(path), host.profile.scanBytes);
}
function placeholderFile(host, path) {
  return fileOf(host, path, { realPath: path, kind: "missing", size: 0, modified: 0 }, 0);
}
async function book(host, call, path, { bookings = [] }) {
  const { session, agent } = call;
  const record = async (booking) => {
    const where = { host: host.profile.id, session, agent, path, project: await host.project() };
    await host.record({ v: booking.cause === "skeleton" ? 1 : 2, at: host.now(), ...booking, ...where });
  };
  await Promise.allSettled(bookings.flatMap((booking) => [record(booking), countRereads(host, call, booking)]));
}
async function inheritedFor(host, call, request, file, own) {
  const mayBeBlind = request.kind === "write" && !own.served && !own.isAnswered && file.size > host.settings.minLines;
  return mayBeBlind ? (await import("./forks.mjs")).inheritedMemory(host, call, file.realPath) : void 0;
}
async function propose(host, call, request, file) {
  const name = stateName(call.session, file.realPath);
  const events = await host.events.read(name);
  const last = events.findLast(({ agent }) => agent === call.agent);
  const position = await host.position(call, last);
  const viewpoint = { agent: call.agent, call: call.id, compactions: position.compactions };
  const inherited = await inheritedFor(host, call, request, file, recall(events, viewpoint));
  const situation = once(
    async () => Object.assign({}, ...await Promise.all([host.situation(call), rereadsIn(host, call)]))
  );
  const context = {
    file,
    settings: host.settings,
    profile: host.profile,
    now: host.now(),
    situation
  };
  const planAfter = (log) => plan(request, { ...context, memory: recall(log, viewpoint, inherited) });
  const decision = await planAfter(events);
  async function accept() {
    const { action, change } = decision;
    if (!change) return book(host, call, file.realPath, decision).then(() => action);
    const event = { v: 2, agent: call.agent, call: call.id, by: host.nonce, ...position, ...change };
    const isSkeleton = change.act === "skeleton" && !change.served.isFold;
    const log = await host.events.append(name, event, isSkeleton).catch((error) => {
      if (isSkeleton) throw error;
    });
    if (!log) return action.kind === "hold" && await host.conversationHas(call, action.text) ? LET_PASS : action;
    const ofCall = log.filter((each) => each.call === call.id && each.agent === call.agent);
    if (ofCall.length === 0) throw new Error("the event was not stored");
    const final = log.indexOf(ofCall[0]) > events.length ? await planAfter(log) : decision;
    const isFirst = ofCall[0].by === host.nonce && ofCall.findLastIndex(({ by }) => by === host.nonce) === 0;
    if (isFirst) await book(host, call, file.realPath, final);
    return final.action;
  }
  return { ...decision, accept };
}
async function decide(host, call, file, request) {
  try {
    return await (await propose(host, call, request, typeof file === "string" ? await openFile(host, file) : file)).accept();
  } catch {
    return LET_PASS;
  }
}
export {
  LET_PASS,
  decide,
  fileOf,
  openFile,
  placeholderFile,
  propose
};
