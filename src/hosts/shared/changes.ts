// A call that changes files: the guard before it, and what to remember after it. One call may hold many changes.
import { decide, openFile, propose } from '../../broker/broker.ts';
import type { Call, Host } from '../../broker/host.ts';

export interface Edit {
  readonly text: string;
  readonly replaced: string;
}

export type FileChange = { readonly path: string } & (
  | {
      /** All of the file's new text. */
      readonly text: string;
      /** False if the host itself refuses to put it in the place of a file that exists. */
      readonly overwrites: boolean;
    }
  | { readonly edits: readonly Edit[] }
);

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const editOf = (replaced: unknown, text: unknown): Edit => ({ replaced: textOf(replaced), text: textOf(text) });

/** Why the call is held, or nothing. It names every file at once, so that one repeat of the call goes through. */
export async function guardChanges(
  host: Host,
  call: Call,
  changes: readonly FileChange[],
): Promise<string | undefined> {
  const reasons: string[] = [];
  for (const change of changes) {
    const [kind, text] =
      'edits' in change
        ? (['edit', change.edits.map((edit) => edit.text).join('\n')] as const)
        : ([change.overwrites ? 'write' : 'edit', change.text] as const);
    const action = await decide(host, call, change.path, { kind, via: 'tool', text });
    if (action.kind === 'hold') reasons.push(action.text);
  }
  return reasons.join('\n\n') || undefined;
}

/** Each edit is looked for in the file as it now is, so its line is right only once those above it have been counted. */
async function noteEdits(host: Host, call: Call, path: string, edits: readonly Edit[]): Promise<void> {
  const file = await openFile(host, path);
  const source = edits.length > 1 ? await file.source() : '';
  const lines = typeof source === 'string' ? '' : source.text.replaceAll('\r\n', '\n');
  const placed = edits.map((edit) => ({ edit, at: lines.indexOf(edit.text) })).sort((a, b) => a.at - b.at);
  for (const [i, { edit }] of placed.entries()) {
    // Memory counts one event for each call.
    const part = i === 0 ? call : { ...call, id: `${call.id} ${i}` };
    await (await propose(host, part, { kind: 'changed', ...edit, isPending: false }, file)).accept();
  }
}

export async function noteChanges(host: Host, call: Call, changes: readonly FileChange[]): Promise<undefined> {
  for (const change of changes) {
    if ('edits' in change) await noteEdits(host, call, change.path, change.edits);
    else await decide(host, call, change.path, { kind: 'changed', text: change.text, isPending: false });
  }
}
