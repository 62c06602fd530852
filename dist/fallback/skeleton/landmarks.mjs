// src/skeleton/landmarks.ts
import { joined, lineCount } from "../text/spans.mjs";
import { candidatesOf, showInShareOfRoom } from "./candidates.mjs";
var SHARE_OF_ROOM = 2 / 3;
var lengthOf = ({ line, end }) => end - line;
function showLandmarks({ source, selection, members }) {
  const landmarks = members.filter(({ kind, inLongBody }) => kind === "landmark" && inLongBody);
  const bodies = landmarks.flatMap(({ parent }) => parent ? { first: parent.line, last: parent.end } : []);
  if (lineCount(joined(bodies)) * 2 <= source.count) return;
  landmarks.sort((a, b) => lengthOf(b) - lengthOf(a));
  const lines = candidatesOf(landmarks, ({ line }) => [line]);
  showInShareOfRoom(selection, SHARE_OF_ROOM, lines);
}
export {
  showLandmarks
};
