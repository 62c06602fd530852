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

export const result = (id: string, content: string | object[], more: object = {}) => ({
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

export const prompt = (content = 'Go on.') => ({ type: 'user', message: { content } });

export interface Moment {
  /** The pause ahead of the turn, and whether a prompt starts it. */
  readonly minutes?: number;
  readonly isPrompted?: boolean;
  readonly model?: string;
  /** It finds nothing in the cache. */
  readonly misses?: boolean;
  /** Its call and the result, and the tokens by which the context then grows. */
  readonly step?: readonly [name: string, input: object, result: string | object[]];
  readonly thinking?: object;
  readonly grows?: number;
}

/** A session with times. Each turn finds the whole of the last one in the cache, unless it misses. */
export function timed(moments: readonly Moment[], { id = 's', first = 30_000, lifetime = '5m', ...more } = {}) {
  let [at, cached, added] = [Date.UTC(2026, 0, 10), 0, first];
  return moments.flatMap(({ minutes = 1, isPrompted, model, misses, step, thinking, grows = 0 }, i) => {
    const used = misses ? usage(0, cached + added, lifetime) : usage(cached, added, lifetime);
    const content = [...(thinking ? [thinking] : []), ...(step ? [call(`${id}t${i}`, step[0], step[1])] : [])];
    const turn = reply(`${id}m${i}`, used, ...content);
    if (model) turn.message.model = model;
    [at, cached, added] = [at + minutes * 60_000, cached + added, grows];
    const rows = [...(isPrompted ? [prompt()] : []), turn, ...(step ? [result(`${id}t${i}`, step[2])] : [])];
    return rows.map((row) => ({ ...row, sessionId: id, timestamp: new Date(at).toISOString(), ...more }));
  });
}

export const turns = (count: number, moment: Moment = {}): Moment[] => Array(count).fill(moment);
