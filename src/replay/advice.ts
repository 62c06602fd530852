// The dearest things that the person can change, each with its step. The steps are Claude Code's.
import { dollars, grouped, percent, rounded } from '../text/format.ts';
import { WARM_FROM } from '../trim/price.ts';
import type { Findings } from './findings.ts';

export interface Advice {
  readonly kind: 'misses' | 'lifetime' | 'standingPrompt' | 'longContexts';
  /** What the step could have saved. The amounts overlap, so they do not add up. */
  readonly dollars: number;
  readonly finding: string;
  readonly step: string;
}

const MOST_PIECES = 3;
/** An amount under this share of the cost is about nothing. */
export const LEAST_SHARE = 0.01;
/** Claude Code starts with up to about this many tokens of its own, which nobody can cut. */
const BARE_PROMPT_TOKENS = 20_000;

/** The largest first, each with its name. */
function listed(amounts: Readonly<Record<string, number>>, format: (amount: number) => string): string {
  return Object.entries(amounts)
    .filter(([, amount]) => amount >= 0.005)
    .sort(([, a], [, b]) => b - a)
    .map(([name, amount]) => `${format(amount)} ${name}`)
    .join(', ');
}

function onMisses({ misses: { dollars: all, idle, model, compaction, other } }: Findings): Advice {
  const causes = {
    "after a pause past the cache's lifetime": idle,
    'after a change of model': model,
    'after a compaction': compaction,
    'for other reasons': other,
  };
  const steps = [
    idle >= model / 4 &&
      'After a long pause, run /clear unless you need the old conversation, or /compact before you leave.',
    model >= idle / 4 && 'Use /model only at the start of a session, or after /clear.',
  ];
  const finding = `Cache misses cost ${dollars(all)}: ${listed(causes, dollars)}.`;
  return { kind: 'misses', dollars: idle + model, finding, step: steps.filter(Boolean).join(' ') };
}

function onLifetime({ lifetimes }: Findings): Advice {
  const lifetime = lifetimes['1h'] > lifetimes['5m'] ? '1h' : '5m';
  const finding =
    lifetime === '1h'
      ? 'The 1-hour cache would have been cheaper: its writes cost more, but it outlasts your pauses.'
      : 'The 5-minute cache would have been cheaper: its writes cost less, and you seldom pause for longer.';
  const step = `Set "promptCacheTtl": "${lifetime}" in ~/.claude/settings.json.`;
  return { kind: 'lifetime', dollars: lifetimes[lifetime], finding, step };
}

function onStandingPrompt({ standingPrompt: { tokens, parts, dollarsPer1000 } }: Findings): Advice {
  const about = (count: number): string => grouped(rounded(count));
  const shown = listed(parts, (count) => `${about(count)} of`);
  return {
    kind: 'standingPrompt',
    dollars: ((tokens - BARE_PROMPT_TOKENS) / 1000) * dollarsPer1000,
    finding:
      `A usual session starts with about ${about(tokens)} tokens, and Claude Code itself needs under ` +
      `${grouped(BARE_PROMPT_TOKENS)}. Each 1,000 of this standing prompt cost you ${dollars(dollarsPer1000)}.${shown && ` Among them: ${shown}.`}`,
    step: 'See its parts with /context. Shorten CLAUDE.md, and turn off what you do not use in /mcp and /plugin.',
  };
}

function onLongContexts({ longContexts, dollars: total, causes }: Findings): Advice {
  // Trims may lose in shorter turns some of what they save in long ones.
  const saved = Math.min(longContexts.trimDollars, causes.trim.likely * total);
  const finding =
    `Turns with over ${grouped(WARM_FROM)} tokens of context cost ${dollars(longContexts.dollars)}, ` +
    `${percent(longContexts.dollars / total)} of the bill. The trim would likely take ${dollars(saved)} off that.`;
  const step = 'With the plugin installed, run /cb trim always, or answer Trim when it asks.';
  return { kind: 'longContexts', dollars: saved, finding, step };
}

export function adviceOn(findings: Findings): Advice[] {
  return [onMisses, onLifetime, onStandingPrompt, onLongContexts]
    .map((advise) => advise(findings))
    .filter(({ dollars: amount }) => amount > 0 && amount >= findings.dollars * LEAST_SHARE)
    .sort((a, b) => b.dollars - a.dollars)
    .slice(0, MOST_PIECES);
}
