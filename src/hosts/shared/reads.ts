// A read that has run, for a host that lets us replace its result.
import { openFile, propose } from '../../broker/broker.ts';
import type { Call, Host } from '../../broker/host.ts';
import type { ShellResult } from '../../broker/shell-host.ts';
import type { ReadRequest, Shown } from '../../policy/request.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../../text/spans.ts';

export type ToolInput = Readonly<Record<string, unknown>>;

/** What the model is sent in the place of a result, be it of a read or of a command. */
export type Rewrite = ShellResult;

/** Nothing for a call that names no lines. Some models send null for a parameter that they leave out. */
export function rangeOf({ offset, limit }: ToolInput): Span | undefined {
  if ((offset ?? limit ?? undefined) === undefined) return undefined;
  const first = Math.max(1, Math.floor(Number(offset)) || 1);
  return { first, last: Math.min(LAST_LINE, first - 1 + (Math.floor(Number(limit)) || LAST_LINE)) };
}

/** Lines that a host gives with no numbers. Unless it has cut them, fewer than were asked for means the file's end. */
export function shownBare(text: string, { first, last: asked }: Span = EVERY_LINE, isCut = false): Shown {
  const end = first + text.split('\n').length - 1;
  const isToEnd = !isCut && end < asked;
  const last = isToEnd && /(?:^|\n)$/.test(text) ? end - 1 : end;
  return {
    spans: last >= first ? [{ first, last }] : [],
    text: first === 1 ? text : undefined,
    lines: isToEnd ? last : undefined,
  };
}

/** The skeleton, or nothing if the result stays as it is. */
export async function brokerRead(
  host: Host,
  call: Call,
  path: string,
  read: Pick<ReadRequest, 'range' | 'isUncapped'> & { readonly shown: Shown },
): Promise<Rewrite | undefined> {
  const request: ReadRequest = { kind: 'read', via: 'tool', ...read };
  const file = await openFile(host, path);
  let proposal = await propose(host, call, request, file);
  const { spans, lines } = read.shown;
  const source = proposal.action.kind === 'replace' ? await file.source() : undefined;
  // Another plugin has cut off the end of the result, and a skeleton made from the disk must not bring that back.
  if (typeof source === 'object' && lines !== undefined && lines !== source.count)
    proposal = await propose(host, call, { ...request, range: spans[0], shown: { spans } }, file);
  const action = await proposal.accept();
  return action.kind === 'replace' ? { text: action.text, notes: [action.note] } : undefined;
}
