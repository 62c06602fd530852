// Fuzzes the scanner with mutated files: `npm run fuzz -- DIR [SECONDS] [SEED]`.
// An input that breaks a promise, or takes far too long for its size, is saved in the temporary folder.
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { filesUnder } from '../src/node/walk.ts';
import { mutated } from '../test/support/mutations.ts';
import { checked } from '../test/support/skeletons.ts';

const [folder = 'fixtures/languages', seconds = '60', seed = '1'] = process.argv.slice(2);
const paths = [...filesUnder(folder, console.error)];
let state = Number(seed);

function roll(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state;
}

let [runs, faults] = [0, 0];
for (const end = Date.now() + Number(seconds) * 1000; Date.now() < end; runs++) {
  const path = paths[roll() % paths.length];
  // One run in five reads the text as another file's language.
  const name = basename(roll() % 5 ? path : paths[roll() % paths.length]);
  const text = mutated(readFileSync(path, 'utf8').slice(0, 200_000), Array.from({ length: roll() % 120 }, roll));
  const budget = roll() % 2 ? undefined : { maxLines: 1 + (roll() % 400), maxBytes: 1 + (roll() % 20_000) };
  try {
    // The time limit stops an endless loop too.
    runInNewContext('run()', { run: () => checked(name, text, budget) }, { timeout: 500 + (text.length >> 10) });
  } catch (error) {
    const saved = join(tmpdir(), `cb-fuzz-${++faults}-${name}`);
    writeFileSync(saved, text);
    console.error(saved, budget ?? '', error);
  }
}
console.log(`${runs} runs, ${faults} faults`);
process.exitCode = faults > 0 ? 1 : 0;
