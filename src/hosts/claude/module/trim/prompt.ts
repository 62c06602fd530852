// At a prompt: decides on a trim, asks, and saves its texts. All that can fail is done here, ahead of the compaction.
import { homeIn } from '../../../../session/places.ts';
import { expandTilde, resolvePath } from '../../../../text/paths.ts';
import { couldPay, LEAST_REMOVED } from '../../../../trim/price.ts';
import { saveTexts } from '../../../../trim/record.ts';
import { type Trim, trim } from '../../../../trim/trim.ts';
import type { Api, ContextBreakdown, PromptEvent } from '../api.ts';
import { contextOf, outputFolder } from '../context.ts';
import { messagesOf } from '../conversation.ts';
import { sessionOf } from '../session.ts';
import { cacheOf } from './cache.ts';
import { agrees, choiceOf, isQuiet } from './consent.ts';
import { obstacleToTrim } from './obstacles.ts';
import { type HostTurn, turnsOf } from './rows.ts';

/** The host compacts at this share of the context in hand. If we then die, it compacts once, and not at every turn. */
const TRIGGER_SHARE = 0.9;

export interface ReadyTrim {
  readonly trim: Trim;
  readonly turns: readonly HostTurn[];
  /** The model's window, and the percentage of it at which the host is to compact. */
  readonly window: number;
  readonly percent: number;
}

/** Only these come ahead of the cache's first breakpoint. CLAUDE.md and the list of skills are written again. */
const STANDING = ['system_prompt', 'system_tools', 'mcp_tools'];

const standingTokensOf = ({ categories }: ContextBreakdown): number =>
  categories.reduce((sum, { id = '', tokens }) => sum + (STANDING.includes(id) ? tokens : 0), 0);

/** Nothing for most prompts, and those end after a question or two to the host. */
export async function readyTrim($: Api, { origin }: PromptEvent): Promise<ReadyTrim | undefined> {
  const usage = await $.session.usage();
  const contextTokens = usage.context.tokens ?? 0;
  const session = contextTokens >= LEAST_REMOVED ? await sessionOf($, 'files') : undefined;
  if (!session || session.settings.disabled || session.state.isOff) return undefined;
  const { choice } = await choiceOf($, session);
  // A notification or a peer's message may come while nobody is there to answer.
  if (choice === 'never' || (choice === 'ask' && (origin.kind !== 'composer' || isQuiet(session)))) return undefined;
  const cache = await cacheOf($, session, usage);
  if (!couldPay(contextTokens, cache)) return undefined;
  const [rows, messages, folder, { context }] = await Promise.all([
    $.session.messages(),
    messagesOf($, ''),
    outputFolder($),
    $.session.usage({ breakdown: 'summary' }),
  ]);
  const { breakdown } = context;
  // A compaction that is due anyway is the host's own.
  if (!folder || !breakdown || contextTokens >= (breakdown.autoCompactThreshold ?? 0)) return undefined;
  const turns = turnsOf(rows, messages, (path) =>
    resolvePath(session.project, expandTilde(path, homeIn(session.startup))),
  );
  const sizes = { contextTokens, standingTokens: standingTokensOf(breakdown) };
  const planned =
    turns && trim(turns, { ...sizes, cache, folder, now: Date.now(), isInstructions: session.profile.isInstructions });
  if (!planned || (await obstacleToTrim($, session, breakdown))) return undefined;
  if (choice === 'ask' && !(await agrees($, session, planned))) return undefined;
  await saveTexts(planned, contextOf($, session, { tool_use_id: 'trim' }));
  return {
    trim: planned,
    turns,
    window: context.window,
    percent: (100 * TRIGGER_SHARE * contextTokens) / context.window,
  };
}
