// The ledger, `cb stats` and `cb bench`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { readTokens as tokensUnder } from '../src/ledger/cost.ts';
import { estimateTokens } from '../src/ledger/tokens.ts';
import { Source } from '../src/text/source.ts';
import { read } from './support/calls.ts';
import { cb } from './support/cli.ts';
import { memoryHost } from './support/host.ts';
import { NO_LINKS } from './support/platform.ts';
import { program, ROOT, scratch } from './support/scratch.ts';

const readTokens = (source, first = 1, last = Infinity) =>
  tokensUnder(source, claudeProfile({}).readCaps, { first, last });

describe('a file in the ledger', () => {
  async function after(text, ...ranges) {
    const { ask, stats } = memoryHost({ '/a.ts': text });
    const skeleton = estimateTokens((await ask(read('/a.ts'))).text);
    for (const range of ranges) await ask(read('/a.ts', range));
    const { reads, savedTokens, enough, ranged, whole, refused } = await stats();
    return { skeleton, stats: [reads, savedTokens, enough, ranged, whole, refused] };
  }
  const source = new Source(program());
  const range = { offset: 10, limit: 50 };

  it('saves what Read would have returned, less the skeleton and each range', async () => {
    const { skeleton, stats } = await after(program());
    assert.deepEqual(stats, [1, readTokens(source) - skeleton, 1, 0, 0, 0]);
    const net = readTokens(source) - skeleton - 2 * readTokens(source, 10, 59);
    assert.deepEqual((await after(program(), range, range)).stats, [1, net, 0, 1, 0, 0]);
  });

  it('is a loss once it is read whole', async () => {
    const { skeleton, stats } = await after(program(), range, {}, range);
    assert.deepEqual(stats, [1, -skeleton - readTokens(source, 10, 59), 0, 0, 1, 0]);
  });

  it('has a baseline of 25,000 tokens at most', async () => {
    const { skeleton, stats } = await after(program(200));
    assert.equal(stats[1], 25_000 - skeleton);
  });

  it('is neither gain nor loss if Read would refuse it', async () => {
    assert.deepEqual((await after(program(400), range)).stats, [1, 0, 0, 1, 0, 1]);
  });
});

describe('cb stats', () => {
  // Rows of format 1, as the first release wrote them. Every later release must give these figures for them.
  // On Windows their projects get a drive and backslashes, as they would have there.
  const rows = readFileSync(join(ROOT, 'fixtures/ledger/v1.jsonl'), 'utf8')
    .replace(/(?<="project":)"([^"]*)"/g, (_, project) => JSON.stringify(resolve(project)))
    .split(/(?<=\n)/);
  const XDG_CACHE_HOME = scratch({
    'context-broker/ledger.jsonl': rows.slice(0, 3).join(''),
    'context-broker/ledger.d/part.jsonl': `\uFEFF${rows.slice(3).join('').replaceAll('\n', '\r\n')}`,
    'context-broker/ledger.d/part.new': rows.join(''),
  });
  const stats = (...args) => cb(['stats', ...args], { env: { XDG_CACHE_HOME } }).stdout;
  const figures = (...args) => {
    const { reads, savedTokens } = JSON.parse(stats('--json', ...args));
    return [reads, savedTokens];
  };

  it("adds the hook's file and the module's parts, and filters them", () => {
    assert.deepEqual(figures(), [4, 12_500]);
    assert.deepEqual(figures('--since', '2026-01-02'), [2, 5000]);
    assert.deepEqual(figures('--since', '1h'), [0, 0]);
    assert.deepEqual(figures('--project', '/projects/shop'), [2, 7500]);
  });

  it('shows outcomes, the best and worst files, and days', () => {
    const page = stats();
    assert.match(page, /^4 skeletons · 12,500 tokens saved, net \(estimated/);
    assert.match(page, /2 +50% +the skeleton was enough\n +1 +25% +ranges.*\n +1 +25% +the whole/);
    assert.match(page, /Best files\n +8,500 .*basket\.ts.*Worst files\n +-1,000 .*till\.py.*2026-01-01 +7,500 +█+\n/s);
  });

  it('totals the rows of format 2 by cause and by host, less their turns', () => {
    const env = {
      XDG_CACHE_HOME: scratch({ 'context-broker/ledger.jsonl': readFileSync(join(ROOT, 'fixtures/ledger/v2.jsonl')) }),
    };
    const all = JSON.parse(cb(['stats', '--json'], { env }).stdout);
    const figuresOf = ({ results, savedTokens, followUpTurns, netTokens, dollars }) =>
      [results, savedTokens, followUpTurns, netTokens, dollars].join(' ');
    // At these rows' prices a turn costs as much as 1,000 tokens, and they cost $0.008.
    assert.deepEqual(
      [all, all.causes.skeleton, all.causes.definitions, all.causes.fold, all.hosts.opencode].map(figuresOf),
      [
        '4 14150 1 13150 0.1052',
        '1 8200 1 7200 0.0576',
        '1 -50 -1 950 0.0076',
        '2 6000 1 5000 0.04',
        '2 6000 1 5000 0.04',
      ],
    );
    assert.deepEqual([all.reads, all.ranged, all.skippedRows], [1, 1, 0]);
    assert.match(
      cb(['stats'], { env }).stdout,
      /^1 skeleton and 3 other results · 14,150 tokens saved.*\nAfter 1 follow-up/,
    );
  });

  it('names the trims, and says what its dollars assume', () => {
    const trim = { ...JSON.parse(rows[0]), v: 2, kind: 'trim', cause: 'trim', path: '', rewrite: 0.01 };
    const env = { XDG_CACHE_HOME: scratch({ 'context-broker/ledger.jsonl': rows[0] + JSON.stringify(trim) }) };
    assert.match(
      cb(['stats'], { env }).stdout,
      /^1 skeleton and 1 trim · .*\n.*rewrites: .*\$.*\nThe dollars assume that 40 more turns .* 30 each trim/,
    );
  });

  it('with no ledger gives zeros, and says how to get one', () => {
    assert.match(cb(['stats']).stdout, /^0 skeletons · 0 tokens saved.*With the plugin installed/s);
  });
});

