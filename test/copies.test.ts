// The copy that is kept before a command, and the sentence after one that has destroyed unseen lines.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const copyIn = (text) =>
  /that you had not seen .* gone from it\. Its exact earlier text is in (\S+)\]$/.exec(text)?.[1];

async function afterSkeleton(text = program()) {
  const host = memoryHost({ [path]: text });
  await host.ask(read(path));
  const run = (line, changed, name = path) => host.shell(line, 'ran', { effect: () => host.change(name, changed) });
  const move = (line, from, to) =>
    host.shell(line, 'ran', {
      effect() {
        [host.files[to], host.world.modified[to]] = [host.files[from], host.world.modified[from]];
        delete host.files[from];
      },
    });
  return { ...host, run, move };
}

const signatures = program().replace(/^ .*\n/gm, '');
const LOSSES = {
  'cp b.ts a.ts': 'short\n',
  'mv b.ts a.ts': program().replaceAll('BODY', 'PART'),
  'rm a.ts': undefined,
  './generate.sh': signatures,
  'python3 -c "cut()"': program().replace(/^.*BODY 7\..*\n/gm, ''),
  'for f in *.ts; do echo > "$f"; done': '\n',
  'git checkout a.ts': '',
  'git checkout .': '',
  'git checkout main -- src': '',
  'git switch -f main': '',
  'git reset --hard': '',
  'git checkout -b new && ./generate.sh': '',
  'git stash list': '',
  'git stash && git stash drop': '',
  'git pull && ./generate.sh': '',
  'for f in b.ts; do cp $f "$g"; done': program().replaceAll('BODY', 'PART'),
};
for (const [line, changed] of Object.entries(LOSSES)) {
  it(`names the exact earlier text after: ${line}`, async () => {
    const { run, files } = await afterSkeleton();
    const text = await run(line, changed);
    assert.equal(String(files[copyIn(text)]), program());
    assert.doesNotMatch(text, /BODY/);
  });
}

const NO_LOSSES = {
  "sed -i 's/BODY 3.1/x/' a.ts": program().replace('BODY 3.1', 'x'),
  "sed -i '3,11d' a.ts": program().split('\n').toSpliced(2, 9).join('\n'),
  "sed -i 's/weigh/measure/' a.ts": program().replaceAll('weigh', 'measure'),
  'prettier --write .': program().replaceAll("'", '"').replaceAll('(input, ', '(\r\n\t\tinput,\r\n\t\t'),
  'git checkout other && ls': 'short\n',
  'cp a.ts a.bak && sed -i s/weigh/measure/ a.ts': program().replaceAll('weigh', 'measure'),
  'sed s/weigh/measure/ a.ts > new && mv new a.ts': program().replaceAll('weigh', 'measure'),
  'git -C /project switch other': undefined,
  'git stash': '',
};
for (const [line, changed] of Object.entries(NO_LOSSES))
  it(`says nothing after: ${line}`, async () => assert.equal(await (await afterSkeleton()).run(line, changed), 'ran'));

it("tells git's change from that of another command in the line by which came last", async () => {
  const reportFor = async (line, order) => {
    const { shell, change } = await afterSkeleton();
    const effect = () => order.map((name) => change(`/project/${name}`, ''));
    return copyIn(await shell(line, 'ran', { effect })) !== undefined;
  };
  assert.equal(await reportFor('git switch other && npm test', ['a.ts', '.git/index']), false);
  assert.equal(await reportFor('git switch other && npm run generate', ['.git/index', 'a.ts']), true);
  assert.equal(await reportFor('git switch other && cp b a.ts && git add .', ['a.ts', '.git/index']), true);
});

it('compares a file that was renamed and then changed with its new text', async () => {
  for (const [text, isReported] of [
    [program().replace('step0', 'first'), false],
    ['', true],
  ]) {
    const { shell, change } = await afterSkeleton();
    const effect = () => change(path, undefined) ?? change('/project/b.ts', text);
    assert.equal(copyIn(await shell('git mv a.ts b.ts && ./change b.ts', 'ran', { effect })) !== undefined, isReported);
  }
});

it('keeps the bytes of the file as it was just before the command', async () => {
  const saved = Buffer.from(`\uFEFF${program().replaceAll('\n', '\r\n')}// Pèse`);
  const { run, shell, change, files } = await afterSkeleton();
  await shell('make', 'ran');
  change(path, saved);
  assert.deepEqual(files[copyIn(await run('cp b.ts a.ts', ''))], saved);
});

