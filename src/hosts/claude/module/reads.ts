// Read and the @-mention. The tool always runs, so the host does its checks and its bookkeeping as it would without us.

import { decide, fileOf } from '../../../broker/broker.ts';
import { prefetch } from '../../../broker/prefetch.ts';
import type { Action, ReadRequest, Shown } from '../../../policy/request.ts';
import { readRequest } from '../requests.ts';
import type { Api, MentionEvent, Next, ToolEvent, ToolOutcome } from './api.ts';
import { diskOf } from './disk.ts';
import { callOf, hostOf } from './host.ts';
import { decisions, type Rewrite, rewriteLater } from './results.ts';
import { sessionOf } from './session.ts';

const TOO_LARGE = /^File content \([^)]*\) exceeds maximum allowed/;

/** The files whose first page we replaced. The host follows such a page with a notice that would now be untrue. */
const replacedPages = new Set<string>();

/** Nothing for an image, a missing file, or any other result that is not a file's lines or a refusal for their size. */
function shownBy({ isError, text = '', result }: ToolOutcome): Shown | undefined {
  if (isError) return TOO_LARGE.test(text) ? { spans: [] } : undefined;
  if (result?.type !== 'text' || !result.file) return undefined;
  const { content, startLine, numLines, totalLines } = result.file;
  const first = Math.max(1, startLine);
  const spans = numLines > 0 ? [{ first, last: first + numLines - 1 }] : [];
  return { spans, text: first === 1 ? content : undefined, lines: totalLines };
}

/** Keeps whatever the host has put around the numbered lines. */
function inPlaceOfLines(result: string, lastLine: number, skeleton: string): string {
  const start = result.search(/^ *1[\t→]/m);
  const last = result.search(new RegExp(`^ *${lastLine}[\\t→]`, 'm'));
  if (start < 0 || last < 0) return skeleton;
  const end = result.indexOf('\n', last);
  return result.slice(0, start) + skeleton + (end < 0 ? '' : result.slice(end));
}

interface Prepared {
  readonly minLines: number;
  decide(request: ReadRequest): Promise<Action>;
}

/** Each question to the host takes a millisecond or two, so they are asked while the tool runs. */
async function prepare($: Api, event: ToolEvent, isPlain: boolean): Promise<Prepared | undefined> {
  const path = String(event.file_path);
  const [session, facts] = await Promise.all([sessionOf($, 'files'), diskOf($).stat(path)]);
  if (!session) return undefined;
  const [lent, call] = [hostOf($, session), callOf(session, event)];
  const file = fileOf(lent, path, facts, lent.profile.scanBytes);
  const host = isPlain ? prefetch(lent, call, file) : lent;
  return {
    minLines: host.settings.minLines,
    decide: (request) => decisions.add(() => decide(host, call, file, request)),
  };
}

export async function onRead($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  if (next.origin.plugin !== 'engine') return next(event);
  const { tool, tool_use_id, agentId, consent, requestMeta, ...input } = event;
  const request = readRequest(input);
  const prepared = prepare($, event, !request.range).catch(() => undefined);
  const outcome = await next(event);
  const [read, shown] = [await prepared, shownBy(outcome)];
  if (!read || !shown) return outcome;
  if (request.range || (shown.lines ?? Infinity) <= read.minLines) {
    // This result cannot change, so it does not wait to be remembered.
    read.decide({ ...request, shown, range: request.range ?? shown.spans[0] });
    return outcome;
  }
  rewriteLater(tool_use_id, async (result): Promise<Rewrite | undefined> => {
    // Another hook has changed the result, perhaps to mask a part of it. As a range it gets no skeleton.
    const range = result.includes(outcome.text ?? '') ? undefined : (shown.spans[0] ?? { first: 1, last: 1 });
    const action = await read.decide({ ...request, shown, range });
    if (action.kind !== 'replace') return undefined;
    const last = shown.spans[0]?.last;
    if (last === undefined) return { text: action.text, notes: [action.note], clearsError: true };
    if (last !== shown.lines) replacedPages.add(String(input.file_path));
    return { text: inPlaceOfLines(result, last, action.text), notes: [action.note] };
  });
  return outcome;
}

/** Whether this notice of a partial view is about a page that the model was never sent. */
export function isAboutReplacedPage(notice: string): boolean {
  return [...replacedPages].some((path) => notice.includes(path) && replacedPages.delete(path));
}

/** The host attaches a mentioned file whole, or the lines that the mention names. */
export async function noteMention(
  $: Api,
  { path, offset = 1, limit, agentId: agent = '' }: MentionEvent,
): Promise<void> {
  const session = await sessionOf($, 'files');
  if (!session) return;
  const call = { id: `mention ${Date.now()} ${offset}`, session: session.id, agent };
  await decisions.add(() => decide(hostOf($, session), call, path, readRequest({ offset, limit })));
}
