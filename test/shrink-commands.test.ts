// What becomes of a command's output.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { intentOf } from '../src/shell/intent.ts';
import { isShrinkable } from '../src/shrink/shrink.ts';
import { read, write } from './support/calls.ts';
import { memoryHost, SAVED_OUTPUT } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const LINES = program().split('\n').slice(0, -1);
const BODY = program().trimEnd();
const project = (environment = {}) =>
  memoryHost({ [path]: program(), '/project/b.ts': program(31).replaceAll('step', 'stage') }, environment);

describe('a printed file', () => {
  const numbered = (margin) => LINES.map(margin).join('\n').trimEnd();
  let count = 0;
  const forms = {
    'cat a.ts': BODY,
    'cat -n a.ts': numbered((line, i) => `${String(i + 1).padStart(6)}\t${line}`).replace(/\n +\d+$/, ''),
    'nl a.ts': numbered((line) => (line ? `${String(++count).padStart(6)}\t${line}` : ' '.repeat(7))),
    'cat a*.ts': BODY,
  };
  for (const [command, output] of Object.entries(forms)) {
    it(`gets Read's skeleton in its place, once: ${command}`, async () => {
      const { text } = await project().ask(read(path));
      const { shell } = project();
      const [line, all] = [`echo before; ${command}; echo after`, `before\n${output}\n\nafter`];
      assert.equal(await shell(line, all), `before\n${text}\n\nafter`);
      assert.equal(await shell(line, all), all);
    });
  }

  it('gets its own place beside another with the same text, or one that starts with it', async () => {
    const { shell } = memoryHost({ [path]: program(), '/project/b.ts': program(), '/project/c.ts': program(31) });
    const whole = program(31) + program() + program();
    const text = await shell('wc -l a.ts >&2; cat c.ts a.ts b.ts', 'preview', { whole });
    assert.deepEqual(text.match(/BODY|(?<=skeleton of \/project\/)\S+/g), ['c.ts', 'a.ts', 'b.ts']);
  });

  it('is found with CRLF and a BOM, and does not run into what follows it', async () => {
    const saved = `\uFEFF${BODY.replaceAll('\n', '\r\n')}`;
    assert.match(
      await memoryHost({ [path]: saved }).shell('cat a.ts; echo next', `${saved}next`),
      /^This is the skeleton.*\d+\)\nnext$/s,
    );
  });

  it("takes the place of the host's preview, unless the rest is too long to show", async () => {
    const { shell, files, stats } = project();
    const long = `${BODY}\n${'x'.repeat(30_000)}`;
    assert.equal(await shell('cat a.ts; ls', 'preview', { whole: long }), 'preview');
    const text = await shell('cat a.ts b.ts', 'preview', { whole: program() + files['/project/b.ts'] });
    assert.match(text, /^This is the skeleton of \/project\/a\.ts.*\nThis is the skeleton of \/project\/b\.ts/s);
    assert.deepEqual([(await stats()).reads, (await stats()).refused], [2, 2]);
  });

  it('passes through a pipe, as a range, or with its switch off, and then counts as seen', async () => {
    for (const [command, env] of [['cat a.ts | cat'], ['sed -n 1,9999p a.ts'], ['cat a.ts', { CB_SHELL_READS: '0' }]]) {
      const { shell, ask } = project(env);
      assert.equal(await shell(command, BODY), BODY);
      assert.equal((await ask(read(path))).kind, 'pass', command);
    }
  });

  it('counts in memory and in the ledger as a Read does', async () => {
    const { shell, ask, stats } = project();
    await ask(read(path));
    await shell('head -300 a.ts', LINES.slice(0, 300).join('\n'));
    await shell(
      'awk \'NR>300 && NR<640 {print NR": "$0}\' a.ts',
      LINES.map((line, i) => `${i + 1}: ${line}`)
        .slice(300, 639)
        .join('\n'),
    );
    assert.equal((await stats()).ranged, 1);
    assert.match((await ask(write(path, ''))).text, /: 641-660\. /);
    await shell('cat a.ts', BODY);
    const { whole, savedTokens } = await stats();
    assert.ok(whole === 1 && savedTokens < 0);
  });

  it('is remembered as it was sent: whole, though another file beside it got its skeleton', async () => {
    const prose = 'A line of prose that goes on for a while.\n'.repeat(400);
    const { shell, ask, files, trimAll } = memoryHost({ [path]: program(), '/project/notes.txt': prose });
    await ask(write('/project/notes.txt', prose));
    await trimAll();
    assert.match(
      await shell('cat a.ts notes.txt', 'preview', { whole: files[path] + prose }),
      /^This is the skeleton.*while\.$/s,
    );
    assert.deepEqual(
      [(await ask(write('/project/notes.txt', ''))).kind, (await ask(write(path, ''))).kind],
      ['pass', 'hold'],
    );
  });

  it('does not count a line that only has the right number, or a run too short to place', async () => {
    const { shell, ask } = memoryHost({
      [path]: program().replace("  total += weigh(input, 'BODY 29.17');", 'end();'),
    });
    await ask(read(path));
    await ask(read(path, { offset: 1, limit: 657 }));
    await shell('tail -3 a.ts; ./other', 'end();\n658: something else');
    assert.match((await ask(write(path, ''))).text, /not read: 658-660\./);
  });

  it('is looked for in at most 24 files, and in no more bytes than the budget', async () => {
    const countWith = async (scanBytes) => {
      const { shell, lent } = memoryHost(
        Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`/project/${i}.ts`, program()])),
      );
      const text = await shell(
        'cat *.ts',
        program().repeat(30),
        { maxChars: 1e6 },
        { profile: { ...lent.profile, scanBytes } },
      );
      return text.match(/This is the skeleton/g).length;
    };
    assert.deepEqual([await countWith(1e7), await countWith(program().length * 3.5)], [24, 3]);
  });

  it('is booked as a loss if it follows a skeleton, though a print has no line numbers to pay for', async () => {
    const { shell, ask, rows } = project();
    await ask(read(path));
    await shell('cat a.ts', BODY);
    assert.equal(rows[1].tokens, rows[0].baseline);
  });

  it('stays a preview if we may not use what the host has saved', async () => {
    assert.equal(await project().shell('cat a.ts', 'preview', { whole: BODY, mayUseDisk: false }), 'preview');
  });

  it("is told from a result that cannot change by the user's own CB_MIN_LINES", () => {
    const verdicts = [
      ['cat a.ts', 659],
      ['cat a.ts', 658],
      ['sed -n 1,999p a.ts', 10],
    ].map(([line, least]) => isShrinkable(intentOf(line, '/', '/'), BODY, least));
    assert.deepEqual(verdicts, [false, true, false]);
  });
});

