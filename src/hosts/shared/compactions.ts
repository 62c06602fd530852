// When each session was last compacted. It is kept on disk, since a session outlives its process.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { placesIn, stateName } from '../../broker/places.ts';
import { appendLine } from '../../node/store.ts';
import type { Position } from '../../policy/events.ts';
import { readSettings } from '../../policy/settings.ts';

const notesOf = (session: string): string => join(placesIn(process.env).state, stateName(session, 'compactions'));

/** Also for anything else that takes earlier results out of the conversation. */
export function noteCompaction(session: string): void {
  if (!readSettings(process.env).settings.disabled) appendLine(notesOf(session), { at: Date.now() });
}

/** The bookmark is the size of the session's notes, which changes with each compaction. */
export function positionIn(session: string, last: Position | undefined): Position {
  const bookmark = statSync(notesOf(session), { throwIfNoEntry: false })?.size ?? 0;
  return { compactions: last ? last.compactions + Number(bookmark !== last.bookmark) : 0, bookmark };
}
