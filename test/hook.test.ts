// The command hook, as a process.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BUNDLE, bareEnvironment, cb, hookInput, reasonIn } from './support/cli.ts';
import { copyOf } from './support/install.ts';
import { NO_LINKS, NO_MODES, NO_SHELL, NO_SPECIAL_FILES, onlyOnLinux, RESERVED_NAME } from './support/platform.ts';
import { program, put, ROOT, scratch } from './support/scratch.ts';

function ask(cwd, name, more = {}, env = { HOME: scratch() }) {
  const { status, stdout, stderr } = cb(['hook'], { input: hookInput(cwd, join(cwd, name), more), env });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return reasonIn(stdout);
}

const skeletonIn = (reason) => reason.slice(reason.indexOf('\n\n'));

describe('files as people save them', () => {
  const text = program().replace('Weighs step 2', 'Pèse');
  const clean = skeletonIn(ask(scratch({ 'a.ts': text }), 'a.ts'));
  let feeds = 0;
  const variants = {
    'crlf.ts': text.replaceAll('\n', '\r\n'),
    'mixed.ts': text.replace(/\n/g, () => (feeds++ % 3 ? '\n' : '\r\n')),
    'bom.ts': `\uFEFF${text}`,
    'latin1.ts': Buffer.from(text.replace('BODY 1.1', 'BODY é.1'), 'latin1'),
    'separators.ts': text.replace('BODY 1.1', 'BODY\u2028.1').replace('  total', '\f total'),
    'UPPER.TS': text,
    "-a 'c' $(d) %e% é.ts": text,
    '-a "b" \'c\' $(d) é.ts': text,
  };
  for (const [name, content] of Object.entries(variants)) {
    it(name, { skip: name.includes('"') && RESERVED_NAME }, () => {
      const expected = name === 'latin1.ts' ? clean.replace('è', '\uFFFD') : clean;
      assert.equal(skeletonIn(ask(scratch({ [name]: content }), name)), expected);
    });
  }
});

describe('passes in silence', () => {
  const cwd = scratch({ 'a.ts': program(), 'huge.ts': program(), 'folder.ts/a': '' });

  it('input that makes no sense, and a wrong call', () => {
    for (const input of [
      '',
      '{',
      'null',
      '[]',
      '{"tool_name":"Read"}',
      '{"tool_name":"Read","tool_input":{"file_path":7}}',
    ]) {
      const { status, stdout, stderr } = cb(['hook', '--nonsense'], { input });
      assert.deepEqual([status, stdout, stderr], [0, '', ''], input);
    }
  });

  it('a folder, a file that is missing, and one larger than we take', () => {
    truncateSync(join(cwd, 'huge.ts'), 3 * 2 ** 30);
    for (const name of ['folder.ts', 'huge.ts', 'missing.ts']) assert.equal(ask(cwd, name), undefined, name);
  });

  it('a pipe and a device', { skip: NO_SPECIAL_FILES }, () => {
    execFileSync('mkfifo', [join(cwd, 'pipe.ts')]);
    symlinkSync('/dev/zero', join(cwd, 'device.ts'));
    for (const name of ['pipe.ts', 'device.ts']) assert.equal(ask(cwd, name), undefined, name);
  });

  it('when the module serves, the state cannot be stored, or the settings cannot be read', () => {
    assert.equal(ask(cwd, 'a.ts', {}, { HOME: scratch(), CB_IN_PROCESS: '1' }), undefined);
    assert.equal(ask(cwd, 'a.ts', {}, { HOME: scratch({ '.cache': 'a file' }) }), undefined);
    assert.equal(ask(cwd, 'a.ts', {}, { HOME: scratch({ '.claude/settings.json': '{ "permissions": ' }) }), undefined);
  });

  it('under a rule in settings that were saved with a BOM', () => {
    const settings = (rule) => ({ '.claude/settings.json': `\uFEFF{"permissions": {"ask": ["${rule}"]}}\r\n` });
    assert.equal(ask(cwd, 'a.ts', {}, { HOME: scratch(settings('Read(a.ts)')) }), undefined);
    assert.ok(ask(cwd, 'a.ts', {}, { HOME: scratch(settings('Read(b.ts)')) }));
  });
});

it('answers though the disk has no room for the ledger', { skip: onlyOnLinux('/dev/full') }, () => {
  const HOME = scratch();
  mkdirSync(join(HOME, '.cache/context-broker'), { recursive: true });
  symlinkSync('/dev/full', join(HOME, '.cache/context-broker/ledger.jsonl'));
  assert.ok(ask(scratch({ 'a.ts': program() }), 'a.ts', {}, { HOME }));
});

