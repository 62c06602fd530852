// `/cb stats` on a ledger of many files, through the module.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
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
  return fullPage(type);
}

it('comes to what `cb stats` says, in sessions side by side', async () => {
  const home = putParts(scratch(), 2500);
  put(cacheOf(home), { 'ledger.jsonl': twoRows(9000) });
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
