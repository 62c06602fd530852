// What each model charges, and from that what a token of context and a turn are worth. Dollars throughout.

export type CacheLifetime = '5m' | '1h';

export const LIFETIME_MS: Readonly<Record<CacheLifetime, number>> = { '5m': 300_000, '1h': 3_600_000 };

/** Dollars for a million tokens. */
export interface Rates {
  readonly input: number;
  readonly cacheRead: number;
  readonly write5m: number;
  readonly write1h: number;
  readonly output: number;
}

/** A model's rates, and the factors by which all of them rise. */
interface Tariff extends Rates {
  readonly fastMode?: number;
  readonly longPrompt?: { readonly overTokens: number; readonly factor: number };
}

function rates(input: number, cacheRead: number, write5m: number, write1h: number, output: number): Rates {
  return { input, cacheRead, write5m, write1h, output };
}

/** A model that is not in the table is priced as this one. */
export const DEFAULT_MODEL = 'claude-opus-5-6';
const DEFAULT_RATES = rates(4, 0.2, 5, 8, 20);

/** List prices as Claude Code counts them, by the models' names. An end-to-end test holds each row against it. */
export const TARIFFS: readonly (readonly [readonly string[], Tariff])[] = [
  [['opus-5-6', 'opus-5-5'], { ...DEFAULT_RATES, fastMode: 2 }],
  [['opus-5', 'opus-4-8'], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 2 }],
  [['opus-4-7', 'opus-4-6'], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 6 }],
  [['opus-4-5'], rates(5, 0.5, 6.25, 10, 25)],
  [['opus-4-1', 'opus-4-0', 'opus-4'], rates(15, 1.5, 18.75, 30, 75)],
  [['fable-5-2', 'mythos-5-2'], { ...rates(8, 0.2, 10, 16, 40), fastMode: 2 }],
  [['fable-5-1', 'mythos-5-1'], rates(10, 0.25, 12.5, 20, 50)],
  [['fable-5', 'mythos-5'], rates(10, 1, 12.5, 20, 50)],
  [['sonnet-5-6', 'sonnet-5-5'], rates(2, 0.1, 2.5, 4, 10)],
  [['sonnet-5'], rates(2, 0.2, 2.5, 4, 10)],
  [['sonnet-4-6', 'sonnet-4-5', 'sonnet-4-0', 'sonnet-4', '3-7-sonnet', '3-5-sonnet'], rates(3, 0.3, 3.75, 6, 15)],
  [['haiku-5-5'], { ...rates(0.1, 0.01, 0.125, 0.2, 0.5), longPrompt: { overTokens: 100_000, factor: 5 } }],
  [['haiku-4-5'], rates(1, 0.1, 1.25, 2, 5)],
  [['3-5-haiku'], rates(0.8, 0.08, 1, 1.6, 4)],
];

/** What inference that must stay in the United States costs more, and what one web search costs. */
const US_ONLY_FACTOR = 1.1;
export const WEB_SEARCH_DOLLARS = 0.01;

/** A model's name within its id, less what a provider puts around it and less its date. */
const MODEL_NAME = /\b3-\d-[a-z]+|\b(?:opus|sonnet|haiku|fable|mythos)(?:-\d\d?\b)+/;

const nameOf = (model: string): string => MODEL_NAME.exec(model.toLowerCase().replaceAll('.', '-'))?.[0] ?? '';

function tariffOf(model: string): Tariff | undefined {
  const name = nameOf(model);
  return TARIFFS.find(([names]) => names.includes(name))?.[1];
}

/** A gateway may answer under a name of its own, so only two names that we know can differ. */
export function isSameModel(a: string, b: string): boolean {
  return nameOf(a) === nameOf(b) || nameOf(a) === '' || nameOf(b) === '';
}

export const hasPrices = (model: string): boolean => tariffOf(model) !== undefined;

/** What the rates of one request depend on, besides its model. */
export interface Terms {
  readonly contextTokens?: number;
  readonly isFast?: boolean;
  readonly isUsOnly?: boolean;
}

export function ratesOf(model = '', { contextTokens = 0, isFast, isUsOnly }: Terms = {}): Rates {
  const tariff: Tariff = tariffOf(model) ?? DEFAULT_RATES;
  const { input, cacheRead, write5m, write1h, output, fastMode = 1, longPrompt } = tariff;
  const byLength = longPrompt && contextTokens > longPrompt.overTokens ? longPrompt.factor : 1;
  const factor = byLength * (isFast ? fastMode : 1) * (isUsOnly ? US_ONLY_FACTOR : 1);
  return rates(input * factor, cacheRead * factor, write5m * factor, write1h * factor, output * factor);
}

/** The middle of a usual session. The first is assumed only where the host does not tell. */
const USUAL_CONTEXT_TOKENS = 65_000;
export const USUAL_TURNS_LEFT = 40;
/** A trim comes late in a session, so fewer turns are assumed to follow it. */
export const TURNS_AFTER_TRIM = 30;
/** What the model writes in a turn that only reads: a little thought, and a tool call. */
export const TURN_OUTPUT_TOKENS = 250;

/** What a host knows of an agent at one moment. */
export interface Usage extends Terms {
  readonly model?: string;
  readonly cacheLifetime?: CacheLifetime;
}

export interface Prices {
  /** One more token in the context: it is written to the cache once, and read again in each later turn. */
  readonly token: number;
  /** One more turn: the context is read again, and a call is written. */
  readonly turn: number;
}

export function pricesAt(usage: Usage): Prices {
  const { cacheRead, write5m, write1h, output } = ratesOf(usage.model, usage);
  return {
    token: ((usage.cacheLifetime === '1h' ? write1h : write5m) + cacheRead * USUAL_TURNS_LEFT) / 1e6,
    turn: (cacheRead * (usage.contextTokens || USUAL_CONTEXT_TOKENS) + output * TURN_OUTPUT_TOKENS) / 1e6,
  };
}
