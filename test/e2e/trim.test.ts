// The trim, in the real Claude Code: its route through the host's compaction, and what it leaves of the host's own.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { bash, kindOf, read, write } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { cb } from '../support/cli.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { inTerminal, NO_TERMINAL } from '../support/terminal.ts';

const PLUGIN = ['--plugin-dir', ROOT, '--allowedTools', 'Bash'];
const NAMES = [...'abcdefghijklmnop'].map((name) => `${name}.ts`);
const PRINT_THRESHOLD = 'echo "threshold $CLAUDE_AUTOCOMPACT_PCT_OVERRIDE"';

/** Sixteen whole files, a nested CLAUDE.md, a long Write and thinking in every turn. */
function longWork(files = {}) {
  const cwd = scratch({
    ...Object.fromEntries(NAMES.map((name) => [`src/${name}`, `// ${name}\n${program()}`])),
    'src/CLAUDE.md': 'THE NESTED RULE',
    'notes.md': 'THE MENTIONED TEXT',
    ...files,
  });
  const reads = NAMES.map((name) => read(join(cwd, 'src', name), { offset: 1 }));
  const turns = [
    reads.slice(0, 8),
    [...reads.slice(8), bash('exit 3')],
    [write(join(cwd, 'new.ts'), program(9))],
    [bash('seq 500')],
  ];
  return { cwd, turns: turns.map((calls) => [{ thinking: 'A THOUGHT' }, 'SOME WORDS', ...calls]) };
}

const blocksOf = ({ messages }) => messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
const withoutCacheMarks = (messages) =>
  JSON.stringify(messages, (key, value) => (key === 'cache_control' ? undefined : value));
const stubPaths = (request) => [...JSON.stringify(request).matchAll(/saved in ([^\]]+)\]/g)].map(([, path]) => path);

function makeOlder(home, milliseconds) {
  const projects = join(home, '.claude/projects');
  for (const name of readdirSync(projects, { recursive: true }).filter((path) => path.endsWith('.jsonl'))) {
    const earlier = (_, time) => `"timestamp":"${new Date(Date.parse(time) - milliseconds).toISOString()}"`;
    writeFileSync(
      join(projects, name),
      readFileSync(join(projects, name), 'utf8').replace(/"timestamp":"([^"]+)"/g, earlier),
    );
  }
}

it('trims a long conversation, loses nothing, and stays trimmed', async () => {
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: `${PRINT_THRESHOLD} >> seen.txt` }] }] };
  const { cwd, turns } = longWork({ '.claude/settings.json': { hooks } });
  const env = { CB_TRIM: '1', CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '95' };
  const options = { version: WITH_MODULE, cwd, env, contextTokens: 140_000, prompt: 'See @notes.md' };
  const first = await session({ ...options, args: PLUGIN, steps: [...turns, 'NEXT PROMPT', bash(PRINT_THRESHOLD)] });
  const [before, after] = first.requests.slice(4, 6);
  const sent = JSON.stringify(after.messages);
  assert.ok(sent.length < JSON.stringify(before.messages).length / 10, `${sent.length}`);
  const idsOf = (request, key) => blocksOf(request).flatMap((block) => block[key] ?? []);
  assert.deepEqual(
    [idsOf(after, 'id'), idsOf(after, 'tool_use_id').sort()],
    [idsOf(before, 'id'), idsOf(before, 'id').sort()],
  );
  const count = (text) => sent.split(text).length - 1;
  assert.deepEqual(
    ['THE NESTED RULE', 'THE MENTIONED TEXT', 'SOME WORDS', 'A THOUGHT', '499\\n500', '"is_error":true'].map(count),
    [1, 1, 4, 0, 1, 1],
  );
  const paths = stubPaths(after);
  assert.deepEqual(
    [paths.length, readFileSync(paths.at(-1), 'utf8'), statSync(paths[0]).mode & 0o077],
    [17, program(9), 0],
  );
  assert.equal(first.results.at(-1).text, 'threshold 95');
  assert.equal(readFileSync(join(cwd, 'seen.txt'), 'utf8'), 'threshold 95\n'.repeat(3));

  const steps = [read(paths[0]), read(join(cwd, 'new.ts'), { limit: 1 }), write(join(cwd, 'new.ts'), 'x')];
  const resumed = await session({ ...options, home: first.home, args: [...PLUGIN, '--continue'], steps });
  const prefix = withoutCacheMarks(after.messages.slice(0, -2));
  for (const later of [first.requests.at(-1), resumed.requests[0]])
    assert.equal(withoutCacheMarks(later.messages.slice(0, after.messages.length - 2)), prefix);
  assert.deepEqual(resumed.results.map(kindOf), ['whole', 'done', 'held']);
  const { trim } = JSON.parse(cb(['stats', '--json'], { env: { HOME: first.home } }).stdout).causes;
  assert.deepEqual([trim.results, trim.followUpTurns, trim.netTokens < trim.savedTokens], [1, 1, true]);
});

it('leaves a short conversation alone while it is warm, and trims it at a late resume if it may', async () => {
  const { cwd, turns } = longWork();
  // This model has a small window, with which the host sets its threshold in another way.
  const args = [...PLUGIN, '--model', 'claude-sonnet-4-5'];
  const backup = scratch({
    '.claude-plugin/plugin.json': { name: 'backup' },
    'hooks/hooks.json': { hooks: { PreCompact: [{ hooks: [{ type: 'command', command: 'true' }] }] } },
  });
  const options = { version: WITH_MODULE, cwd, contextTokens: 90_000, env: { CB_TRIM: '1' } };
  const { home, requests } = await session({ ...options, args, steps: [...turns, 'NEXT PROMPT'] });
  const stubsAfter = async (env) => {
    makeOlder(home, 7_200_000);
    const resumed = await session({ ...options, env, home, args: [...args, '--continue'], steps: [] });
    return stubPaths(resumed.requests[0]).length;
  };
  assert.deepEqual(
    [
      stubPaths(requests.at(-1)).length,
      await stubsAfter({}),
      await stubsAfter({ ...options.env, CLAUDE_CODE_PLUGIN_DIRS: backup }),
      await stubsAfter(options.env),
    ],
    [0, 0, 0, 18],
  );
});

it('asks in the terminal, says what it removed, and remembers Always', { skip: NO_TERMINAL }, async () => {
  const { cwd, turns } = longWork();
  const home = scratch();
  await inTerminal(
    { cwd, home, args: PLUGIN, replies: [...turns, ['ALL READ']], contextTokens: 140_000 },
    async (terminal) => {
      await terminal.enter('Read them all');
      await terminal.shows(/ALL READ/);
      await terminal.enter('Go on');
      const question = await terminal.shows(/Not now/);
      assert.match(question, /about [\d,]+ tokens.*\$\d.*\n.*\/rewind.*Trim\?[\s\S]*Always[\s\S]*Never/);
      terminal.press('2');
      const screen = await terminal.shows(/trimmed about [\d,]+ tokens from 17 old calls[\s\S]*Done/);
      assert.doesNotMatch(screen, /system-reminder/);
      assert.equal(stubPaths(terminal.api.requests.at(-1)).length, 17);
    },
  );
  assert.ok(existsSync(join(home, '.cache/context-broker/choices.json')));
});
