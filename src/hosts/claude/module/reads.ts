// Read and the @-mention. The tool always runs, so the host does its checks and its bookkeeping as it would without us.
import type { Context } from '../../../session/context.ts';
import { type OpenFile, openFile } from '../../../session/files.ts';
import { stateName } from '../../../session/places.ts';
import type { ReadResult, Shown } from '../../../shrink/result.ts';
import { recordUnchanged, shrink } from '../../../shrink/shrink.ts';
import { forecast } from '../forecast.ts';
import { readRequest } from '../requests.ts';
import type { Api, MentionEvent, Next, ToolEvent, ToolOutcome } from './api.ts';
import { absolutePath, contextOf } from './context.ts';
import { mentionId } from './conversation.ts';
import { handBack } from './hand-back.ts';
import { decisions, rememberSoon, rewriteLater } from './results.ts';
import { sessionOf } from './session.ts';

const TOO_LARGE = /^File content \([^)]*\) exceeds maximum allowed/;
/** A file of fewer bytes than this for each of `minLines` is most likely short. */
const BYTES_PER_LINE = 24;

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

/** Each question to the host takes a millisecond or two, so those that a skeleton needs are asked while the tool runs. */
async function prepare(
  $: Api,
  event: ToolEvent,
  isPlain: boolean,
): Promise<{ context: Context; file: OpenFile } | undefined> {
  const [session, path] = await Promise.all([
    sessionOf($, 'files'),
    absolutePath($, String(event.file_path), event.agentId),
  ]);
  if (!session) return undefined;
  const context = contextOf($, session, event);
  const file = await openFile(context, path);
  if (isPlain && file.size >= context.settings.minLines * BYTES_PER_LINE)
    Promise.allSettled([context.situation(), file.source(), context.logs.read(stateName(session.id, file.realPath))]);
  return { context, file };
}

/** The host has shown only a page or a refusal, so the skeleton needs text that the user's hooks have yet to see. */
async function answerCutRead(
  id: string,
  result: ReadResult,
  context: Context,
  outcome: ToolOutcome,
): Promise<ToolOutcome> {
  const shrunk = await decisions.add(() => shrink(result, context)).catch(() => undefined);
  if (!shrunk) return outcome;
  const { text: content, restore } = handBack(shrunk.text, 'Read');
  rewriteLater(id, async (masked) => ({ ...shrunk, text: restore(masked) }));
  if (!outcome.isError) replacedPages.add(result.file.path);
  const numLines = content.split('\n').length;
  const file = { filePath: result.file.path, content, startLine: 1, numLines, totalLines: numLines };
  return { result: { type: 'text', file }, context: outcome.context };
}

export async function onRead($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  if (next.origin.plugin !== 'engine') return next(event);
  const { tool, tool_use_id: id, agentId, consent, requestMeta, ...input } = event;
  const request = readRequest(input);
  const preparing = prepare($, event, !request.range).catch(() => undefined);
  const outcome = await next(event);
  const shown = shownBy(outcome);
  const prepared = shown && (await preparing);
  if (!prepared) return outcome;
  const { context, file } = prepared;
  const result: ReadResult = { tool: 'read', file, ...request, shown, mayUseDisk: async () => true };
  const { lines = Infinity, spans } = shown;
  if (request.range || lines <= context.settings.minLines) rememberSoon($, () => recordUnchanged(result, context));
  else if ((spans[0]?.last ?? 0) < lines) return answerCutRead(id, result, context, outcome);
  else {
    rewriteLater(id, async (sent) => {
      // Another hook has changed the result, perhaps to mask a part of it.
      if (!sent.includes(outcome.text ?? '')) return void rememberSoon($, () => recordUnchanged(result, context));
      const shrunk = await decisions.add(() => shrink(result, context));
      return shrunk && { ...shrunk, text: inPlaceOfLines(sent, lines, shrunk.text) };
    });
  }
  return outcome;
}

/** Whether this notice of a partial view is about a page that the model was never sent. */
export function isAboutReplacedPage(notice: string): boolean {
  return [...replacedPages].some((path) => notice.includes(path) && replacedPages.delete(path));
}

/** The host attaches a mentioned file whole, or the lines that the mention names. */
export async function noteMention($: Api, { path, offset = 1, limit, agentId }: MentionEvent): Promise<void> {
  const session = await sessionOf($, 'files');
  if (!session) return;
  const context = contextOf($, session, { tool_use_id: mentionId(path), agentId });
  const [file, { range }] = [await openFile(context, path), readRequest({ offset, limit })];
  const shown = await forecast(file, context.profile.readCaps, range);
  await decisions.add(() =>
    recordUnchanged({ tool: 'read', file, range, shown, mayUseDisk: async () => false }, context),
  );
}
