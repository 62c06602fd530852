// The ledger's summary: whatever sessions do side by side, each row counts once.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { progressReport } from '../src/ledger/report.ts';
import { Summary } from '../src/ledger/summary.ts';
import { Totals } from '../src/ledger/totals.ts';
import { twoRows } from './support/ledgers.ts';

const rowsOf = (first, count) => Array.from({ length: count }, (_, i) => twoRows(first + i)).join('');

/** A listing tells the sizes at its own moment, and a read gives what is there at a later one. */
const listing = (disk) =>
  [...disk].map(([key, { length }]) => ({
    key,
    size: length,
    read: async (offset, count) => disk.get(key).subarray(offset, offset + count),
  }));

async function finished(stored, files) {
  const summary = new Summary(stored, files);
  return { ...(await summary.count(() => true)), stored: summary.text() };
}

/** The order of the rows changes the last digit of a sum of fractions. */
const exact = ({ reads, savedTokens, followUpTurns, enough, ranged, skippedRows, lastAt, days, best }) => ({
  ...{ reads, savedTokens, followUpTurns, enough, ranged, skippedRows, lastAt, days },
  best: best.map((file) => file.savedTokens),
});

async function truth(disk) {
  const totals = new Totals();
  for (const bytes of disk.values()) await totals.addFile([bytes]);
  return exact(totals.stats());
}

const counted = async (stored, disk) => exact((await finished(stored, listing(disk))).stats);

it('counts each row once, however sessions write, count, store and die', async () => {
  for (let seed = 1; seed <= 60; seed++) {
    let state = seed;
    const below = (limit) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % limit;
    };
    const disk = new Map([['hook', Buffer.from(rowsOf(0, 300))]]);
    const append = (key, bytes) => disk.set(key, Buffer.concat([disk.get(key) ?? Buffer.alloc(0), bytes]));
    let [stored, serial, unwritten] = ['', 300, Buffer.alloc(0)];
    const sessions = [{}, {}, {}];
    for (let move = 0; move < 300; move++) {
      const index = below(sessions.length);
      const session = sessions[index];
      const moves = [
        () => append(`part ${below(25)}`, Buffer.from(twoRows(serial++))),
        // The hook's row may be seen half written, even in the middle of a character.
        () => {
          if (unwritten.length === 0) unwritten = Buffer.from(twoRows(serial++));
          const length = below(400);
          append('hook', unwritten.subarray(0, length));
          unwritten = unwritten.subarray(length);
        },
        () => (session.summary = new Summary(stored, listing(disk))),
        ...Array(2).fill(() => session.summary?.count(() => below(2) === 0)),
        () => (session.draft = session.summary?.text()),
        () => (stored = session.draft ?? stored),
        () => below(3) === 0 && sessions.splice(index, 1, {}),
      ];
      await moves[below(moves.length)]();
    }
    append('hook', unwritten);
    const expected = await truth(disk);
    assert.equal(expected.reads, serial);
    assert.deepEqual(await counted(stored, disk), expected, `seed ${seed}`);
  }
});

it('reads only what is new, and at most 64 KB in a step', async () => {
  const disk = new Map([['a', Buffer.from(rowsOf(0, 1000))]]);
  const lengths = [];
  const watched = () =>
    listing(disk).map((file) => ({ ...file, read: (at, length) => lengths.push(length) && file.read(at, length) }));
  const stored = (await finished('', watched())).stored;
  assert.equal(Math.max(...lengths.splice(0)), 65_536);
  disk.set('a', Buffer.from(rowsOf(0, 1001)));
  assert.equal((await finished(stored, watched())).stats.reads, 1001);
  assert.deepEqual(lengths, [Buffer.byteLength(twoRows(1000))]);
});

it('starts again when rows have been deleted, or the summary is damaged', async () => {
  const [a, b] = [Buffer.from(rowsOf(0, 5)), Buffer.from(rowsOf(5, 5))];
  const both = new Map(Object.entries({ a, b }));
  const stored = (await finished('', listing(both))).stored;
  for (const files of [{ a }, { a, b: Buffer.from(rowsOf(5, 2)) }, { a, c: b }, {}]) {
    const disk = new Map(Object.entries(files));
    assert.deepEqual(await counted(stored, disk), await truth(disk));
  }
  for (const damaged of [stored.slice(0, 99), 'null', '{}', '{"countedBytes":[["a",9]]}'])
    assert.deepEqual(await counted(damaged, both), await truth(both));
});

it('gets past a line of any length, and takes a last row with no line feed', async () => {
  const disk = new Map([['a', Buffer.from(`${'x'.repeat(200_000)}\n${rowsOf(0, 2).trimEnd()}`)]]);
  const { reads, ranged } = await counted('', disk);
  assert.deepEqual([reads, ranged], [2, 2]);
});

it('says what it has not counted, and never that such a ledger is empty', async () => {
  const files = listing(new Map([1, 2, 3].map((i) => [`${i}`, Buffer.from(twoRows(i))])));
  assert.match(
    progressReport(await new Summary('', files).count(() => false)),
    /^Incomplete: 3 of 3 ledger files not fully counted yet\. Ask again[^\n]*$/,
  );
  const partial = await finished('', files.with(0, { ...files[0], read: () => Promise.reject(new Error('EACCES')) }));
  assert.match(progressReport(partial), /^Incomplete: 1 of 3 .*cannot be read.*\n\n2 skeletons /);
  assert.match(progressReport(await finished(partial.stored, files)), /^3 skeletons /);
});
