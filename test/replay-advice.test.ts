// `cb replay`: its verdict, its advice, the dearest sessions and the filters.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cb } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { prompt, replay, replayPage, timed, turns } from './support/transcripts.ts';

// Dollars for a token of the transcripts' model.
const [READ, WRITE, LONG_WRITE] = [0.3e-6, 3.75e-6, 6e-6];
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);
const run = (moments, options) => replay({ 'a.jsonl': timed(moments, { first: 20_000, ...options }) });
const kinds = ({ advice }) => advice.map(({ kind }) => kind);
const pause = (minutes) => ({ minutes, misses: true });
const log = { step: ['Bash', { command: 'make' }, 'x'.repeat(360_000)], grows: 120_000 };

describe('a cache miss', () => {
  const MISS = 20_000 * (WRITE - READ);

  it('costs the write over a read, and has one cause', () => {
    const causes = { idle: pause(6), other: pause(4), model: { misses: true, model: 'claude-sonnet-4-6' } };
    for (const [cause, moment] of Object.entries(causes)) {
      const { misses } = run([{}, {}, moment]);
      near(misses[cause], MISS);
      near(misses.dollars, MISS);
    }
    const rows = timed([{}, pause(1)], { first: 20_000 }).toSpliced(1, 0, {
      type: 'system',
      subtype: 'compact_boundary',
    });
    near(replay({ 'a.jsonl': rows }).misses.compaction, MISS);
  });

  it('is neither a first turn nor new input', () => {
    assert.equal(run([log, {}]).misses.dollars, 0);
  });

  it('is advised on only for the causes that the person can change', () => {
    assert.deepEqual(kinds(run([{}, pause(1)])), []);
    const [{ kind, dollars, step }] = run([{}, pause(90), pause(1)]).advice;
    assert.deepEqual([kind, /\/clear/.test(step), /\/model/.test(step)], ['misses', true, false]);
    near(dollars, MISS);
  });
});

describe('the other lifetime', () => {
  it('of an hour pays for pauses of under an hour', () => {
    const found = run([{}, ...turns(3, pause(20))]);
    near(found.lifetimes['1h'], 20_000 * (3 * (WRITE - READ) - (LONG_WRITE - WRITE)));
    assert.match(found.advice.find(({ kind }) => kind === 'lifetime').step, /"promptCacheTtl": "1h"/);
    assert.ok(run([{}, pause(90)]).lifetimes['1h'] < 0);
  });

  it('of five minutes pays where there are none, and is not set for subagents', () => {
    const [{ dollars, step }] = run(turns(3), { lifetime: '1h' }).advice;
    near(dollars, 20_000 * (LONG_WRITE - WRITE));
    assert.match(step, /"promptCacheTtl": "5m"/);
    near(run([{}, { minutes: 20 }], { lifetime: '1h' }).lifetimes['5m'], dollars - 20_000 * (WRITE - READ));
    assert.deepEqual(kinds(run(turns(3), { lifetime: '1h', isSidechain: true })), []);
  });
});

describe('the advice', () => {
  it('on the standing prompt has its size less the first prompt, its price and its parts', () => {
    const attached = (attachment) => ({ type: 'attachment', attachment });
    const rows = [
      prompt(' word'.repeat(5000)),
      attached({ type: 'skill_listing', content: ' word'.repeat(3000) }),
      attached({ type: 'instructions', files: [{ path: '/project/CLAUDE.md', content: ' word'.repeat(8000) }] }),
      ...timed(turns(11), { first: 55_000 }),
    ];
    const { standingPrompt, advice } = replay({ 'a.jsonl': rows });
    assert.equal(standingPrompt.tokens, 50_000);
    near(standingPrompt.dollarsPer1000, 1000 * (WRITE + 10 * READ));
    near(advice[0].dollars, 30 * standingPrompt.dollarsPer1000);
    assert.match(advice[0].finding, /50,000 tokens.*8,000 of CLAUDE\.md and rules, 3,000 of skills/);
  });

  it('on long contexts has their share, and what the trim takes of it', () => {
    const found = run([log, {}, {}, { isPrompted: true }, ...turns(40)]);
    const [{ kind, dollars }] = found.advice;
    near(found.longContexts.dollars, found.dollars - 20_000 * WRITE - 100 * 15e-6);
    near(dollars, found.causes.trim.likely * found.dollars);
    assert.equal(kind, 'longContexts');
  });

  it('has the three dearest pieces, and none under 1%', () => {
    const moments = [log, ...turns(4, pause(20)), { isPrompted: true }, ...turns(40)];
    const { advice } = run(moments, { first: 50_000 });
    const amounts = advice.map(({ dollars }) => dollars);
    assert.deepEqual(kinds({ advice }), ['misses', 'lifetime', 'longContexts']);
    assert.ok(amounts[0] > amounts[1] && amounts[1] > amounts[2]);
    assert.deepEqual(
      [20_200, 20_400].map((first) => kinds(run(turns(3), { first }))),
      [[], ['standingPrompt']],
    );
  });
});

