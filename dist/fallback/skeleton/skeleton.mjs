// src/skeleton/skeleton.ts
import { choose } from "./choose.mjs";
function skeletonOf(language, source, outline, budget) {
  const selection = choose(source, outline, budget);
  const definitions = selection.definitionsIn(1, source.count);
  let shown = source.count;
  let omitted = 0;
  for (const { from, to } of selection.gaps()) {
    shown -= to - from + 1;
    omitted += selection.definitionsIn(from, to);
  }
  return { language, text: selection.render(), shown, spans: selection.spans(), definitions, omitted };
}
export {
  skeletonOf
};
