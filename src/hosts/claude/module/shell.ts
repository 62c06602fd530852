// Bash. A command is never rewritten, and its error flag never changes.
import { type Copy, keepCopies } from '../../../guard/copies.ts';
import { guardCommand } from '../../../guard/guard.ts';
import { lossesAfter } from '../../../guard/losses.ts';
import type { Context } from '../../../session/context.ts';
import { type Intent, intentOf } from '../../../shell/intent.ts';
import type { ShellResult, Shrunk } from '../../../shrink/result.ts';
import { isShrinkable, recordUnchanged, shrink } from '../../../shrink/shrink.ts';
import { rerunHint } from '../rerun.ts';
import type { Api, Next, ToolEvent, ToolOutcome } from './api.ts';
import { maxCharsOf, SUCCESS_CHARS, savedBehind } from './bash-output.ts';
import { contextOf, cwdOf, interests, settingsOf } from './context.ts';
import { handBack } from './hand-back.ts';
import { appendLater, decisions, rememberSoon, rewriteLater } from './results.ts';
import { homeOf, minLinesOf, sessionOf } from './session.ts';
import { restoreThreshold } from './trim/compaction.ts';

/** A command that has run. */
interface Finished {
  readonly event: ToolEvent;
  readonly intent: Intent;
  readonly outcome: ToolOutcome;
}

/** For each agent, the copies kept for commands that went on in the background. Its later commands check them too. */
const inBackground = new Map<string, readonly Copy[]>();

/** `text` is what the host is about to show, and `savedAt` the file with all of an output of which that is a preview. */
async function decide<Answer>(
  $: Api,
  { event, intent, outcome }: Finished,
  { text, savedAt }: Pick<ShellResult, 'text' | 'savedAt'>,
  step: (result: ShellResult, context: Context) => Promise<Answer>,
): Promise<Answer | undefined> {
  const session = await sessionOf($);
  if (!session) return undefined;
  const failed = outcome.isError === true;
  const maxChars = maxCharsOf(session, failed) - (outcome.result?.stderr?.length ?? 0);
  const result = { tool: 'shell', intent, failed, text, savedAt, maxChars, mayUseDisk: async () => true } as const;
  return step(result, contextOf($, session, event));
}

/** The tool itself has cut the output, so our answer needs text that the user's hooks have yet to see. */
async function answerCutOutput($: Api, finished: Finished): Promise<ToolOutcome> {
  const { event, outcome } = finished;
  const output = { text: outcome.text ?? '', savedAt: outcome.result?.persistedOutputPath };
  const shrunk = await decisions.add(() => decide($, finished, output, shrink)).catch(() => undefined);
  if (!shrunk) return outcome;
  const { text: stdout, restore } = handBack(shrunk.text, 'Bash');
  rewriteLater(event.tool_use_id, async (masked): Promise<Shrunk> => ({ ...shrunk, text: restore(masked) }));
  const result = { ...outcome.result, stdout, persistedOutputPath: undefined, persistedOutputSize: undefined };
  return { result, context: outcome.context };
}

async function shrinkOutput($: Api, finished: Finished, minLines: number): Promise<ToolOutcome> {
  const { event, intent, outcome } = finished;
  const { result } = outcome;
  if (result?.interrupted || result?.isImage || result?.backgroundTaskId !== undefined) return outcome;
  if (result?.persistedOutputPath !== undefined) return answerCutOutput($, finished);
  const isLong = (outcome.text?.length ?? 0) > SUCCESS_CHARS / 2;
  if (intent.prints.length === 0 && !isLong) return outcome;
  rewriteLater(event.tool_use_id, async (text) => {
    // The host cuts some outputs only after the user's hooks, and what it has saved is then as they left it.
    const output = { text, savedAt: isLong ? await savedBehind($, text) : undefined };
    if (output.savedAt || isShrinkable(intent, text, minLines))
      return decisions.add(() => decide($, finished, output, shrink));
    return void rememberSoon($, () => decide($, finished, output, recordUnchanged));
  });
  return outcome;
}

async function withRerunHint($: Api, command: string, outcome: ToolOutcome): Promise<ToolOutcome> {
  const hint = outcome.isError && rerunHint(command, outcome.text ?? '', $.plugin.root);
  const session = hint ? await sessionOf($).catch(() => undefined) : undefined;
  if (!hint || !session || session.settings.disabled || !settingsOf(session).shellRuns) return outcome;
  return { ...outcome, context: [...(outcome.context ?? []), hint] };
}

async function reportLosses(
  context: Context,
  copies: readonly Copy[],
  { event, intent, outcome }: Finished,
): Promise<void> {
  const { agent } = context.call;
  const earlier = inBackground.get(agent) ?? [];
  const oldest = new Map([...copies, ...earlier].map((copy) => [copy.path, copy]));
  const { sentences, unchanged } = await lossesAfter(context, [...oldest.values()], intent);
  appendLater(event.tool_use_id, sentences);
  const isRunning = outcome.result?.backgroundTaskId !== undefined;
  inBackground.set(agent, isRunning ? unchanged : unchanged.filter((copy) => earlier.includes(copy)));
}

export async function onBash($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  if (next.origin.plugin !== 'engine') return next(event);
  const command = String(event.command);
  // This command may change the files that the last one printed.
  const [cwd, home] = await Promise.all([cwdOf($, event.agentId), homeOf($), decisions.drained(), restoreThreshold($)]);
  const intent = intentOf(command, cwd, home);
  const session = intent.writesFiles || inBackground.get(event.agentId ?? '')?.length ? await sessionOf($) : undefined;
  const guarding = session && !session.state.isOff ? contextOf($, session, event) : undefined;
  const hold = guarding && (await decisions.add(() => guardCommand(guarding, command, intent.overwrites)));
  if (hold) return { deny: hold.reason };
  const copies = guarding && (await decisions.add(() => keepCopies(guarding, intent)).catch(() => []));
  const minLines = intent.prints.some(({ extent }) => extent === 'whole') ? minLinesOf($).catch(() => 0) : 0;
  const finished = { event, intent, outcome: await next(event) };
  interests.noteSearch(event.agentId ?? '', intent.searched);
  if (guarding && copies) await decisions.add(() => reportLosses(guarding, copies, finished)).catch(() => {});
  return withRerunHint($, command, await shrinkOutput($, finished, await minLines));
}
