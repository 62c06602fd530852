// Output of real tools, each with the numbers of the lines that are needed to fix its failures. They are model-labelled.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldOutput } from '../../src/fold/fold.ts';

const FIXTURES = join(import.meta.dirname, '..', '..', 'fixtures');

/** `logs` has runs with a few failures in much noise. `lists` has long lists of things to fix, and coverage tables. */
export function labelledLogs(folder: 'logs' | 'lists' = 'logs'): { name: string; text: string; needed: number[] }[] {
  const textOf = (file: string): string => readFileSync(join(FIXTURES, folder, file), 'utf8');
  return readdirSync(join(FIXTURES, folder))
    .filter((file) => file.endsWith('.log'))
    .map((name) => ({ name, text: textOf(name), ...JSON.parse(textOf(name.replace(/log$/, 'json'))) }));
}

export function times(count: number, make: (index: number) => string | string[]): string[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** A different plain word for each number. */
export function word(number: number): string {
  return `z${[...number.toString(20)].map((digit) => 'ghijklmnopqrstuvwxyz'[Number.parseInt(digit, 20)]).join('')}`;
}

export function passes(count: number): string[] {
  return times(count, (i) => `  ✓ keeps ${word(i)} in order (${i % 9} ms)`);
}

export function fold(lines: readonly string[], maxLines = 300, maxBytes = 29_000): string[] {
  return foldOutput(`${lines.join('\n')}\n`, { maxLines, maxBytes })
    .split('\n')
    .slice(0, -1);
}

/** The wanted lines that an output lacks. A line that is wanted twice must be there twice. */
export function missingFrom(output: readonly string[], wanted: readonly string[]): string[] {
  const left = [...output];
  return wanted.filter((line) => !left.includes(line) || left.splice(left.indexOf(line), 1).length === 0);
}