describe('the verdict', () => {
  const page = (moments) => replayPage({ 'a.jsonl': timed(moments, { first: 20_000 }) }).replaceAll('\n', ' ');

  it('opens the page, and may be "about nothing"', () => {
    assert.match(
      page(turns(3)),
      /^1 session from 2026-01-10 cost \$0\.09 .* \$0\.00 \(0\.0%\) with the trim, and \$0\.00 .* about nothing/,
    );
    assert.match(page([log, {}, {}, { isPrompted: true }, ...turns(40)]), /worth having, but only with the trim/);
  });
});

describe('the sessions', () => {
  const files = {
    'a.jsonl': timed(turns(2), { id: 'a', cwd: '/projects/shop/cart' }),
    'b.jsonl': timed([{ grows: 5000 }, { minutes: 48 * 60 }], { id: 'b', cwd: '/projects/shopping' }),
    'b/subagents/agent-x.jsonl': timed(turns(1), {
      id: 'x',
      sessionId: 'b',
      isSidechain: true,
      cwd: '/projects/shopping',
    }),
  };
  const filtered = (...args) => JSON.parse(replayPage(files, ['--json', ...args]));

  it('come dearest first, each with its subagents, and add up to the whole', () => {
    const { sessions, dollars } = filtered();
    assert.deepEqual(
      sessions.map(({ id, date, project, turns: count, peakContext }) => [id, date, project, count, peakContext]),
      [
        ['b', '2026-01-10', '/projects/shopping', 3, 35_000],
        ['a', '2026-01-10', '/projects/shop/cart', 2, 30_000],
      ],
    );
    near(sessions[0].dollars + sessions[1].dollars, dollars);
  });

  it('are filtered by the time of each turn, and by folder', () => {
    const figures = (...args) => {
      const { transcripts, turns: count, sessions } = filtered(...args);
      return [transcripts, count, sessions.map(({ id }) => id).join()];
    };
    assert.deepEqual(figures('--since', '2026-01-11'), [1, 1, 'b']);
    assert.deepEqual(figures('--project', '/projects/shop'), [1, 2, 'a']);
    assert.match(replayPage(files, ['--since', '1h']), /^No turn/);
    assert.equal(cb(['replay', '--since', 'lately']).status, 2);
  });

  it('show their names as text', () => {
    const page = replayPage({ 'a.jsonl': timed(turns(1), { id: 'a\x1b[2J', cwd: '/\x9b\nb' }) });
    assert.ok(page.includes('/\\u009b\\u000ab  a\\u001b[2J'), page);
  });

  it('are read whole with a BOM, CRLF, a line of megabytes and no last line feed', () => {
    const rows = [prompt('é'.repeat(1_500_000)), ...timed(turns(3))].map((row) => JSON.stringify(row));
    const folder = scratch({ 'a.jsonl': `\uFEFF${rows.join('\r\n\r\n')}` });
    const { turns: count, skippedRows } = JSON.parse(cb(['replay', '--json', folder]).stdout);
    assert.deepEqual([count, skippedRows], [3, 0]);
  });
});
