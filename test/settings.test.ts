import assert from 'node:assert/strict';
import { it } from 'node:test';
import { isAtLeast } from '../src/hosts/claude/versions.ts';
import { matchesGlob } from '../src/session/globs.ts';
import { placesIn } from '../src/session/places.ts';
import { readSettings } from '../src/session/settings.ts';

it('has the documented defaults', () => {
  const settings = { minLines: 350, maxLines: 220, maxBytes: 10_000, foldCap: 300, pass: [], disabled: false };
  const switches = { shellReads: true, shellRuns: true, showsNotes: true, trims: undefined, weighsPrices: true };
  assert.deepEqual(readSettings({}), { settings: { ...settings, ...switches }, problems: [] });
});

it('falls back from a nonsense value, and names it', () => {
  for (const value of ['abc', '-5', '1.5', '1e3', '0x10', '12 lines']) {
    const { settings, problems } = readSettings({ CB_MIN_LINES: value });
    assert.equal(settings.minLines, 350);
    assert.match(problems.join(), /^CB_MIN_LINES=.* using 350$/);
  }
});

it('leaves CB_TRIM undecided unless it is 1 or 0', () => {
  assert.deepEqual(
    ['1', '0', '', 'maybe'].map((CB_TRIM) => readSettings({ CB_TRIM }).settings.trims),
    [true, false, undefined, undefined],
  );
});

it('splits CB_PASS at commas outside braces', () => {
  assert.deepEqual(readSettings({ CB_PASS: ' *.{md,txt} ,, a/b' }).settings.pass, ['*.{md,txt}', 'a/b']);
});

it('matches globs at any depth, in any case and with either slash', () => {
  const matching = [
    '*.ts',
    'a.TS',
    'src/**',
    'src/*/a.ts',
    '**/gen',
    './src/gen/',
    '/projects/**/*.{js,ts}',
    '?.t[r-t]',
  ];
  for (const glob of matching) assert.ok(matchesGlob('/projects/src/gen/a.ts', glob), glob);
  for (const glob of ['*.t', 'src/*.ts', 'rc/**', 'a(ts', '[', '+'])
    assert.ok(!matchesGlob('/projects/src/gen/a.ts', glob), glob);
  assert.ok(!matchesGlob(`/${'a'.repeat(200)}b`, `${'*a'.repeat(20)}*b`), 'a glob that could take minutes');
  assert.ok(matchesGlob('C:\\work\\cafe\u0301\\a.ts', 'café/*.ts'));
});

it('keeps its files under XDG_CACHE_HOME, if that is absolute', () => {
  assert.equal(placesIn({ HOME: '/h', XDG_CACHE_HOME: '/c' }).ledger, '/c/context-broker/ledger.jsonl');
  assert.equal(placesIn({ HOME: '/h', XDG_CACHE_HOME: 'c' }).ledger, '/h/.cache/context-broker/ledger.jsonl');
});

it('compares versions by number', () => {
  const verdicts = ['2.1.345', '2.1.1000', '2.2.0-dev', '10.0.0', '2.1.99', '1.9.999', 'unknown'].map((version) =>
    isAtLeast(version, '2.1.345'),
  );
  assert.deepEqual(verdicts, [true, true, true, true, false, false, false]);
});
