// Svelte's components.
import type { Source } from '../../text/source.ts';
import type { Page } from '../embedded.ts';
import { HTML, pageOf } from '../markup/page.ts';

const REACTIVE_LABEL = /^([ \t]*)\$: *(\{)?/gm;

/** Without its label, `$: total = …` reads as an assignment, and `$: {` as a block and not as an object. */
function withoutLabels(script: string): string {
  return script.replace(REACTIVE_LABEL, (_, margin, brace) => (brace ? `${margin}do {` : margin));
}

export function outline(source: Source): Page {
  const page = pageOf(source, { dialect: { ...HTML, code: 'braces' } });
  return { ...page, embedded: page.embedded.map((stretch) => ({ ...stretch, text: withoutLabels(stretch.text) })) };
}
