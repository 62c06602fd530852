import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { decide } from '../src/broker/broker.ts';
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { skeletonText } from '../src/policy/messages.ts';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const PROFILE = claudeProfile({});
const BUDGET = { maxLines: 220, maxBytes: 10_000 };
const STEPS = {
  plain: read(path),
  whole: read(path, { offset: 1 }),
  range: read(path, { offset: 5, limit: 20 }),
  start: read(path, { offset: 1, limit: 300 }),
  rest: read(path, { offset: 301, limit: 360 }),
  generous: read(path, { offset: 1, limit: 2000 }),
  uncapped: read(path, { allow_large: true }),
  write: write(path, 'new'),
  edit: edit(path, "'BODY 0.0'", "'BODY 0.0'"),
};

async function play(script, text = program()) {
  const { ask, compact, world } = memoryHost({ [path]: text });
  const kinds = [];
  for (const word of script.split(' ')) {
    if (word === 'compact') compact();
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
    'plain touch edit write write': 'replace pass hold hold',
    'plain touch write whole write': 'replace hold pass pass',
    'plain start touch rest write write': 'replace pass pass hold pass',
    'plain write touch range write': 'replace hold pass hold',
    'plain edit touch write write': 'replace pass hold pass',
    'range plain': 'pass replace',
    'plain whole write': 'replace pass pass',
    'plain plain write': 'replace pass pass',
    'plain write write write': 'replace hold pass pass',
    'plain range write': 'replace pass hold',
    'plain range plain': 'replace pass pass',
    'plain compact plain plain': 'replace replace pass',
    'plain compact write write': 'replace hold pass',
    'plain compact compact write': 'replace hold',
    'plain plain compact write': 'replace pass pass',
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
    const { ask, host, rows } = memoryHost({ [path]: program() });
    const kinds = [];
    for (const [id, step] of [STEPS.plain, STEPS.write, STEPS.plain].entries()) {
      const racing = ['a', 'b'].map((nonce) => ask(step, { id: `${id}` }, { ...host, nonce }));
      const all = [...(await Promise.all(racing)), await ask(step, { id: `${id}` })];
      kinds.push(all.map(({ kind }) => kind).join());
    }
    assert.deepEqual(kinds, ['replace,replace,replace', 'hold,hold,hold', 'pass,pass,pass']);
    assert.deepEqual(
      rows.map(({ kind }) => kind),
      ['skeleton', 'whole'],
    );
  });
});

