// `cb replay` against only parsing the same lines. The sessions are made up.
import { BUNDLE } from '../../test/support/cli.ts';
import { program, put, scratch } from '../../test/support/scratch.ts';
import { type Moment, numbered, timed } from '../../test/support/transcripts.ts';
import { type Comparison, inTurns, timedProcess } from './timing.ts';

const TURNS = 60;
const PARSE = `const fs = require('fs');
  for (const name of fs.readdirSync(process.argv[1]))
    for (const line of fs.readFileSync(process.argv[1] + '/' + name, 'utf8').split('\\n')) JSON.parse(line);
  console.log('parsed');`;

/** One big read, and then small reads, searches and runs. Every tenth turn has a prompt, and one follows a pause. */
function momentAt(_: unknown, i: number): Moment {
  const steps: Moment['step'][] = [
    ['Read', { file_path: `/project/${i}.ts` }, numbered(program(i === 0 ? 30 : 6))],
    ['Bash', { command: `grep -rn step${i} src | head -50` }, program(1)],
    ['Bash', { command: 'npm test 2>&1 | tail -40' }, program(2)],
  ];
  return { step: steps[i % 3], grows: 1200, isPrompted: i % 10 === 0, minutes: i === 50 ? 90 : 1, misses: i === 50 };
}

/** A folder of sessions of about 1 MB. As in a real one, most of it is the host's own records beside the messages. */
export function transcripts(count: number): string {
  const [folder, moments] = [scratch(), Array.from({ length: TURNS }, momentAt)];
  const records = { toolUseResult: { originalFile: program(6), note: 'é→' } };
  for (let i = 0; i < count; i++) {
    const rows = timed(moments, { id: `s${i}`, ...records });
    put(folder, { [`s${i}.jsonl`]: rows.map((row) => JSON.stringify(row)).join('\n') });
  }
  return folder;
}

export async function* replay(): AsyncGenerator<Comparison> {
  const folder = transcripts(300);
  const ours = timedProcess([process.execPath, BUNDLE, 'replay', folder], /with 300 trims and 300 skeletons/);
  const parse = timedProcess([process.execPath, '-e', PARSE, folder], /parsed/);
  yield { work: 'cb replay, 300 sessions', against: 'JSON.parse of its lines', ...(await inTurns(3, ours, parse)) };
}
