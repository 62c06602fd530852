// Whether a skeleton is likely to pay for the turn and the reads that nearly always follow it.
import { pricesAt } from '../ledger/prices.ts';
import type { Tally } from '../memory/notes.ts';
import type { Situation } from '../session/context.ts';
import { grouped } from '../text/format.ts';
import { baseName, suffixOf } from '../text/paths.ts';

/** The ranges that an agent goes on to read after a skeleton, in tokens. */
const RANGE_TOKENS = 2500;

/** How likely the agent is to want all of a file after its skeleton. */
const CHANCE_OF_WHOLE = { code: 0.15, prose: 0.6, readThrough: 0.9 };

const PROSE = /^(?:md|mdx|markdown|mdown)$/;
/** Prose that is consulted like a dictionary, and prose that is read from start to end. */
const REFERENCE = /change|history|news|release|reference|api|faq|glossary/i;
const PLAN =
  /(?<![a-z])(?:plan|spec(?:ification)?|design|proposal|rfc|adr|prd|requirement|task|todo|roadmap)s?(?![a-z])/i;
/** Work that takes every line of the file that the prompt names. */
const LINE_BY_LINE = /(?<![\w./-])(?:review|audit|proofread|translate|rewrite)(?![\w./-])/i;

/** After this many whole re-reads, if they are most of its skeletons, a session gets no more. */
const REREADS_TO_BACK_OFF = 3;

export function isBackingOff({ skeletons, rereads }: Tally): boolean {
  return rereads >= REREADS_TO_BACK_OFF && rereads > skeletons / 2;
}

function chanceOfWhole(path: string, prompt = ''): number {
  const name = baseName(path);
  if (prompt.includes(name) && LINE_BY_LINE.test(prompt)) return CHANCE_OF_WHOLE.readThrough;
  if (!PROSE.test(suffixOf(path))) return CHANCE_OF_WHOLE.code;
  if (PLAN.test(path.split(/[\\/]/).slice(-3).join('/'))) return CHANCE_OF_WHOLE.readThrough;
  return REFERENCE.test(name) ? CHANCE_OF_WHOLE.code : CHANCE_OF_WHOLE.prose;
}

/** Both sides of the decision, in tokens. */
export interface Estimate {
  readonly saved: number;
  readonly turn: number;
  readonly laterReads: number;
  readonly pays: boolean;
}

export function estimate(path: string, baseline: number, skeleton: number, situation: Situation): Estimate {
  const prices = pricesAt(situation);
  const chance = chanceOfWhole(path, situation.prompt);
  const laterReads = chance * baseline + (1 - chance) * Math.min(RANGE_TOKENS, baseline);
  const turn = prices.turn / prices.token;
  return { saved: baseline - skeleton, turn, laterReads, pays: baseline - skeleton > turn + laterReads };
}

export function estimateClause({ saved, turn, laterReads, pays }: Estimate): string {
  return (
    `its skeleton saves about ${grouped(saved)} tokens, which is ${pays ? 'more' : 'no more'} than the ` +
    `${grouped(turn + laterReads)} that should follow (${grouped(turn)} for one more turn, ${grouped(laterReads)} in later reads)`
  );
}
