// Which texts count as the log of a run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isRunLog } from '../src/fold/classify.ts';
import { foldOutput } from '../src/fold/fold.ts';
import { cb } from './support/cli.ts';

const lines = (count, make) => Array.from({ length: count }, (_, i) => `${make(i)}\n`).join('');
const green = `${lines(300, (i) => `  ✓ keeps order ${i} (2 ms)`)}Tests: 300 passed, 300 total\n`;
const source = readFileSync(import.meta.filename, 'utf8');

test('a green run is a log, and printed source is none, even beside one', () => {
  assert.deepEqual([green, source, source + green, green + source].map(isRunLog), [true, false, false, false]);
});

test('foldOutput gives what the command prints', () => {
  assert.equal(foldOutput(green, { maxLines: 300, maxBytes: 29_000 }), cb(['fold'], { input: green }).stdout);
});
