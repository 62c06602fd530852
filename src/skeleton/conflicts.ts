// Finds the lines that git writes around a merge conflict.
import { BAR, EQUALS, GREATER, LESS } from '../text/chars.ts';
import type { Source } from '../text/source.ts';
import { covers, type Span } from '../text/spans.ts';

/** A marker is seven signs, or more where a project asks for longer ones or one conflict lies inside another. */
const MARKER = /^(?:(<{7,32}|>{7,32}|\|{7,32})(?: |$)|(={7,32})\s*$)/;
const LABELLED_MARKER = /^(?:<{7,32}|>{7,32}) [^\s<>]/m;

/** A row of `=` also underlines a heading, so it counts only beside a labelled `<` or `>` marker of its own length. */
export function conflictMarkersOf(source: Source): number[] {
  const found: { line: number; signs: string }[] = [];
  const lengths = new Set<number>();
  for (let line = 1; line <= source.count; line++) {
    const sign = source.text.charCodeAt(source.starts[line]);
    if (sign !== LESS && sign !== GREATER && sign !== BAR && sign !== EQUALS) continue;
    const text = source.line(line);
    const signs = MARKER.exec(text)?.slice(1).find(Boolean);
    if (!signs) continue;
    found.push({ line, signs });
    // A banner, such as `>>>>>>> Results <<<<<<<`, ends in signs too.
    if (/^[<>]+ .*[^<>]$/.test(text)) lengths.add(signs.length);
  }
  if (lengths.size === 0 || !LABELLED_MARKER.test(source.text)) return [];
  return found.flatMap(({ line, signs }) => (lengths.has(signs.length) ? line : []));
}

export function hidesAny(markers: readonly number[], shown: readonly Span[]): boolean {
  return markers.some((line) => !covers(shown, { first: line, last: line }));
}
