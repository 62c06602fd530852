// Records what was sent: in memory for the guard and the next read, and in the ledger.
import { type ReadCaps, readTokens } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import type { TurnMark } from '../memory/events.ts';
import { hasChanged, recallAll } from '../memory/memory.ts';
import { addNotes, type Note, notesOf } from '../memory/notes.ts';
import { eventsOf, isFirstWriter, remember } from '../memory/store.ts';
import { book, type Context } from '../session/context.ts';
import { exemption } from '../session/eligibility.ts';
import { type OpenFile, sourceOf, stampOf } from '../session/files.ts';
import type { Span } from '../text/spans.ts';
import type { Answer } from './result.ts';
import { isShort, passesUnscanned } from './split.ts';

/** Where the host does not tell the context's size, reads this close together are taken to be of one turn. */
const SAME_TURN_MS = 1500;

/** Lines of a file that a result holds as the host gave them. */
export interface SentLines {
  readonly file: OpenFile;
  readonly spans: readonly Span[];
  /** The call asked for all of the file, and got as much as the host gives. */
  readonly isWhole: boolean;
  /** They are the hits of a search, which say too little of a file to count as a look at its new state. */
  readonly isSearch?: boolean;
  readonly caps: ReadCaps;
}

function turnsSince(before: TurnMark | undefined, now: TurnMark): number {
  if (!before) return 1;
  return Number(now.contextTokens ? now.contextTokens !== before.contextTokens : now.at - before.at >= SAME_TURN_MS);
}

/** False if it must not be sent: it could not be remembered, or the log shows that a parallel call came first. */
export async function recordAnswer(answer: Answer, context: Context): Promise<boolean> {
  const { file, spans, tokens, baseline, refused, markers, sample, isFold } = answer;
  const [{ realPath }, at] = [file, context.now];
  const served = { at, baseline, refused, markers, sample, isFold };
  const isStored = await remember(context, realPath, { act: 'skeleton', served, spans, stamp: stampOf(file) });
  // A fold needs no guard.
  if (!isStored) return isFold === true;
  if (!isFold && (await passesUnscanned(file, context))) return false;
  if (!(await isFirstWriter(context, realPath))) return true;
  const counted: Note[] = refused ? [] : [{ act: 'read', isWhole: false }];
  if (!isFold) await addNotes(context, [{ act: 'hidden', path: realPath }, ...counted]);
  const [cause, prices] = [isFold ? 'fold' : 'skeleton', pricesAt(await context.situation())] as const;
  await book(context, realPath, { kind: cause, cause, tokens, baseline, servedAt: at, refused, prices });
  return true;
}

/** A read that follows a skeleton or a fold is a cost of it. A whole one costs no less than the baseline, and so is a loss. */
export async function recordLines(
  { file, spans, isWhole, isSearch, caps }: SentLines,
  context: Context,
): Promise<void> {
  if (await exemption(file, context)) return;
  const events = await eventsOf(context, file.realPath);
  if (events.length === 0 && !context.profile.canTrim && (await isShort(file, context))) return;
  const memory = recallAll(events);
  const { served, outcome } = memory;
  const usage = served && (await context.situation());
  const moment = usage && { at: context.now, contextTokens: usage.contextTokens };
  const counted = isSearch && hasChanged(memory, stampOf(file)) ? [] : spans;
  await remember(context, file.realPath, { act: 'read', spans: counted, isWhole, moment, stamp: stampOf(file) });
  if (!served || !usage || !moment || !(await isFirstWriter(context, file.realPath))) return;
  const source = served.refused ? undefined : await sourceOf(file);
  const tokens = source ? spans.reduce((sum, span) => sum + readTokens(source, caps, span), 0) : 0;
  if (isWhole && outcome !== 'whole' && !served.isFold && !served.refused)
    await addNotes(context, [{ act: 'read', isWhole }]);
  await book(context, file.realPath, {
    kind: isWhole ? 'whole' : 'range',
    cause: served.isFold ? 'fold' : 'skeleton',
    tokens: isWhole ? Math.max(tokens, served.baseline) : tokens,
    baseline: 0,
    after: outcome,
    servedAt: served.at,
    refused: served.refused,
    turns: turnsSince(memory.lastFollowUp, moment),
    prices: pricesAt(usage),
  });
}

/** So that a trim of this command knows which files it hides. */
export async function recordPrints(files: readonly OpenFile[], context: Context): Promise<void> {
  const notes = files.map(({ realPath: path }): Note => ({ act: 'printed', path, call: context.call.id }));
  if (context.profile.canTrim) await addNotes(context, notes);
}

/** A look at a text that a trim saved is a cost of trimming. `text` is what the look gave. */
export async function recordFetch(path: string, text: string, context: Context): Promise<void> {
  const [usage, earlier] = await Promise.all([context.situation(), notesOf(context, 'fetched')]);
  const turn = { at: context.now, contextTokens: usage.contextTokens };
  await addNotes(context, [{ act: 'fetched', turn }]);
  const cost = { tokens: estimateTokens(text), turns: turnsSince(earlier.at(-1)?.turn, turn), prices: pricesAt(usage) };
  await book(context, path, {
    kind: 'range',
    cause: 'trim',
    baseline: 0,
    servedAt: context.now,
    refused: false,
    ...cost,
  });
}
