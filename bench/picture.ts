// Makes docs/session.svg: a real session in Claude Code's terminal UI, on a pinned package from npm.
// The model is a script. The tools, their results and the screen are real.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bash, read } from '../test/support/calls.ts';
import { ROOT, scratch } from '../test/support/scratch.ts';
import { type Cell, inTerminal } from '../test/support/terminal.ts';
import { svgOf } from './picture/svg.ts';
import { npmPackage } from './tools.ts';

const PACKAGE = 'fastify@5.12.10';
const PROMPTS = ['How does a reply get its trailers?', 'Now look over the rest of lib/.', 'Good. Next, the docs.'];
/** The size of a session that is under way, since a skeleton and a trim both weigh it. */
const CONTEXT_TOKENS = 105_000;

/** A copy of the package, with its dependencies in a folder above it, where Node finds them. */
function project(): string {
  const [installed, folder] = [npmPackage(PACKAGE), scratch()];
  cpSync(dirname(installed), join(folder, 'node_modules'), { recursive: true });
  cpSync(installed, join(folder, 'fastify'), { recursive: true });
  return join(folder, 'fastify');
}

const cwd = project();
const others = readdirSync(join(cwd, 'lib')).filter((name) => name !== 'reply.js');
const replies = [
  [read(join(cwd, 'lib/reply.js'))],
  ['sendTrailer looks like the place.', read(join(cwd, 'lib/reply.js'), { offset: 977, limit: 70 })],
  ['It calls each trailer function, then ends the response.'],
  others.map((name) => read(join(cwd, 'lib', name), { offset: 1 })),
  [bash('ls docs')],
  ['I have read all of it.'],
];

const args = ['--plugin-dir', ROOT, '--allowedTools', 'Bash'];
const options = { cwd, args, replies, columns: 100, contextTokens: CONTEXT_TOKENS };
const { rows, texts } = await inTerminal(options, async (terminal) => {
  for (const [i, awaited] of [/ends the response/, /read all of it/, /Not now/].entries()) {
    await terminal.enter(PROMPTS[i]);
    await terminal.shows(awaited);
  }
  const shot = (from: string, to: string): { rows: Cell[][]; texts: string[] } => {
    const lines = terminal.text().split('\n');
    const [first, last] = [from, to].map((text) => lines.findIndex((line) => line.includes(text)));
    // The question stands at the foot of the screen, so a run of blank rows is cut to one.
    const isKept = (_: unknown, row: number): boolean =>
      row >= first && row <= last && lines[row] + lines[row - 1] !== '';
    return { rows: terminal.cells().filter(isKept), texts: lines.filter(isKept) };
  };
  // The question leaves the screen once it is answered, so the line that follows it is a second shot.
  const asked = shot(PROMPTS[0], '4. Never');
  terminal.press('1');
  await terminal.shows(/context-broker: trimmed/);
  const trimmed = shot('context-broker: trimmed', 'context-broker: trimmed');
  return { rows: [...asked.rows, asked.rows[1], ...trimmed.rows], texts: [...asked.texts, '', ...trimmed.texts] };
});
if (!texts.some((text) => text.includes('skeleton: ')))
  throw new Error(`The skeleton's note is missing:\n${texts.join('\n')}`);
const labels = texts.map((text) => (/skeleton: |Ask · Trim/.test(text) ? 'context-broker' : ''));
writeFileSync(
  join(ROOT, 'docs', 'session.svg'),
  svgOf(rows, labels, `Claude Code in ${PACKAGE}, with a scripted model`),
);
console.log(texts.join('\n'));
