// What is particular to OpenCode, to pi or to Copilot CLI, in their real CLIs.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, COPILOT, OPENCODE, PI, session } from '../support/agents.ts';
import { copyOf } from '../support/install.ts';
import { program, put, scratch } from '../support/scratch.ts';

const SKELETON = /This is the skeleton of/;
const HELD = /was held, once/;
const MEDIUM = program(20);
const env = { CB_MIN_LINES: '350' };
const textIn = (cwd, name) => readFileSync(join(cwd, name), 'utf8');
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');

for (const [agent, key, fork] of [
  [OPENCODE, 'filePath', () => ['--continue', '--fork']],
  [PI, 'path', () => ['--fork', 'parent']],
]) {
  const write = (path) => ({ tool: 'write', input: { [key]: path, content: 'new\n' } });

  describe(`${agent.id}'s write`, () => {
    it('is held once over a file that was seen only as a skeleton', async () => {
      const cwd = scratch({ 'a.ts': MEDIUM, 'b.ts': MEDIUM });
      const steps = [
        ...[agent.read('a.ts'), agent.edit('a.ts', 'step19', 'last'), write('a.ts'), bash('wc -l a.ts'), write('a.ts')],
        ...[agent.read('b.ts'), agent.range('b.ts', 1, 200), agent.range('b.ts', 201, 500), write('b.ts')],
      ];
      const { results } = await session(agent, { cwd, steps, env });
      assert.match(results[2], HELD);
      assert.match(results[3], /^440 /);
      assert.deepEqual([textIn(cwd, 'a.ts'), textIn(cwd, 'b.ts')], ['new\n', 'new\n']);
    });

    it('is held in a fork of that session too', async () => {
      const cwd = scratch({ 'a.ts': MEDIUM });
      const args = agent === PI ? ['--session-id', 'parent'] : [];
      const { home } = await session(agent, { cwd, steps: [agent.read('a.ts')], env, args });
      const { results } = await session(agent, { cwd, steps: [write('a.ts')], env, home, args: fork() });
      assert.match(results[0], HELD);
    });
  });
}

describe('opencode', () => {
  const { read, search } = OPENCODE;

  it('keeps nested instructions, and adds no definitions ahead of them', async () => {
    const long = `const table = '${'x'.repeat(3000)}';\n`;
    const cwd = scratch({ 'sub/a.ts': long + MEDIUM, 'sub/AGENTS.md': 'Use tabs here.' });
    const steps = [search('function step3\\('), read('sub/a.ts'), search('function step4\\(')];
    const { results } = await session(OPENCODE, { cwd, steps, env });
    assert.doesNotMatch(results[0], /BODY/);
    assert.match(results[1], /<content>\nThis is the skeleton of.*<\/content>\n\n<system-reminder>.*Use tabs here\./s);
    assert.match(results[2], /BODY 4\.17/);
  });

  it('obeys the rules on reads and the instruction files in its configuration', async () => {
    const named = (name) => MEDIUM.replaceAll('step', name);
    const cwd = scratch({
      'opencode.json': {
        permission: { read: { '*denied.ts': 'deny', '*asked.ts': 'ask' } },
        instructions: ['style/*.ts'],
      },
      'denied.ts': named('denied'),
      'asked.ts': named('asked'),
      'free.ts': named('free'),
      'style/rules.ts': MEDIUM,
    });
    const searches = ['denied', 'asked', 'free'].map((name) => bash(`grep -n 'function ${name}3(' ${name}.ts`));
    const { results } = await session(OPENCODE, {
      cwd,
      steps: [...searches, read('denied.ts'), read('style/rules.ts')],
      env,
    });
    assert.deepEqual(
      results.map((result) => result.includes('BODY')),
      [false, false, true, false, true],
    );
    assert.doesNotMatch(results[3], /function/);
  });

  it('adds no definitions beside a plugin that is only a file in its folder', async () => {
    const cwd = scratch({ 'a.ts': MEDIUM });
    const home = scratch({ '.config/opencode/plugins/guard.js': 'export const Guard = async () => ({});' });
    const { results } = await session(OPENCODE, { cwd, home, steps: [search('function step3\\('), read('a.ts')], env });
    assert.doesNotMatch(results[0], /BODY/);
    assert.match(results[1], SKELETON);
  });

  it("holds a patch that replaces files, and starts a command's paths at its workdir", async () => {
    const cwd = scratch({ 'a.ts': MEDIUM, 'sub/b.ts': MEDIUM });
    const patchText = patch('*** Add File: a.ts', '+new', '*** Add File: sub/b.ts', '+new');
    const replace = { tool: 'apply_patch', input: { patchText } };
    const steps = [read('a.ts'), { tool: 'bash', input: { command: 'cat b.ts', workdir: 'sub' } }, replace, replace];
    const { results } = await session(OPENCODE, { cwd, steps, env, model: 'gpt-5.4' });
    assert.equal(results[2].match(/This apply_patch was held, once/g).length, 2);
    assert.deepEqual([textIn(cwd, 'a.ts'), textIn(cwd, 'sub/b.ts')], ['new\n', 'new\n']);
  });

  it('gives a subagent a memory of its own', async () => {
    const task = { tool: 'task', input: { description: 'Read', prompt: 'Read it.', subagent_type: 'general' } };
    const steps = [read('a.ts'), task, read('a.ts')];
    const { results } = await session(OPENCODE, { cwd: scratch({ 'a.ts': MEDIUM }), steps, env });
    for (const at of [0, 2]) assert.match(results[at], SKELETON);
  });
});

