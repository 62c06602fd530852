// `cb replay`: when it trims, and what it takes a trim to save.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { program } from './support/scratch.ts';
import { numbered, replay, replayPage, timed, turns } from './support/transcripts.ts';

// Dollars for a token of the transcripts' model.
const [READ, WRITE, OUTPUT] = [0.3e-6, 3.75e-6, 15e-6];
const log = (tokens, grows = tokens) => ({ step: ['Bash', { command: 'make' }, 'x'.repeat(tokens * 3)], grows });
const WARM = { isPrompted: true };
const COLD = { isPrompted: true, minutes: 6, misses: true };

const session = (old, moment, later = 10) => [old, ...turns(2), moment, ...turns(later)];
const run = (moments, options, env) => replay({ 'a.jsonl': timed(moments, options) }, env);
const savedBy = ({ causes, dollars }, name = 'likely') => causes.trim[name] * dollars;
/** The stub stays, so a figure that ignores it is a little too high. */
const about = (actual, expected, share = 0.01) =>
  assert.ok(Math.abs(actual / expected - 1) < share, `${actual} is not ${expected}`);

describe('a trim is made', () => {
  const trims = (...args) => run(...args).trims;

  it('at a prompt, once the cache has lapsed or the model has changed', () => {
    const moments = [COLD, WARM, { ...COLD, isPrompted: false }, { ...WARM, model: 'claude-opus-4-6' }];
    assert.deepEqual(
      moments.map((moment) => trims(session(log(40_000), moment))),
      [1, 0, 0, 1],
    );
    assert.equal(trims(session(log(40_000), COLD), { lifetime: '1h' }), 0);
  });

  it('in a long warm conversation, and once for the same calls', () => {
    assert.equal(trims([...session(log(100_000), WARM), COLD]), 1);
  });

  it('never of a subagent, the last two turns, an image, a report or instructions', () => {
    const text = 'x'.repeat(120_000);
    assert.equal(trims(session(log(40_000), COLD), { isSidechain: true, agentId: 'a' }), 0);
    assert.equal(trims([{}, log(40_000), {}, COLD]), 0);
    for (const step of [
      ['Bash', { command: 'make' }, [{ type: 'text', text }, { type: 'image' }]],
      ['Agent', {}, text],
      ['Read', { file_path: '/project/CLAUDE.md' }, text],
    ])
      assert.equal(trims(session({ step, grows: 40_000 }, COLD)), 0, step[0]);
  });

  it('by its own estimate, whatever the context grew by', () => {
    assert.equal(trims(session(log(15_000, 40_000), COLD)), 0);
  });

  it('unless CB_TRIM is 0, and the page says that it needs a yes', () => {
    const files = { 'a.jsonl': timed(session(log(40_000), COLD)) };
    const [on, off] = [replay(files), replay(files, { CB_TRIM: '0' })];
    assert.ok(on.likely > 0 && on.likely === on.causes.trim.likely);
    assert.deepEqual([off.likely, off.trims, off.dollars], [0, 0, on.dollars]);
    assert.match(replayPage(files), /needs a yes/);
    assert.match(replayPage(files, [], { CB_TRIM: '0' }), /without the trim, which\sCB_TRIM=0/);
  });
});

describe('a trim saves', () => {
  it('on a cold cache a write and the later reads, less what comes back and the turns that fetch it', () => {
    const found = run(session(log(40_000), COLD));
    const carry = WRITE + 10 * READ;
    const fetching = (count, absent) => count * ((70_000 - absent) * READ + 250 * OUTPUT);
    about(savedBy(found, 'best'), 40_000 * carry);
    about(savedBy(found), 33_500 * carry - fetching(2, 33_500));
    about(savedBy(found, 'worst'), -2500 * carry - fetching(10, -2500));
    assert.deepEqual(
      [found.sessions[0].trims, found.sessions[0].trimDollars.toFixed(6)],
      [1, savedBy(found).toFixed(6)],
    );
  });

  it('on a warm cache only reads, less the rewrite, so a session that then ends loses', () => {
    const moments = (later) => [{ grows: 30_000 }, ...session(log(100_000), WARM, later)];
    // What stays is written again, but for the 20,000 tokens of the tools and the system prompt.
    about(savedBy(run(moments(20)), 'best'), 100_000 * 21 * READ - 40_000 * (WRITE - READ));
    assert.ok(savedBy(run(moments(0))) < 0);
  });

  it('the recorded growth, but none that the text cannot account for', () => {
    const best = (grows) => savedBy(run(session(log(40_000, grows), COLD)), 'best') / (WRITE + 10 * READ);
    about(best(25_000), 25_000);
    about(best(90_000), 50_000);
  });

  it('long inputs and thinking too, of which nothing comes back', () => {
    const write = { step: ['Write', { content: 'x'.repeat(120_000) }, 'Done'], grows: 40_000 };
    const thought = { thinking: { type: 'thinking', thinking: '', signature: 'x'.repeat(160_000) }, grows: 40_000 };
    for (const old of [write, thought]) {
      const found = run(session(old, COLD));
      about(savedBy(found, 'best'), 40_000 * (WRITE + 10 * READ));
      assert.equal(savedBy(found, 'worst'), savedBy(found));
      // Two turns are charged all the same.
      const twoTurns = 2 * (30_500 * READ + 250 * (OUTPUT + WRITE + 10 * READ));
      about(savedBy(found, 'best') - savedBy(found), twoTurns);
    }
  });

  it('nothing past a compaction, nor of what the host drops itself', () => {
    const rows = timed(session(log(40_000), COLD));
    const compacted = rows.toSpliced(-10, 0, { type: 'system', subtype: 'compact_boundary' });
    about(savedBy(replay({ 'a.jsonl': compacted }), 'best'), 40_000 * WRITE);
    const dropped = [log(40_000), { grows: 50_000 }, {}, { ...COLD, grows: -40_000 }, ...turns(10, { misses: true })];
    about(savedBy(run(dropped), 'best'), 40_000 * WRITE);
  });

  it('once for the turns that a resumed session repeats', () => {
    const rows = timed(session(log(40_000), COLD));
    const [whole, split] = [replay({ 'a.jsonl': rows }), replay({ 'a.jsonl': rows.slice(0, -5), 'b.jsonl': rows })];
    assert.equal(split.trims, 1);
    about(savedBy(split), savedBy(whole), 1e-9);
  });

  it('no token that a skeleton has saved', () => {
    const text = numbered(program());
    const read = { step: ['Read', {}, text], grows: Math.round(text.length / 3) };
    const moments = [read, ...session(log(40_000), COLD)];
    const [both, trimOnly] = [run(moments), run(moments, {}, { CB_PASS: '*.ts' })];
    // Only until the trim, in one write and three reads, does the skeleton add anything.
    const early = (WRITE + 2 * READ) / (2 * WRITE + 12 * READ);
    about(both.best - trimOnly.best, both.causes.skeleton.best * early, 0.02);
    assert.equal(both.causes.skeleton.likely, run(moments, {}, { CB_TRIM: '0' }).likely);
  });
});
