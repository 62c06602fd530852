// Logs of real tools, each with the numbers of the lines that are needed to fix its failures. The labels are model-labelled.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '..', '..', 'fixtures', 'logs');

export function labelledLogs(): { name: string; text: string; needed: number[] }[] {
  const textOf = (file: string): string => readFileSync(join(FOLDER, file), 'utf8');
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.log'))
    .map((name) => ({ name, text: textOf(name), ...JSON.parse(textOf(name.replace(/log$/, 'json'))) }));
}