it('answers only inside the project', () => {
  const top = scratch({ 'project/a.ts': program(), 'project-next-door/a.ts': program() });
  const cwd = join(top, 'project');
  assert.deepEqual([ask(cwd, 'a.ts') !== undefined, ask(cwd, '../project-next-door/a.ts')], [true, undefined]);
});

describe('lets the Read run where it brings instructions', () => {
  const rule = (paths) => `---\ndescription: x\npaths:${paths}\nother: y\n---\nA rule.\n`;
  const cases = {
    'a nested CLAUDE.md': { 'src/CLAUDE.md': 'x' },
    'a nested CLAUDE.local.md': { 'src/api/CLAUDE.local.md': 'x' },
    'a nested .claude/CLAUDE.md': { 'src/.claude/CLAUDE.md': 'x' },
    'a nested rule with no paths': { 'src/.claude/rules/a.md': 'x' },
    'a rule with a list': { '.claude/rules/deep/a.md': rule('\n  - "docs/**"\n  - "src/**/*.{ts,tsx}" # code') },
    'a rule with a flow list': { '.claude/rules/a.md': rule(" ['docs/*', 'src/api/*']") },
    'a rule saved on Windows': { '.claude/rules/a.md': `\uFEFF${rule(' docs/*, src/**').replaceAll('\n', '\r\n')}` },
    'a skill with paths': { '.claude/skills/api/SKILL.md': rule(' src/api/**') },
  };
  const always = { 'CLAUDE.md': 'x', '.claude/rules/always.md': 'x', 'src/api/a.ts': program(), 'lib/a.ts': program() };
  for (const [name, files] of Object.entries(cases)) {
    it(name, () => {
      const cwd = scratch({ ...always, ...files });
      assert.deepEqual([ask(cwd, 'src/api/a.ts'), ask(cwd, 'lib/a.ts') !== undefined], [undefined, true]);
    });
  }

  it('until the agent has them, and again after a compaction', () => {
    const cwd = scratch({ ...always, 'src/CLAUDE.md': 'x', 's.jsonl': '' });
    const isAnswered = (row) => {
      appendFileSync(join(cwd, 's.jsonl'), `${JSON.stringify(row)}\n`);
      return ask(cwd, 'src/api/a.ts', { transcript_path: join(cwd, 's.jsonl') }) !== undefined;
    };
    const delivery = { attachment: { type: 'nested_memory', path: join(cwd, 'src', 'CLAUDE.md') } };
    assert.deepEqual([{}, delivery, { subtype: 'compact_boundary' }].map(isAnswered), [false, true, false]);
  });
});

it("lets the Read run under a hook in an agent's or a skill's front matter", () => {
  const withHook = (matcher) =>
    `---\nname: guard\nhooks:\n  PreToolUse:\n    - ${matcher}hooks:\n        - command: x\n---\n`;
  const isAnswered = (file, matcher, agent_type) =>
    ask(scratch({ 'a.ts': program(), [`.claude/${file}`]: withHook(matcher) }), 'a.ts', { agent_type }) !== undefined;
  assert.equal(isAnswered('agents/x.md', 'matcher: "Bash|Read"\n      ', 'guard'), false);
  assert.equal(isAnswered('agents/x.md', '', 'guard'), false);
  assert.equal(isAnswered('skills/x/SKILL.md', 'matcher: Read\n      '), false);
  assert.equal(isAnswered('agents/x.md', 'matcher: Bash\n      ', 'guard'), true);
  assert.equal(isAnswered('agents/x.md', '', 'Explore'), true);
});

it('passes where a hook after Read, which may mask secrets, is in the settings or an enabled plugin', () => {
  const hooksFor = (matcher) => ({ hooks: { PostToolUse: [{ matcher, hooks: [{ command: 'mask' }] }] } });
  const installed = { plugins: { 'masks@x': [{ installPath: scratch({ 'hooks/hooks.json': hooksFor('Read') }) }] } };
  const isAnsweredWith = (settings) => {
    const HOME = scratch({ '.claude/settings.json': settings, '.claude/plugins/installed_plugins.json': installed });
    return ask(scratch({ 'a.ts': program() }), 'a.ts', {}, { HOME }) !== undefined;
  };
  const cases = [
    hooksFor('Read|Bash'),
    hooksFor('Edit'),
    { enabledPlugins: { 'masks@x': true } },
    { enabledPlugins: { 'masks@x': false } },
  ];
  assert.deepEqual(cases.map(isAnsweredWith), [false, true, false, true]);
});

it('gives no skeleton of a new file that the agent has written', () => {
  const [cwd, env] = [scratch(), { HOME: scratch() }];
  const tool_input = { file_path: join(cwd, 'new/a.ts'), content: program() };
  ask(cwd, 'new/a.ts', { tool_name: 'Write', tool_input }, env);
  put(cwd, { 'new/a.ts': program() });
  assert.equal(ask(cwd, 'new/a.ts', {}, env), undefined);
});

