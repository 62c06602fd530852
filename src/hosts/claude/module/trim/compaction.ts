// Puts a trim into the conversation. Only a compaction may rewrite that, and a plugin's own call of one skips the plugin's
// handler. So we lower the host's threshold for a moment, and answer the compaction that it then starts.
import { homeIn } from '../../../../session/places.ts';
import { recordTrim } from '../../../../trim/record.ts';
import { noteText } from '../../../../trim/words.ts';
import type { Api, CompactEvent, CompactOutcome, Next, PromptEvent, PromptOutcome } from '../api.ts';
import { contextOf } from '../context.ts';
import { decisions } from '../results.ts';
import { canServe, sessionOf } from '../session.ts';
import { ignoredIn } from './obstacles.ts';
import { type ReadyTrim, readyTrim } from './prompt.ts';
import { rowsWith } from './rows.ts';

/** The trim for the turn that is about to start. */
let ready: ReadyTrim | undefined;
/** While the threshold is ours: the trim, and the user's own values. */
let started: { readonly ready: ReadyTrim; readonly usersValues: Threshold } | undefined;

/** With some models the host heeds the percentage only if the window is set too. */
type Threshold = readonly [percent: string | undefined, window: string | undefined];

async function setThreshold($: Api, [percent, window]: Threshold): Promise<void> {
  await Promise.all([
    $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', percent),
    $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', window),
  ]);
}

/** The host stores the prompt inside `next`, unless a hook drops it. */
export async function onPrompt(
  $: Api,
  event: PromptEvent,
  next: Next<PromptEvent, PromptOutcome>,
): Promise<PromptOutcome> {
  // A prompt that is typed over a running turn joins a round of tool calls, inside which nothing is trimmed.
  if (event.turnId !== undefined || !(await canServe($))) return next(event);
  ready = await readyTrim($, event).catch(() => undefined);
  const outcome = await next(event).finally(() => {
    ready = undefined;
  });
  if (outcome.drop !== undefined) await restoreThreshold($);
  return outcome;
}

/** For when the prompt is stored. By then the user's hooks on it have run, so none of them sees the variable. */
export async function startTrim($: Api): Promise<void> {
  const trim = ready;
  ready = undefined;
  if (!trim) return;
  const usersValues = await Promise.all([
    $.env.get('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'),
    $.env.get('CLAUDE_CODE_AUTO_COMPACT_WINDOW'),
  ]);
  started = { ready: trim, usersValues };
  await setThreshold($, [trim.percent.toFixed(2), String(trim.window)]);
}

/** Also called ahead of every command and at a turn's end, in case the host has started no compaction. */
export async function restoreThreshold($: Api): Promise<void> {
  if (!started) return;
  const { usersValues } = started;
  started = undefined;
  await setThreshold($, usersValues);
}

/** A reply that comes while the threshold is still ours has had no trim. No hook has run on it yet. */
export async function onReply($: Api): Promise<void> {
  if (started) ignoredIn.add(await $.session.id());
  await restoreThreshold($);
}

async function record($: Api, { trim }: ReadyTrim): Promise<void> {
  const session = await sessionOf($, 'files');
  if (session) await recordTrim(trim, contextOf($, session, { tool_use_id: 'trim' }), homeIn(session.startup));
}

/** Every compaction but the one that we started is the host's own. */
export async function onCompact(
  $: Api,
  event: CompactEvent,
  next: Next<CompactEvent, CompactOutcome>,
): Promise<CompactOutcome> {
  const trim = started?.ready;
  if (!trim) return next(event);
  const isOurs = event.trigger === 'auto' && event.agentId === undefined;
  // Only our threshold has started this one. If it is due, the host starts it again at its next request.
  if (!isOurs && event.trigger !== 'manual') return { skip: 'context-broker is trimming the main conversation' };
  await restoreThreshold($);
  if (!isOurs) return next(event);
  const messages = rowsWith(trim.trim, trim.turns, event.messages);
  decisions.add(() => record($, trim));
  $.ui.log(noteText(trim.trim));
  return { messages };
}
