// The corners of the adapters for OpenCode, pi and Copilot CLI. test/hosts/ runs the adapters in the real CLIs.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { answer } from '../src/hosts/copilot/hook.ts';
import { shownBy } from '../src/hosts/copilot/tools.ts';
import opencode from '../src/hosts/opencode/main.ts';
import register from '../src/hosts/pi/main.ts';
import { changesInPatch } from '../src/hosts/shared/patch.ts';
import { rangeOf, shownBare } from '../src/hosts/shared/reads.ts';
import { newLogPath, saveLog } from '../src/hosts/shared/saved-logs.ts';
import { node } from './support/cli.ts';
import { NO_MODES } from './support/platform.ts';
import { program, put, ROOT, scratch } from './support/scratch.ts';

Object.assign(process.env, { XDG_CACHE_HOME: scratch(), XDG_DATA_HOME: scratch(), CB_MIN_LINES: '350' });

const TEXT = program(20);
const SKELETON = /^This is the skeleton of/;
let serial = 0;

/** A session of a stand-in for pi, in a project that has `a.ts`. */
function piSession() {
  const handlers = {};
  const notes = [];
  const [cwd, id] = [scratch({ 'a.ts': TEXT }), `session ${++serial}`];
  register({ on: (name, handler) => Object.assign(handlers, { [name]: handler }) });
  const sessionManager = { getSessionId: () => id, getBranch: () => [] };
  const context = { cwd, sessionManager, getContextUsage() {}, ui: { notify: (note) => notes.push(note) } };
  const emit = (name, event) => handlers[name]({ toolCallId: `call ${++serial}`, ...event }, context);
  const result = (toolName, input, text, more) =>
    emit('tool_result', { toolName, input, content: [{ type: 'text', text }], isError: false, ...more });
  const read = (text = TEXT, more = {}) => result('read', { path: 'a.ts' }, text, more);
  const write = () => emit('tool_call', { toolName: 'write', input: { path: 'a.ts', content: '' } });
  return { cwd, notes, emit, result, read, write };
}

describe('a patch', () => {
  const patch = [
    ...['*** Begin Patch', '*** Update File: a b.ts', '*** Move to: c.ts', '@@ class A', ' kept', '-old', '+new', ''],
    ...[' kept too', '@@', '+last', '*** End of File', '*** Delete File: d.ts', '*** Add File: d.ts', '+one', '+'],
    ...['+*** Add File: text.ts', '*** Add File: e.ts', '+two', '*** End Patch', ''],
  ];

  it('is read as its edits and its new files, with either line ending', () => {
    const edits = [
      { replaced: 'kept\nold\n\nkept too', text: 'kept\nnew\n\nkept too' },
      { replaced: '', text: 'last' },
    ];
    for (const ending of ['\n', '\r\n'])
      assert.deepEqual(changesInPatch(patch.join(ending), false), [
        { path: 'a b.ts', edits },
        { path: 'd.ts', text: 'one\n\n*** Add File: text.ts', overwrites: true },
        { path: 'e.ts', text: 'two', overwrites: false },
      ]);
    assert.deepEqual(changesInPatch('no patch', true), []);
  });
});

describe('what a read shows', () => {
  it('takes a null parameter for one that is left out', () => {
    assert.equal(rangeOf({ offset: null, limit: null }), undefined);
    assert.deepEqual(rangeOf({ offset: null, limit: 5 }), { first: 1, last: 5 });
  });

  it("tells the file's end from a range that ends in a blank line", () => {
    const shown = (last) => shownBare('a\n', { first: 5, last });
    assert.deepEqual([shown(6).spans, shown(6).lines], [[{ first: 5, last: 6 }], undefined]);
    assert.deepEqual([shown(9).spans, shown(9).lines], [[{ first: 5, last: 5 }], 5]);
  });

  it('leaves out the line that Copilot has cut', () => {
    const text = 'a\nb\nc-cu\n\n[Output truncated. Use view_range=[3, ...] to continue reading.]';
    assert.deepEqual(shownBy(text, { first: 1, last: 900 }), {
      spans: [{ first: 1, last: 2 }],
      text: 'a\nb',
      lines: undefined,
    });
  });
});

