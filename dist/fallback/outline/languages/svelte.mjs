// src/outline/languages/svelte.ts
import { HTML, pageOf } from "../markup/page.mjs";
var REACTIVE_LABEL = /^([ \t]*)\$: *(\{)?/gm;
function withoutLabels(script) {
  return script.replace(REACTIVE_LABEL, (_, margin, brace) => brace ? `${margin}do {` : margin);
}
function outline(source) {
  const page = pageOf(source, { dialect: { ...HTML, code: "braces" } });
  return { ...page, embedded: page.embedded.map((stretch) => ({ ...stretch, text: withoutLabels(stretch.text) })) };
}
export {
  outline
};
