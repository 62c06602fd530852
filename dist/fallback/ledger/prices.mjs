// src/ledger/prices.ts
function rates(input, cacheRead, write5m, write1h, output) {
  return { input, cacheRead, write5m, write1h, output };
}
var DEFAULT_MODEL = "claude-opus-5-6";
var DEFAULT_RATES = rates(4, 0.2, 5, 8, 20);
var TARIFFS = [
  [["opus-5-6", "opus-5-5"], { ...DEFAULT_RATES, fastMode: 2 }],
  [["opus-5", "opus-4-8"], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 2 }],
  [["opus-4-7", "opus-4-6"], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 6 }],
  [["opus-4-5"], rates(5, 0.5, 6.25, 10, 25)],
  [["opus-4-1", "opus-4-0", "opus-4"], rates(15, 1.5, 18.75, 30, 75)],
  [["fable-5-2", "mythos-5-2"], { ...rates(8, 0.2, 10, 16, 40), fastMode: 2 }],
  [["fable-5-1", "mythos-5-1"], rates(10, 0.25, 12.5, 20, 50)],
  [["fable-5", "mythos-5"], rates(10, 1, 12.5, 20, 50)],
  [["sonnet-5-6", "sonnet-5-5"], rates(2, 0.1, 2.5, 4, 10)],
  [["sonnet-5"], rates(2, 0.2, 2.5, 4, 10)],
  [["sonnet-4-6", "sonnet-4-5", "sonnet-4-0", "sonnet-4", "3-7-sonnet", "3-5-sonnet"], rates(3, 0.3, 3.75, 6, 15)],
  [["haiku-5-5"], { ...rates(0.1, 0.01, 0.125, 0.2, 0.5), longPrompt: { overTokens: 1e5, factor: 5 } }],
  [["haiku-4-5"], rates(1, 0.1, 1.25, 2, 5)],
  [["3-5-haiku"], rates(0.8, 0.08, 1, 1.6, 4)]
];
var US_ONLY_FACTOR = 1.1;
var WEB_SEARCH_DOLLARS = 0.01;
var MODEL_NAME = /\b3-\d-[a-z]+|\b(?:opus|sonnet|haiku|fable|mythos)(?:-\d\d?\b)+/;
function tariffOf(model) {
  const [name = ""] = MODEL_NAME.exec(model.toLowerCase().replaceAll(".", "-")) ?? [];
  return TARIFFS.find(([names]) => names.includes(name))?.[1];
}
var hasPrices = (model) => tariffOf(model) !== void 0;
function ratesOf(model = "", { contextTokens = 0, isFast, isUsOnly } = {}) {
  const tariff = tariffOf(model) ?? DEFAULT_RATES;
  const { input, cacheRead, write5m, write1h, output, fastMode = 1, longPrompt } = tariff;
  const byLength = longPrompt && contextTokens > longPrompt.overTokens ? longPrompt.factor : 1;
  const factor = byLength * (isFast ? fastMode : 1) * (isUsOnly ? US_ONLY_FACTOR : 1);
  return rates(input * factor, cacheRead * factor, write5m * factor, write1h * factor, output * factor);
}
var USUAL_CONTEXT_TOKENS = 65e3;
var USUAL_TURNS_LEFT = 40;
var TURN_OUTPUT_TOKENS = 250;
function pricesAt(usage) {
  const { cacheRead, write5m, write1h, output } = ratesOf(usage.model, usage);
  return {
    token: ((usage.cacheLifetime === "1h" ? write1h : write5m) + cacheRead * USUAL_TURNS_LEFT) / 1e6,
    turn: (cacheRead * (usage.contextTokens || USUAL_CONTEXT_TOKENS) + output * TURN_OUTPUT_TOKENS) / 1e6
  };
}
export {
  DEFAULT_MODEL,
  TARIFFS,
  TURN_OUTPUT_TOKENS,
  WEB_SEARCH_DOLLARS,
  hasPrices,
  pricesAt,
  ratesOf
};
