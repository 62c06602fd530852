// `cb replay`: its prices, the decisions that it takes from the policy, and its page.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { NO_CAPS, readTokens } from '../src/ledger/cost.ts';
import { estimateTokens } from '../src/ledger/tokens.ts';
import { firstReadContext } from '../src/node/context.ts';
import { RecordedFiles } from '../src/replay/files.ts';
import { printedFiles } from '../src/replay/printed-files.ts';
import { openFile } from '../src/session/files.ts';
import { readSettings } from '../src/session/settings.ts';
import { intentOf } from '../src/shell/intent.ts';
import { explainRead } from '../src/shrink/explain.ts';
import { estimate } from '../src/shrink/worth.ts';
import { Source } from '../src/text/source.ts';
import { cb } from './support/cli.ts';
import { program, scratch } from './support/scratch.ts';
import { call, numbered, replay, replayPage, reply, result, usage } from './support/transcripts.ts';

const source = new Source(program());
const whole = readTokens(source, NO_CAPS);
const files = new RecordedFiles();
files.texts.set('/project/a.ts', program());
const context = { ...firstReadContext(claudeProfile({}), readSettings({}).settings, '/project'), files };
const skeletonText = (await explainRead(await openFile(context, '/project/a.ts'), context)).text;
const skeleton = estimateTokens(skeletonText);

const fileResult = (id, text = program(), mark = '\t') =>
  result(id, `${numbered(text, mark)}\n\n<system-reminder>A note.</system-reminder>`);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

/** A Read, then three turns: one writes it to the cache and two read it from there. */
const session = (mark, lifetime) => [
  reply('m1', usage(0, 10_000, lifetime), call('t1', 'Read')),
  fileResult('t1', program(), mark),
  reply('m2', usage(10_000, 10_000, lifetime)),
  reply('m3', usage(20_000, 0)),
  reply('m4', usage(20_000, 0)),
];
const withModel = (model) => (row) => ({ ...row, message: { ...row.message, model } });

describe('the prices', () => {
  // In tokens of plain input, which cost $3 a million.
  const COST = 20_000 * 1.25 + 50_000 * 0.1 + 400 * 5;
  const CARRY = 1.25 + 0.1 + 0.1;
  const followUp = (tokens) => (10_100 + skeleton) * 0.1 + 250 * 5 + (250 + tokens) * CARRY;

  it('of the three cases come from the recorded usage, in either numbering', () => {
    for (const mark of ['\t', '→']) {
      const { bigReads, cost, dollars, best, likely, worst } = replay({ 'a.jsonl': session(mark) });
      const saved = (whole - skeleton) * CARRY;
      assert.equal(bigReads, 1);
      near(cost, COST);
      near(dollars, (COST * 3) / 1e6);
      near(best, saved / COST);
      near(likely, (saved - followUp((whole * 100) / 660)) / COST);
      near(worst, (saved - followUp(whole)) / COST);
      assert.ok(worst < 0);
    }
  });

  it("follow the cache's lifetime, and each turn's model", () => {
    const { cost, best } = replay({ 'a.jsonl': session('\t', '1h') });
    near(cost, COST + 20_000 * 0.75);
    near(best * cost, (whole - skeleton) * (CARRY + 0.75));
    const haiku = [withModel('claude-haiku-4-5')(reply('h1', usage(0, 80_000)))];
    const both = replay({ 'a.jsonl': session(), 'b.jsonl': haiku });
    near(both.dollars, (COST * 3 + 80_000 * 1.25 + 100 * 5) / 1e6);
    near(both.best * both.dollars, ((whole - skeleton) * CARRY * 3) / 1e6);
  });

  it('of an unknown model are the default, and the page says so', () => {
    const files = { 'a.jsonl': [withModel('llama')(reply('m1', { input_tokens: 1e6 }))] };
    assert.equal(replay(files).dollars, 4);
    assert.match(replayPage(files), /Priced as claude-opus-5-6.*: llama\./);
  });

  it('take the likely follow-up to be the definitions that were edited', () => {
    const edits = ["'BODY 1.3'", "'BODY 1.7'"].map((old_string, i) => call(`e${i}`, 'Edit', { old_string }));
    const rows = [...session(), reply('m4', usage(20_000, 0), ...edits), result('e0', 'Done'), result('e1', 'Done')];
    const edited = readTokens(source, NO_CAPS, { first: 23, last: 43 });
    near(replay({ 'a.jsonl': rows }).likely, ((whole - skeleton) * CARRY - followUp(edited)) / COST);
  });

  it("count once a reply that spans rows, and a resumed session's repeats", () => {
    const [first, ...rest] = session();
    const split = [reply('m1', { ...usage(0, 10_000), output_tokens: 1 }), first, ...rest.slice(0, -1)];
    const { bigReads, skeletons, best } = replay({ 'a.jsonl': split, 'b.jsonl': session() });
    assert.deepEqual([bigReads, skeletons], [1, 1]);
    near(best, ((whole - skeleton) * CARRY) / COST);
  });

  it("stop at a compaction, and keep a subagent's conversation apart", () => {
    const rows = session();
    const side = (row) => ({ ...row, isSidechain: true, agentId: 'x' });
    const compacted = rows.toSpliced(3, 0, { type: 'system', subtype: 'compact_boundary' });
    for (const each of [compacted, [...rows.slice(0, 3), ...rows.slice(3).map(side)]])
      near(replay({ 'a.jsonl': each }).best, ((whole - skeleton) * 1.25) / COST);
    assert.equal(replay({ 'a/subagents/agent-x.jsonl': rows.map(side) }).bigReads, 1);
  });

  it('take a lapsed cache as a fresh write', () => {
    const { best, cost } = replay({ 'a.jsonl': [...session().slice(0, 3), reply('m3', usage(0, 20_000))] });
    near(best * cost, (whole - skeleton) * 2.5);
  });
});

