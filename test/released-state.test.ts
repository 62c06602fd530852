// Files as the earlier releases wrote them. Every later release must find them, keep their guard and total them alike.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { tallyOf } from '../src/memory/notes.ts';
import { parseJsonLines } from '../src/text/json-lines.ts';
import { edit, read, write } from './support/calls.ts';
import { cb } from './support/cli.ts';
import { memoryHost } from './support/host.ts';
import { fakeClaude, HOME } from './support/module.ts';
import { program, ROOT } from './support/scratch.ts';

const path = '/project/a.ts';
/** What those releases named the file of session `s` about `path`, and its count of re-reads. */
const NAME = 'f60c4582d00d508a-c041b15e630d5ff3.jsonl';
const REREADS = 'f60c4582d00d508a-f9aefa751f60b2ac.jsonl';

const rowsOf = (fixture) => parseJsonLines(readFileSync(join(ROOT, 'fixtures', 'state', `${fixture}.jsonl`), 'utf8'));

function resumed(fixture) {
  const host = memoryHost({ [path]: program() });
  const events = rowsOf(fixture);
  host.state.set(NAME, events);
  host.world.modified[path] = events[0].stamp?.modified;
  host.turnsOf().push({ calls: events.map(({ call }) => ({ id: call, input: {}, result: '' })) });
  return host;
}

const WRITES = {
  'v1-outlined': 'hold',
  'v1-warned': 'pass',
  'v1-whole': 'pass',
  'v2-outlined': 'hold',
  'v2-warned': 'pass',
  'v2-whole': 'pass',
};
for (const [fixture, expected] of Object.entries(WRITES)) {
  it(`${fixture}: gives no second skeleton, knows the markers, and has a Write ${expected}`, async () => {
    const calls = [read(path), edit(path, 'a', '⋯ 20 lines (3-22)'), write(path, '')];
    const kinds = await Promise.all(calls.map(async (call) => (await resumed(fixture).ask(call)).kind));
    assert.deepEqual(kinds, ['pass', 'hold', expected]);
  });
}

it('counts the lines of a definition that was added to a search as seen', async () => {
  assert.match((await resumed('v2-searched').ask(write(path, ''))).text, /the 58\d lines .* 135-154, 179-198/);
});

it('puts no guard on a saved log, and keeps the count of re-reads', async () => {
  const host = resumed('v2-fold');
  host.state.set(REREADS, rowsOf('v2-rereads'));
  assert.deepEqual(
    [(await host.ask(write(path, ''))).kind, await tallyOf(host.contextFor())],
    ['pass', { skeletons: 5, rereads: 1 }],
  );
});

it('totals the ledger of 0.2.1 as that release did, in the CLI and beside its summary in the module', async () => {
  cpSync(join(ROOT, 'fixtures/ledger/0.2.1'), join(HOME, '.cache/context-broker/ledger.d'), { recursive: true });
  const { results, savedTokens, netTokens, dollars, causes } = JSON.parse(
    cb(['stats', '--json'], { env: { HOME } }).stdout,
  );
  assert.deepEqual([results, savedTokens, netTokens, dollars], [7, 33_321, 32_521, 0.422773]);
  assert.deepEqual([causes.definitions.savedTokens, causes.fold.savedTokens], [-299, 4715]);
  assert.equal(await (await fakeClaude()).slash('stats'), cb(['stats'], { env: { HOME } }).stdout.trim());
});
