// What Read shows of a file, worked out from its caps, for the command hook and for a mention, which are not told.
import { NO_CAPS, type ReadCaps, readTokens } from '../../ledger/cost.ts';
import { type OpenFile, sourceOf } from '../../session/files.ts';
import type { Shown } from '../../shrink/result.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../../text/spans.ts';

/** When a file is over the cap on tokens, the host's first page is taken to hold this share of the cap. */
const FIRST_PAGE = 0.6;

/** It errs toward fewer lines. */
export async function forecast(file: OpenFile, caps: ReadCaps, range: Span = EVERY_LINE): Promise<Shown> {
  if (range.last === LAST_LINE && file.size > caps.refusesBytes) return { spans: [] };
  const source = await sourceOf(file);
  if (!source) return { spans: [range] };
  const lines = source.count;
  // A token takes a byte at least, so a small file needs no count.
  const fits = file.size + 2 * lines < caps.tokens || readTokens(source, caps, range) < caps.tokens;
  if (fits) return { spans: [range], lines };
  if (range.first > 1 || range.last < LAST_LINE) return { spans: [], lines };
  return {
    spans: [{ first: 1, last: Math.ceil((lines * caps.tokens * FIRST_PAGE) / readTokens(source, NO_CAPS)) }],
    lines,
  };
}