describe('the policy', () => {
  const prose = `# Title\n${'A line of prose that goes on for a while.\n'.repeat(400)}`;
  const kindOf = async (name, text, env, range) =>
    (await memoryHost({ [name]: text }, { CB_MIN_LINES: '350', ...env }).ask(read(name, range))).kind;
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
    'CLAUDE.local.md': ['/CLAUDE.local.md', prose],
    'agents.md': ['/x/agents.md', prose],
    'SKILL.md': ['/x/SKILL.md', prose],
    'Markdown under .claude': ['/x/.claude/rules/a.md', prose],
    'plain text': ['/a.txt', program()],
    CSV: ['/a.csv', 'a,b,c\n'.repeat(900)],
    'a partial outline': ['/a.unknown', `def f():\n  1\n${'model Thing { id Int }\n'.repeat(900)}`],
    'a skeleton of over half': [
      '/a.py',
      Array.from({ length: 120 }, (_, i) => `def a_long_name_${i}(a, b):\n  1\n\n`).join(''),
    ],
  };
  for (const [name, args] of Object.entries(passes)) {
    it(`passes ${name}`, async () => assert.equal(await kindOf(...args), 'pass'));
  }

  it('answers what stands just past those rules', async () => {
    assert.equal(await kindOf('/a.ts', program(), { CB_MIN_LINES: '659', CB_PASS: 'b.ts' }), 'replace');
    assert.equal(await kindOf('/docs/guide.md', prose), 'replace');
  });

  it('judges a link by what it leads to as well', async () => {
    const { ask, world } = memoryHost({ '/CLAUDE.md': prose, '/other.md': prose }, { CB_MIN_LINES: '350' });
    world.links = { '/a.md': '/CLAUDE.md', '/b.md': '/other.md' };
    assert.deepEqual([(await ask(read('/a.md'))).kind, (await ask(read('/b.md'))).kind], ['pass', 'replace']);
  });

  it('draws the line at a skeleton of half the file', async () => {
    const kinds = [];
    for (const length of [26, 34]) {
      const text = Array.from(
        { length: 120 },
        (_, i) => `def a_long_name_${i}(a, b):\n  ${'x'.repeat(length)}\n\n`,
      ).join('');
      const answer = skeletonText(
        { path: '/a.py', size: 0 },
        360,
        await skeletonOfFile('/a.py', new Source(text), BUDGET),
        PROFILE,
      );
      kinds.push([
        (Buffer.byteLength(answer) / new Source(text).printedLength()).toFixed(2),
        await kindOf('/a.py', text),
      ]);
    }
    assert.deepEqual(kinds, [
      ['0.52', 'pass'],
      ['0.46', 'replace'],
    ]);
  });

  it('passes when any part of the host fails, but for the ledger', async () => {
    const broken = () => Promise.reject(new Error('broken'));
    for (const part of ['stat', 'read', 'position', 'situation', 'events', 'record', 'project']) {
      const { ask, host } = memoryHost({ [path]: program() });
      const { kind } = await ask(
        read(path),
        {},
        { ...host, [part]: part === 'events' ? { ...host.events, append: broken } : broken },
      );
      assert.equal(kind, part === 'record' || part === 'project' ? 'replace' : 'pass', part);
    }
  });

  it('gives no skeleton if the result is not the file, since a hook may have masked a part', async () => {
    const kindFor = async (text) => {
      const { host } = memoryHost({ [path]: program().replaceAll('\n', '\r\n') });
      const shown = { spans: [{ first: 1, last: 660 }], lines: 660, text };
      return (await decide(host, { id: '1', session: 's', agent: '' }, path, { kind: 'read', via: 'tool', shown }))
        .kind;
    };
    assert.deepEqual([await kindFor(program()), await kindFor(program().replace('step7', '***'))], ['replace', 'pass']);
  });

  it('scans nothing past the budget: a log gets its two ends, and other files pass', async () => {
    const log = Array.from({ length: 30_000 }, (_, i) => `request ${i} served\n`).join('');
    const { ask, host } = memoryHost({ '/a.log': log, [path]: program(400) });
    const lengths = [];
    const counting = (file, length, offset) => lengths.push(length) && host.read(file, length, offset);
    const limited = { ...host, read: counting, profile: claudeProfile({}, 300_000) };
    assert.match(
      (await ask(read('/a.log'), {}, limited)).text,
      /only its start and its end.*\nrequest 0 served\n.*not scanned\nrequest \d+ served\n.*request 29999 served$/s,
    );
    assert.match((await ask(read(path), {}, limited)).reason, /over the limit/);
    assert.deepEqual(lengths, [5000, 5000]);
    const lines = memoryHost({ [path]: program() + '\n'.repeat(9000) }).host;
    assert.match(
      (await ask(read(path), { agent: 'x' }, { ...lines, profile: limited.profile })).reason,
      /limit of 9,375 lines/,
    );
  });

  it('does not scan a file again to reach the same pass', async () => {
    const { ask } = memoryHost({ '/a.csv': 'a,b,c\n'.repeat(50_000) });
    assert.match((await ask(read('/a.csv'))).reason, /no definition/);
    assert.match((await ask(read('/a.csv'))).reason, /has had/);
  });

  it('says what it must in 400 characters, and keeps a path on one line', () => {
    const text = skeletonText({ path: '', size: 0 }, 67_108_864, { text: '', omitted: 10_000_000 }, PROFILE);
    assert.ok(text.length <= 400, `${text.length}`);
    assert.match(
      text,
      /^This is the skeleton.*not a failure.*offset and limit.*a further Read with offset: 1 gets the file in full/,
    );
    assert.match(skeletonText({ path: 'a\nb.ts', size: 0 }, 400, { text: '', omitted: 0 }, PROFILE), /a\\u000ab\.ts/);
  });

  it('promises no whole read of a file that Read refuses', async () => {
    const { text } = await memoryHost({ [path]: program(400) }).ask(read(path));
    assert.match(text, /always give a limit/);
    assert.doesNotMatch(text, /in full/);
  });
});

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
    const { ask, files } = memoryHost({ [path]: program() });
    await ask(read(path));
    await ask(read(path, { offset: 1, limit: 638 }));
    await ask(edit(path, "'BODY 0.0'", "'BODY 0.0',\n1,\n2"));
    files[path] = program().replace("'BODY 0.0'", "'BODY 0.0',\n1,\n2");
    assert.match((await ask(write(path, ''))).text, /: 643-662\. Use Edit/);
  });

  it('is held when the hold cannot be stored, and passes once the conversation has it', async () => {
    const { ask, host, world } = memoryHost({ [path]: program() });
    await ask(read(path));
    const readOnly = { ...host, events: { ...host.events, append: () => Promise.reject(new Error('read-only')) } };
    const first = await ask(write(path, ''), {}, readOnly);
    world.conversation = first.text;
    assert.deepEqual([first.kind, (await ask(write(path, ''), {}, readOnly)).kind], ['hold', 'pass']);
  });

  it('is held in a fork, as far as the fork has inherited the conversation', async () => {
    const { ask, world } = memoryHost({ [path]: program() });
    const { text } = await ask(read(path), { id: '<skeleton>' });
    await ask(read(path), { id: '<whole>' });
    const kindIn = async (who, conversation) => {
      world.conversation = conversation;
      return (await ask(write(path, ''), who)).kind;
    };
    assert.equal(await kindIn({ session: 'early fork' }, `<skeleton> ${text}`), 'hold');
    assert.equal(await kindIn({ session: 'early fork' }, `<skeleton> ${text}`), 'pass');
    assert.equal(await kindIn({ agent: 'fork' }, `<skeleton> ${text}`), 'hold');
    assert.equal(await kindIn({ session: 'late fork' }, `<skeleton> ${text} <whole>`), 'pass');
    assert.equal(await kindIn({ session: 'stranger' }, text), 'pass');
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
