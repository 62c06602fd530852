// State files of format 1, as the first release wrote them. Every later release must find them and keep their guard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { parseEvents } from '../src/policy/events.ts';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program, ROOT } from './support/scratch.ts';

const path = '/project/a.ts';
/** What that release named the file of session `s` about `path`. */
const NAME = 'f60c4582d00d508a-c041b15e630d5ff3.jsonl';

async function kindAfter(fixture, call) {
  const { ask, state } = memoryHost({ [path]: program() });
  state.set(NAME, parseEvents(readFileSync(join(ROOT, 'fixtures', 'state', `v1-${fixture}.jsonl`), 'utf8')));
  return (await ask(call)).kind;
}

for (const [fixture, expected] of Object.entries({ outlined: 'hold', warned: 'pass', whole: 'pass' })) {
  it(`${fixture}: gives no second skeleton, knows the markers, and has a Write ${expected}`, async () => {
    const calls = [read(path), edit(path, 'a', '⋯ 20 lines (3-22)'), write(path, '')];
    assert.deepEqual(await Promise.all(calls.map((call) => kindAfter(fixture, call))), ['pass', 'hold', expected]);
  });
}
