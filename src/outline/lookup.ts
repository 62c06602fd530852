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

const STATIC_SIDE = /^(?:self|Companion)$/;
/** What people add to a name: a call's parentheses, type parameters, or the rest of an Objective-C selector. */
const SPELLED_OUT = /(?<=\w)(?:\(\)|<.*>|:(?:\w+:)*)$/;

/**
 * `operator +` and `operator+` are one name. So are PHP's `$total` and `total`, `A.prototype.b` and `A.b`, and
 * `[Symbol.dispose]` and `Symbol.dispose`.
 */
function stepsOf(name: string): string[] {
  return name
    .replace(/\boperator +(?=\W)/, 'operator')
    .replace('.prototype.', '.')
    .replace(/\[(Symbol\.\w+)\]$/, '.$1')
    .split(/::\$?|[.#\\]|(?<=\w):(?=\w)|^\$(?=\w)/)
    .filter(Boolean);
}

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

/** A line may declare several names, as `const { a, b } = …`, `attr_reader :a, :b` and the CSS rule `.a, .b` do. */
function ownNames({ kind, name }: Entry): string[] {
  return kind === 'section' || kind === 'key' ? [name] : name.split(', ');
}

/** Whether `steps` name what directly holds the last step of `path`. A class stands for its `self` or `Companion`. */
function isHeldBy(path: readonly string[], steps: readonly string[]): boolean {
  const outer = path.slice(0, -1);
  return endsIn(outer, steps) || (STATIC_SIDE.test(outer.at(-1) ?? '') && endsIn(outer.slice(0, -1), steps));
}

function endsIn(path: readonly string[], steps: readonly string[]): boolean {
  return steps.every((step, i) => step === path[path.length - steps.length + i]);
}

function holdsInOrder(path: readonly string[], steps: readonly string[]): boolean {
  let found = 0;
  for (const step of path) if (step === steps[found]) found++;
  return found >= steps.length;
}

/** The entries of a name. If none is held directly by what the name says, those that are held further in count. */
function entriesNamed(named: readonly Named[], name: string): Entry[] {
  const outer = stepsOf(name);
  const own = outer.pop();
  const isExact = (entry: Entry): boolean => entry.name === name || ownNames(entry).includes(name);
  const endsAlike = (each: string): boolean => own !== undefined && stepsOf(each).at(-1) === own;
  const candidates = named.filter(({ entry }) => isExact(entry) || ownNames(entry).some(endsAlike));
  const direct = candidates.filter(({ entry, path }) => isExact(entry) || isHeldBy(path, outer));
  const found = direct.length > 0 ? direct : candidates.filter(({ path }) => holdsInOrder(path.slice(0, -1), outer));
  return found.map(({ entry }) => entry);
}

/** Each whole, with its docs and decorators, and in order. Spans that touch are joined. */
export function spansNamed(outline: Outline, name: string): Span[] {
  const named = withPaths(outline);
  let found = entriesNamed(named, name);
  if (found.length === 0 && SPELLED_OUT.test(name)) found = entriesNamed(named, name.replace(SPELLED_OUT, ''));
  const definitions = new Set(outline.definitions);
  const defining = found.filter((entry) => definitions.has(entry) && entry.kind !== 'landmark');
  return joined((defining.length > 0 ? defining : found).map((entry) => spanOf(outline, entry)));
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
