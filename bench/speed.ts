// Every speed figure, side by side in one run: `npm run bench:speed [-- GROUP...]`. It needs Linux, ctags and grep.
import { cpus } from 'node:os';
import { bounds } from './speed/bounds.ts';
import { fold, growth } from './speed/bulk.ts';
import { ledger } from './speed/ledger.ts';
import { memory } from './speed/memory.ts';
import { hook, host } from './speed/reading.ts';
import { replay } from './speed/replay.ts';
import { tools, warm } from './speed/scanning.ts';
import { shell } from './speed/shell.ts';
import { trim } from './speed/trim.ts';

const GROUPS = { tools, warm, hook, host, shell, memory, trim, bounds, ledger, replay, fold, growth };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in GROUPS));
if (unknown) throw new Error(`${unknown} is none of ${Object.keys(GROUPS).join(', ')}`);

const figure = (value: number): string => (value < 100 ? value.toPrecision(3) : value.toFixed(0));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log('| Work | ms | Against | ms | Ratio |\n| --- | ---: | --- | ---: | ---: |');
for (const [name, group] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for await (const { work, against, ours, theirs, ratio } of group()) {
    console.log(`| ${work} | ${figure(ours)} | ${against} | ${figure(theirs)} | ${ratio.toFixed(2)} |`);
  }
}
