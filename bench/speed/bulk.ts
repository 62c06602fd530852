// Big inputs: a 200 MB log, and how time and memory grow at ten times the size.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE } from '../../test/support/cli.ts';
import { labelledLogs } from '../../test/support/logs.ts';
import { program, ROOT, scratch } from '../../test/support/scratch.ts';
import { transcripts } from './replay.ts';
import { type Comparison, inTurns, timedProcess } from './timing.ts';

const LOG_BYTES = 200e6;

export async function* fold(): AsyncGenerator<Comparison> {
  const path = join(scratch(), 'big.log');
  const logs = labelledLogs()
    .map(({ text }) => text)
    .join('');
  // Each copy has numbers of its own, so that few lines repeat exactly.
  for (let bytes = 0, copy = 0; bytes < LOG_BYTES; bytes += logs.length, copy++) {
    appendFileSync(
      path,
      logs.replace(/ \d+ /g, (number) => ` ${Number(number) + copy} `),
    );
  }
  const ours = timedProcess([process.execPath, BUNDLE, 'fold', path], /⋯/);
  const grep = timedProcess(['grep', '-iE', 'error|fail', path], /error/);
  yield { work: 'cb fold, 200 MB', against: 'grep', ...(await inTurns(3, ours, grep)) };
}

/** Each makes an input of `scale` tenths of its full size, and gives the words to run and the home to run them in. */
const GROWING: Record<string, (scale: number) => { words: string[]; home?: string }> = {
  'cb skeleton, a 50 MB file': (scale) => ({
    words: ['skeleton', join(scratch({ 'a.ts': program(6000 * scale) }), 'a.ts')],
  }),
  'cb bench, 100,000 files': (scale) => {
    const [big, small] = [program(), program(2)];
    const files = Array.from({ length: 10_000 * scale }, (_, i) => [`${i >> 7}/${i}.ts`, i % 20 ? small : big]);
    return { words: ['bench', scratch(Object.fromEntries(files))] };
  },
  'cb replay, 1,000 sessions': (scale) => ({ words: ['replay', transcripts(100 * scale)] }),
  'cb stats, a million rows': (scale) => {
    const [row] = readFileSync(join(ROOT, 'fixtures', 'ledger', 'v1.jsonl'), 'utf8').split('\n');
    const rows = Array.from({ length: 100_000 * scale }, (_, i) => row.replace('"path":"', `"path":"/${i}`));
    return { words: ['stats'], home: scratch({ '.cache/context-broker/ledger.jsonl': rows.join('\n') }) };
  },
};

export async function* growth(): AsyncGenerator<Comparison> {
  // The peak that getrusage gives is inherited from this process, so it is read from /proc.
  const status = join(scratch(), 'status');
  const probe = `const fs = require('fs');
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(status)}, fs.readFileSync('/proc/self/status')));`;
  const node = [process.execPath, '--require', join(scratch({ 'probe.cjs': probe }), 'probe.cjs'), BUNDLE];
  for (const [work, inputOf] of Object.entries(GROWING)) {
    const [full, tenth] = [10, 1]
      .map(inputOf)
      .map(({ words, home }) => timedProcess([...node, ...words], /\d/, { home }));
    const peakOf = (run: () => number) => (): number =>
      run() && Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) / 1024;
    yield { work, against: 'a tenth of it', ...(await inTurns(3, full, tenth)) };
    yield {
      work: '  its peak memory, in MB',
      against: 'a tenth of it',
      ...(await inTurns(1, peakOf(full), peakOf(tenth))),
    };
  }
}
