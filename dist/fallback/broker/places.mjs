// src/broker/places.ts
var STATE_LIFETIME = 30 * 24 * 60 * 60 * 1e3;
var PRUNED_AT_ONCE = 200;
function expiryCandidates(files) {
  const start = Math.floor(Math.random() * files.length);
  return [...files.slice(start), ...files.slice(0, start)].slice(0, PRUNED_AT_ONCE);
}
function placesIn({ XDG_CACHE_HOME: cache, HOME, USERPROFILE }) {
  const home = HOME || USERPROFILE;
  const isAbsolute = cache !== void 0 && /^(?:[A-Za-z]:)?[\\/]/.test(cache);
  if (!isAbsolute && !home) throw new Error("neither HOME nor XDG_CACHE_HOME is set");
  const folder = `${isAbsolute ? cache : `${home}/.cache`}/context-broker`;
  return { ledger: `${folder}/ledger.jsonl`, ledgerParts: `${folder}/ledger.d`, state: `${folder}/state` };
}
function digest(text) {
  let high = 2166136261;
  let low = 2654435769;
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 16777619);
    low = Math.imul(low ^ text.charCodeAt(at), 1540483477) ^ high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
function isStateOf(name, subject) {
  return name.endsWith(`-${digest(subject)}.jsonl`);
}
function stateName(session, subject) {
  return `${digest(session)}-${digest(subject)}.jsonl`;
}
export {
  STATE_LIFETIME,
  expiryCandidates,
  isStateOf,
  placesIn,
  stateName
};
