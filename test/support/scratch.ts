// Scratch folders, removed when the test process ends, and the files that tests put in them.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Only the native call also expands a short name on Windows, such as `RUNNER~1`. */
const base = realpathSync.native(mkdtempSync(join(tmpdir(), 'cb-test-')));
process.on('exit', () => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));

/** Text and bytes are written as they are, and anything else as JSON. */
export function put(folder: string, files: Record<string, unknown>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export function scratch(files: Record<string, unknown> = {}): string {
  return put(mkdtempSync(join(base, 'd')), files);
}

/** TypeScript of 22 lines a function. Every line of a body holds the word BODY, and no other line does. */
export function program(functions = 30): string {
  const body = (i: number): string[] =>
    Array.from({ length: 18 }, (_, j) => `  total += weigh(input, 'BODY ${i}.${j}');`);
  const one = (i: number): string[] => [
    `/** Weighs step ${i}. */`,
    `export function step${i}(input: string, total: number): void {`,
    ...body(i),
    '}',
    '',
  ];
  return `${Array.from({ length: functions }, (_, i) => one(i).join('\n')).join('\n')}\n`;
}
