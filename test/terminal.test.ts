// What the CLI prints where a person is looking.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BUNDLE, cb, node } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const LINE = 'def f(a="\x1b[31m\x1b]0;title\x07\x9b2J\r𐀀[1m",\tb): pass';
const SPELLED_OUT = 'def f(a="\\u001b[31m\\u001b]0;title\\u0007\\u009b2J\\u000d𐀀[1m",\tb): pass';
const cwd = scratch({ 'a.py': `${LINE}\n\n`, 'b.py': 'def g(): pass\n' });

/** Runs the CLI with both of its streams marked as terminals. */
const onTerminal = (...args) =>
  node(['--import', 'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true', BUNDLE, ...args], { cwd });

it("spells out a file's escape codes on a terminal, and leaves them in a pipe", () => {
  for (const args of [
    ['skeleton', 'a.py'],
    ['read', 'a.py', '1', '1'],
  ]) {
    assert.equal(onTerminal(...args).stdout, `1│${SPELLED_OUT}\n`);
    assert.equal(cb(args, { cwd }).stdout, `1│${LINE}\n`);
  }
});

it('keeps our own colours', () => {
  const { stdout } = onTerminal('skeleton', 'a.py', 'b.py');
  assert.ok(stdout.startsWith(`\x1b[1m==> a.py <==\x1b[0m\n1│${SPELLED_OUT}\n`), stdout);
});

it('shows progress while it maps a folder, and clears it', () => {
  const { stderr } = onTerminal('skeleton', '.');
  assert.ok(stderr.startsWith('\r\x1b[K1 file found') && stderr.endsWith('\r\x1b[K'), JSON.stringify(stderr));
});
