// Plans a read while its tool is still running, on the forecast that the tool will show the whole file. If it then does,
// the skeleton is ready. Otherwise the read is planned again from what was really shown.
import { isWhatWasShown } from '../policy/files.ts';
import type { Action, ReadRequest, RequestFile } from '../policy/request.ts';
import { covers, EVERY_LINE } from '../text/spans.ts';
import { LET_PASS, propose } from './broker.ts';
import type { Call, Host } from './host.ts';

/** A file of fewer bytes than this for each of `minLines` is most likely short, and is not read ahead. */
const BYTES_PER_LINE = 24;
/** By this the host's cap on tokens tells which files it will show only a page of. */
const BYTES_PER_TOKEN = 3.5;

export interface EarlyRead {
  /** Takes the request again, now with what was shown. Whatever goes wrong, the result stays as it is. */
  settle(request: ReadRequest): Promise<Action>;
}

async function showsAll({ range, shown }: ReadRequest, file: RequestFile): Promise<boolean> {
  const source = await file.source();
  if (range || shown?.text === undefined || typeof source === 'string') return false;
  return covers(shown.spans, { first: 1, last: source.count }) && isWhatWasShown(source, shown.text);
}

export function beginRead(lent: Host, call: Call, file: RequestFile, request: ReadRequest): EarlyRead {
  const isLong = file.size > lent.settings.minLines * BYTES_PER_LINE;
  const isLikely = !request.range && isLong && file.size < lent.profile.readCaps.tokens * BYTES_PER_TOKEN;
  const project = isLikely ? lent.project().catch(() => '') : undefined;
  const host = { ...lent, project: () => project ?? lent.project() };
  const early = isLikely
    ? propose(host, call, { ...request, shown: { spans: [EVERY_LINE] } }, file).catch(() => undefined)
    : undefined;
  async function settle(actual: ReadRequest): Promise<Action> {
    const proposal = await early;
    return (proposal && (await showsAll(actual, file)) ? proposal : await propose(host, call, actual, file)).accept();
  }
  return { settle: (actual) => settle(actual).catch(() => LET_PASS) };
}
