// src/fold/markers.ts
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
  if (hidden.length === 0) return "";
  const nouns = new Set(hidden.map(({ noun: noun2 }) => noun2));
  const noun = `${nouns.size === 1 ? hidden[0].noun : "item"}${hidden.length === 1 ? "" : "s"}`;
  const areAlike = hidden.every(({ example }) => example && shown.has(example.number));
  return `, with ${isExact ? "" : "at least "}${hidden.length} more ${areAlike ? "like those shown" : noun}`;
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
  renderFold,
  renderGap,
  renderLine
};
