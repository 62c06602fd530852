// Which changes are held before they are made.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bash, edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';

describe('a held Write', () => {
  it('counts and names the lines that are still unseen', async () => {
    const { ask } = memoryHost({ [path]: program() });
    await ask(read(path));
    await ask(read(path, { offset: 1, limit: 616 }));
    assert.match((await ask(write(path, ''))).text, /would lose the 40 lines .*: 619-638, 641-660\. Use Edit/);
  });

  it('claims no count once a compaction has taken the skeleton away', async () => {
    const { ask, compact } = memoryHost({ [path]: program() });
    await ask(read(path));
    compact();
    assert.match(
      (await ask(write(path, ''))).text,
      /would lose the lines that its skeleton hid, and that you have not read since\. /,
    );
  });

  it('follows the lines as an Edit moves them', async () => {
    const { ask } = memoryHost({ [path]: program() });
    await ask(read(path));
    await ask(read(path, { offset: 1, limit: 638 }));
    await ask(edit(path, "'BODY 0.0'", "'BODY 0.0',\n1,\n2"));
    assert.match((await ask(write(path, ''))).text, /: 643-662\. Use Edit/);
  });

  it('is held when the hold cannot be stored, and passes once the conversation has it', async () => {
    const { ask, lent } = memoryHost({ [path]: program() });
    await ask(read(path));
    const readOnly = { logs: { ...lent.logs, append: () => Promise.reject(new Error('read-only')) } };
    const first = await ask(write(path, ''), {}, readOnly);
    assert.deepEqual([first.kind, (await ask(write(path, ''), {}, readOnly)).kind], ['hold', 'pass']);
  });

  it('is held in a fork, as far as the fork has inherited the conversation', async () => {
    const kindsIn = async (who, turns) => {
      const { ask, fork } = memoryHost({ [path]: program(), '/b.ts': program() });
      for (const name of ['/b.ts', path, path]) await ask(read(name));
      fork(who, turns);
      return [(await ask(write(path, ''), who)).kind, (await ask(write(path, ''), who)).kind].join();
    };
    assert.equal(await kindsIn({ session: 'early fork' }, 2), 'hold,pass');
    assert.equal(await kindsIn({ agent: 'fork' }, 2), 'hold,pass');
    assert.equal(await kindsIn({ session: 'late fork' }, 3), 'pass,pass');
    assert.equal(await kindsIn({ session: 'earliest fork' }, 1), 'pass,pass');
  });

  it('is held in a fork of a trimmed conversation', async () => {
    const { ask, fork, trimAll } = memoryHost({ [path]: program(3) });
    await ask(read(path));
    await trimAll();
    fork({ session: 'fork' }, 3);
    assert.match((await ask(write(path, ''), { session: 'fork' })).text, /lines that were trimmed/);
  });

  it('is held though the host cannot list the conversation, and looks in no other session unless it is a fork', async () => {
    const { ask, lent } = memoryHost({ [path]: program(), '/b.ts': 'b' });
    await ask(read(path));
    let listings = 0;
    await ask(write('/b.ts', ''), {}, { logs: { ...lent.logs, names: async () => [String(++listings)] } });
    const { kind } = await ask(write(path, ''), {}, { conversation: () => Promise.reject(new Error('denied')) });
    assert.deepEqual([kind, listings], ['hold', 0]);
  });

  it('is not held once only brackets are unseen, if the file is gone, or if CB_PASS has come to match it', async () => {
    const changes = [
      (host) =>
        host.ask(read(path, { offset: 1, limit: 657 })).then(() => host.ask(read(path, { offset: 658, limit: 1 }))),
      (host) => host.change(path, undefined),
      (host) => Object.assign(host.lent, { settings: { ...host.lent.settings, pass: ['a.ts'] } }),
    ];
    for (const change of changes) {
      const host = memoryHost({ [path]: program() });
      await host.ask(read(path));
      await change(host);
      assert.equal((await host.ask(write(path, ''))).kind, 'pass');
    }
  });

  it('knows a change by its size alone, as within one tick of the clock', async () => {
    const { ask, files } = memoryHost({ [path]: program() });
    await ask(read(path));
    files[path] += '// mine';
    assert.match((await ask(write(path, ''))).text, /modified since/);
  });

  it('does not count the lines of an Edit that has left the conversation, or that it cannot place', async () => {
    const reasonAfter = async (text, turnsBack) => {
      const { ask, turnsOf } = memoryHost({ [path]: program() });
      await ask(read(path));
      await ask(read(path));
      await ask(edit(path, "  total += weigh(input, 'BODY 3.1');", text));
      turnsOf().splice(-turnsBack, 1);
      return (await ask(write(path, ''))).text;
    };
    assert.match(await reasonAfter('  once();', 1), /not read: 70\./);
    assert.match(
      await reasonAfter('  total += ', 2),
      /the lines that its skeleton hid, and that you have not read since/,
    );
  });

  it('is held after the trim of a heredoc, but not on a branch that has the call whole', async () => {
    const kindAfter = async (isUndone) => {
      const { ask, shell, change, trimAll, turnsOf } = memoryHost({});
      const command = `cat > a.ts <<'E'\n${program(3)}E`;
      await shell(command, '', { effect: () => change(path, program(3)) });
      await trimAll();
      if (isUndone) turnsOf()[0].calls[0].input = { command };
      return (await ask(write(path, ''))).kind;
    };
    assert.deepEqual([await kindAfter(false), await kindAfter(true)], ['hold', 'pass']);
  });

  it('is held twice in one turn, and beside the read that would have informed it', async () => {
    const { ask, turn } = memoryHost({ [path]: program(), '/b.ts': program() });
    const kinds = async (...calls) => (await turn(calls)).map(({ kind }) => kind).join();
    await turn([read(path), read('/b.ts')]);
    assert.equal(
      await kinds(write(path, '1'), bash('echo 2 > a.ts'), read('/b.ts'), write('/b.ts', '')),
      'hold,hold,pass,hold',
    );
    assert.equal(await kinds(write(path, '1'), write(path, '2')), 'pass,pass');
    assert.equal((await ask(write('/b.ts', ''))).kind, 'pass');
  });
});

