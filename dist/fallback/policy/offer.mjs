// src/policy/offer.ts
import { readTokens } from "../ledger/cost.mjs";
import { pricesAt } from "../ledger/prices.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { LOG, skeletonOfFile } from "../skeleton/of-file.mjs";
import { MARKERS } from "../skeleton/render.mjs";
import { byteLength } from "../text/bytes.mjs";
import { counted, grouped, rounded } from "../text/format.mjs";
import { suffixOf } from "../text/paths.mjs";
import { isTooLarge, isWhatWasShown, stampOf } from "./files.mjs";
import { focusOf } from "./focus.mjs";
import { logEndsText, skeletonText } from "./messages.mjs";
import { estimate, estimateClause, isBackingOff } from "./worth.mjs";
function flawOf(skeleton, source, text) {
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return "it has no definition to show";
  if (skeleton.partial) return "its outline is partial, so a skeleton would mislead";
  return source.printedLength() < 2 * byteLength(text) ? "its skeleton would save less than half" : void 0;
}
async function endsOfLog({ file, settings, profile }) {
  const length = Math.floor(settings.maxBytes / 2);
  const [start, end] = await Promise.all([file.excerpt(0, length), file.excerpt(file.size - length, length)]);
  if ((start + end).includes("\0")) return "it is binary";
  const text = logEndsText(
    file,
    start.slice(0, start.lastIndexOf("\n") + 1 || void 0),
    end.slice(end.indexOf("\n") + 1),
    profile
  );
  const reason = "it is too large to scan, so it gets its start and its end";
  return { text, note: "log: its start and its end", tokens: estimateTokens(text), baseline: 0, reason };
}
async function answerFor(context, situation, caps) {
  const { file, settings, profile } = context;
  const source = await file.source();
  if (typeof source === "string") {
    const isLargeLog = isTooLarge(source) && suffixOf(file.path) === LOG;
    return isLargeLog && !caps ? endsOfLog(context) : `it ${source}`;
  }
  const baseline = caps ? readTokens(source, caps) : 0;
  const isPriced = settings.weighsPrices && caps !== void 0;
  if (isPriced && isBackingOff(situation)) return "this session keeps reading files whole after their skeletons";
  const skeleton = await skeletonOfFile(file.path, source, settings, focusOf(situation));
  const text = skeletonText(file, source.count, skeleton, profile);
  const flaw = flawOf(skeleton, source, text);
  if (flaw) return flaw;
  const tokens = estimateTokens(text);
  const sum = estimate(file.path, baseline, tokens, situation);
  if (isPriced && !sum.pays) return estimateClause(sum);
  const saving = caps ? `, about ${grouped(rounded(baseline - tokens))} tokens saved` : "";
  const note = `skeleton: ${grouped(skeleton.shown)} of ${counted(source.count, "line")}${saving}`;
  const byLength = `it has ${counted(source.count, "line")}, over ${settings.minLines} (CB_MIN_LINES)`;
  return {
    text,
    note,
    skeleton,
    tokens,
    baseline,
    reason: isPriced ? `${byLength}, and ${estimateClause(sum)}` : byLength
  };
}
async function offerSkeleton(request, context, caps, otherwise) {
  const { file, now } = context;
  const [source, situation] = await Promise.all([file.source(), context.situation()]);
  const shown = request.shown?.text;
  if (shown !== void 0 && typeof source !== "string" && !isWhatWasShown(source, shown))
    return "the result differs from the file";
  const refused = otherwise.length === 0;
  const answer = await answerFor(context, situation, refused ? void 0 : caps);
  if (typeof answer === "string") return answer;
  const { text, note, tokens, baseline, skeleton } = answer;
  const served = { at: now, baseline, refused, markers: text.match(MARKERS) ?? [] };
  return {
    action: { kind: "replace", text, note },
    change: { act: "skeleton", served, spans: skeleton?.spans ?? [], otherwise, stamp: stampOf(file) },
    bookings: [
      { kind: "skeleton", cause: "skeleton", tokens, baseline, servedAt: now, refused, prices: pricesAt(situation) }
    ]
  };
}
export {
  answerFor,
  offerSkeleton
};
