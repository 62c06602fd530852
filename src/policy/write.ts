// The policy for a change to a file: which are held, and what the agent knows of the file after the others.
import { readTokens } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import { LOG } from '../skeleton/of-file.ts';
import { MARKERS } from '../skeleton/render.ts';
import { suffixOf } from '../text/paths.ts';
import type { Source } from '../text/source.ts';
import { EVERY_LINE, overlaps, type Span, without } from '../text/spans.ts';
import type { Replacement } from './events.ts';
import { stampOf } from './files.ts';
import { hasChanged, heldSpans } from './memory.ts';
import { blindWriteText, changedFileText, markerText } from './messages.ts';
import { type ChangedRequest, type Context, type Decision, PASS, type WriteRequest } from './request.ts';

/** A marker that we served for this file, to any agent, and that the file does not hold already. */
async function strayMarker(text: string, { file, memory }: Context): Promise<string | undefined> {
  const markers = text.match(MARKERS)?.filter((marker) => memory.markers.includes(marker)) ?? [];
  const source = markers.length > 0 ? await file.source() : '';
  return markers.find((marker) => typeof source === 'string' || !source.text.includes(marker));
}

/** Blank lines and lone brackets, which a skeleton skips with no marker, are nothing that a write could lose. */
function unseenLines(source: Source, seen: readonly Span[]): Span[] {
  return without({ first: 1, last: source.count }, seen).filter(({ first, last }) =>
    /[^\s()[\]{};,]/.test(source.text.slice(source.starts[first], source.starts[last + 1])),
  );
}

export async function planWrite(request: WriteRequest, context: Context): Promise<Decision> {
  const { file, memory, profile } = context;
  const marker = await strayMarker(request.text, context);
  if (marker) return { action: { kind: 'hold', text: markerText(file.path, marker, profile) } };
  if (request.kind === 'edit' || !memory.isBlind || file.kind === 'missing') return PASS;
  const isRedirect = request.via === 'shell';
  // A log is there to be overwritten by the next run.
  if (isRedirect && suffixOf(file.path) === LOG) return PASS;
  // The host refuses such a write only for a file that its own read tool has shown.
  if (!isRedirect && hasChanged(memory, stampOf(file)))
    return { action: { kind: 'hold', text: changedFileText(file.path, profile) } };
  if (memory.isWarned) return PASS;
  const source = await file.source();
  const seen = heldSpans(memory, stampOf(file));
  const unseen = typeof source === 'string' ? without(EVERY_LINE, seen) : unseenLines(source, seen);
  if (unseen.length === 0) return PASS;
  const text = blindWriteText(
    isRedirect ? 'command' : profile.tools.write,
    file,
    seen.length > 0 ? unseen : undefined,
    profile,
  );
  return { action: { kind: 'hold', text }, change: { act: 'held' } };
}

const feedsIn = (text: string): number => text.split('\n').length - 1;

/** Nothing unless the edit's text stands in exactly one place. */
function replacementIn(source: Source, { text, replaced = '', isPending }: ChangedRequest): Replacement | undefined {
  const lines = source.text.replaceAll('\r\n', '\n');
  const wanted = isPending ? replaced : text;
  const at = lines.indexOf(wanted);
  if (at < 0 || lines.includes(wanted, at + 1)) return undefined;
  const first = feedsIn(lines.slice(0, at)) + 1;
  return { first, last: first + feedsIn(replaced), shift: feedsIn(text) - feedsIn(replaced) };
}

/** An edit of a definition that we added shows that it was needed, and that it spared a read and its turn. */
export async function planChanged(request: ChangedRequest, context: Context): Promise<Decision> {
  const { file, memory, profile, now } = context;
  const stamp = request.isPending ? undefined : stampOf(file);
  if (request.replaced === undefined) return { ...PASS, change: { act: 'written', stamp } };
  if (memory.spans.length === 0 && !memory.isBlind) return PASS;
  // An edit that may yet fail must not hide a change that someone else has made.
  if (request.isPending && hasChanged(memory, stampOf(file))) return PASS;
  const source = await file.source();
  const replacement = typeof source === 'string' ? undefined : replacementIn(source, request);
  const change = { act: 'edited', replacement, stamp } as const;
  const used = replacement && memory.added.find((span) => overlaps(span, replacement));
  if (!used || typeof source === 'string') return { ...PASS, change };
  const spared = { tokens: 0, baseline: readTokens(source, profile.readCaps, used), turns: -1 };
  const prices = pricesAt(await context.situation());
  return {
    ...PASS,
    change,
    bookings: [{ kind: 'edit', cause: 'definitions', ...spared, servedAt: now, refused: false, prices }],
  };
}
