// src/outline/data/sections.ts
import { entryAt } from "../outline.mjs";
function sectionsOf(headings, lastLine) {
  const endByLevel = new Array(7).fill(lastLine);
  const ends = new Array(headings.length);
  for (let index = headings.length - 1; index >= 0; index--) {
    const { level, line } = headings[index];
    ends[index] = Math.max(line, endByLevel[level]);
    endByLevel.fill(line - 1, level);
  }
  let previous;
  return headings.map(({ name, level, line }, index) => {
    let parent = previous;
    while (parent && parent.depth >= level) parent = parent.parent;
    previous = entryAt("section", name, { parent, depth: level, inLongBody: false }, line, ends[index]);
    return previous;
  });
}
export {
  sectionsOf
};