describe('a command', () => {
  async function afterSkeletons(...names) {
    const host = memoryHost(Object.fromEntries(names.map((name) => [name, program()])));
    for (const name of names) await host.ask(read(name));
    return host;
  }

  it('is held once for all the files that it would overwrite', async () => {
    const { shell } = await afterSkeletons(path, '/home/b.ts');
    const line = `${'echo > other; '.repeat(9)}echo > a.ts; echo | tee ~/b.ts`;
    assert.match(
      await shell(line, 'ran'),
      /^This command was held, once: replacing .project.a\.ts .*; and replacing .home.b\.ts/,
    );
    assert.equal(await shell(line, 'ran'), 'ran');
  });

  it('is not held for an append, for another file of that name, for a log, or with its switch off', async () => {
    const { shell, ask, files, lent } = await afterSkeletons(path);
    files['/project/a.log'] = `${'ok 1 - passes as it should, again\n'.repeat(900)}not ok 2 - fails\n`;
    assert.equal((await ask(read('/project/a.log'))).kind, 'replace');
    for (const line of ['echo >> a.ts', 'pushd sub; echo x > a.ts; popd', 'make > a.log'])
      assert.equal(await shell(line, 'ran'), 'ran');
    assert.equal(await shell('echo > a.ts', 'ran', {}, { settings: { ...lent.settings, shellReads: false } }), 'ran');
  });

  it('is held only once after a change too, since the host would let that through', async () => {
    const { shell, world } = await afterSkeletons(path);
    world.modified[path] = 2;
    assert.match(await shell('echo > a.ts', 'ran'), /was held, once/);
    assert.equal(await shell('echo > a.ts', 'ran'), 'ran');
  });
});

describe('markers', () => {
  const marker = '⋯ 20 lines (3-22)';

  it('are held in a Write or an Edit, every time and for any agent', async () => {
    const { ask } = memoryHost({ [path]: program() });
    assert.ok((await ask(read(path))).text.includes(marker));
    await ask(read(path));
    for (const call of [write(path, `// ${marker}`), write(path, `// ${marker}`), edit(path, 'a', marker)]) {
      assert.equal((await ask(call, { agent: 'sub' })).kind, 'hold');
    }
  });

  it('are held on their way to a new path, in a heredoc and in a fork too', async () => {
    const { ask, fork } = memoryHost({ [path]: program() });
    const { text } = await ask(read(path));
    fork({ session: 'fork' }, 1);
    const calls = [
      [write('/new.ts', text), { agent: 'sub' }],
      [bash(`cat > new.ts <<'E'\n${text}\nE`)],
      [write('/new.ts', text), { session: 'fork' }],
    ];
    for (const [call, who] of calls) assert.match((await ask(call, who)).text, /would put the marker/);
  });

  it("include a trim's stub", async () => {
    const { ask, trimAll } = memoryHost({});
    await ask(write(path, program()));
    const [{ input }] = (await trimAll()).stubs.values();
    assert.match((await ask(write('/b.ts', input.content))).text, /would put the marker "\[trimmed 660 lines/);
  });

  it('pass if we did not serve them, or the file has them already', async () => {
    const { ask } = memoryHost({ [path]: `${program()}// ${marker}\n` });
    await ask(read(path));
    for (const text of ['⋯ 7 lines (1-7)', marker]) assert.equal((await ask(edit(path, 'a', text))).kind, 'pass');
  });
});
