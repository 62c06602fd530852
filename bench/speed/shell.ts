// What the plugin adds to a shell command that it leaves alone, in the real Claude Code.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash } from '../../test/support/calls.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { callsInTurns } from './live.ts';
import { type Comparison, mediansOf } from './timing.ts';

/** The last may write files, so it is also checked for what it overwrites. */
const COMMANDS = ['ls -a', 'sed -n 40,80p a.ts', 'cat small.ts', 'grep -n -A3 step7 a.ts', 'touch b.ts'];
const SESSIONS = 3;
const CALLS = 30;

/** Does nothing, but is called where ours is. What it costs is the host's share of our time. */
const IDLE_MODULE = `export function register(on) {
  on('session.start', async ($, event, next) => (await $.env.set('CB_IN_PROCESS', '1'), next(event)));
  on('tool.run', { tool: 'Bash' }, ($, event, next) => next(event));
  on('session.append', { door: 'tool-result' }, ($, event, next) => next(event));
}`;

export async function* shell(): AsyncGenerator<Comparison> {
  const [plugin, idle] = [copyOf(), copyOf()];
  writeFileSync(join(idle, 'dist/module.mjs'), IDLE_MODULE);
  const cwd = scratch({ 'a.ts': program(), 'small.ts': program(4) });
  for (const command of COMMANDS) {
    const times: [number, number, number][] = [];
    for (let i = 0; i < SESSIONS; i++) {
      const sides = [['--plugin-dir', plugin], ['--plugin-dir', idle], []];
      const [ours, idling, bare] = await callsInTurns(cwd, Array(CALLS).fill(bash(command)), sides);
      for (const [at, { text, milliseconds }] of ours.entries()) {
        if (text !== bare[at].text) throw new Error(`${command} was not left alone`);
        times.push([milliseconds, idling[at].milliseconds, bare[at].milliseconds]);
      }
    }
    const work = `Bash, \`${command}\``;
    yield { work, against: 'no plugin', ...mediansOf(times.map(([ours, , bare]) => [ours, bare])) };
    yield { work, against: 'an idle module', ...mediansOf(times.map(([ours, idling]) => [ours, idling])) };
  }
}
