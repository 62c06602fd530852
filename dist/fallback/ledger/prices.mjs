// src/ledger/prices.ts
function rates(input, cacheRead, write5m, write1h, output) {
  return { input, cacheRead, cacheWrite: { "5m": write5m, "1h": write1h }, output };
}
var DEFAULT_MODEL = "claude-opus-5-6";
var DEFAULT_RATES = rates(4, 0.2, 5, 8, 20);
var RATES = [
  [/opus-5-6/, DEFAULT_RATES],
  [/sonnet-5-6/, rates(2, 0.1, 2.5, 4, 10)],
  [/haiku-5-5/, rates(0.1, 0.01, 0.125, 0.2, 0.5)],
  [/opus-4-[5-9](?!\d)/, rates(5, 0.5, 6.25, 10, 25)],
  [/opus-4|3-opus/, rates(15, 1.5, 18.75, 30, 75)],
  [/sonnet-4|3-[57]-sonnet/, rates(3, 0.3, 3.75, 6, 15)],
  [/haiku-4-5/, rates(1, 0.1, 1.25, 2, 5)],
  [/3-5-haiku/, rates(0.8, 0.08, 1, 1.6, 4)]
];
function ratesOf(model = "") {
  const id = model.toLowerCase().replaceAll(".", "-");
  return RATES.find(([pattern]) => pattern.test(id))?.[1] ?? DEFAULT_RATES;
}
var USUAL_CONTEXT_TOKENS = 65e3;
var USUAL_TURNS_LEFT = 40;
var TURN_OUTPUT_TOKENS = 250;
function pricesAt({ model, cacheLifetime = "5m", contextTokens }) {
  const { cacheRead, cacheWrite, output } = ratesOf(model);
  return {
    token: (cacheWrite[cacheLifetime] + cacheRead * USUAL_TURNS_LEFT) / 1e6,
    turn: (cacheRead * (contextTokens || USUAL_CONTEXT_TOKENS) + output * TURN_OUTPUT_TOKENS) / 1e6
  };
}
export {
  DEFAULT_MODEL,
  pricesAt,
  ratesOf
};