/** One turn for each step, which is a row or a call with its result. The context grows by each result. */
function played(steps, context = 10_000) {
  let [cached, added] = [0, context];
  const rows = steps.flatMap((step, i) => {
    if (!Array.isArray(step)) return step;
    const [name, input, text, more] = step;
    const turn = reply(`m${i}`, usage(cached, added), call(`t${i}`, name, input));
    [cached, added] = [cached + added, 100 + estimateTokens(text)];
    return [turn, result(`t${i}`, text, more)];
  });
  return { 'a.jsonl': [...rows, reply('last', usage(cached, added))] };
}
const plainRead = ['Read', {}, numbered(program())];
const shell = (command, text, more) => ['Bash', { command }, text, more];
const buildLog = Array.from({ length: 600 }, (_, i) => `[INFO] Compiling module ${i} of 600 ... done`).join('\n');

describe('the policy', () => {
  const skeletons = (steps, context, env) => replay(played(steps, context), env).skeletons;

  it("weighs each moment's context and prompt, unless CB_MIN_LINES is set", () => {
    assert.equal(skeletons([plainRead]), 1);
    assert.equal(skeletons([plainRead], 900_000), 0);
    assert.equal(skeletons([plainRead], 900_000, { CB_MIN_LINES: '350' }), 1);
    assert.equal(skeletons([{ type: 'user', message: { content: 'Please review a.ts' } }, plainRead]), 0);
  });

  it("weighs each moment's model and cache lifetime", () => {
    // The least context at which the short lifetime no longer pays. A longer one makes a token dearer, and a turn not.
    const short = { model: 'claude-sonnet-4-5', cacheLifetime: '5m', contextTokens: 0 };
    while (estimate('a.ts', whole, skeleton, short).pays) short.contextTokens += 1000;
    const count = (lifetime, model) => {
      const asking = withModel(model)(reply('m1', usage(0, short.contextTokens, lifetime), call('t1', 'Read')));
      return replay({ 'a.jsonl': [asking, fileResult('t1')] }).skeletons;
    };
    assert.deepEqual([count('5m', short.model), count('1h', short.model), count('5m', 'claude-fable-5-2')], [0, 1, 1]);
  });

  it('remembers ranges, writes and mentions, until a compaction', () => {
    const lines = program().split('\n');
    const range = (offset, limit) => {
      const text = lines.slice(offset - 1, offset - 1 + limit).join('\n');
      return ['Read', { offset, limit }, numbered(text, '\t', offset)];
    };
    const write = ['Write', { content: program() }, 'Written'];
    const file = { content: program(), startLine: 1, numLines: 661, totalLines: 661 };
    const mention = { type: 'attachment', attachment: { type: 'file', filename: '/project/a.ts', content: { file } } };
    assert.equal(skeletons([range(1, 400), plainRead]), 1);
    assert.equal(skeletons([range(1, 400), range(401, 400), plainRead]), 0);
    assert.equal(skeletons([write, plainRead]), 0);
    assert.equal(skeletons([[...write, { is_error: true }], plainRead]), 1);
    assert.equal(skeletons([mention, plainRead]), 0);
    assert.equal(skeletons([plainRead, plainRead]), 1);
    assert.equal(skeletons([plainRead, { type: 'system', subtype: 'compact_boundary' }, plainRead]), 2);
  });

  it('takes a file that the shell printed for a plain read of it', () => {
    const cat = shell('cd src && cat ../a.ts', program().trim());
    const { bigReads, skeletons: count, best } = replay(played([cat, plainRead]));
    assert.deepEqual([bigReads, count, best > 0], [2, 1, true]);
    assert.equal(skeletons([cat], undefined, { CB_SHELL_READS: '0' }), 0);
    const cut = `${program().trim()}\n\n... [900 lines truncated] ...`;
    const unknown = replay(played([shell('ls; cat a.ts', `a.ts\n${program()}`), shell('cat a.ts', cut)]));
    assert.deepEqual([unknown.skeletons, unknown.unknownPrints], [0, 2]);
  });

  it('leaves alone an output that the host showed whole', () => {
    const { folds, searches, best } = replay(played([shell('make', buildLog), shell('grep -rn INFO .', buildLog)]));
    assert.deepEqual([folds, searches, best], [0, 0, 0]);
  });

  it('counts the skeletons that the plugin gave, and claims nothing for the reads after them', () => {
    for (const given of [
      ['Read', {}, skeletonText],
      ['Read', {}, `PreToolUse:Read hook error: ${skeletonText}`, { is_error: true }],
      shell('ls; cat *.ts', `a.ts\n${skeletonText}`),
    ]) {
      const { served, skeletons: count } = replay(played([given, plainRead]));
      assert.deepEqual([served, count], [1, 0]);
    }
    const quotes = [['Read', {}, numbered(skeletonText)], shell('cat notes.md', skeletonText)];
    assert.equal(replay(played(quotes)).served, 0);
  });
});

