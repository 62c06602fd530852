// The changes in the text that GPT models give to `apply_patch`.
import type { Edit, FileChange } from '../../memory/changes.ts';
import { absolute } from './plugin.ts';

const HEADING = /^\*\*\* (Add|Update|Delete) File:(.*)$/m;

/** A hunk's lines before or after the change. A blank line is context that has lost its leading space. */
function sideOf(lines: readonly string[], sign: '+' | '-'): string {
  return lines.flatMap((line) => (line === '' || line[0] === ' ' || line[0] === sign ? line.slice(1) : [])).join('\n');
}

const linesOf = (text: string): string[] => text.replace(/^\n/, '').trimEnd().split('\n');

function editsIn(body: string): Edit[] {
  return body
    .split(/^@@.*$/m)
    .map(linesOf)
    .filter((lines) => lines.some((line) => /^[+-]/.test(line)))
    .map((lines) => ({ replaced: sideOf(lines, '-'), text: sideOf(lines, '+') }));
}

/** `addOverwrites`: whether the host lets Add File replace a file that the patch has not deleted first. */
export function changesInPatch(patch: string, cwd: string, addOverwrites: boolean): FileChange[] {
  const [, ...parts] = patch.replaceAll('\r\n', '\n').split(HEADING);
  const deleted = new Set<string>();
  const changes: FileChange[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [verb, path, body] = [
      parts[at],
      absolute(cwd, parts[at + 1].trim()),
      parts[at + 2].replace(/^\*\*\* .*\n?/gm, ''),
    ];
    if (verb === 'Delete') deleted.add(path);
    else if (verb === 'Update') changes.push({ path, edits: editsIn(body) });
    else changes.push({ path, text: sideOf(linesOf(body), '+'), overwrites: addOverwrites || deleted.has(path) });
  }
  return changes;
}