it('stores nothing of a short file, unless it had a skeleton before it shrank', () => {
  const [cwd, env] = [scratch({ 'a.ts': program(), 'short.ts': program(3) }), { HOME: scratch() }];
  ask(cwd, 'short.ts', {}, env);
  assert.deepEqual(readdirSync(env.HOME), []);
  ask(cwd, 'a.ts', {}, env);
  put(cwd, { 'a.ts': program(3) });
  const write = () => ask(cwd, 'a.ts', { tool_name: 'Write' }, env);
  assert.match(write(), /modified since/);
  ask(cwd, 'a.ts', {}, env);
  assert.equal(write(), undefined);
});

it('knows a file by its real path', { skip: NO_LINKS }, () => {
  const [cwd, env] = [scratch({ 'a.ts': program() }), { HOME: scratch() }];
  symlinkSync('a.ts', join(cwd, 'link.ts'));
  assert.ok(ask(cwd, 'link.ts', {}, env));
  assert.equal(ask(cwd, 'a.ts', {}, env), undefined);
});

it("learns of a subagent's compaction from its transcript, and not from a message that quotes one", () => {
  const [cwd, env] = [scratch({ 'a.ts': program(), 's/subagents/agent-x.jsonl': '' }), { HOME: scratch() }];
  const asSubagent = () =>
    ask(cwd, 'a.ts', { transcript_path: join(cwd, 's.jsonl'), agent_id: 'x' }, env) !== undefined;
  const log = (row) => appendFileSync(join(cwd, 's/subagents/agent-x.jsonl'), `${JSON.stringify(row)}\n`);
  const boundary = { type: 'system', subtype: 'compact_boundary' };
  assert.equal(asSubagent(), true);
  log({ type: 'user', message: { content: JSON.stringify(boundary) } });
  assert.equal(asSubagent(), false);
  log(boundary);
  assert.deepEqual([asSubagent(), asSubagent()], [true, false]);
});

it('loses no row to 40 hooks at once or to a torn row, and keeps rows private and free of source text', async () => {
  const cwd = scratch({ 'a.ts': program() });
  const env = bareEnvironment({ HOME: scratch() });
  const folder = join(env.HOME, '.cache/context-broker');
  ask(cwd, 'a.ts', {}, env);
  appendFileSync(join(folder, 'ledger.jsonl'), '{"v":1,"kind":"skel');
  const hook = (session_id) =>
    new Promise((done) => {
      execFile(process.execPath, [BUNDLE, 'hook'], { env }, done).stdin.end(hookInput(cwd, 'a.ts', { session_id }));
    });
  await Promise.all(Array.from({ length: 40 }, (_, i) => hook(`session ${i}`)));
  const { reads, skippedRows } = JSON.parse(cb(['stats', '--json'], { env }).stdout);
  assert.deepEqual({ reads, skippedRows }, { reads: 41, skippedRows: 1 });
  for (const name of readdirSync(folder, { recursive: true })) {
    const stats = statSync(join(folder, name));
    if (!NO_MODES) assert.equal(stats.mode & 0o077, 0, name);
    if (stats.isFile()) assert.doesNotMatch(readFileSync(join(folder, name), 'utf8'), /step\d|BODY|Weighs/);
  }
});

describe('the hook command', { skip: NO_SHELL }, () => {
  const { command } = JSON.parse(readFileSync(join(ROOT, 'hooks/hooks.json'), 'utf8')).hooks.PreToolUse[0].hooks[0];
  const cwd = scratch({ 'a.ts': program() });
  const root = copyOf();
  function run(env = {}) {
    const all = bareEnvironment({ HOME: scratch(), CLAUDE_PLUGIN_ROOT: root, ...env });
    const { status, stdout, stderr } = spawnSync('/bin/sh', ['-c', command], {
      input: hookInput(cwd, 'a.ts'),
      env: all,
      encoding: 'utf8',
    });
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    return reasonIn(stdout);
  }

  it('gives the same answer whatever state the bundle is in', () => {
    const answer = run();
    assert.ok(answer);
    for (const damage of ['', 'syntax error(', 'process.exit(2)', 'throw new Error()']) {
      writeFileSync(join(root, 'dist/cb.mjs'), damage);
      assert.equal(run(), answer, damage);
    }
  });

  it('passes with no Node, when the module serves, and with nothing left to run', () => {
    assert.equal(run({ PATH: scratch() }), undefined);
    assert.equal(run({ CB_IN_PROCESS: '1' }), undefined);
    put(root, { 'dist/cb.mjs': '', 'dist/fallback/hook/main.mjs': 'process.exit(2)' });
    assert.equal(run(), undefined);
  });
});
