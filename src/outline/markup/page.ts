// The outline of a web page or a component: its headings, scripts and styles, and the elements that mark its parts.
import { pastRun } from '../../text/chars.ts';
import { lineAt, type Source } from '../../text/source.ts';
import { words } from '../code/grammar.ts';
import { LANDMARK_LINES } from '../code/landmarks.ts';
import { sectionsOf } from '../data/sections.ts';
import type { Page, Stretch } from '../embedded.ts';
import { type Entry, entryAt, type Kind, LONG_BODY } from '../outline.ts';
import { attribute, type Dialect, type Element, markupOf } from './elements.ts';

/** In a document, what a script defines ranks below `h1` to `h3`. */
const BELOW_HEADINGS = 4;
const MAX_NAME = 200;
const HEADING = /^h[1-6]$/i;
const PARTS = words('title header nav main section article aside footer form dialog table slot');
/** White space, tags and comments. */
const NO_TEXT = /(?:\s+|<!--[^>]*>|<[^<>]*>){0,40}/y;
const SCRIPT_TYPE = /^(?:module|text\/babel|(?:text|application)\/(?:x-)?(?:java|ecma|type)script)$/i;
const SCRIPTS: Readonly<Record<string, string>> = { ts: 'typescript', typescript: 'typescript', tsx: 'tsx' };
const STYLES = new Map([
  ...'css postcss pcss'.split(' ').map((lang) => [lang, 'css'] as const),
  ['scss', 'scss'],
  ['less', 'scss'],
]);

const idOf = attribute('id');
const langOf = attribute('lang');
const typeOf = attribute('type');
const relOf = attribute('rel');

export const HTML: Dialect = {
  empty: words('area base br col embed hr img input link meta param source track wbr'),
  raw: words('script style textarea xmp'),
  endedBy: new Map([
    ['p', words('p h1 h2 h3 h4 h5 h6 div ul ol dl pre table form section')],
    ...['dt', 'dd'].map((tag) => [tag, words('dt dd')] as const),
    ...['td', 'th'].map((tag) => [tag, words('td th tr')] as const),
    ...['li', 'tr', 'option'].map((tag) => [tag, words(tag)] as const),
  ]),
};

export interface PageRules {
  readonly dialect: Dialect;
  /** The language of a script that names none. JavaScript by default. */
  readonly script?: string;
  /** Headings are the definitions of a document. In a component they are only landmarks. */
  readonly isDocument?: boolean;
}

function languageIn(element: Element, { script = 'javascript' }: PageRules): string | undefined {
  const lang = langOf(element)?.toLowerCase();
  if (element.tag.toLowerCase() === 'style') return STYLES.get(lang ?? 'css');
  if (!SCRIPT_TYPE.test(typeOf(element) ?? 'module')) return undefined;
  return lang && Object.hasOwn(SCRIPTS, lang) ? SCRIPTS[lang] : script;
}

/** A heading is known by the line on which its text starts. */
function headingOf(source: Source, { tag, from, to, line }: Element): { name: string; level: number; line: number } {
  const start = pastRun(NO_TEXT, source.text, from);
  const text = source.text.slice(start, Math.min(to, start + 5 * MAX_NAME));
  const name = text
    .replace(/<[^<>]*>?/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_NAME);
  return { name, level: Number(tag[1]), line: start < to ? lineAt(source, start) : line };
}

function isLandmark({ tag, line, end }: Element): boolean {
  return end - line >= LANDMARK_LINES || PARTS.has(tag.toLowerCase()) || HEADING.test(tag);
}

/** A component has no headings, so a long template is opened as a long function is. A mere wrapper splits nothing. */
function splitsLongElement({ line, end, parent }: Element): boolean {
  const [own, outer] = [end - line, parent ? parent.end - parent.line : 0];
  return outer > LONG_BODY && own >= LANDMARK_LINES && outer - own >= LANDMARK_LINES;
}

/** The page from the offset `from` on. */
export function pageOf(source: Source, rules: PageRules, from = 0): Page & { embedded: Stretch[] } {
  const { elements, isHidden } = markupOf(source, rules.dialect, from);
  const headings = rules.isDocument ? elements.filter(({ tag }) => HEADING.test(tag)) : [];
  const sections = headings.map((heading) => headingOf(source, heading)).sort((a, b) => a.line - b.line);
  const definitions = sectionsOf(sections, source.count);
  const members: Entry[] = [];
  const imports: Entry[] = [];
  const embedded: Stretch[] = [];
  /** For each element, its own entry or that of the nearest element around it. */
  const holders = new Map<Element | undefined, Entry | undefined>();

  for (const element of elements) {
    const { line, end, depth } = element;
    const tag = rules.isDocument ? element.tag.toLowerCase() : element.tag;
    const parent = holders.get(element.parent);
    holders.set(element, parent);
    const add = (list: Entry[], kind: Kind, name: string, inLongBody = false): Entry => {
      const entry = entryAt(kind, name, { parent, depth, inLongBody }, line, end);
      list.push(entry);
      holders.set(element, entry);
      return entry;
    };
    const isEmpty = element.to === element.from;
    if ((tag === 'script' && isEmpty) || (tag === 'link' && relOf(element) === 'stylesheet')) {
      add(imports, 'import', '');
    } else if (tag === 'script' || tag === 'style') {
      add(end > line ? definitions : members, 'container', idOf(element) ?? tag);
      const language = languageIn(element, rules);
      const [first, last] = [lineAt(source, element.from), lineAt(source, element.to)];
      if (language)
        embedded.push({
          language,
          text: source.text.slice(element.from, element.to),
          first,
          last,
          depth: Math.max(depth + 1, rules.isDocument ? BELOW_HEADINGS : 0),
          isDetail: tag === 'style',
        });
    } else if (tag === '#snippet') {
      add(definitions, 'function', /[\w$]+/.exec(element.attributes)?.[0] ?? tag);
    } else if (tag === 'template' && depth === 0) {
      add(definitions, 'container', idOf(element) ?? tag);
    } else if (depth === 0 && end > line && !HEADING.test(tag)) {
      add(members, 'section', idOf(element) ?? tag.replace('#', ''));
    } else if (!rules.isDocument && splitsLongElement(element)) {
      add(definitions, 'landmark', idOf(element) ?? tag.replace('#', ''), true);
    } else if (!(rules.isDocument && HEADING.test(tag))) {
      const id = end > line ? idOf(element) : undefined;
      if (id || isLandmark(element)) add(members, 'landmark', id ?? tag.replace('#', ''));
    }
  }
  const isCode = (line: number): boolean => !isHidden(line) && /^\s*(?:<[^!]|\{)/.test(source.line(line));
  return { definitions, members, imports, embedded, isCode };
}
