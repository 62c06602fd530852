// A call of a tool that changes files, and what the agent knows of them once it has run.
import type { Context } from '../session/context.ts';
import { exemption } from '../session/eligibility.ts';
import { type OpenFile, openFile, sourceOf, stampOf } from '../session/files.ts';
import type { Replacement } from './events.ts';
import { hasChanged, recallAll } from './memory.ts';
import { eventsOf, remember } from './store.ts';

export interface Edit {
  readonly text: string;
  readonly replaced: string;
}

/** `path` is absolute. `overwrites` is false if the host itself refuses to put `text` in the place of a file that exists. */
export type FileChange = { readonly path: string } & (
  | { readonly text: string; readonly overwrites: boolean }
  | { readonly edits: readonly Edit[] }
);

/**
 * `made` is the usual case, and `amended` a change that the user altered before it was made. `forecast` is for a host that
 * asks us only ahead of its tools, so the disk does not have the change yet.
 */
export type ChangeOutcome = 'made' | 'amended' | 'forecast';

const feedsIn = (text: string): number => text.split('\n').length - 1;

/** In the order of the file. An edit has no place unless its text stands in exactly one. */
function replacementsIn(text: string, edits: readonly Edit[], outcome: ChangeOutcome): (Replacement | undefined)[] {
  const lines = text.replaceAll('\r\n', '\n');
  const replacements = edits.map((edit) => {
    const wanted = outcome === 'forecast' ? edit.replaced : edit.text;
    const at = lines.indexOf(wanted);
    if (outcome === 'amended' || at < 0 || lines.includes(wanted, at + 1)) return undefined;
    const first = feedsIn(lines.slice(0, at)) + 1;
    return { first, last: first + feedsIn(edit.replaced), shift: feedsIn(edit.text) - feedsIn(edit.replaced) };
  });
  return replacements.sort((a, b) => (a?.first ?? 0) - (b?.first ?? 0));
}

async function noteEdits(
  context: Context,
  file: OpenFile,
  edits: readonly Edit[],
  outcome: ChangeOutcome,
): Promise<void> {
  const events = await eventsOf(context, file.realPath);
  const isForecast = outcome === 'forecast';
  // An edit that may yet fail must not hide a change that someone else has made.
  if (events.length === 0 || (isForecast && hasChanged(recallAll(events), stampOf(file)))) return;
  const stamp = isForecast ? undefined : stampOf(file);
  for (const replacement of replacementsIn((await sourceOf(file))?.text ?? '', edits, outcome))
    await remember(context, file.realPath, { act: 'edited', replacement, stamp });
}

export async function noteChanges(
  context: Context,
  changes: readonly FileChange[],
  outcome: ChangeOutcome,
): Promise<void> {
  for (const change of changes) {
    const file = await openFile(context, change.path);
    if (await exemption(file, context)) continue;
    const stamp = outcome === 'made' ? stampOf(file) : undefined;
    if ('edits' in change) await noteEdits(context, file, change.edits, outcome);
    else await remember(context, file.realPath, { act: outcome === 'amended' ? 'replaced' : 'written', stamp });
  }
}
