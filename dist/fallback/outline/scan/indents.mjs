// src/outline/scan/indents.ts
import { SPACE } from "../../text/chars.mjs";
function indentsOf(source) {
  const { text, starts, count } = source;
  const indents = new Int32Array(count + 2).fill(-1);
  for (let line = 1; line <= count; line++) {
    let width = 0;
    for (let at = starts[line]; at < starts[line + 1] - 1 && indents[line] < 0; at++) {
      const code = text.charCodeAt(at);
      if (code > SPACE) indents[line] = width;
      width++;
    }
  }
  return indents;
}
export {
  indentsOf
};
