// The definitions that a search points at precisely, the likeliest first.
import { functionAround, spanOf } from '../outline/lookup.ts';
import type { Entry, Outline } from '../outline/outline.ts';
import { baseName } from '../text/paths.ts';
import type { Span } from '../text/spans.ts';
import type { FileHits, SearchRequest } from './request.ts';

/** A name that more definitions than this share is too common to point at any of them. */
const MAX_NAMESAKES = 3;
/** In a search for more words than this, a word that is only a part of a name is too weak a sign. */
const MAX_WORDS_FOR_PARTS = 2;
/** The share of the hits that a definition must hold. */
const SHARE_OF_HITS = 0.3;
/** A longer class is seldom wanted whole. */
const MAX_CONTAINER_LINES = 100;

/** Tests, prose, declarations and built copies, which repeat the names of the code that a search is after. */
const SECONDARY =
  /(?:^|[\\/])(?:tests?|specs?|__tests__|docs?|examples?|dist|build|node_modules|vendor)[\\/]|(?:^|[\\/])tests?[_.]|[._-](?:test|spec|min|d)\.\w+$|\.(?:mdx?|rst|txt|json|map|lock|snap)$/i;

export const isPrimary = (path: string): boolean => !SECONDARY.test(path);

/** The files that the agent is most likely after: those that the prompt names, or else the code itself. */
function wantedFiles(files: readonly FileHits[], prompt: string): readonly FileHits[] {
  const named = files.filter(({ path }) => prompt.includes(baseName(path)));
  const primary = (named.length > 0 ? named : files).filter(({ path }) => isPrimary(path));
  return [primary, named, files].find((group) => group.length > 0) ?? [];
}

const ownName = ({ name }: Entry): string => (name.split(/::|[.#]/).at(-1) ?? name).toLowerCase();
const isShort = ({ kind, start, end }: Entry): boolean =>
  kind === 'function' || (kind === 'container' && end - start < MAX_CONTAINER_LINES);

/** A definition counts only if its own line was hit, so the search has already settled the letter case. */
function named({ definitions }: Outline, { own, names }: SearchRequest): Entry[] {
  const hit = definitions.filter(({ line }) => own.lines.includes(line));
  return names.flatMap((name) => {
    const word = name.toLowerCase();
    const exact = hit.filter((entry) => ownName(entry) === word);
    const longer = hit.filter(
      (entry) => entry.kind === 'function' && ownName(entry) !== word && ownName(entry).includes(word),
    );
    const takesLonger = names.length <= MAX_WORDS_FOR_PARTS && exact.length + longer.length <= MAX_NAMESAKES;
    return exact.length <= MAX_NAMESAKES ? [...exact.filter(isShort), ...(takesLonger ? longer : [])] : [];
  });
}

/** The entry that stands most often in `entries`, and the first of those that tie, if it does so `least` times. */
function commonest(entries: readonly Entry[], least: number): Entry | undefined {
  const countOf = (entry: Entry): number => entries.filter((each) => each === entry).length;
  const [best] = entries.toSorted((a, b) => countOf(b) - countOf(a) || a.line - b.line);
  return best && countOf(best) >= least ? best : undefined;
}

/** The function that holds the most hits, if that is enough of them. Failing that, the short class that does. */
function holder(outline: Outline, lines: readonly number[], shareOfFile: number, hasNamed: boolean): Entry | undefined {
  // A word in a comment says little about where it is used.
  const inCode = lines.filter((line) => outline.isCode(line));
  const hits = inCode.length > 0 ? inCode : lines;
  const least = (hits.length * SHARE_OF_HITS) / shareOfFile;
  const functions = hits.flatMap((line) => functionAround(outline, line) ?? []);
  // Beside a definition that the search names, a single hit is only one of its callers.
  if (hasNamed) return commonest(functions, Math.max(2, least));
  const parents = functions.flatMap(({ parent }) => (parent && isShort(parent) ? parent : []));
  return commonest(functions, least) ?? commonest(parents, least);
}

/** This file's share of the hits in the files that the search is after. 0 if it is none of them. */
export function shareOfHits({ own, all }: SearchRequest, prompt = ''): number {
  const wanted = wantedFiles(all, prompt);
  return wanted.includes(own) ? own.lines.length / wanted.reduce((sum, { lines }) => sum + lines.length, 0) : 0;
}

export function targetsOf(outline: Outline, request: SearchRequest, share: number): Span[] {
  const byName = named(outline, request);
  const byHits = holder(outline, request.own.lines, share, byName.length > 0);
  return [...byName, ...(byHits ? [byHits] : [])].map((entry) => spanOf(outline, entry));
}
