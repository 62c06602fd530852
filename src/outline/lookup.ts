// Finds entries by name. `Class.method`, `Class::method` and `Class#method` narrow a name by what holds it.
import { joined, type Span } from '../text/spans.ts';
import type { Entry, Outline } from './outline.ts';

interface Named {
  readonly entry: Entry;
  /** The names of what holds it, outermost first, and its own last. */
  readonly path: readonly string[];
}

const NEAR_NAMES = 8;
/** No lookup needs more of a path, and a deep file would otherwise cost its depth for each entry. */
const PATH_STEPS = 8;

const stepsOf = (name: string): string[] => name.split(/::|[.#]/).filter(Boolean);

function withPaths({ definitions, members }: Outline): Named[] {
  const enclosing: Named[] = [];
  const entries = [...definitions, ...members].sort((a, b) => a.line - b.line || b.end - a.end);
  return entries.map((entry) => {
    while (enclosing.length > 0 && enclosing[enclosing.length - 1].entry.end < entry.line) enclosing.pop();
    const named = { entry, path: [...(enclosing.at(-1)?.path ?? []), ...stepsOf(entry.name)].slice(-PATH_STEPS) };
    if (entry.end > entry.line) enclosing.push(named);
    return named;
  });
}

function isNamed({ entry, path }: Named, name: string): boolean {
  const wanted = stepsOf(name);
  const endsAlike = wanted.every((step, i) => step === path[path.length - wanted.length + i]);
  return entry.name === name || (entry.name !== '' && wanted.length > 0 && endsAlike);
}

/** Each whole, with its docs and decorators, and in order. Spans that touch are joined. */
export function spansNamed(outline: Outline, name: string): Span[] {
  const found = withPaths(outline).flatMap((named) => (isNamed(named, name) ? named.entry : []));
  const definitions = new Set(outline.definitions);
  const best = found.some((entry) => definitions.has(entry)) ? found.filter((entry) => definitions.has(entry)) : found;
  return joined(best.map((entry) => spanOf(outline, entry)));
}

/** The innermost function that holds a line. A function inside a short one has no entry, so the outer one stands for it. */
export function functionAround({ definitions }: Outline, line: number): Entry | undefined {
  let innermost: Entry | undefined;
  for (const entry of definitions) {
    const holdsLine = entry.kind === 'function' && entry.start <= line && line <= entry.end;
    if (holdsLine && (!innermost || entry.start > innermost.start)) innermost = entry;
  }
  return innermost;
}

export function spanOf(outline: Outline, entry: Entry): Span {
  return {
    first: Math.min(entry.start, outline.docOf?.(entry)[0] ?? entry.start),
    last: outline.endOf?.(entry) ?? entry.end,
  };
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** The names that hold `name` or are a few edits away from it, the nearest first. */
export function namesNear(outline: Outline, name: string): string[] {
  const steps = stepsOf(name);
  const wanted = (steps.at(-1) ?? name).toLowerCase();
  const maxEdits = Math.max(2, wanted.length / 3);
  const near = withPaths(outline).flatMap(({ entry, path }) => {
    const own = (stepsOf(entry.name).at(-1) ?? '').toLowerCase();
    const lengthDifference = Math.abs(own.length - wanted.length);
    const distance = lengthDifference > maxEdits ? lengthDifference : editDistance(own, wanted);
    const isNear = own !== '' && (distance <= maxEdits || own.includes(wanted));
    return isNear ? { distance, label: steps.length > 1 ? path.slice(-2).join('.') : entry.name } : [];
  });
  return [...new Set(near.sort((a, b) => a.distance - b.distance).map(({ label }) => label))].slice(0, NEAR_NAMES);
}
