// The fixtures, and what must be true of any skeleton.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withEmbedded } from '../../src/outline/embedded.ts';
import { LANGUAGES, type Language, languageOf, languagesIn } from '../../src/outline/languages/registry.ts';
import type { Outline } from '../../src/outline/outline.ts';
import type { Budget } from '../../src/skeleton/selection.ts';
import { type Skeleton, skeletonOf } from '../../src/skeleton/skeleton.ts';
import { Source } from '../../src/text/source.ts';

export const FIXTURE_FOLDER = join(import.meta.dirname, '..', '..', 'fixtures', 'languages');
/** Sorted, so that a seed picks the same ones on any file system. */
export const FIXTURES = readdirSync(FIXTURE_FOLDER)
  .sort()
  .filter((name) => !name.endsWith('.golden'))
  .map((name) => ({ name, text: readFileSync(join(FIXTURE_FOLDER, name), 'utf8') }));

export const DEFAULT_BUDGET: Budget = { maxLines: 220, maxBytes: 10_000 };

/** Every language is loaded ahead, so that a check is one synchronous call, which the fuzzer can time out. */
const loaded = await Promise.all(LANGUAGES.map(({ load }) => load()));

export function outlined(name: string, source: Source): Outline {
  const outlinerOf = (language: Language) => loaded[LANGUAGES.indexOf(language)].outline;
  const page = outlinerOf(languageOf(name, source.text))(source);
  if (!page.embedded) return page;
  return withEmbedded(source, page, new Map(languagesIn(page).map((inner) => [inner.name, outlinerOf(inner)])));
}

export function checked(name: string, text: string, budget = DEFAULT_BUDGET): Skeleton {
  const source = new Source(text);
  return assertTrue(skeletonOf(languageOf(name, text).name, source, outlined(name, source), budget), text, budget);
}

/** Checks, with none of the product's code, that the skeleton is true and within its budget. */
export function assertTrue(skeleton: Skeleton, text: string, budget: Budget): Skeleton {
  const lines = text.replace(/\n$/, '').split('\n');
  const rows = skeleton.text === '' ? [] : skeleton.text.split('\n');
  assert.ok(rows.length <= budget.maxLines && Buffer.byteLength(skeleton.text) <= budget.maxBytes, 'over budget');
  let last = 0;
  let afterMarker = false;
  for (const row of rows) {
    const marker = /^ +│ ⋯ (\d+) lines? \((\d+)(?:-(\d+))?\)(?:, \d+ definitions?)?$/.exec(row);
    if (marker) {
      const [count, from, to] = [marker[1], marker[2], marker[3] ?? marker[2]].map(Number);
      assert.ok(!afterMarker && from === last + 1 && count === to - from + 1, row);
      last = to;
    } else {
      const [, number, shown] = /^ *(\d+)│(.*)$/s.exec(row) ?? assert.fail(row);
      assert.ok(afterMarker ? Number(number) === last + 1 : Number(number) > last, row);
      last = Number(number);
      const line = lines[last - 1].replace(/\r$/, '');
      const [, start = shown, more = 0] = (line.length > 300 && /^(.*) ⋯ \+(\d+) chars$/s.exec(shown)) || [];
      assert.ok(line.startsWith(start) && line.length === start.length + Number(more), row);
    }
    afterMarker = marker !== null;
  }
  assert.ok(!afterMarker || last === lines.length, 'the last marker stops short');
  return skeleton;
}
