// OpenCode's calls and results, in the core's terms.
import type { ToolInput } from '../../session/conversation.ts';
import { openFile, sourceOf } from '../../session/files.ts';
import type { Shrunk } from '../../shrink/result.ts';
import { afterRead, type CommandOutput, type PluginContext } from '../shared/calls.ts';
import { changesInPatch } from '../shared/patch.ts';
import { absolute, textOf } from '../shared/plugin.ts';
import { editOf, type ReadRequest, type Request, rangeOf } from '../shared/requests.ts';
import type { ToolResult } from './api.ts';

/** The numbered lines, and the notice of how far they go. Nested instructions follow them. */
const CONTENT = /(?<=<type>file<\/type>\n<content>\n)((?:\d+: [^\n]*\n)+)\n\(([^\n]*)\)(?=\n<\/content>)/;
const LENGTH = /^(?:End of file - total|Showing lines \d+-\d+ of) (\d+)/;
const CUT_LINE = /\.\.\. \(line truncated to \d+ chars\)$/;

export function requestOf(tool: string, args: ToolInput, cwd: string): Request {
  const path = absolute(cwd, args.filePath);
  if (tool === 'read') return { tool, path, range: rangeOf(args) };
  if (tool === 'bash') return { tool: 'shell', command: textOf(args.command), cwd: absolute(cwd, args.workdir) };
  if (tool === 'grep') return { tool: 'search', pattern: textOf(args.pattern) };
  if (tool === 'write') return { tool: 'change', changes: [{ path, text: textOf(args.content), overwrites: true }] };
  if (tool === 'edit') return { tool: 'change', changes: [{ path, edits: [editOf(args.oldString, args.newString)] }] };
  if (tool === 'apply_patch') return { tool: 'change', changes: changesInPatch(textOf(args.patchText), cwd, true) };
  return { tool: 'other' };
}

/** OpenCode cuts a long line, which would make the result look as if another plugin had changed it. */
async function withLinesUncut(context: PluginContext, path: string, lines: string[]): Promise<string[]> {
  const isCut = lines.some((line) => CUT_LINE.test(line));
  const source = isCut && context.isAlone() && (await sourceOf(await openFile(context, path)));
  return source ? lines.map((line, i) => (CUT_LINE.test(line) ? source.line(i + 1) : line)) : lines;
}

export async function onRead(
  context: PluginContext,
  request: ReadRequest,
  output: string,
): Promise<Shrunk | undefined> {
  const match = CONTENT.exec(output);
  if (!match) return undefined;
  const [content, numbered, notice] = match;
  const first = Number.parseInt(numbered, 10);
  const lines = numbered
    .slice(0, -1)
    .split('\n')
    .map((line) => line.slice(line.indexOf(' ') + 1));
  const skeleton = await afterRead(context, request, {
    spans: [{ first, last: first + lines.length - 1 }],
    text: request.range ? undefined : (await withLinesUncut(context, request.path, lines)).join('\n'),
    lines: Number(LENGTH.exec(notice)?.[1]) || undefined,
  });
  const [before, after] = [output.slice(0, match.index), output.slice(match.index + content.length)];
  return skeleton && { ...skeleton, text: before + skeleton.text + after };
}

/** Nothing for a command that was stopped. */
export function commandOutput({ metadata }: ToolResult, maxChars: number): CommandOutput | undefined {
  if (typeof metadata?.exit !== 'number') return undefined;
  return { failed: metadata.exit !== 0, trailer: '', savedAt: metadata.outputPath, maxChars };
}
