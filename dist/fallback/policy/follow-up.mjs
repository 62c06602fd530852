// src/policy/follow-up.ts
import { readTokens } from "../ledger/cost.mjs";
import { pricesAt } from "../ledger/prices.mjs";
var SAME_TURN_MS = 1500;
function isSameTurn(before, now) {
  if (!before) return false;
  return now.contextTokens ? now.contextTokens === before.contextTokens : now.at - before.at < SAME_TURN_MS;
}
async function followUp(spans, isWhole, caps, { file, memory, now, situation }) {
  const { served, outcome } = memory;
  if (!served) return { bookings: [] };
  const [source, usage] = await Promise.all([served.refused ? "" : file.source(), situation()]);
  const read = typeof source === "string" ? 0 : spans.reduce((sum, span) => sum + readTokens(source, caps, span), 0);
  const moment = { at: now, contextTokens: usage.contextTokens };
  const booking = {
    kind: isWhole ? "whole" : "range",
    cause: served.isFold ? "fold" : "skeleton",
    tokens: isWhole ? Math.max(read, served.baseline) : read,
    baseline: 0,
    after: outcome,
    servedAt: served.at,
    refused: served.refused,
    turns: isSameTurn(memory.followedAt, moment) ? 0 : 1,
    prices: pricesAt(usage)
  };
  return { bookings: [booking], moment };
}
export {
  followUp
};
