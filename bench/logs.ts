// How many of the needed lines `cb fold` keeps of the labelled logs, and in how many bytes: `npm run bench:logs`.
import { stripVTControlCharacters } from 'node:util';
import { cb } from '../test/support/cli.ts';
import { labelledLogs } from '../test/support/logs.ts';
import { sum } from './tools.ts';

const METHODS: Record<string, (log: string) => string> = {
  'cb fold': (log) => cb(['fold'], { input: log }).stdout,
  'first and last 5,000 characters': (log) => log.slice(0, 5000) + log.slice(5000).slice(-5000),
  'tail -n 300': (log) => log.split('\n').slice(-301).join('\n'),
  "grep -iE 'error\\|fail'": (log) => log.match(/^.*(?:error|fail).*\n/gim)?.join('') ?? '',
};

function report(folder: 'logs' | 'lists'): void {
  const logs = labelledLogs(folder);
  const [needed, bytes] = [sum(logs, (log) => log.needed.length), sum(logs, ({ text }) => Buffer.byteLength(text))];
  console.log(`\nfixtures/${folder}: ${logs.length} logs, ${bytes} bytes, ${needed} needed lines\n`);
  console.log('| Method | Needed lines kept | Bytes |\n| --- | ---: | ---: |');
  for (const [name, shrink] of Object.entries(METHODS)) {
    let [kept, size] = [0, 0];
    for (const log of logs) {
      const output = shrink(log.text);
      const lines = stripVTControlCharacters(log.text).split('\n');
      const shown = stripVTControlCharacters(output);
      kept += log.needed.filter((line) => shown.includes(lines[line - 1].trim())).length;
      size += Buffer.byteLength(output);
    }
    console.log(`| ${name} | ${((100 * kept) / needed).toFixed(0)}% | ${((100 * size) / bytes).toFixed(1)}% |`);
  }
}

report('logs');
report('lists');
