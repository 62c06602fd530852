// What an agent has been sent of a file, as its calls come and go.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const STEPS = {
  plain: read(path),
  whole: read(path, { offset: 1 }),
  range: read(path, { offset: 5, limit: 20 }),
  start: read(path, { offset: 1, limit: 300 }),
  rest: read(path, { offset: 301, limit: 360 }),
  generous: read(path, { offset: 1, limit: 2000 }),
  uncapped: read(path, { allow_large: true }),
  write: write(path, program(31)),
  forecast: { ...edit(path, "'BODY 0.0'", "'BODY 0.0'"), run: { outcome: 'forecast' } },
  amended: { ...write(path, program(31)), run: { outcome: 'amended', onDisk: program(32) } },
  amendedEdit: { ...edit(path, "'BODY 0.0'", 'ours'), run: { outcome: 'amended' } },
  edit: edit(path, "'BODY 0.0'", "'BODY 0.0'"),
};

async function play(script, text = program()) {
  const { ask, compact, rewind, trimAll, world } = memoryHost({ [path]: text });
  const kinds = [];
  for (const word of script.split(' ')) {
    if (word === 'compact') compact();
    else if (word === 'rewind') rewind(1);
    else if (word === 'trim') await trimAll();
    else if (word === 'touch') world.modified[path] = (world.modified[path] ?? 1) + 1;
    else kinds.push((await ask(STEPS[word])).kind);
  }
  return kinds.join(' ');
}

describe('the state table', () => {
  const table = {
    'plain plain plain': 'replace pass pass',
    'whole plain write': 'pass pass pass',
    'write plain': 'pass pass',
    'generous plain': 'pass pass',
    'start plain': 'pass replace',
    'start rest plain': 'pass pass pass',
    'plain start write': 'replace pass hold',
    'plain start rest write': 'replace pass pass pass',
    'plain generous write': 'replace pass pass',
    'plain write compact write': 'replace hold hold',
    'plain start compact rest write': 'replace pass pass hold',
    'plain touch write write write': 'replace hold hold hold',
    'plain touch forecast write write': 'replace pass hold hold',
    'plain touch write whole write': 'replace hold pass pass',
    'plain start touch rest write write': 'replace pass pass hold pass',
    'plain write touch range write': 'replace hold pass hold',
    'plain forecast touch write write': 'replace pass hold pass',
    'plain edit touch write write': 'replace pass hold hold',
    'plain whole rewind write write': 'replace pass hold pass',
    'plain write rewind write': 'replace hold hold',
    'plain write write rewind write': 'replace hold pass hold',
    'plain rewind plain': 'replace replace',
    'plain compact write plain': 'replace hold pass',
    'whole compact write': 'pass pass',
    'whole trim write write': 'pass hold pass',
    'whole trim whole write': 'pass pass pass',
    'whole trim plain': 'pass replace',
    'write trim write': 'pass hold',
    'whole trim touch write write': 'pass hold pass',
    'plain write amended plain': 'replace hold pass replace',
    'plain start rest edit write': 'replace pass pass pass pass',
    'plain start amendedEdit rest write': 'replace pass pass pass hold',
    'range plain': 'pass replace',
    'plain whole write': 'replace pass pass',
    'plain plain write': 'replace pass pass',
    'plain write write write': 'replace hold pass pass',
    'plain range write': 'replace pass hold',
    'plain range plain': 'replace pass pass',
    'plain compact plain plain': 'replace replace pass',
    'plain compact write write': 'replace hold pass',
    'plain compact compact write': 'replace hold',
    'plain plain compact write': 'replace pass hold',
    'plain plain compact plain': 'replace pass replace',
    'whole compact plain': 'pass replace',
  };
  for (const [script, expected] of Object.entries(table)) {
    it(`${script}: ${expected}`, async () => assert.equal(await play(script), expected));
  }

  it('never counts a file that Read refuses as read whole', async () => {
    assert.equal(await play('plain plain whole write', program(400)), 'replace pass pass hold');
  });

  it('counts it as read whole with allow_large', async () => {
    assert.equal(await play('plain uncapped write', program(400)), 'replace pass pass');
    assert.equal(await play('uncapped plain', program(400)), 'pass pass');
  });

  it('does not count a first page, or a range that is over the cap, as the whole file', async () => {
    assert.equal(await play('plain whole plain write', program(200)), 'replace pass pass hold');
    assert.equal(await play('plain generous write', program(90)), 'replace pass hold');
  });

  it('keeps sessions and agents apart', async () => {
    const { ask, compact } = memoryHost({ [path]: program() });
    const kinds = async (...whos) =>
      (await Promise.all(whos.map((who) => ask(read(path), who)))).map(({ kind }) => kind);
    assert.deepEqual(await kinds({}, { agent: 'sub' }, { session: 'fork' }), ['replace', 'replace', 'replace']);
    compact('sub');
    assert.deepEqual(await kinds({}, { agent: 'sub' }), ['pass', 'replace']);
  });

  it('gives one call one decision and one row, however many hooks ask', async () => {
    const { ask, rows } = memoryHost({ [path]: program() });
    const kinds = [];
    for (const [id, step] of [STEPS.plain, STEPS.write, STEPS.plain].entries()) {
      const racing = ['a', 'b'].map((writer) => ask(step, { id: `${id}` }, { writer }));
      const all = [...(await Promise.all(racing)), await ask(step, { id: `${id}` })];
      kinds.push(all.map(({ kind }) => kind).join());
    }
    assert.deepEqual(kinds, ['replace,replace,replace', 'hold,hold,hold', 'pass,pass,pass']);
    assert.deepEqual(
      rows.map(({ kind }) => kind),
      ['skeleton', 'whole'],
    );
  });

  it('gives one skeleton to the reads of one turn, even if they race', async () => {
    const { turn, ask } = memoryHost({ [path]: program() });
    assert.deepEqual(
      (await turn([STEPS.plain, STEPS.plain])).map(({ kind }) => kind),
      ['replace', 'pass'],
    );
    const racing = await Promise.all([1, 2, 3].map(() => ask(STEPS.plain, { agent: 'sub' })));
    assert.deepEqual(racing.map(({ kind }) => kind).sort(), ['pass', 'pass', 'replace']);
  });

  it('gives a new skeleton for another file at the same path, and none for the same file after a small change', async () => {
    const kindAfter = async (text) => {
      const { ask, change } = memoryHost({ [path]: program() });
      await ask(STEPS.plain);
      change(path, text);
      return (await ask(STEPS.plain)).kind;
    };
    const texts = [
      program().replaceAll('BODY', 'PART'),
      program(40),
      `// mine\n${program()}`,
      program().replaceAll('  ', '\t'),
    ];
    assert.deepEqual(await Promise.all(texts.map(kindAfter)), ['replace', 'replace', 'pass', 'pass']);
  });

  it('does not let a search stand in for the read that a changed file needs', async () => {
    const { ask, shell, change } = memoryHost({ [path]: program() });
    await ask(STEPS.plain);
    change(path, `${program()}// mine\n`);
    await shell('grep -n mine a.ts', '661:// mine');
    for (const _ of [1, 2]) assert.match((await ask(STEPS.write)).text, /modified since/);
  });

  it('stores no text of the file', async () => {
    const { ask, state, rows } = memoryHost({ [path]: program() });
    for (const step of [STEPS.plain, STEPS.range, STEPS.edit]) await ask(step);
    assert.doesNotMatch(JSON.stringify([[...state], rows]), /BODY|step|Weighs/);
  });
});
