// Astro's components: TypeScript between two lines of `---`, and then markup.
import { lineAt, type Source } from '../../text/source.ts';
import type { Page } from '../embedded.ts';
import { HTML, type PageRules, pageOf } from '../markup/page.ts';
import { entryAt, TOP_LEVEL } from '../outline.ts';

/** Code in the text holds markup of its own, so it is read as markup. */
const RULES: PageRules = { dialect: { ...HTML, code: 'attributes' }, script: 'typescript' };
const FENCE = /^---[ \t]*\r?$/gm;

export function outline(source: Source): Page {
  const [opening, closing] = source.text.matchAll(FENCE);
  if (!closing || source.text.slice(0, opening.index).trim() !== '') return pageOf(source, RULES);
  const [from, to] = [opening.index + 3, closing.index];
  const [first, last] = [lineAt(source, from), lineAt(source, to)];
  const fence = entryAt('container', 'frontmatter', TOP_LEVEL, first, last);
  const page = pageOf(source, RULES, to);
  return {
    ...page,
    definitions: [fence, ...page.definitions],
    embedded: [
      { language: 'typescript', text: source.text.slice(from, to), first, last, depth: 1, isDetail: false },
      ...page.embedded,
    ],
  };
}