describe('a run', () => {
  const log = (count) =>
    `${Array.from({ length: count }, (_, i) => `ok ${i + 1} - keeps the order`).join('\n')}\n# pass ${count}`;
  const [whole, tail] = [log(3000), log(3000).slice(-20_000)];

  it('stays as it is while the host shows all of it', async () => {
    assert.equal(await project().shell('npm test', log(1000)), log(1000));
  });

  it('gets its start, its verdict and the path of the rest in the place of a preview, be it a log or not', async () => {
    const words = Array.from(
      { length: 3000 },
      (_, i) => `${(i * 7919).toString(36)} and ${(i * 104_729).toString(36)}`,
    ).join('\n');
    for (const line of ['npm test', 'grep -q x a.ts && npm test 2>&1 | grep -v slow', 'cat a.ts; make'])
      for (const body of [whole, words, 'x\n'.repeat(70_000), log(90_000)]) {
        const { shell, lent } = project({ CB_PASS: '*.txt' });
        const limited = { profile: { ...lent.profile, scanBytes: 2 ** 21 } };
        const text = await shell(line, 'preview', { whole: `THE START\n${body}\nTHE VERDICT` }, limited);
        assert.match(
          text,
          /^THE START\n.*THE VERDICT\n\n\[context-broker folded .* All of it is in .saved.output\.txt\]$/s,
        );
        assert.ok(text.length < 8400);
      }
  });

  it('keeps its preview if it only searched, listed or printed, or with its switch off', async () => {
    for (const line of [
      'find . | xargs grep ok',
      'timeout 5 cat svc.log',
      'cd x && zgrep ok a.gz',
      'git grep ok',
      'ls -R',
    ])
      assert.equal(await project().shell(line, 'preview', { whole }), 'preview', line);
    assert.equal(await project({ CB_SHELL_RUNS: '0' }).shell('npm test', 'preview', { whole }), 'preview');
  });

  it('is folded where the host shows much of it only if it is the log of a success', async () => {
    assert.equal(await project().shell('npm test', tail, { whole, failed: true }), tail);
    assert.equal(await project().shell('make', tail, { whole: program(99) }), tail);
    assert.match(await project().shell('npm test', 'preview', { whole, failed: true }), /folded/);
  });

  it('is booked as neither gain nor loss against a preview', async () => {
    const { shell, rows } = project();
    await shell('npm test', 'preview', { whole });
    assert.deepEqual(
      rows.map(({ cause, baseline, refused }) => [cause, baseline, refused]),
      [['fold', 0, true]],
    );
  });

  it('is booked less what is read of it later, and puts no guard on the file that keeps it', async () => {
    const { shell, ask, stats } = project();
    assert.match(await shell('npm test', tail, { whole }), /folded/);
    const saved = (await stats()).causes.fold.savedTokens;
    await ask(read(SAVED_OUTPUT, { offset: 5, limit: 100 }));
    const { savedTokens, followUpTurns } = (await stats()).causes.fold;
    assert.deepEqual([saved > 5000, saved - savedTokens > 800, followUpTurns], [true, true, 1]);
    assert.equal((await ask(write(SAVED_OUTPUT, ''))).kind, 'pass');
  });
});