describe('in pi', () => {
  it('keeps what another extension has added, and tells the person', async () => {
    const { read, notes } = piSession();
    const added = { type: 'text', text: 'Use tabs here.' };
    const { content, structuredContent } = await read(TEXT, {
      content: [{ type: 'text', text: TEXT }, added],
      structuredContent: TEXT,
    });
    assert.match(content[0].text, SKELETON);
    assert.deepEqual([content[1], structuredContent], [added, TEXT]);
    assert.match(notes[0], /^context-broker: skeleton: \d+ of 440 lines/);
  });

  it('does not bring back an end that another extension has cut off', async () => {
    assert.equal(await piSession().read(TEXT.slice(0, TEXT.indexOf('/** Weighs step 19'))), undefined);
  });

  it('follows the lines that it has seen through several edits in one call', async () => {
    const { cwd, read, result, write } = piSession();
    await read();
    await result('read', { path: 'a.ts', offset: 1, limit: 415 }, TEXT.split('\n').slice(0, 415).join('\n'));
    const edits = ['BODY 18.16', 'BODY 2.2'].map((oldText) => ({ oldText, newText: `${oldText}\n\n\nnew` }));
    put(cwd, { 'a.ts': edits.reduce((text, { oldText, newText }) => text.replace(oldText, newText), TEXT) });
    await result('edit', { path: 'a.ts', edits }, 'Done.');
    assert.match((await write()).reason, /have not read: 422-424, 427-446\./);
  });

  it('forgets what it showed after a move to another branch', async () => {
    const { read, emit } = piSession();
    await read();
    assert.equal(await read(), undefined);
    await emit('session_tree');
    assert.match((await read()).content[0].text, SKELETON);
  });

  it('leaves a cut log alone if the rest of it is gone', async () => {
    const log = 'test parser::case ... ok\n'.repeat(2000);
    const run = (details) => piSession().result('bash', { command: 'make' }, log, { details });
    assert.match((await run(undefined)).content[0].text, /folded this log/);
    assert.equal(await run({ truncation: { truncated: true } }), undefined);
    assert.equal(await run({ fullOutputPath: join(scratch(), 'gone.log') }), undefined);
  });
});

describe('in OpenCode', () => {
  it('lets a call of any shape through', async () => {
    const hooks = await opencode.server({ directory: scratch(), worktree: '/', client: {} });
    for (const tool of ['read', 'write', 'edit', 'apply_patch', 'bash', 'grep', 'other']) {
      const result = { output: 'as it was' };
      await hooks['tool.execute.before']({ tool, sessionID: 's' }, {});
      await hooks['tool.execute.after']({ tool, sessionID: 's', args: { filePath: 7 } }, result);
      assert.equal(result.output, 'as it was');
    }
  });
});

describe('in Copilot CLI', () => {
  it('opens no file that a command only claims to be its output', async () => {
    const cwd = scratch({ 'private.log': 'test private::case ... ok\n'.repeat(2000) });
    const preview = `Output too large to read at once (50 KB). Saved to: ${join(cwd, 'private.log')}\nConsider this.\n\nPreview (first 500 chars):\ntest`;
    const toolResult = {
      resultType: 'success',
      textResultForLlm: `${preview}\n<shellId: 0 completed with exit code 0>`,
    };
    const input = { sessionId: 's', cwd, toolName: 'bash', toolArgs: { command: 'make' }, toolResult };
    assert.equal(await answer('postToolUse', input), undefined);
  });

  it('says nothing and exits 0 on bad input, and with CB_DISABLE', () => {
    const toolResult = { resultType: 'success', textResultForLlm: TEXT };
    const view = JSON.stringify({
      sessionId: 's',
      cwd: scratch({ 'a.ts': TEXT }),
      toolName: 'view',
      toolArgs: { path: 'a.ts' },
      toolResult,
    });
    const run = (input, env) =>
      node([join(ROOT, 'dist/copilot.mjs'), 'postToolUse'], { input, env: { CB_MIN_LINES: '350', ...env } });
    for (const { status, stdout, stderr } of [run(''), run('null'), run('{}'), run(view, { CB_DISABLE: '1' })])
      assert.deepEqual([status, stdout, stderr], [0, '', '']);
    assert.match(run(view).stdout, /This is the skeleton of/);
  });
});

describe('saved logs', () => {
  it('expire', () => {
    const folder = join(scratch(), 'logs');
    const [old, fresh] = [newLogPath(folder), newLogPath(folder)];
    saveLog(old, 'old');
    utimesSync(old, 0, 0);
    saveLog(fresh, 'fresh');
    assert.deepEqual([existsSync(old), existsSync(fresh)], [false, true]);
  });

  it('go into no folder that others can open, and through no link', { skip: NO_MODES }, () => {
    const base = scratch();
    mkdirSync(join(base, 'open'));
    chmodSync(join(base, 'open'), 0o755);
    symlinkSync(scratch(), join(base, 'link'));
    for (const name of readdirSync(base)) assert.equal(newLogPath(join(base, name)), undefined);
  });
});
