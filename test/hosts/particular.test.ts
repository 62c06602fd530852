// What is particular to OpenCode, to pi or to Copilot CLI, in their real CLIs.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, COPILOT, OPENCODE, PI, session } from '../support/agents.ts';
import { copyOf } from '../support/install.ts';
import { program, put, scratch } from '../support/scratch.ts';

const SKELETON = /This is the skeleton of/;
const MEDIUM = program(20);
const env = { CB_MIN_LINES: '350' };
const textIn = (cwd, name) => readFileSync(join(cwd, name), 'utf8');
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');

describe('opencode', () => {
  const { read } = OPENCODE;

  it('keeps instructions and rules, holds a patch, and gives a subagent a memory of its own', async () => {
    const cwd = scratch({
      'opencode.json': { permission: { read: { '*denied.ts': 'deny' } }, instructions: ['style/*.ts'] },
      ...Object.fromEntries(['denied.ts', 'style/rules.ts', 'lib/b.ts'].map((name) => [name, MEDIUM])),
      'sub/a.ts': `const table = '${'x'.repeat(3000)}';\n${MEDIUM}`,
      'sub/AGENTS.md': 'Use tabs here.',
    });
    const patchText = patch('*** Add File: sub/a.ts', '+new', '*** Add File: lib/b.ts', '+new');
    const replace = { tool: 'apply_patch', input: { patchText } };
    const task = { tool: 'task', input: { description: 'Read', prompt: 'Read it.', subagent_type: 'general' } };
    const steps = [
      [read('sub/a.ts'), read('denied.ts'), read('style/rules.ts')],
      ...[
        { tool: 'bash', input: { command: 'cat b.ts', workdir: 'lib' } },
        replace,
        task,
        read('lib/b.ts'),
        [],
        replace,
      ],
    ];
    const { results } = await session(OPENCODE, { cwd, steps, env, model: 'gpt-5.4' });
    const [nested, denied, instructions, , held, , ofSubagent] = results;
    assert.match(nested, /<content>\nThis is the skeleton of.*<\/content>\n\n<system-reminder>.*Use tabs here\./s);
    assert.doesNotMatch(denied, /function/);
    assert.match(instructions, /BODY/);
    assert.match(held, /This apply_patch was held, once.*a\.ts.*b\.ts/);
    assert.match(ofSubagent, SKELETON);
    assert.deepEqual([textIn(cwd, 'sub/a.ts'), textIn(cwd, 'lib/b.ts')], ['new\n', 'new\n']);
  });
});

describe('pi', () => {
  it('gives a script the file itself, and holds a write in a fork', async () => {
    const cwd = scratch({ 'a.ts': MEDIUM });
    const code = "return (await tools.read({ path: 'a.ts' })).split('BODY').length - 1";
    const steps = [{ tool: 'codemode', input: { code } }, PI.read('@a.ts')];
    const { results, home } = await session(PI, { cwd, steps, env, args: ['--session-id', 'parent'] });
    assert.match(results[0], /\b360\b/);
    assert.match(results[1], SKELETON);
    const fork = await session(PI, { cwd, home, env, steps: [PI.overwrite('a.ts')], args: ['--fork', 'parent'] });
    assert.match(fork.results[0], /was held, once/);
  });
});

describe('copilot', () => {
  const { read } = COPILOT;

  it('keeps instructions and rules, holds a patch, and gives a subagent a memory of its own', async () => {
    const cwd = scratch({
      'a.ts': MEDIUM,
      'sub/b.ts': program(150),
      'sub/AGENTS.md': 'Use tabs here.',
      'denied.ts': program(150),
    });
    const forced = { tool: 'view', input: { path: 'sub/b.ts', forceReadLargeFiles: true } };
    const input = patch('*** Delete File: a.ts', '*** Add File: a.ts', '+new');
    const replace = { tool: 'apply_patch', input: { input } };
    const task = {
      tool: 'task',
      input: { agent_type: 'explore', name: 'reader', description: 'Read', prompt: 'Read it.' },
    };
    const steps = [
      [read(join(cwd, 'sub/b.ts')), read(join(cwd, 'denied.ts')), read('a.ts')],
      ...[forced, [replace, replace], task, read('a.ts'), [], replace],
    ];
    const args = ['--deny-tool', 'read(denied.ts)'];
    const { results, requests } = await session(COPILOT, { cwd, steps, env, args, model: 'gpt-5.4' });
    const [large, denied, , whole, first, second, , ofSubagent] = results;
    assert.match(large, /This is the skeleton of.*forceReadLargeFiles: true/);
    assert.match(JSON.stringify(requests), /Use tabs here\./);
    assert.match(denied, /^Permission .* denied[^\n]*$/);
    assert.equal(whole, program(150));
    for (const held of [first, second]) assert.match(held, /This apply_patch was held, once/);
    assert.match(ofSubagent, SKELETON);
    assert.equal(textIn(cwd, 'a.ts'), 'new\n');
  });

  it("runs none of Claude Code's hooks, and denies nothing when its own program is missing", async () => {
    const root = copyOf(['.claude-plugin', '.github', 'hooks', 'dist']);
    const cwd = scratch({ 'a.ts': MEDIUM });
    put(root, {
      'dist/cb.mjs': `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(join(cwd, 'ran'))}, '');`,
    });
    rmSync(join(root, 'dist/copilot.mjs'));
    const { results } = await session(COPILOT, { cwd, steps: [read('a.ts'), bash('ls')], env, plugins: [root] });
    assert.equal(results[0], MEDIUM);
    assert.match(results[1], /^a\.ts\n</);
  });
});
