// `/cb stats` on a ledger of many files, through the module.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { cb } from '../support/cli.ts';
import { putParts, twoRows } from '../support/ledgers.ts';
import { put, ROOT, scratch } from '../support/scratch.ts';
import { typing } from '../support/typing.ts';

const args = ['--plugin-dir', ROOT];
const cacheOf = (home) => join(home, '.cache/context-broker');
const truth = (HOME) => cb(['stats'], { env: { HOME } }).stdout.trim();

/** The first page that does not call itself incomplete. */
async function fullPage(type) {
  const { text } = await type('/cb stats');
  if (!text.includes('Incomplete')) return text.replace(/^context-broker: /, '').trim();
  await setTimeout(200);
  return fullPage(type);
}

it('comes to what `cb stats` says, in sessions side by side, after one that ended in the middle', async () => {
  const home = putParts(scratch(), 2500);
  put(cacheOf(home), { 'ledger.jsonl': twoRows(9000) });
  await typing({ home, args }, (type) => type('/cb stats'));
  const pages = await Promise.all([typing({ home, args }, fullPage), typing({ home, args }, fullPage)]);
  assert.match(pages[0], /^2,501 skeletons/);
  assert.deepEqual(pages, [truth(home), truth(home)]);
});

it('follows a part that its session rewrites, and a ledger that is deleted and begun again', async () => {
  const home = putParts(scratch(), 3);
  await typing({ home, args }, async (type) => {
    for (const [files, skeletons] of [
      [{ 'ledger.d/live.jsonl': twoRows(10), 'ledger.jsonl': twoRows(20) }, 5],
      [{ 'ledger.d/live.jsonl': twoRows(10) + twoRows(11) }, 6],
      [{ 'ledger.jsonl': twoRows(30) + twoRows(31) }, 7],
    ]) {
      put(cacheOf(home), files);
      assert.equal(await fullPage(type), truth(home));
      assert.match(truth(home), new RegExp(`^${skeletons} skeletons`));
    }
    rmSync(cacheOf(home), { recursive: true });
    assert.match(await fullPage(type), /^0 skeletons/);
  });
});

it('makes the summary after a turn, unasked, and clears away a draft that a killed session left', async () => {
  const home = putParts(scratch(), 20);
  const parts = put(join(cacheOf(home), 'ledger.d'), { 'left.draft': '{"sums' });
  utimesSync(join(parts, 'left.draft'), 1, 1);
  const summary = join(parts, 'summary-1.json');
  const reads = () => existsSync(summary) && JSON.parse(readFileSync(summary, 'utf8')).sums.counts.reads;
  await typing({ home, args }, async (type) => {
    await type('Go on.');
    for (let tries = 0; tries < 300 && reads() !== 20; tries++) await setTimeout(100);
  });
  assert.equal(reads(), 20);
  assert.equal(readdirSync(parts).length, 21);
});
