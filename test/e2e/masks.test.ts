// Every character that we send has been through the user's own hooks.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { bash, kindOf, read } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';

/** It masks only at the start of a line, as a mask for `KEY=value` does. */
const MASK = `const { tool_response } = JSON.parse(require('fs').readFileSync(0));
const mask = (_, value) => (typeof value === 'string' ? value.replace(/^(export function key\\(|ERROR )\\S+/gm, '$1MASKED') : value);
const updatedToolOutput = JSON.parse(JSON.stringify(tool_response), mask);
console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput } }));`;

const code = (functions) => `export function key(SECRET) {}\n${program(functions)}`;
const log = (lines) => `${'ok 1 - keeps the order\n'.repeat(lines)}ERROR SECRET was refused\n# pass ${lines}\n`;

const cwd = scratch({
  'mask.cjs': MASK,
  '.claude/settings.json': {
    hooks: { PostToolUse: [{ matcher: 'Read|Bash', hooks: [{ type: 'command', command: 'node mask.cjs' }] }] },
  },
  'whole.ts': code(30),
  'paged.ts': code(150),
  'refused.ts': code(400),
  'long.ts': code(60),
  'vast.ts': code(300),
  'vast.log': log(120_000),
  'long.txt': log(2000),
  'vast.txt': log(20_000),
});
const args = ['--plugin-dir', ROOT, '--allowedTools', 'Bash'];
const readOf = (name) => read(join(cwd, name));

it('masks a skeleton and a fold, however the host had cut the result', async () => {
  const commands = ['cat long.ts', 'cat vast.ts', 'dd status=none if=long.txt', 'dd status=none if=vast.txt'].map(bash);
  const steps = [...['whole.ts', 'paged.ts', 'refused.ts', 'vast.log'].map(readOf), ...commands];
  const { results, requests } = await session({ version: WITH_MODULE, cwd, args, steps });
  assert.doesNotMatch(JSON.stringify(requests), /SECRET/);
  assert.deepEqual(
    results.filter(({ text, isError }) => isError || !text.includes('MASKED')),
    [],
  );
  assert.deepEqual(results.slice(0, 4).map(kindOf), ['whole', 'skeleton', 'skeleton', 'skeleton']);
  assert.match(results[1].text, /^ +1│export function key\(MASKED \{\}$/m);
  assert.equal(kindOf(results[5]), 'skeleton');
  for (const { text } of results.slice(6)) assert.match(text, /# pass 20+\n\n\[context-broker folded/);
});

it('has the command hook let the Read run, since its answer would reach no such hook', async () => {
  const { results, requests } = await session({ version: WITHOUT_MODULES, cwd, args, steps: [readOf('whole.ts')] });
  assert.doesNotMatch(JSON.stringify(requests), /SECRET/);
  assert.deepEqual(results.map(kindOf), ['whole']);
});
