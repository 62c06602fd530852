// The rules of the adapters for OpenCode, pi and Copilot CLI. test/hosts/ runs the adapters in the real CLIs.
import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { isOnlyHook } from '../src/hosts/copilot/plugins.ts';
import { shownBy } from '../src/hosts/copilot/tools.ts';
import opencode from '../src/hosts/opencode/main.ts';
import { isOnlyExtension } from '../src/hosts/pi/extensions.ts';
import { changesInPatch } from '../src/hosts/shared/patch.ts';
import { rangeOf, shownBare } from '../src/hosts/shared/requests.ts';
import { savedIn, tidy } from '../src/hosts/shared/saved.ts';
import { placesIn, stateName } from '../src/session/places.ts';
import { node } from './support/cli.ts';
import { NO_MODES } from './support/platform.ts';
import { put, ROOT, scratch } from './support/scratch.ts';
import { Copilot, OpenCode, Pi, TEXT } from './support/stand-ins.ts';

const SKELETON = /This is the skeleton of/;
const HELD = /was held, once/;
const GONE = /now gone from it\. Its exact earlier text is in (.*)\]$/;
const LOG = 'test parser::case ... ok\n'.repeat(2000);
const OUTPUT_NAME = '1-copilot-tool-output-1.txt';
process.env.TMPDIR = process.env.TEMP = scratch({ [OUTPUT_NAME]: LOG.repeat(2) });

const isHeld = async (host) => HELD.test((await host.turn(host.overwrite()))[0]);

