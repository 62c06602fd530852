// The module's translation of Claude Code's events, against a fake `$`.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { handBack } from '../src/hosts/claude/module/hand-back.ts';
import { bash, edit, read, write } from './support/calls.ts';
import { fakeClaude, HOME, readOutcome } from './support/module.ts';
import { program, put, ROOT } from './support/scratch.ts';

const SKELETON = /^This is the skeleton/;
const HELD = /was held, once/;

async function project(text = program(), variables = {}) {
  const host = await fakeClaude({ 'a.ts': text }, variables);
  const a = join(host.cwd, 'a.ts');
  await host.prompt();
  return Object.assign(host, { a, read: (page, range) => host.call(read(a, range), () => readOutcome(a, page)) });
}

describe('a Read', () => {
  it('gets its skeleton once, with the body that the prompt names, and a line for the person', async () => {
    const host = await project();
    await host.prompt('What does step7() do?');
    assert.deepEqual([...new Set((await host.read()).match(/BODY \d+/g))], ['BODY 7']);
    const props = { tool: 'Read', isRunning: false, tool_use_id: host.rows.at(-1).toolResults[0].tool_use_id };
    assert.match(
      JSON.stringify(await host.fire('ui.render', { component: 'ToolUse', props })),
      /skeleton: \d+ of 660 lines/,
    );
    assert.equal(await host.read(), readOutcome(host.a).text);
  });

  it('stays as a hook left it, if that changed a file which the host showed whole', async () => {
    const host = await project();
    host.mask = (text) => text.replace('step7', '***');
    assert.equal(await host.read(), host.mask(readOutcome(host.a).text));
  });

  it('has the skeleton of a page or a refusal go through the hooks as bare lines, and numbers it afterwards', async () => {
    const expected = (await (await project()).read()).split('\n\n')[1].replace('export function step29', '***');
    const refusal = () => ({ isError: true, text: 'File content (300KB) exceeds maximum allowed size (256KB).' });
    for (const run of [(host) => host.read(100), (host) => host.call(read(host.a), refusal)]) {
      const host = await project();
      host.mask = (text) => text.replace(/^export function step29/m, '***');
      assert.equal((await run(host)).split('\n\n')[1], expected);
    }
  });

  it('gives no numbers where a hook has changed how many lines there are', async () => {
    const host = await project();
    host.mask = (text) => text.replace(/step3\(.*?step5\(/s, '***');
    const text = await host.read(100);
    assert.match(text, /\*\*\*.*without their numbers\.\]$/s);
    assert.doesNotMatch(text, /│|step4\(/);
  });

  it('hands back no line of a key whose first or last line was cut away, since a mask would miss it', () => {
    const [line, begin, end] = ['aB3/'.repeat(16), '-----BEGIN PRIVATE KEY-----', '-----END PRIVATE KEY-----'];
    const digest = 'ab12'.repeat(16);
    assert.equal(
      handBack([line, end, begin, line, end, digest, begin, ` 9│${line}`].join('\n'), 'Bash').text,
      ['⋯ +64 chars', end, begin, line, end, digest, begin, '⋯ +64 chars'].join('\n'),
    );
  });

  it("drops the host's notice of a page that it has replaced, and no other", async () => {
    const host = await project();
    const notice = async () =>
      (await host.fire('prompt.attachment', { type: 'read_truncation_notice', text: `PARTIAL ${host.a}` })).text;
    await host.read(100);
    assert.deepEqual([await notice(), await notice()], [null, `PARTIAL ${host.a}`]);
  });

  it('gets no skeleton of a file that a prompt attached, while the conversation has it', async () => {
    const host = await project();
    await host.fire('prompt.mention', { path: host.a }, async () => ({ type: 'file' }));
    const blocks = [
      { type: 'text', text: `Called the Read tool with the following input: ${JSON.stringify({ file_path: host.a })}` },
    ];
    host.rows.push({ role: 'user', text: 'See @a.ts', toolUses: [], blocks });
    assert.doesNotMatch(await host.read(), SKELETON);
    host.rows = [];
    assert.match(await host.read(), SKELETON);
  });
});

describe('a Write', () => {
  it('is held once, however its path is written', async () => {
    for (const spell of [String, (path) => `~/${relative(HOME, path)}`, () => './a.ts']) {
      const host = await project();
      await host.read();
      assert.match(await host.call(write(spell(host.a), 'x')), HELD);
      assert.equal(await host.call(write(spell(host.a), 'x')), 'Done.');
    }
  });

  it('is held after a rewind to between the skeleton and the whole file', async () => {
    const host = await project();
    await host.read();
    await host.read();
    host.rows.length -= 2;
    assert.match(await host.call(write(host.a, 'x')), HELD);
  });

  it("counts as the model's text only if that is what reached the disk", async () => {
    const nextRead = async (result) => {
      const host = await project('');
      await host.call(write(host.a, program()), () => writeFileSync(host.a, program()) ?? { text: 'Done.', result });
      return SKELETON.test(await host.read());
    };
    assert.deepEqual(
      [await nextRead({}), await nextRead({ staged: true }), await nextRead({ userModified: true })],
      [false, true, true],
    );
  });

  it('names the unseen lines as an Edit has moved them', async () => {
    const host = await project();
    await host.read();
    await host.read(638, { limit: 638 });
    await host.call(
      edit(host.a, "'BODY 0.0'", '1,\n2'),
      () => writeFileSync(host.a, program().replace("'BODY 0.0'", '1,\n2')) ?? { text: '' },
    );
    assert.match(await host.call(write(host.a, 'x')), /: 642-661\./);
  });
});

describe('a command', () => {
  const log = `${Array.from({ length: 3000 }, (_, i) => `ok ${i + 1} - keeps the order`).join('\n')}\nkey SECRET\n# pass 3000`;
  const saveOutput = (host, text) =>
    join(put(host.transcriptPath.replace('.jsonl', '/tool-results'), { 'out.txt': text }), 'out.txt');
  const previewOf = (path) =>
    `<persisted-output>\nOutput too large. Full output saved to: ${path}\n</persisted-output>`;

  it('gets a skeleton for a file that it prints, and is held before it overwrites that', async () => {
    const host = await project();
    assert.match(await host.call(bash('cat a.ts'), () => ({ text: program() })), SKELETON);
    assert.match(await host.call(bash('echo > a.ts')), HELD);
  });

  it('has the fold of an output that the tool cut go through the hooks', async () => {
    const host = await project();
    const persistedOutputPath = saveOutput(host, log);
    host.mask = (text) => text.replace('SECRET', '***');
    const text = await host.call(bash('npm test'), () => ({
      text: previewOf(persistedOutputPath),
      result: { persistedOutputPath },
    }));
    assert.match(text, /^ok 1 .*key \*\*\*\n# pass 3000\n\n.*folded/s);
  });

  it('is folded if the host cut it after the hooks, but not for a preview that it printed itself', async () => {
    const host = await project();
    const preview = previewOf(saveOutput(host, log.replace('SECRET', '***')));
    assert.equal(await host.call(bash('npm test'), () => ({ text: preview })), preview);
    host.mask = () => preview;
    assert.match(await host.call(bash('npm test'), () => ({ text: log })), /key \*\*\*\n# pass 3000/);
  });

  it('names the copy of lines that it destroyed, even if it failed, or if an earlier one did so in the background', async () => {
    const copyIn = (text) => readFileSync(/earlier text is in (.+)\]$/.exec(text)[1], 'utf8');
    const [failing, waiting] = [await project(), await project()];
    for (const host of [failing, waiting]) await host.read();
    const destroy = () => writeFileSync(failing.a, '') ?? { isError: true, text: 'Exit code 1' };
    assert.equal(copyIn(await failing.call(bash('./make'), destroy)), program());
    assert.equal(
      await waiting.call(bash('./make'), () => ({ text: 'Started.', result: { backgroundTaskId: '1' } })),
      'Started.',
    );
    writeFileSync(waiting.a, '');
    assert.equal(copyIn(await waiting.call(bash('ls'))), program());
    assert.equal(await waiting.call(bash('ls')), 'Done.');
  });

  it("is left alone if it is another plugin's, since the model does not get its result", async () => {
    const host = await project();
    const outcome = { text: 'preview', result: { persistedOutputPath: saveOutput(host, log) } };
    assert.equal(
      await host.fire(
        'tool.run',
        { tool: 'Bash', tool_use_id: 'theirs', command: 'npm test' },
        async () => outcome,
        'other',
      ),
      outcome,
    );
  });

  it('is told how to fold a failure that the host cut', async () => {
    const host = await project();
    const cut = async () => ({ isError: true, text: 'a\n... [900 characters truncated] ...\nb' });
    assert.match(
      (await host.fire('tool.run', { tool: 'Bash', tool_use_id: 'cut', command: 'npm test' }, cut)).context[0],
      /fold -- npm test$/,
    );
  });
});

describe('the session', () => {
  it('lets everything pass after /cb off, and remembers what was shown meanwhile', async () => {
    const host = await project();
    assert.match(await host.slash('off'), /^Off for this session/);
    assert.deepEqual([SKELETON.test(await host.read()), host.env.BASH_MAX_OUTPUT_LENGTH], [false, undefined]);
    await host.slash('on');
    assert.deepEqual([SKELETON.test(await host.read()), host.env.BASH_MAX_OUTPUT_LENGTH], [false, '150000']);
  });

  it("gives the user's limit on output back, also after a reload", async () => {
    const load = async (copy, variables) =>
      fakeClaude({}, variables, (await import(`${pathToFileURL(join(ROOT, 'dist/module.mjs'))}?${copy}`)).register);
    for (const own of [undefined, '150000']) {
      const first = await load(`first ${own}`, { BASH_MAX_OUTPUT_LENGTH: own });
      const reloaded = await load(`second ${own}`, first.env);
      assert.equal(reloaded.env.BASH_MAX_OUTPUT_LENGTH, '150000');
      await reloaded.fire('session.end', { reason: 'unload' });
      assert.deepEqual([reloaded.env.BASH_MAX_OUTPUT_LENGTH, reloaded.env.CB_IN_PROCESS], [own, '']);
    }
  });

  it('explains a file, checks itself and counts its ledger', async () => {
    const host = await project();
    const count = async () => Number(/^(\d+) skeleton/.exec(await host.slash('stats'))[1]);
    const before = await count();
    assert.match(await host.slash('doctor "a.ts"'), /^A plain Read of "a\.ts" now gets its skeleton/);
    await host.read();
    assert.match(await host.slash('doctor @a.ts'), /passes: the agent has had its skeleton/);
    assert.match(await host.slash('doctor gone.ts'), /gone\.ts: no such file/);
    assert.match(await host.slash('doctor'), /1 skeleton, 0 then read whole/);
    assert.equal(await count(), before + 1);
  });
});
