// `/cb`, through the module.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { kindOf, read } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';

const cwd = scratch({ 'a.ts': program(), 'b.ts': program() });
const [a, b] = [join(cwd, 'a.ts'), join(cwd, 'b.ts')];
const run = (steps) => session({ version: WITH_MODULE, cwd, args: ['--plugin-dir', ROOT], steps });

it('takes no model turn', async () => {
  const { printed, requests } = await run(['/cb', '/cb stats', '/cb nonsense']);
  assert.match(printed[0], /On: .*\nCLI: node .*dist\/cb\.mjs/);
  assert.match(printed[1], /0 skeletons/);
  assert.match(printed[2], /Usage: \/cb \[stats\|off\|on\]/);
  assert.deepEqual(requests, []);
});

it('turns off and on, counts, and keeps its answers from the model', async () => {
  const { results, printed, requests } = await run(['/cb off', read(a), '/cb on', read(b), '/cb stats', read(a)]);
  assert.deepEqual(results.slice(0, 2).map(kindOf), ['whole', 'skeleton']);
  assert.match(kindOf(results[2]), /whole|unchanged/);
  assert.match(printed[0], /Off for this session/);
  assert.match(printed[2], /1 skeleton · [\d,]+ tokens saved/);
  assert.doesNotMatch(JSON.stringify(requests), /Off for this session|tokens saved/);
});