it('counts the same tokens in a text of any length', () => {
  for (let words = 0; words < 100; words++) assert.equal(estimateTokens(' word'.repeat(words)), words);
  assert.equal(estimateTokens(program().repeat(3)), 3 * estimateTokens(program()));
});

describe('cb bench', () => {
  const folder = scratch({
    '.gitignore': 'node_modules',
    'a.ts': program(),
    'node_modules/p/b.js': program(),
    'refused.ts': program(400),
    'small.ts': program(3),
    'notes.txt': program(),
    '.git/c.ts': program(),
  });
  for (const [name, target] of Object.entries({
    loop: '.',
    up: '..',
    self: 'self',
    'again.ts': 'a.ts',
    'gone.ts': 'nowhere',
  })) {
    if (!NO_LINKS) symlinkSync(target, join(folder, name));
  }

  it('applies the policy to each file once, reports what it cannot read, and writes nothing', () => {
    const HOME = scratch();
    const { status, stdout, stderr } = cb(['bench', '--json', folder], { env: { HOME } });
    const survey = JSON.parse(stdout);
    assert.deepEqual(
      [status, survey.files, survey.refused, survey.readTokens],
      [0, 3, 1, 2 * readTokens(new Source(program()))],
    );
    assert.ok(survey.omittedDefinitions > 0 && survey.wholeFile.tokens > (10 * survey.readTokens) / 2);
    assert.match(stderr, NO_LINKS ? /^$/ : /^cb: skipped .*gone\.ts: no such file or folder\n$/);
    assert.deepEqual(readdirSync(HOME), []);
  });

  it("opens with the project's own files, and gives the ignored ones a line", () => {
    const [headline, ignored, ...rest] = cb(['bench', folder]).stdout.split('\n');
    assert.match(headline, /^2 files over 350 lines · [\d,]+ → [\d,]+ tokens \(\d\d% saved\) · scanned in \d+ms$/);
    assert.match(ignored, /ignored by git: 1 file · [\d,]+ → /);
    assert.doesNotMatch(rest.join(), /b\.js/);
    const built = scratch({ '.gitignore': 'out', 'out/a.ts': program(), 'node_modules/b.js': program() });
    assert.match(cb(['bench', built]).stdout, /^0 files .*\n.*: 2 files/);
  });
});