it("knows a printed file only where the command shows its text's bounds", () => {
  const files = (command, output) =>
    Object.fromEntries(
      [...printedFiles(intentOf(command, '/p', '/h'), output)].map(([path, text]) => [path.slice(3), text]),
    );
  const [a, b] = ['A\n\nA\n', 'B\n'];
  assert.deepEqual(files('cat a; echo; echo "== b =="; cat ./b', 'A\n\nA\n\n== b ==\nB'), { a: `${a}\n`, b });
  assert.deepEqual(files('cat src/a; echo ---; cat a', 'A\n\nA\n---\nB'), { 'src/a': a, a: b });
  assert.deepEqual(files('cat a; echo ---; wc -l a', 'A\n\nA\n---\n3 a'), { a });
  assert.deepEqual(files('wc -l a && cat -n a; ls', '3 a\n     1\tA\n     2\t\n     3\tA\na'), { a });
  assert.deepEqual(files('nl a', '1\tA\n       \n     2\tA'), { a });
  for (const command of ['cat a b', 'ls; cat a', 'cat a | sort', 'cat -A a', 'cat *.ts', 'cat a; echo A; cat b'])
    assert.deepEqual(files(command, a), {}, command);
});

describe('the page', () => {
  it('shows where the cost went, and the parts add up to the whole', () => {
    const steps = {
      bigFiles: plainRead,
      smallFiles: shell('cat a.ts', program(3)),
      ranges: shell('sed -n 1,66p a.ts', program(3)),
      searches: shell('grep -r BODY .', program(3)),
      logs: shell('make', buildLog),
      other: ['WebFetch', {}, buildLog],
    };
    for (const [category, step] of Object.entries(steps)) {
      const { spent, dollars } = replay(played([step]));
      near(spent[category], (estimateTokens(step[2]) * 3.75) / 1e6);
      near(spent.standingPrompt, (10_000 * (3.75 + 0.3)) / 1e6);
      near(spent.output, (200 * 15 + 100 * 3.75) / 1e6);
      near(spent.standingPrompt + spent.output + spent[category], dollars);
    }
    assert.match(
      replayPage(played([plainRead])),
      /^1 session cost \$0\.08 .*\nWhere the cost went\n +\d\d% +\$0\.04 +standing prompt +█{30}\n +\d\d% +\$0\.0\d +big files +█+\n/s,
    );
  });

  it('calls only a broken row broken', () => {
    const healthy = [{ type: 'summary' }, { type: 'from-the-future' }, ...session()];
    assert.doesNotMatch(replayPage({ 'a.jsonl': healthy }), /broken|Skipped/);
    const files = { 'a.jsonl': ['{"torn', 'null', '7', { type: 'assistant' }, ...healthy] };
    assert.match(replayPage(files), /Skipped: 4 broken rows\./);
    const { skippedRows, brokenRows, skeletons } = replay(files);
    assert.deepEqual([skippedRows, brokenRows, skeletons], [6, 4, 1]);
  });

  it('with no history says where it looked', () => {
    const env = { HOME: scratch() };
    const { status, stdout } = cb(['replay'], { env });
    assert.deepEqual([status, stdout.includes(join(env.HOME, '.claude', 'projects'))], [0, true]);
    const json = cb(['replay', '--json'], { env });
    assert.match(json.stderr, /No transcript .* was found in /);
    assert.deepEqual([JSON.parse(json.stdout).dollars, JSON.parse(json.stdout).likely], [0, 0]);
    assert.match(cb(['replay', join(env.HOME, 'nowhere')]).stderr, /nowhere: no such file/);
  });
});