for (const Host of [OpenCode, Pi, Copilot]) {
  /** A session that has had the skeleton of `a.ts`. */
  async function afterSkeleton() {
    const host = await new Host().start();
    assert.match((await host.turn(host.read()))[0], SKELETON);
    return host;
  }

  describe(Host.name, () => {
    it('holds both overwrites of one turn, and not their repeat', async () => {
      const host = await afterSkeleton();
      for (const result of await host.turn(host.overwrite(), host.overwrite())) assert.match(result, HELD);
      assert.equal(await isHeld(host), false);
    });

    it('forgets a whole read that is undone, or that a compaction takes away', async () => {
      for (const forget of [(host, length) => host.entries.splice(length), (host) => host.compact()]) {
        const host = await afterSkeleton();
        const { length } = host.entries;
        await host.turn(host.read());
        assert.equal(await isHeld(host), false);
        await forget(host, length);
        assert.deepEqual([await isHeld(host), await isHeld(host)], [true, false]);
      }
    });

    it('gives a fork what its parent had seen by then', async () => {
      const host = await afterSkeleton();
      const { length } = host.entries;
      await host.turn(host.read());
      host.id += '-late-fork';
      assert.equal(await isHeld(host), false);
      host.id += '-early-fork';
      host.entries.splice(length);
      assert.equal(await isHeld(host), true);
    });

    it('keeps both guards of a session that 0.2.1 began', async () => {
      const host = await new Host().start();
      const served = { at: 1, baseline: 4000, refused: false, markers: [] };
      const origin = { v: 2, agent: '', call: 'k3x9', by: 'p7', compactions: 0, bookmark: 0 };
      const event = { ...origin, act: 'skeleton', served, spans: [{ first: 1, last: 2 }], otherwise: [] };
      await host.turn({ tool: 'other', input: {}, output: 'This is the skeleton of a.ts (440 lines), not a failure' });
      put(placesIn(process.env).state, { [stateName(host.id, join(host.cwd, 'a.ts'))]: event });
      assert.deepEqual([await isHeld(host), await isHeld(host)], [true, false]);
      assert.match((await host.turn(host.bash('./empty', '', () => put(host.cwd, { 'a.ts': '' }))))[0], GONE);
    });

    it('says what a command has destroyed, once, and names a private copy', async () => {
      const host = await afterSkeleton();
      const change = (text) => host.bash('python3 change.py', 'ran', () => put(host.cwd, { 'a.ts': text }));
      const edited = TEXT.replace('BODY 3.3', 'other');
      assert.doesNotMatch((await host.turn(change(edited)))[0], GONE);
      const [result] = await host.turn(change('new\n'));
      const [, copy] = GONE.exec(result);
      assert.match(result, /^ran/);
      assert.equal(readFileSync(copy, 'utf8'), edited);
      if (!NO_MODES)
        assert.deepEqual(
          [copy, dirname(copy)].map((path) => statSync(path).mode & 0o777),
          [0o600, 0o700],
        );
      assert.doesNotMatch((await host.turn(change('newer\n')))[0], GONE);
    });

    it('leaves a result alone when it cannot keep its state', async (t) => {
      const [host, { XDG_CACHE_HOME }] = [await new Host().start(), process.env];
      t.after(() => Object.assign(process.env, { XDG_CACHE_HOME }));
      process.env.XDG_CACHE_HOME = join(host.cwd, 'a.ts');
      assert.deepEqual(await host.turn(host.read()), [host.read().output]);
      assert.equal(await isHeld(host), false);
    });

    it('folds only an output that the host has cut, and only with no other plugin', async () => {
      const path = join(process.env.TMPDIR, OUTPUT_NAME);
      const alone = await new Host().start();
      const [whole, cut] = await alone.turn(alone.bash('make', LOG.slice(0, 15_000)), alone.cutRun(path, LOG));
      assert.doesNotMatch(whole, /folded/);
      assert.ok(cut.includes(`4,000 lines. All of it is in ${path}]`), cut);
      const beside = await new Host().start({ hasOtherPlugin: true });
      assert.doesNotMatch((await beside.turn(beside.cutRun(path, LOG)))[0], /folded/);
    });
  });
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
      assert.deepEqual(changesInPatch(patch.join(ending), ROOT, false), [
        { path: join(ROOT, 'a b.ts'), edits },
        { path: join(ROOT, 'd.ts'), text: 'one\n\n*** Add File: text.ts', overwrites: true },
        { path: join(ROOT, 'e.ts'), text: 'two', overwrites: false },
      ]);
    assert.deepEqual(changesInPatch('no patch', ROOT, true), []);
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
    const pi = await new Pi().start();
    const added = { type: 'text', text: 'Use tabs here.' };
    const event = { toolCallId: 'a', toolName: 'read', input: { path: 'a.ts' }, structuredContent: TEXT };
    const result = await pi.emit('tool_result', { ...event, content: [{ type: 'text', text: TEXT }, added] });
    assert.match(result.content[0].text, SKELETON);
    assert.deepEqual([result.content[1], result.structuredContent], [added, TEXT]);
    assert.match(pi.notes[0], /^context-broker: skeleton: \d+ of 440 lines/);
  });

  it('outlines a file from its first page only if no other extension is loaded', async () => {
    const output = `${TEXT.split('\n').slice(0, 200).join('\n')}\n\n[Showing lines 1-200 of 440.]`;
    for (const hasOtherPlugin of [false, true]) {
      const pi = await new Pi().start({ hasOtherPlugin });
      assert.equal(SKELETON.test((await pi.turn({ ...pi.read(), output }))[0]), !hasOtherPlugin);
    }
  });

  it('takes none of its own parts for another extension', () => {
    const beside = (extensions) => isOnlyExtension(scratch({ '.pi/settings.json': { extensions } }));
    assert.deepEqual([beside(['builtin:mcp', '-builtin:llama.cpp']), beside(['./mask.ts'])], [true, false]);
  });

  it('follows the lines that it has seen through several edits in one call', async () => {
    const pi = await new Pi().start();
    const input = { path: 'a.ts', offset: 1, limit: 415 };
    await pi.turn(pi.read(), { tool: 'read', input, output: TEXT.split('\n').slice(0, 415).join('\n') });
    const edits = ['BODY 18.16', 'BODY 2.2'].map((oldText) => ({ oldText, newText: `${oldText}\n\n\nnew` }));
    put(pi.cwd, { 'a.ts': edits.reduce((text, { oldText, newText }) => text.replace(oldText, newText), TEXT) });
    await pi.turn({ tool: 'edit', input: { path: 'a.ts', edits }, output: 'Done.' });
    assert.match((await pi.turn(pi.overwrite()))[0], /have not read: 422-424, 427-446\./);
  });
});

