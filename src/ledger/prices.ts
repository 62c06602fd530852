// What each model charges, and from that what a token of context and a turn are worth. Dollars throughout.

export type CacheLifetime = '5m' | '1h';

/** Dollars for a million tokens. */
export interface Rates {
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: Readonly<Record<CacheLifetime, number>>;
  readonly output: number;
}

function rates(input: number, cacheRead: number, write5m: number, write1h: number, output: number): Rates {
  return { input, cacheRead, cacheWrite: { '5m': write5m, '1h': write1h }, output };
}

/** A model that is not in the table is priced as this one. */
export const DEFAULT_MODEL = 'claude-opus-5-6';
const DEFAULT_RATES = rates(4, 0.2, 5, 8, 20);

/** The first pattern that matches a model's id gives its rates. */
const RATES: readonly (readonly [RegExp, Rates])[] = [
  [/opus-5-6/, DEFAULT_RATES],
  [/sonnet-5-6/, rates(2, 0.1, 2.5, 4, 10)],
  [/haiku-5-5/, rates(0.1, 0.01, 0.125, 0.2, 0.5)],
  [/opus-4-[5-9](?!\d)/, rates(5, 0.5, 6.25, 10, 25)],
  [/opus-4|3-opus/, rates(15, 1.5, 18.75, 30, 75)],
  [/sonnet-4|3-[57]-sonnet/, rates(3, 0.3, 3.75, 6, 15)],
  [/haiku-4-5/, rates(1, 0.1, 1.25, 2, 5)],
  [/3-5-haiku/, rates(0.8, 0.08, 1, 1.6, 4)],
];

export function ratesOf(model = ''): Rates {
  const id = model.toLowerCase().replaceAll('.', '-');
  return RATES.find(([pattern]) => pattern.test(id))?.[1] ?? DEFAULT_RATES;
}

/** The middle of a usual session. The first is assumed only where the host does not tell. */
const USUAL_CONTEXT_TOKENS = 65_000;
const USUAL_TURNS_LEFT = 40;
/** What the model writes in a turn that only reads: a little thought, and a tool call. */
const TURN_OUTPUT_TOKENS = 250;

/** What a host knows of an agent at one moment. */
export interface Usage {
  readonly model?: string;
  readonly cacheLifetime?: CacheLifetime;
  readonly contextTokens?: number;
}

export interface Prices {
  /** One more token in the context: it is written to the cache once, and read again in each later turn. */
  readonly token: number;
  /** One more turn: the context is read again, and a call is written. */
  readonly turn: number;
}

export function pricesAt({ model, cacheLifetime = '5m', contextTokens }: Usage): Prices {
  const { cacheRead, cacheWrite, output } = ratesOf(model);
  return {
    token: (cacheWrite[cacheLifetime] + cacheRead * USUAL_TURNS_LEFT) / 1e6,
    turn: (cacheRead * (contextTokens || USUAL_CONTEXT_TOKENS) + output * TURN_OUTPUT_TOKENS) / 1e6,
  };
}
