// src/skeleton/skeleton.ts
import { languageOf } from "../languages/registry.mjs";
import { choose } from "./choose.mjs";
function skeletonOf(path, source, budget) {
  const language = languageOf(path, source.text);
  const selection = choose(source, language.outline(source), budget);
  const definitions = selection.definitionsIn(1, source.count);
  let shown = source.count;
  let omitted = 0;
  for (const { from, to } of selection.gaps()) {
    shown -= to - from + 1;
    omitted += selection.definitionsIn(from, to);
  }
  return { language: language.name, text: selection.render(), shown, definitions, omitted };
}
export {
  skeletonOf
};
