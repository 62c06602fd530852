// src/policy/hits.ts
import { pricesAt } from "../ledger/prices.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { withHeadings } from "../shell/headings.mjs";
import { grouped, rounded } from "../text/format.mjs";
import { PASS } from "./request.mjs";
var LEAST_SAVING_CHARS = 100;
function withShortPaths(output) {
  const text = withHeadings(output);
  return output.length - text.length < LEAST_SAVING_CHARS ? void 0 : text;
}
async function planHits({ text: output }, { now, situation }) {
  const text = withShortPaths(output);
  if (text === void 0) return PASS;
  const [baseline, tokens] = [output, text].map(estimateTokens);
  const note = `search: each path once, about ${grouped(rounded(baseline - tokens))} tokens saved`;
  const prices = pricesAt(await situation());
  return {
    action: { kind: "replace", text, note },
    bookings: [{ kind: "paths", cause: "paths", tokens, baseline, servedAt: now, refused: false, prices }]
  };
}
export {
  planHits,
  withShortPaths
};