describe('in OpenCode', () => {
  it('keeps a read that a compaction keeps, and forgets one that is pruned', async () => {
    const host = await new OpenCode().start();
    await host.turn(host.read());
    await host.turn(host.read());
    const [, whole] = host.entries;
    host.compact(whole.info.id);
    assert.equal(await isHeld(host), false);
    whole.parts.at(-1).state.time.compacted = 1;
    assert.equal(await isHeld(host), true);
  });

  it('outlines a file whose long line it has cut only if no other plugin is loaded', async () => {
    for (const hasOtherPlugin of [false, true]) {
      const host = await new OpenCode().start({ hasOtherPlugin });
      put(host.cwd, { 'a.ts': `const table = 'long';\n${TEXT}` });
      const output = host.read().output.replace("long';", '... (line truncated to 2000 chars)');
      assert.equal(SKELETON.test((await host.turn({ ...host.read(), output }))[0]), !hasOtherPlugin);
    }
  });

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
    const host = await new Copilot().start();
    put(process.env.TMPDIR, { 'private.log': LOG });
    assert.doesNotMatch((await host.turn(host.cutRun(join(process.env.TMPDIR, 'private.log'))))[0], /folded/);
  });

  it('forgets what the log says was cut, yet lets a repeat through when every turn is cut', async () => {
    const host = await new Copilot().start();
    for (const call of [host.read(), host.read(), host.bash('ls')]) await host.turn(call);
    for (const expected of [true, false]) {
      host.add('session.truncation');
      assert.equal(await isHeld(host), expected);
    }
  });

  it('reports the loss that a command in the background causes later', async () => {
    const host = await new Copilot().start();
    await host.turn(host.read());
    await host.turn({ ...host.bash('./generate'), isRunning: true });
    await host.turn(host.bash('ls'));
    put(host.cwd, { 'a.ts': 'new\n' });
    assert.match((await host.turn({ tool: 'read_bash', input: {}, output: '' }))[0], GONE);
  });

  it('finds other plugins, extensions and hooks', () => {
    const ours = ['--plugin-dir', 'ours'];
    const isAlone = (files, flags = ours) => isOnlyHook(join(scratch({ '.git/HEAD': '', ...files }), 'sub'), flags);
    const enabled = (...names) => ({
      '.github/copilot/settings.json': { enabledPlugins: Object.fromEntries(names.map((name) => [name, true])) },
    });
    assert.ok(isAlone({ '.github/hooks/a.json': { hooks: { preToolUse: [] } } }));
    assert.ok(isAlone(enabled('context-broker@context-broker'), []));
    assert.ok(!isAlone(enabled('context-broker@context-broker')));
    assert.ok(!isAlone(enabled('context-broker@context-broker', 'mask@market'), []));
    assert.ok(!isAlone({ '.claude/settings.local.json': { hooks: { PostToolUse: [] } } }));
    assert.ok(!isAlone({ '.github/extensions/mask/extension.mjs': '' }));
    assert.ok(!isAlone({}, [...ours, '--plugin-dir=other']));
    assert.ok(!isAlone({}, [...ours, '--acp']));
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

describe('saved texts', () => {
  it('expire', async () => {
    const folder = join(scratch(), 'saved');
    for (const name of ['old', 'fresh']) await savedIn(folder).write(join(folder, name), name);
    utimesSync(join(folder, 'old'), 0, 0);
    await tidy(folder);
    assert.deepEqual(readdirSync(folder), ['fresh']);
  });

  it('go into no folder that others can open, and through no link', { skip: NO_MODES }, async () => {
    const [open, link] = ['open', 'link'].map((name) => join(scratch(), name));
    mkdirSync(open);
    chmodSync(open, 0o755);
    symlinkSync(scratch(), link);
    for (const folder of [open, link]) await assert.rejects(savedIn(folder).write(join(folder, 'a'), ''), /others/);
  });
});
