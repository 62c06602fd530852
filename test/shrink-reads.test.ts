// Which reads get a skeleton, and what it says.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { openFile } from '../src/session/files.ts';
import { explainRead } from '../src/shrink/explain.ts';
import { skeletonText } from '../src/shrink/words.ts';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { read } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const PROFILE = claudeProfile({});
const BUDGET = { maxLines: 220, maxBytes: 10_000 };

describe('a read', () => {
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

  it('passes if it cannot be remembered, and is served though the ledger fails', async () => {
    const broken = () => Promise.reject(new Error('broken'));
    const { ask, lent } = memoryHost({ [path]: program() });
    assert.equal((await ask(read(path), {}, { logs: { ...lent.logs, append: broken } })).kind, 'pass');
    assert.equal((await ask(read(path), {}, { addToLedger: broken })).kind, 'replace');
  });

  it('uses no text that it was not shown, unless it may', async () => {
    const kindFor = async (text, last, mayUseDisk) => {
      const shown = { spans: last ? [{ first: 1, last }] : [], lines: 660, text };
      const { ask } = memoryHost({ [path]: program().replaceAll('\n', '\r\n') });
      return (await ask({ ...read(path), run: { shown, mayUseDisk } })).kind;
    };
    const [masked, page] = [program().replace('step7', '***'), program(15)];
    const cases = [
      [program(), 660, false, 'replace'],
      [masked, 660, true, 'pass'],
      [page, 660, true, 'pass'],
      [page, 330, true, 'replace'],
      [page, 330, false, 'pass'],
      [page.replace('step7', '***'), 330, true, 'pass'],
      [undefined, 0, true, 'replace'],
      [undefined, 0, false, 'pass'],
    ];
    for (const [i, [text, last, mayUseDisk, kind]] of cases.entries())
      assert.equal(await kindFor(text, last, mayUseDisk), kind, `${i}`);
  });

  it('clips no line inside a word, where a mask would miss the part that is left', async () => {
    for (let padding = 190; padding < 245; padding += 3) {
      const line = `export function f(a = '${'x '.repeat(200).slice(0, padding - 23)} key-0123456789abcdefghij ${'y '.repeat(60)}') {}\n`;
      const { text } = await memoryHost({ [path]: line + program() }).ask(read(path));
      assert.match(text, /\+\d+ chars/);
      assert.match(text.match(/ k[^\s]*/)?.[0] ?? ' key-0123456789abcdefghij', /^ key-0123456789abcdefghij$/);
    }
  });

  it('matches CB_PASS from the project down, unless a glob names the way to it', async () => {
    const kindAt = async (name, CB_PASS) =>
      (await memoryHost({ [name]: program() }, { CB_PASS }).ask(read(name), {}, { project: '/work/docs/shop' })).kind;
    const cases = [
      ['/work/docs/shop/a.ts', 'docs/**', 'replace'],
      ['/work/docs/shop/docs/a.ts', 'docs/**', 'pass'],
      ['/work/docs/other/a.ts', 'docs/**', 'replace'],
      ['/work/docs/other/a.ts', '*.ts', 'pass'],
      ['/work/docs/shop/a.ts', '/work/docs/**', 'pass'],
      ['/work/docs/shop/a.ts', '~/docs/shop', 'pass'],
    ];
    for (const [name, glob, kind] of cases) assert.equal(await kindAt(name, glob), kind, `${name} ${glob}`);
  });

  it('scans nothing past the budget: a log gets its two ends, and other files pass', async () => {
    const log = Array.from({ length: 30_000 }, (_, i) => `request ${i} served\n`).join('');
    const files = {
      '/a.log': log,
      '/line.log': log.replaceAll('\n', ' '),
      [path]: program(400),
      '/b.ts': program() + '\n'.repeat(9000),
    };
    const { ask, lent, contextFor } = memoryHost(files);
    const lengths = [];
    const counting = (file, length, offset) => lengths.push(length) && lent.files.read(file, length, offset);
    const limited = { files: { ...lent.files, read: counting }, profile: { ...lent.profile, scanBytes: 300_000 } };
    const because = async (name) => (await explainRead(await openFile(limited, name), contextFor({}, limited))).because;
    assert.match(
      (await ask(read('/a.log'), {}, limited)).text,
      /only its start and its end.*\nrequest 0 served\n.*not scanned\nrequest \d+ served\n.*request 29999 served$/s,
    );
    assert.match(await because(path), /over the limit/);
    assert.deepEqual(lengths, [5000, 5000]);
    assert.match(await because('/b.ts'), /limit of 9,375 lines/);
    const [start, end] = (await ask(read('/line.log'), {}, limited)).text.split('\n\n')[1].split(/\n⋯.*\n/);
    assert.ok(files['/line.log'].startsWith(`${start} `) && files['/line.log'].endsWith(` ${end} `));
  });

  it('says what it must in 420 characters, and keeps a path on one line', () => {
    const text = skeletonText({ path: '', size: 0 }, 67_108_864, { text: '', omitted: 10_000_000 }, PROFILE);
    assert.ok(text.length <= 420, `${text.length}`);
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
