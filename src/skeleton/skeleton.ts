// From a file's outline to its skeleton: choose the lines that fit, and write them.

import type { Outline } from '../outline/outline.ts';
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { choose } from './choose.ts';
import { hidesAny } from './conflicts.ts';
import { explainsLittle } from './coverage.ts';
import { emptyDraft } from './draft.ts';
import type { Focus } from './focus.ts';
import type { Budget } from './selection.ts';

export interface Skeleton {
  readonly language: string;
  readonly text: string;
  /** How many of the file's lines it shows. */
  readonly shown: number;
  /** The lines that it shows at their full length. */
  readonly spans: readonly Span[];
  /** How many lines name a definition, and how many of those did not fit. */
  readonly definitions: number;
  readonly omitted: number;
  /** Whether it would mislead: the outline explains little of the file, or a merge-conflict marker is hidden. */
  readonly partial: boolean;
}

export function skeletonOf(
  language: string,
  source: Source,
  outline: Outline,
  budget: Budget,
  focus?: Focus,
): Skeleton {
  const draft = emptyDraft(source, outline, budget);
  choose(draft, focus);
  const { selection } = draft;
  const definitions = selection.definitionsIn(1, source.count);
  let shown = source.count;
  let omitted = 0;
  for (const { from, to } of selection.gaps()) {
    shown -= to - from + 1;
    omitted += selection.definitionsIn(from, to);
  }
  const spans = selection.spans();
  const partial = hidesAny(draft.conflictMarkers, spans) || explainsLittle(source, outline);
  return { language, text: selection.render(), shown, spans, definitions, omitted, partial };
}
