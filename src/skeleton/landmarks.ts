// Where long functions are most of a file, their names say little, so the landmarks inside them get most of the room.
import type { Entry } from '../outline/outline.ts';
import { joined, lineCount } from '../text/spans.ts';
import { candidatesOf, showInShareOfRoom } from './candidates.ts';
import type { Draft } from './draft.ts';

/** What they may take of the room that is left. Those that do not fit compete with the other details for the rest. */
const SHARE_OF_ROOM = 2 / 3;

const lengthOf = ({ line, end }: Entry): number => end - line;

/** The longest come first, which puts a statement ahead of those in it, and splits the longest gaps. */
export function showLandmarks({ source, selection, members }: Draft): void {
  const landmarks = members.filter(({ kind, inLongBody }) => kind === 'landmark' && inLongBody);
  const bodies = landmarks.flatMap(({ parent }) => (parent ? { first: parent.line, last: parent.end } : []));
  if (lineCount(joined(bodies)) * 2 <= source.count) return;
  landmarks.sort((a, b) => lengthOf(b) - lengthOf(a));
  const lines = candidatesOf(landmarks, ({ line }) => [line]);
  showInShareOfRoom(selection, SHARE_OF_ROOM, lines);
}
