// src/skeleton/skeleton.ts
import { choose } from "./choose.mjs";
import { hidesAny } from "./conflicts.mjs";
import { explainsLittle } from "./coverage.mjs";
import { emptyDraft } from "./draft.mjs";
function skeletonOf(language, source, outline, budget, focus) {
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
export {
  skeletonOf
};
