// Rows of a Claude Code transcript, and what `cb replay` makes of them.
import { cb } from './cli.ts';
import { scratch } from './scratch.ts';

export const usage = (cacheRead: number, written: number, lifetime = '5m') => ({
  input_tokens: 0,
  cache_read_input_tokens: cacheRead,
  cache_creation_input_tokens: written,
  cache_creation: { [`ephemeral_${lifetime}_input_tokens`]: written },
  output_tokens: 100,
});

export const reply = (id: string, used: object, ...content: object[]) => ({
  type: 'assistant',
  cwd: '/project',
  message: { id, model: 'claude-sonnet-4-5-20250929', usage: used, content },
});

export const call = (id: string, name: string, input: object = {}) => ({
  type: 'tool_use',
  id,
  name,
  input: name === 'Bash' ? input : { file_path: '/project/a.ts', ...input },
});

export const result = (id: string, content: string, more: object = {}) => ({
  type: 'user',
  message: { content: [{ type: 'tool_result', tool_use_id: id, content, ...more }] },
});

export function numbered(text: string, mark = '\t', first = 1): string {
  return text
    .split('\n')
    .map((line, i) => `${String(first + i).padStart(6)}${mark}${line}`)
    .join('\n');
}

const jsonl = (rows: readonly unknown[]): string =>
  rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join('');

export function replayPage(files: Record<string, readonly unknown[]>, args: string[] = [], env: object = {}): string {
  const transcripts = Object.entries(files).map(([name, rows]) => [`.claude/projects/p/${name}`, jsonl(rows)]);
  return cb(['replay', ...args], { env: { HOME: scratch(Object.fromEntries(transcripts)), ...env } }).stdout;
}

export const replay = (files: Record<string, readonly unknown[]>, env: object = {}) =>
  JSON.parse(replayPage(files, ['--json'], env));
