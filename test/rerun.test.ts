import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { rerunHint } from '../src/hosts/claude/rerun.ts';
import { shellWord } from '../src/text/shell.ts';
import { NO_SHELL } from './support/platform.ts';

const CUT = 'start\n\n... [20000 characters truncated] ...\n\nend';
const rerun = (command) => rerunHint(command, CUT, '/my plugins').split('run: ')[1];

it('gives a plain command as it is, and any other to bash', () => {
  const fold = "node '/my plugins/dist/cb.mjs' fold --";
  assert.equal(rerun('npm test -- -t "a (b)" src/*.ts 2>&1'), `${fold} npm test -- -t "a (b)" src/*.ts`);
  for (const command of [
    'cd x && make',
    'A=1 make',
    'make | tee log',
    'time make',
    'make\nmake test',
    'echo $(date)',
  ]) {
    assert.equal(rerun(command), `${fold} bash -c ${shellWord(command)}`);
  }
});

it('says nothing when the output is whole', () => {
  assert.equal(rerunHint('make', 'error: 5 characters truncated', '/x'), undefined);
});

it('quotes any text as one word on one line', { skip: NO_SHELL }, () => {
  for (const text of ['', 'a b', "it's", '$(id) `id` "x"', "a\nb\t\\n'\x1b1", '~', '*', 'é']) {
    assert.doesNotMatch(shellWord(text), /\n/);
    assert.equal(execFileSync('bash', ['-c', `printf %s ${shellWord(text)}`], { encoding: 'utf8' }), text);
  }
});
