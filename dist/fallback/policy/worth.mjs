// src/policy/worth.ts
import { pricesAt } from "../ledger/prices.mjs";
import { grouped } from "../text/format.mjs";
import { baseName, suffixOf } from "../text/paths.mjs";
var RANGE_TOKENS = 2500;
var CHANCE_OF_WHOLE = { code: 0.15, prose: 0.6, readThrough: 0.9 };
var PROSE = /^(?:md|mdx|markdown|mdown)$/;
var REFERENCE = /change|history|news|release|reference|api|faq|glossary/i;
var PLAN = /(?<![a-z])(?:plan|spec(?:ification)?|design|proposal|rfc|adr|prd|requirement|task|todo|roadmap)s?(?![a-z])/i;
var LINE_BY_LINE = /(?<![\w./-])(?:review|audit|proofread|translate|rewrite)(?![\w./-])/i;
var REREADS_TO_BACK_OFF = 3;
function isBackingOff({ skeletons = 0, rereads = 0 }) {
  return rereads >= REREADS_TO_BACK_OFF && rereads > skeletons / 2;
}
function chanceOfWhole(path, prompt = "") {
  const name = baseName(path);
  if (prompt.includes(name) && LINE_BY_LINE.test(prompt)) return CHANCE_OF_WHOLE.readThrough;
  if (!PROSE.test(suffixOf(path))) return CHANCE_OF_WHOLE.code;
  if (PLAN.test(path.split(/[\\/]/).slice(-3).join("/"))) return CHANCE_OF_WHOLE.readThrough;
  return REFERENCE.test(name) ? CHANCE_OF_WHOLE.code : CHANCE_OF_WHOLE.prose;
}
function estimate(path, baseline, skeleton, situation) {
  const prices = pricesAt(situation);
  const chance = chanceOfWhole(path, situation.prompt);
  const laterReads = chance * baseline + (1 - chance) * Math.min(RANGE_TOKENS, baseline);
  const turn = prices.turn / prices.token;
  return { saved: baseline - skeleton, turn, laterReads, pays: baseline - skeleton > turn + laterReads };
}
function estimateClause({ saved, turn, laterReads, pays }) {
  return `its skeleton saves about ${grouped(saved)} tokens, which is ${pays ? "more" : "no more"} than the ${grouped(turn + laterReads)} that should follow (${grouped(turn)} for one more turn, ${grouped(laterReads)} in later reads)`;
}
export {
  estimate,
  estimateClause,
  isBackingOff
};
