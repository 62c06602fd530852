// Adds to a page's outline what its scripts and styles define, each read in its own language.
import { Source } from '../text/source.ts';
import type { Entry, Outline, Outliner } from './outline.ts';

/** Text in another language, such as the contents of `<script>`. */
export interface Stretch {
  /** A name from the registry. */
  readonly language: string;
  readonly text: string;
  /** The lines of the page on which the text starts and ends. */
  readonly first: number;
  readonly last: number;
  /** The depth that its outermost entries take among the page's. They have no parent, as they belong to the whole file. */
  readonly depth: number;
  /** What it defines is listed as members, which are shown only if there is room. */
  readonly isDetail: boolean;
}

export interface Page extends Outline {
  /** In order. */
  readonly embedded?: readonly Stretch[];
}

/** The stretches alone, each on its own lines, so that line numbers hold and a language reads the file only once. */
function sourceOf({ count }: Source, stretches: readonly Stretch[]): Source {
  let line = 1;
  let kept = '';
  for (const { text, first, last } of stretches) {
    kept += '\n'.repeat(first - line) + text;
    line = last;
  }
  const padded = new Source(kept + '\n'.repeat(count + 1 - line));
  // A stretch that is never closed takes the page's last line feed with it, which must not start another line.
  return padded.count > count ? new Source(padded.text.slice(0, padded.starts[count + 1])) : padded;
}

/** `outliners` has the language of every stretch, by name. */
export function withEmbedded(source: Source, page: Page, outliners: ReadonlyMap<string, Outliner>): Outline {
  const lists = { definitions: [...page.definitions], members: [...page.members], imports: [...page.imports] };
  const outlineByLine = new Array<Outline>(source.count + 1).fill(page);
  const outlineByEntry = new Map<Entry, Outline>();

  for (const [language, outliner] of outliners) {
    const stretches = page.embedded?.filter((stretch) => stretch.language === language) ?? [];
    const outline = outliner(sourceOf(source, stretches));
    const stretchByLine = new Array<Stretch>(source.count + 1);
    for (const stretch of stretches) {
      stretchByLine.fill(stretch, stretch.first, stretch.last + 1);
      outlineByLine.fill(outline, stretch.first + 1, stretch.last);
    }
    const moved = new Map<Entry, Entry>();
    const deepened = (entry: Entry, depth: number): Entry => {
      const known = moved.get(entry);
      if (known) return known;
      const copy = { ...entry, parent: entry.parent && deepened(entry.parent, depth), depth: depth + entry.depth };
      moved.set(entry, copy);
      outlineByEntry.set(copy, outline);
      return copy;
    };
    for (const list of ['definitions', 'members', 'imports'] as const) {
      for (const entry of outline[list]) {
        const stretch = stretchByLine[entry.line];
        if (!stretch) continue;
        lists[stretch.isDetail && list === 'definitions' ? 'members' : list].push(deepened(entry, stretch.depth));
      }
    }
  }

  const ownerOf = (entry: Entry): Outline => outlineByEntry.get(entry) ?? page;
  return {
    ...lists,
    isCode: (line) => (outlineByLine[line] ?? page).isCode(line),
    docOf: (entry) => ownerOf(entry).docOf?.(entry) ?? [],
    endOf: (entry) => ownerOf(entry).endOf?.(entry) ?? entry.end,
    parametersOf: (entry) => ownerOf(entry).parametersOf?.(entry) ?? [],
  };
}
