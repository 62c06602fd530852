// Which lines of a file the model would have had to read, to make the changes that it went on to make.

import { NO_CAPS, readTokens } from '../ledger/cost.ts';
import { outlineOf } from '../outline/languages/registry.ts';
import { spanOf } from '../outline/lookup.ts';
import { countBelow } from '../skeleton/selection.ts';
import type { Source } from '../text/source.ts';
import { joined, type Span } from '../text/spans.ts';

/** The innermost definition at each end of each edit, and what lies between. 0 if no edit is found in the text. */
export async function editedTokens(path: string, source: Source, replaced: readonly string[]): Promise<number> {
  if (replaced.length === 0) return 0;
  const outline = await outlineOf(path, source);
  const starts = source.starts.subarray(1, source.count + 1);
  const around = (offset: number): Span => {
    const line = countBelow(starts, offset + 1);
    const holder = outline.definitions.findLast(({ start, end }) => start <= line && line <= end);
    return holder ? spanOf(outline, holder) : { first: line, last: line };
  };
  const spans = replaced.flatMap((text) => {
    const at = source.text.indexOf(text);
    if (at < 0) return [];
    const [head, tail] = [at + text.length - text.trimStart().length, at + text.trimEnd().length - 1].map(around);
    return { first: Math.min(head.first, tail.first), last: Math.max(head.last, tail.last) };
  });
  return joined(spans).reduce((tokens, span) => tokens + readTokens(source, NO_CAPS, span), 0);
}
