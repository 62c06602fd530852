// Makes docs/session.svg: a real session in Claude Code's terminal UI, on a pinned package from npm.
// The model is a script. The tools, their results and the screen are real.
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bash, read } from '../test/support/calls.ts';
import { ROOT, scratch } from '../test/support/scratch.ts';
import { inTerminal } from '../test/support/terminal.ts';
import { svgOf } from './picture/svg.ts';
import { npmPackage } from './tools.ts';

const PACKAGE = 'fastify@5.12.10';
const PROMPT = 'How does a reply get its trailers? And do the router tests pass?';
/** The size of a session that is under way, since the policy weighs it. */
const CONTEXT_TOKENS = 65_000;

/** A copy of the package, with its dependencies in a folder above it, where Node finds them. */
function project(): string {
  const [installed, folder] = [npmPackage(PACKAGE), scratch()];
  cpSync(dirname(installed), join(folder, 'node_modules'), { recursive: true });
  cpSync(installed, join(folder, 'fastify'), { recursive: true });
  return join(folder, 'fastify');
}

const cwd = project();
const replies = [
  ["I'll start with lib/reply.js.", read(join(cwd, 'lib/reply.js'))],
  ['sendTrailer looks like the place.', bash('grep -rn "function sendTrailer" lib')],
  ['Now the tests.', bash('node --test --test-reporter=tap test/router-options.test.js')],
  ['sendTrailer calls each trailer function, then ends the response. The tests pass.'],
];

const args = ['--plugin-dir', ROOT, '--allowedTools', 'Bash'];
const options = { cwd, args, replies, columns: 86, contextTokens: CONTEXT_TOKENS };
const { rows, texts } = await inTerminal(options, async (terminal) => {
  await terminal.enter(PROMPT);
  const screen = await terminal.shows(/The tests pass\./);
  const lines = screen.split('\n');
  const [first, last] = [PROMPT, 'The tests pass.'].map((text) => lines.findIndex((line) => line.includes(text)));
  // A command that fails is never folded, so the fold also shows that the script's last sentence is true.
  if (!/skeleton: .*added definitions: .*fold: /s.test(screen)) throw new Error(`A note is missing:\n${screen}`);
  return { rows: terminal.cells().slice(first, last + 1), texts: lines.slice(first, last + 1) };
});
const labels = texts.map((text) => (text.includes('⎿') ? 'context-broker' : ''));
writeFileSync(
  join(ROOT, 'docs', 'session.svg'),
  svgOf(rows, labels, `Claude Code in ${PACKAGE}, with a scripted model`),
);
console.log(texts.join('\n'));
