// The definitions that a search points at precisely, the likeliest first.
import { spanOf } from '../outline/lookup.ts';
import type { Entry, Outline } from '../outline/outline.ts';
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import type { SearchRequest } from './request.ts';

/** A name that more definitions than this share is too common to point at any of them. */
const MOST_NAMESAKES = 3;
/** The share of all hits that a function must hold. */
const SHARE_OF_HITS = 0.3;

const ownName = ({ name }: Entry): string => name.split(/::|[.#]/).at(-1) ?? name;

function named({ definitions }: Outline, { hits, names }: SearchRequest): Entry[] {
  return names.flatMap((name) => {
    const found = definitions.filter((entry) => ownName(entry) === name && hits.includes(entry.line));
    return found.length <= MOST_NAMESAKES ? found : [];
  });
}

function holders({ definitions }: Outline, { hits, totalHits }: SearchRequest): Entry[] {
  const functions = definitions.filter(({ kind }) => kind === 'function');
  const counts = new Map<Entry, number>();
  for (const hit of hits) {
    for (const entry of functions) {
      if (entry.start <= hit && hit <= entry.end) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
  }
  return [...counts]
    .filter(([, count]) => count >= totalHits * SHARE_OF_HITS)
    .sort(([, a], [, b]) => b - a)
    .map(([entry]) => entry);
}

export function targetsOf(outline: Outline, _source: Source, request: SearchRequest): Span[] {
  return [...named(outline, request), ...holders(outline, request)].map((entry) => spanOf(outline, entry));
}