describe('pi', () => {
  it('gives a script the file itself', async () => {
    const code = "return (await tools.read({ path: 'a.ts' })).split('BODY').length - 1";
    const steps = [{ tool: 'codemode', input: { code } }, PI.read('@a.ts')];
    const { results } = await session(PI, { cwd: scratch({ 'a.ts': MEDIUM }), steps, env });
    assert.match(results[0], /\b360\b/);
    assert.match(results[1], SKELETON);
  });

  it('adds definitions to a search of a folder or of one file', async () => {
    const grep = (step, path) => ({ tool: 'grep', input: { pattern: `function step${step}\\(`, path } });
    const { results } = await session(PI, {
      cwd: scratch({ 'src/a.ts': MEDIUM }),
      steps: [grep(3, 'src'), grep(4, 'src/a.ts')],
    });
    assert.match(results[0], /BODY 3\.17/);
    assert.match(results[1], /BODY 4\.17/);
  });

  it('adds none beside an extension that is only a file in its folder', async () => {
    const home = scratch({ '.pi/agent/extensions/guard.js': 'export default () => {};' });
    const { results } = await session(PI, {
      cwd: scratch({ 'a.ts': MEDIUM }),
      home,
      steps: [PI.search('function step3\\(')],
    });
    assert.equal(results[0], 'a.ts:68: export function step3(input: string, total: number): void {');
  });
});

describe('copilot', () => {
  const { read } = COPILOT;

  it('keeps nested instructions and its rules on reads, and gives a large file when forced', async () => {
    const cwd = scratch({ 'sub/a.ts': program(150), 'sub/AGENTS.md': 'Use tabs here.', 'denied.ts': program(150) });
    const forced = { tool: 'view', input: { path: 'sub/a.ts', forceReadLargeFiles: true } };
    const create = { tool: 'create', input: { path: join(cwd, 'sub/a.ts'), file_text: 'new\n' } };
    const steps = [read(join(cwd, 'sub/a.ts')), create, forced, read(join(cwd, 'denied.ts'))];
    const { results, conversation } = await session(COPILOT, { cwd, steps, args: ['--deny-tool', 'read(denied.ts)'] });
    assert.match(results[0], /This is the skeleton of.*forceReadLargeFiles: true/);
    assert.match(conversation, /Use tabs here\./);
    assert.match(results[1], /already exists/);
    assert.equal(results[2], program(150));
    assert.match(results[3], /^Permission .* denied[^\n]*$/);
  });

  it('holds a patch that deletes a file and adds it again', async () => {
    const cwd = scratch({ 'a.ts': MEDIUM });
    const replace = {
      tool: 'apply_patch',
      input: { input: patch('*** Delete File: a.ts', '*** Add File: a.ts', '+new') },
    };
    const { results } = await session(COPILOT, { cwd, steps: [read('a.ts'), replace, replace], env, model: 'gpt-5.4' });
    assert.match(results[1], /This apply_patch was held, once/);
    assert.equal(textIn(cwd, 'a.ts'), 'new\n');
  });

  it('gives a subagent a memory of its own', async () => {
    const task = {
      tool: 'task',
      input: { agent_type: 'explore', name: 'reader', description: 'Read', prompt: 'Read it.' },
    };
    const steps = [read('a.ts'), task, read('a.ts')];
    const { results } = await session(COPILOT, { cwd: scratch({ 'a.ts': MEDIUM }), steps, env });
    for (const at of [0, 2]) assert.match(results[at], SKELETON);
  });

  it("runs none of Claude Code's hooks, and denies nothing when its own program is missing", async () => {
    const root = copyOf(['.claude-plugin', '.github', 'hooks', 'dist']);
    const cwd = scratch({ 'a.ts': MEDIUM });
    put(root, {
      'dist/cb.mjs': `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(join(cwd, 'ran'))}, '');`,
    });
    const before = await session(COPILOT, { cwd, steps: [read('a.ts'), bash('ls')], env, plugins: [root] });
    assert.match(before.results[0], SKELETON);
    assert.match(before.results[1], /^a\.ts\n</);
    rmSync(join(root, 'dist/copilot.mjs'));
    const after = await session(COPILOT, { cwd, steps: [read('a.ts'), bash('echo fine')], env, plugins: [root] });
    assert.equal(after.results[0], MEDIUM);
    assert.match(after.results[1], /^fine\n/);
  });
});