it('says nothing of lines that the agent has seen, but follows its own edits', async () => {
  async function afterHalf() {
    const host = await afterSkeleton();
    await host.ask(read(path, { offset: 1, limit: 330 }));
    return host;
  }
  assert.equal(await (await afterHalf()).run('./cut', program().slice(program(15).length)), 'ran');
  assert.ok(copyIn(await (await afterHalf()).run('./cut', program(15))));
  const whole = await afterSkeleton();
  await whole.ask(read(path));
  assert.equal(await whole.run('cp b.ts a.ts', ''), 'ran');
  const edited = await afterSkeleton();
  await edited.ask(edit(path, 'step0(', 'first('));
  assert.match(String(edited.files[copyIn(await edited.run('cp b.ts a.ts', ''))]), /first\(/);
});

it('follows a rename without a word, and guards the file under its new name', async () => {
  const moves = {
    'mv a.ts lib': '/project/lib/a.ts',
    'git mv a.ts lib/b.ts': '/project/lib/b.ts',
    'mv /project /q': '/q/a.ts',
    'for f in a.ts; do mv "$f" "lib/${f%.ts}.mts"; done': '/project/lib/a.mts',
    'find . -name a.ts -exec mv {} lib/ \\;': '/project/lib/a.ts',
    './rename': '/project/b.ts',
  };
  for (const [line, to] of Object.entries(moves)) {
    const { move, ask, run } = await afterSkeleton();
    assert.equal(await move(line, path, to), 'ran', line);
    assert.equal((await ask(write(to, ''))).kind, 'hold');
    assert.ok(copyIn(await run('./cut', '', to)));
  }
});

it('says it once, and guards the file again once it has been restored', async () => {
  const { run, ask } = await afterSkeleton();
  assert.ok(copyIn(await run('cp b.ts a.ts', 'one\n')));
  assert.deepEqual([await run('cp c.ts a.ts', 'two\n'), await run('cp copy a.ts', program())], ['ran', 'ran']);
  assert.equal((await ask(write(path, ''))).kind, 'hold');
});

it('watches what a trim has hidden, and what a fork has inherited', async () => {
  const trimmed = memoryHost({ [path]: program(3) });
  await trimmed.shell('cat a.ts', program(3));
  await trimmed.trimAll();
  assert.ok(copyIn(await trimmed.shell('cp b a.ts', 'ran', { effect: () => trimmed.change(path, '') })));
  const { ask, fork, change } = await afterSkeleton();
  fork({ session: 'fork' }, 1);
  const call = { tool: 'Bash', input: { command: 'cp b a.ts' }, run: { effect: () => change(path, '') } };
  assert.ok(copyIn((await ask(call, { session: 'fork' })).text));
});

it('watches in a fork what was trimmed before it, though only a glob named it', async () => {
  const { shell, trimAll, fork, ask, change } = memoryHost({ [path]: program() });
  await shell('cat *.ts', program());
  await trimAll();
  fork({ session: 'fork' }, 3);
  const call = { tool: 'Bash', input: { command: 'cp b a.ts' }, run: { effect: () => change(path, '') } };
  assert.ok(copyIn((await ask(call, { session: 'fork' })).text));
});

it('copies a file once, and not for a command that only looks, and again before the copy could expire', async () => {
  const { shell, lent, world } = await afterSkeleton();
  let writes = 0;
  const counting = { saved: { ...lent.saved, write: async () => void writes++ } };
  const counts = [];
  for (const [line, days] of [
    ['ls', 0],
    ['make', 0],
    ['make', 0],
    ['make', 1],
  ]) {
    world.now += days * 86_400_000;
    await shell(line, 'ran', {}, counting);
    counts.push(writes);
  }
  assert.deepEqual(counts, [0, 1, 1, 2]);
});

it('reports the loss of a short file, and never that of a log', async () => {
  const reportFor = async (name) => {
    const { shell, trimAll, change } = memoryHost({ [`/project/${name}`]: `${'a long line '.repeat(20)}\n`.repeat(3) });
    await shell(`cat ${name}`, `${'a long line '.repeat(20)}\n`.repeat(3));
    await trimAll();
    return copyIn(await shell('./make', 'ran', { effect: () => change(`/project/${name}`, '') })) !== undefined;
  };
  assert.deepEqual([await reportFor('a.ts'), await reportFor('a.log')], [true, false]);
});

it('finds the one file that is gone among many of a folder', async () => {
  const names = Array.from({ length: 9 }, (_, i) => `/project/${i}.ts`);
  const { turn, shell, change } = memoryHost(Object.fromEntries(names.map((name) => [name, program()])));
  await turn(names.map((name) => read(name)));
  assert.deepEqual((await shell('./cut', 'ran', { effect: () => change(names[4], '') })).match(/\/project\S+/g), [
    names[4],
  ]);
});
