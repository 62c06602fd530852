// src/fold/fold.ts
import { byteLength } from "../text/bytes.mjs";
import { choose } from "./choose.mjs";
import { LogSampler } from "./sampler.mjs";
import { eachVisibleLine, Terminal } from "./terminal.mjs";
function foldText(text, budget) {
  const sampler = new LogSampler();
  eachVisibleLine(text, (line) => sampler.add(line, 0));
  return choose(sampler.sample(), budget);
}
function renderLine({ text, cut }) {
  return cut ? `${text} \u22EF +${cut} chars
` : `${text}
`;
}
function renderGap(count) {
  return count ? `\u22EF ${count} line${count === 1 ? "" : "s"}
` : "";
}
var Fold = class {
  constructor() {
    this.sampler = new LogSampler();
    this.unfinished = false;
  }
  /** Opens a stream. Several may be open at once: their lines are not mixed up. */
  open() {
    const terminal = new Terminal((text, cut) => this.sampler.add(text, cut));
    const end = () => {
      this.unfinished = terminal.end();
    };
    return { write: (piece) => terminal.write(piece), end };
  }
  async read(pieces) {
    const input = this.open();
    for await (const piece of pieces) input.write(piece);
    input.end();
  }
  /** What has been read, in at most this many lines and bytes. */
  render(lines, bytes = Infinity) {
    const sample = this.sampler.sample();
    const markerBytes = byteLength(renderGap(sample.lineCount));
    const kept = choose(sample, { lines, bytes, markerBytes, bytesOf: (line) => byteLength(renderLine(line)) });
    let output = "";
    let last = 0;
    for (const line of kept) {
      output += renderGap(line.number - last - 1) + renderLine(line);
      last = line.number;
    }
    const whole = kept.length === sample.lineCount && kept.every(({ cut }) => cut === 0);
    return whole && this.unfinished ? output.slice(0, -1) : output + renderGap(sample.lineCount - last);
  }
};
function foldOutput(text, { maxLines, maxBytes }) {
  const fold = new Fold();
  const input = fold.open();
  input.write(text);
  input.end();
  return fold.render(maxLines, maxBytes);
}
export {
  Fold,
  foldOutput,
  foldText
};
