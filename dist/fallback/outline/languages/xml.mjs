// src/outline/languages/xml.ts
import { LANDMARK_LINES } from "../code/landmarks.mjs";
import { attribute, markupOf } from "../markup/elements.mjs";
import { entryAt, inside, LONG_BODY, TOP_LEVEL } from "../outline.mjs";
var MAX_NAME = 200;
var nameOf = attribute("(?:\\w+:)?(?:name|id|key)|Include");
function outline(source) {
  const { elements, isHidden } = markupOf(source, {});
  const definitions = [];
  const members = [];
  const holders = /* @__PURE__ */ new Map();
  const textOf = ({ from, to }) => source.text.slice(from, Math.min(to, from + MAX_NAME)).trim();
  for (const element of elements) {
    const { tag, parent, depth, line, end } = element;
    const holder = holders.get(parent);
    const place = holder ? inside(holder) : TOP_LEVEL;
    const name = nameOf(element);
    const isNamedPart = name !== void 0 && end > line && parent !== void 0 && parent.end - parent.line > LONG_BODY;
    let entry;
    if (parent && depth > 1 && (tag === "artifactId" || tag === "id" && parent.tag === "profile")) {
      definitions.push({
        ...entryAt("key", textOf(element), place, line, Math.max(end, parent.end)),
        start: parent.line
      });
    } else if (depth <= 1 || tag === "Target" || isNamedPart) {
      entry = entryAt("key", name ?? tag, place, line, end);
      definitions.push(entry);
    } else if (depth === 2 ? parent?.tag !== "dependencies" : end - line >= LANDMARK_LINES) {
      entry = entryAt("key", name ?? tag, place, line, end);
      members.push(entry);
    }
    holders.set(element, entry ?? holder);
  }
  return {
    definitions,
    members,
    imports: [],
    isCode: (line) => !isHidden(line) && /^\s*<[^!?/]/.test(source.line(line))
  };
}
export {
  outline
};
