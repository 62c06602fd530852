// src/policy/output.ts
import { isRunLog } from "../fold/classify.mjs";
import { foldOutput } from "../fold/fold.mjs";
import { pricesAt } from "../ledger/prices.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { counted, grouped, rounded } from "../text/format.mjs";
import { EVERY_LINE } from "../text/spans.mjs";
import { maxLinesIn } from "./files.mjs";
import { foldText } from "./messages.mjs";
import { PASS } from "./request.mjs";
var FOLD_BYTES = 8e3;
async function planOutput({ text: output, hostText }, context) {
  const { file, settings, profile, now } = context;
  if (output.length > profile.scanBytes || !isRunLog(output)) return PASS;
  const lines = output.trimEnd().split("\n").length;
  if (lines > maxLinesIn(profile.scanBytes)) return PASS;
  const fold = foldOutput(output, { maxLines: settings.foldCap, maxBytes: FOLD_BYTES }).trimEnd();
  const text = foldText(fold, lines, file.path);
  if (text.length > output.length / 2) return PASS;
  const refused = hostText.length < FOLD_BYTES && hostText.length < output.length;
  const tokens = estimateTokens(text);
  const baseline = refused ? 0 : estimateTokens(hostText);
  const saving = refused ? "" : `, about ${grouped(rounded(baseline - tokens))} tokens saved`;
  const note = `fold: ${grouped(fold.split("\n").length)} of ${counted(lines, "line")}${saving}`;
  const served = { at: now, baseline, refused, markers: [], isFold: true };
  const prices = pricesAt(await context.situation());
  return {
    action: { kind: "replace", text, note },
    change: { act: "skeleton", served, spans: [], otherwise: [EVERY_LINE] },
    bookings: [{ kind: "fold", cause: "fold", tokens, baseline, servedAt: now, refused, prices }]
  };
}
export {
  planOutput
};
