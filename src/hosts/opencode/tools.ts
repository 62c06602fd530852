// OpenCode's calls and results, in the broker's terms.
import { openFile } from '../../broker/broker.ts';
import type { Call, Host } from '../../broker/host.ts';
import { editOf, type FileChange, textOf } from '../shared/changes.ts';
import type { CommandOutput } from '../shared/commands.ts';
import { changesInPatch } from '../shared/patch.ts';
import { brokerRead, type Rewrite, rangeOf, type ToolInput } from '../shared/reads.ts';
import type { ToolResult } from './api.ts';

/** The numbered lines, and the notice of how far they go. Nested instructions follow them. */
const CONTENT = /(?<=<type>file<\/type>\n<content>\n)((?:\d+: [^\n]*\n)+)\n\(([^\n]*)\)(?=\n<\/content>)/;
const LENGTH = /^(?:End of file - total|Showing lines \d+-\d+ of) (\d+)/;
const CUT_LINE = /\.\.\. \(line truncated to \d+ chars\)$/;

/** OpenCode cuts a long line, which would make the result look as if another plugin had changed it. */
async function withLinesUncut(host: Host, path: string, lines: readonly string[]): Promise<readonly string[]> {
  const source = lines.some((line) => CUT_LINE.test(line)) ? await (await openFile(host, path)).source() : '';
  if (typeof source === 'string') return lines;
  return lines.map((line, i) =>
    CUT_LINE.test(line) && source.line(i + 1).startsWith(line.replace(CUT_LINE, '')) ? source.line(i + 1) : line,
  );
}

export async function onRead(host: Host, call: Call, args: ToolInput, output: string): Promise<Rewrite | undefined> {
  const match = CONTENT.exec(output);
  if (!match) return undefined;
  const [content, numbered, notice] = match;
  const [path, range, first] = [textOf(args.filePath), rangeOf(args), Number.parseInt(numbered, 10)];
  const lines = numbered
    .slice(0, -1)
    .split('\n')
    .map((line) => line.slice(line.indexOf(' ') + 1));
  const shown = {
    spans: [{ first, last: first + lines.length - 1 }],
    text: range ? undefined : (await withLinesUncut(host, path, lines)).join('\n'),
    lines: Number(LENGTH.exec(notice)?.[1]) || undefined,
  };
  const skeleton = await brokerRead(host, call, path, { range, shown });
  const [before, after] = [output.slice(0, match.index), output.slice(match.index + content.length)];
  return skeleton && { ...skeleton, text: before + skeleton.text + after };
}

export function changesOf(tool: string, args: ToolInput): FileChange[] {
  const path = textOf(args.filePath);
  if (tool === 'apply_patch') return changesInPatch(textOf(args.patchText), true);
  if (tool === 'write') return [{ path, text: textOf(args.content), overwrites: true }];
  return tool === 'edit' ? [{ path, edits: [editOf(args.oldString, args.newString)] }] : [];
}

/** Nothing for a command that was stopped. */
export function commandOutput({ output, metadata }: ToolResult): Omit<CommandOutput, 'cwd' | 'maxChars'> | undefined {
  if (typeof metadata?.exit !== 'number') return undefined;
  const trailer = /\n\n<shell_metadata>\n[^<]*<\/shell_metadata>$/.exec(output)?.[0] ?? '';
  const shown = output.slice(0, output.length - trailer.length);
  const path = metadata.outputPath;
  const saved = path ? { path, part: shown.replace(/^\.\.\.output truncated\.\.\.\n\n.*\n\n/, '') } : undefined;
  return { failed: metadata.exit !== 0, shown, trailer, saved };
}

/** The search tool names each file once, above its hits. */
export function hitsOf(output: string): string {
  let path = '';
  const hits = output.split('\n').flatMap((line) => {
    const hit = /^ {2}Line (\d+): (.*)/s.exec(line);
    if (!hit && line.endsWith(':')) path = line.slice(0, -1);
    return hit ? `${path}:${hit[1]}:${hit[2]}` : [];
  });
  return hits.join('\n');
}
