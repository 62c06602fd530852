import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { answerText } from '../src/policy/messages.ts';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const STEPS = {
  plain: read(path),
  whole: read(path, { offset: 1 }),
  range: read(path, { offset: 5, limit: 20 }),
  write: write(path, 'new'),
};

async function play(script, text = program()) {
  const { ask, compact } = memoryHost({ [path]: text });
  const kinds = [];
  for (const word of script.split(' ')) {
    if (word === 'compact') compact();
    else kinds.push((await ask(STEPS[word])).kind);
  }
  return kinds.join(' ');
}

describe('the state table', () => {
  const table = {
    'plain plain plain': 'answer pass pass',
    'whole plain write': 'pass pass pass',
    'write plain': 'pass answer',
    'range plain': 'pass answer',
    'plain whole write': 'answer pass pass',
    'plain plain write': 'answer pass pass',
    'plain write write write': 'answer hold pass pass',
    'plain range write': 'answer pass hold',
    'plain range plain': 'answer pass pass',
    'plain compact plain plain': 'answer answer pass',
    'plain compact write write': 'answer hold pass',
    'plain compact compact write': 'answer hold',
    'plain plain compact write plain': 'answer pass pass answer',
    'whole compact plain': 'pass answer',
  };
  for (const [script, expected] of Object.entries(table)) {
    it(`${script}: ${expected}`, async () => assert.equal(await play(script), expected));
  }

  it('never counts a file that Read refuses as read whole', async () => {
    assert.equal(await play('plain plain whole write', program(400)), 'answer pass pass hold');
  });

  it('keeps sessions and agents apart', async () => {
    const { ask, compact } = memoryHost({ [path]: program() });
    const kinds = async (...whos) =>
      (await Promise.all(whos.map((who) => ask(read(path), who)))).map(({ kind }) => kind);
    assert.deepEqual(await kinds({}, { agent: 'sub' }, { session: 'fork' }), ['answer', 'answer', 'answer']);
    compact('sub');
    assert.deepEqual(await kinds({}, { agent: 'sub' }), ['pass', 'answer']);
  });

  it('gives one call one decision and one row, however many hooks ask', async () => {
    const { ask, host, rows } = memoryHost({ [path]: program() });
    const kinds = [];
    for (const [id, step] of [STEPS.plain, STEPS.write, STEPS.plain].entries()) {
      const racing = ['a', 'b'].map((nonce) => ask(step, { id: `${id}` }, { ...host, nonce }));
      const all = [...(await Promise.all(racing)), await ask(step, { id: `${id}` })];
      kinds.push(all.map(({ kind }) => kind).join());
    }
    assert.deepEqual(kinds, ['answer,answer,answer', 'hold,hold,hold', 'pass,pass,pass']);
    assert.deepEqual(
      rows.map(({ kind }) => kind),
      ['skeleton', 'whole'],
    );
  });
});

describe('the policy', () => {
  const prose = `# Title\n${'A line of prose that goes on for a while.\n'.repeat(400)}`;
  const kindOf = async (name, text, env, range) =>
    (await memoryHost({ [name]: text }, env).ask(read(name, range))).kind;
  const passes = {
    CB_DISABLE: ['/a.ts', program(), { CB_DISABLE: '1' }],
    CB_PASS: ['/src/gen/a.ts', program(), { CB_PASS: 'x, src/gen/**' }],
    'a limit': ['/a.ts', program(), {}, { limit: 2000 }],
    'an input that we do not know': ['/a.ts', program(), {}, { pages: '1' }],
    'exactly CB_MIN_LINES lines': ['/a.ts', program(), { CB_MIN_LINES: '660' }],
    'a binary': ['/a.ts', `\0${program()}`],
    'UTF-16': ['/a.ts', Buffer.from(`\uFEFF${program()}`, 'utf16le')],
    'a notebook': ['/a.IPYNB', program()],
    'CLAUDE.md': ['/CLAUDE.md', prose],
    'agents.md': ['/x/agents.md', prose],
    'SKILL.md': ['/x/SKILL.md', prose],
    'Markdown under .claude': ['/x/.claude/rules/a.md', prose],
    'plain text': ['/a.txt', program()],
    CSV: ['/a.csv', 'a,b,c\n'.repeat(900)],
    'a skeleton of over half': [
      '/a.py',
      Array.from({ length: 120 }, (_, i) => `def a_long_name_${i}(a, b):\n  1\n\n`).join(''),
    ],
  };
  for (const [name, args] of Object.entries(passes)) {
    it(`passes ${name}`, async () => assert.equal(await kindOf(...args), 'pass'));
  }

  it('answers what stands just past those rules', async () => {
    assert.equal(await kindOf('/a.ts', program(), { CB_MIN_LINES: '659', CB_PASS: 'b.ts' }), 'answer');
    assert.equal(await kindOf('/docs/guide.md', prose), 'answer');
  });

  it('passes when any part of the host fails, but for the ledger', async () => {
    const broken = () => Promise.reject(new Error('broken'));
    for (const part of ['stat', 'read', 'mayRead', 'era', 'events', 'append', 'record', 'project']) {
      const { ask, host } = memoryHost({ [path]: program() });
      const { kind } = await ask(read(path), {}, { ...host, [part]: broken });
      assert.equal(kind, part === 'record' || part === 'project' ? 'answer' : 'pass', part);
    }
  });

  it('says what it must in 400 characters, and keeps a path on one line', () => {
    const text = answerText('', 67_108_864, { text: '', omitted: 10_000_000 });
    assert.ok(text.length <= 400, `${text.length}`);
    assert.match(text, /^This is the skeleton.*not a failure.*offset and limit.*offset: 1/);
    assert.match(answerText('a\nb.ts', 400, { text: '', omitted: 0 }), /a\\u000ab\.ts/);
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

  it('pass if we did not serve them for that file, or the file has them already', async () => {
    const { ask } = memoryHost({ [path]: `${program()}// ${marker}\n`, '/b.ts': program() });
    await ask(read(path));
    for (const call of [edit(path, 'a', '⋯ 7 lines (1-7)'), edit(path, 'a', marker), edit('/b.ts', 'a', marker)]) {
      assert.equal((await ask(call)).kind, 'pass');
    }
  });
});
