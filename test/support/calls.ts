// Tool calls, and what kind of thing each got back.
import type { ToolCall, ToolResult } from './api.ts';

export const read = (file_path: string, range = {}): ToolCall => ({ tool: 'Read', input: { file_path, ...range } });
export const write = (file_path: string, content: string): ToolCall => ({
  tool: 'Write',
  input: { file_path, content },
});
export const edit = (file_path: string, old_string: string, new_string: string): ToolCall => ({
  tool: 'Edit',
  input: { file_path, old_string, new_string },
});
export const bash = (command: string): ToolCall => ({ tool: 'Bash', input: { command } });

/** For the Reads of a `program()`: only the file itself has the word BODY. */
export function kindOf({ text, isError }: ToolResult): string {
  if (text.includes('This is the skeleton of')) return text.includes('BODY') ? 'a skeleton with bodies' : 'skeleton';
  if (text.includes('was held')) return 'held';
  if (isError) return 'error';
  if (text.includes('BODY 0.0') && text.includes('BODY 29.17')) return 'whole';
  return /unchanged/i.test(text) ? 'unchanged' : 'done';
}

/** The host may answer a repeated Read with a stub of its own, which stands for the whole file. */
export function kindsIn({ results }: { results: readonly ToolResult[] }): string[] {
  return results.map(kindOf).map((kind) => (kind === 'unchanged' ? 'whole' : kind));
}
