import assert from 'node:assert/strict';
import { it } from 'node:test';
import { NO_CAPS, readTokens } from '../src/ledger/cost.ts';
import { estimateTokens } from '../src/ledger/tokens.ts';
import { Source } from '../src/text/source.ts';
import { read } from './support/calls.ts';
import { cb } from './support/cli.ts';
import { memoryHost } from './support/host.ts';
import { program, scratch } from './support/scratch.ts';

const source = new Source(program());
const whole = readTokens(source, NO_CAPS);
const skeleton = estimateTokens((await memoryHost({ '/a.ts': program() }).ask(read('/a.ts'))).text);

const usage = (cacheRead, cacheWrite) => ({
  input_tokens: 0,
  cache_read_input_tokens: cacheRead,
  cache_creation_input_tokens: cacheWrite,
  output_tokens: 100,
});
const reply = (id, used, ...content) => ({ type: 'assistant', message: { id, usage: used, content } });
const call = (id, name, input) => ({ type: 'tool_use', id, name, input: { file_path: '/a.ts', ...input } });
function result(id, text = program(), mark = '\t') {
  const numbered = text.split('\n').map((line, i) => `${String(i + 1).padStart(6)}${mark}${line}`);
  const content = `${numbered.join('\n')}\n\n<system-reminder>A note.</system-reminder>`;
  return { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id, content }] } };
}
const jsonl = (rows) => rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join('');

/** A Read, then three turns: one writes it to the cache and two read it from there. */
const session = (mark) => [
  reply('m1', usage(0, 10_000), call('t1', 'Read')),
  result('t1', program(), mark),
  reply('m2', usage(10_000, 10_000)),
  reply('m3', usage(20_000, 0)),
  reply('m4', usage(20_000, 0)),
];
const COST = 20_000 * 1.25 + 50_000 * 0.1 + 400 * 5;
const CARRY = 1.25 + 0.1 + 0.1;
const followUp = (tokens) => (10_100 + skeleton) * 0.1 + 100 * 5 + (100 + tokens) * CARRY;

function replay(files) {
  const transcripts = Object.entries(files).map(([name, rows]) => [`.claude/projects/p/${name}`, jsonl(rows)]);
  return JSON.parse(cb(['replay', '--json'], { env: { HOME: scratch(Object.fromEntries(transcripts)) } }).stdout);
}

const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

it('prices the three cases with the recorded usage, in either numbering', () => {
  for (const mark of ['\t', '→']) {
    const { bigReads, best, likely, worst } = replay({ 'a.jsonl': session(mark) });
    const saved = (whole - skeleton) * CARRY;
    assert.equal(bigReads, 1);
    near(best, saved / COST);
    near(likely, (saved - followUp((whole * 100) / 660)) / COST);
    near(worst, (saved - followUp(whole)) / COST);
    assert.ok(worst < 0);
  }
});

it('takes the likely follow-up to be the definitions that were edited', () => {
  const edits = ["'BODY 1.3'", "'BODY 1.7'"].map((old_string, i) => call(`e${i}`, 'Edit', { old_string }));
  const { likely } = replay({ 'a.jsonl': [...session(), reply('m4', usage(20_000, 0), ...edits)] });
  near(likely, ((whole - skeleton) * CARRY - followUp(readTokens(source, NO_CAPS, { first: 23, last: 43 }))) / COST);
});

it("counts once a reply that spans rows, and a resumed session's repeats", () => {
  const [first, ...rest] = session();
  const split = [reply('m1', { ...usage(0, 10_000), output_tokens: 1 }), first, ...rest.slice(0, -1)];
  const { bigReads, best } = replay({ 'a.jsonl': split, 'b.jsonl': session() });
  assert.equal(bigReads, 1);
  near(best, ((whole - skeleton) * CARRY) / COST);
});

it("stops at a compaction, and keeps a subagent's conversation apart", () => {
  const rows = session();
  const side = (row) => ({ ...row, isSidechain: true, agentId: 'x' });
  const compacted = rows.toSpliced(3, 0, { type: 'system', subtype: 'compact_boundary' });
  near(replay({ 'a.jsonl': compacted }).best, ((whole - skeleton) * 1.25) / COST);
  near(
    replay({ 'a.jsonl': [...rows.slice(0, 3), ...rows.slice(3).map(side)] }).best,
    ((whole - skeleton) * 1.25) / COST,
  );
  assert.equal(replay({ 'a/subagents/agent-x.jsonl': rows.map(side) }).bigReads, 1);
});

it('prices a lapsed cache as a fresh write', () => {
  const { best, cost } = replay({ 'a.jsonl': [...session().slice(0, 3), reply('m3', usage(0, 20_000))] });
  near(best * cost, (whole - skeleton) * 2.5);
});

it('leaves out ranged and short Reads, and skips and counts what it cannot use', () => {
  const { bigReads, skippedRows, best } = replay({
    'a.jsonl': [
      ...['{"torn', 'null', { type: 'from-the-future' }, { type: 'assistant' }],
      reply('m1', usage(0, 1), call('t1', 'Read', { limit: 2000 }), call('t2', 'Read')),
      ...[result('t1'), result('t2', program(3)), reply('m2', usage(1, 1))],
    ],
  });
  assert.deepEqual([bigReads, skippedRows, best], [0, 4, 0]);
});
