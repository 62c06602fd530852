// src/fold/markers.ts
import { groupBy } from "./groups.mjs";
function countedAs(noun, lines) {
  return lines.map((line) => ({ line, noun }));
}
function renderLine({ text, cut, resumed }) {
  return cut ? `${text} \u22EF +${cut} chars${resumed ? ` \u22EF ${resumed}` : ""}
` : `${text}
`;
}
function renderGap(lineCount, note = "") {
  return lineCount ? `\u22EF ${lineCount} line${lineCount === 1 ? "" : "s"}${note}
` : "";
}
function noteOn(hidden, shown, isExact) {
  const notes = groupBy(hidden, ({ noun }) => noun).map((alike) => {
    const areShown = alike.every(({ example }) => example && shown.has(example.number));
    const noun = `${alike[0].noun}${alike.length === 1 ? "" : "s"}`;
    return `${isExact ? "" : "at least "}${alike.length} more ${noun}${areShown ? " like those shown" : ""}`;
  });
  return notes.length > 0 ? `, with ${notes.join(", ")}` : "";
}
function renderFold(held, chosen, counted) {
  const shown = new Set(chosen.map(({ number }) => number));
  const uncovered = counted.filter(({ twins }) => !twins?.some(({ number }) => shown.has(number)));
  const countedAt = new Map(uncovered.map((item) => [item.line.number, item]));
  let output = "";
  let last = 0;
  let gap = [];
  const markerUpTo = (number) => {
    const hidden = gap.flatMap((line) => countedAt.get(line.number) ?? []);
    return renderGap(number - last, noteOn(hidden, shown, gap.length === number - last));
  };
  for (const line of held) {
    if (shown.has(line.number)) {
      output += markerUpTo(line.number - 1) + renderLine(line);
      [last, gap] = [line.number, []];
    } else gap.push(line);
  }
  return output + markerUpTo(held.at(-1)?.number ?? 0);
}
export {
  countedAs,
  renderFold,
  renderGap,
  renderLine
};
