// The dim line under a call whose result we changed. It is only drawn, so the model never gets it.
import { readSettings } from '../../../session/settings.ts';
import { printable } from '../../../text/format.ts';
import { baseName } from '../../../text/paths.ts';
import type { Api, DrawnCall, Element, Next, RenderEvent } from './api.ts';
import { promptVariablesOf } from './session.ts';

/** By the id of the call. A resumed session starts with none. */
const notes = new Map<string | undefined, readonly string[]>();

export function keepNotes(callId: string, lines: readonly string[]): void {
  notes.set(callId, lines);
}

/** Of several calls that are drawn as one row, a note names the one that it is about. */
function linesFor(calls: readonly DrawnCall[]): string[] {
  return calls.flatMap(({ tool_use_id: id, input }) => {
    const subject = calls.length > 1 && input?.file_path ? ` (${printable(baseName(input.file_path))})` : '';
    return (notes.get(id) ?? []).map((note) => note + subject);
  });
}

/** The host's own drawing, with the notes of these calls under it. */
export async function withNotes<Event extends RenderEvent<object>>(
  $: Api,
  event: Event,
  next: Next<Event, Element>,
  calls: readonly DrawnCall[],
): Promise<Element> {
  const lines = linesFor(calls);
  if (lines.length === 0 || !readSettings(await promptVariablesOf($)).settings.showsNotes) return next(event);
  const { Box, Text } = $.ui.resolve(event);
  const under = lines.map((line) => Text({ dimColor: true, children: `  ⎿  ${line}` }));
  return Box({ flexDirection: 'column', children: [await next(event), ...under] });
}
