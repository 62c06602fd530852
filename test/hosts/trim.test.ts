// The trim in the real OpenCode and pi, with a Claude model that thinks and with an OpenAI model that reasons.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, OPENCODE, PI, session } from '../support/agents.ts';
import { resultsIn } from '../support/chat-api.ts';
import { cb } from '../support/cli.ts';
import { program, scratch } from '../support/scratch.ts';

const STUB = /^\[trimmed [\d,]+ lines, saved in (.*)\]$/;
const ROWS = 'A row of the report, of no great interest to anyone.\n'.repeat(900);
const signaturesIn = (messages) => JSON.stringify(messages).match(/SIGNED_\d+/g) ?? [];
/** A host moves its marks for the cache with each request, and they are no part of the prefix. */
const bytesOf = (messages) => JSON.stringify(messages, (key, value) => (key === 'cache_control' ? undefined : value));
const startsWith = (request, earlier) => assert.equal(bytesOf(request.slice(0, earlier.length)), bytesOf(earlier));

for (const agent of [OPENCODE, PI]) {
  /** A session of 120,000 tokens, and a way to go on with it. */
  async function longSession(model, protocol) {
    const cwd = scratch({ 'a.ts': program(5), 'rows.txt': ROWS });
    const home = scratch({ '.pi/agent/settings.json': { compaction: { keepRecentTokens: 10 } } });
    const options = { cwd, home, model, protocol, contextTokens: 120_000 };
    const reports = Array.from({ length: 7 }, (_, i) => bash(`cat rows.txt; echo ${i}`));
    const steps = [[agent.read('a.ts'), ...reports, bash(`true # ${'long '.repeat(200)}`)], bash('echo last')];
    const first = await session(agent, { ...options, steps });
    return { ...first, cwd, resume: (more) => session(agent, { ...options, args: ['--continue'], ...more }) };
  }

  describe(agent.id, () => {
    it('trims at a prompt, keeps that prefix, and opens whole without us', async () => {
      const { results, cwd, home, resume } = await longSession('claude-sonnet-4-5', 'messages');
      const trimming = await resume({ steps: [agent.overwrite('a.ts'), agent.overwrite('a.ts')] });
      const [request, , last] = trimming.requests;
      const sent = [...resultsIn(request).values()];
      assert.deepEqual(
        sent.map((text) => STUB.test(text)),
        [...Array(8).fill(true), false, false],
      );
      assert.match(JSON.stringify(request), /"command":"true # long [^"]{0,120} \[trimmed /);
      const saved = STUB.exec(sent[0])[1];
      assert.equal(readFileSync(saved, 'utf8'), results[0]);
      assert.deepEqual(
        [request, last].map((each) => signaturesIn(each).length),
        [0, 2],
      );
      startsWith(last, request);
      assert.match(trimming.results[0], /was held, once.*trimmed from this conversation/);
      assert.equal(readFileSync(join(cwd, 'a.ts'), 'utf8'), 'new\n');

      const later = await resume({ steps: [agent.read(saved)], env: { CB_TRIM: '0' } });
      startsWith(later.requests[0], last);
      assert.match(later.results[0], /BODY 0\.0.*BODY 4\.17/s);
      const stats = JSON.parse(cb(['stats', '--json'], { env: { XDG_CACHE_HOME: join(home, '.cache') } }).stdout);
      assert.deepEqual(Object.keys(stats.hosts), [agent.id]);

      const [whole] = (await resume({ plugins: [] })).requests;
      assert.deepEqual([...resultsIn(whole).values()].slice(0, results.length), results);
    });

    it('sends OpenAI no item whose reasoning it has dropped, and lets the host compact', async () => {
      const { requests, resume } = await longSession('gpt-5.4', 'responses');
      assert.equal(signaturesIn(requests.at(-1)).length, 2);
      const later = await resume({ steps: [bash('echo more'), { ...bash('echo full'), contextTokens: 199_000 }] });
      const [request, next] = later.requests;
      assert.deepEqual(
        [request, next].map((each) => signaturesIn(each).length),
        [0, 1],
      );
      assert.doesNotMatch(JSON.stringify(request), /"(?:rs_|fc_|msg_\d)|item_reference/);
      assert.match(JSON.stringify(request), /final_answer/);
      const calls = request.flatMap(({ type, call_id }) => (type === 'function_call' ? call_id : []));
      assert.deepEqual([calls.length, [...resultsIn(request).keys()]], [10, calls]);
      assert.match(resultsIn(request).get(calls[0]), STUB);
      startsWith(next, request);
      assert.match(JSON.stringify(later.ownRequests), agent === PI ? /\[trimmed / : /cat rows\.txt/);
      assert.doesNotMatch(JSON.stringify(later.requests), /A row of the report/);
    });
  });
}
