// src/text/source.ts
var CARRIAGE_RETURN = 13;
var Source = class {
  /** `text` has no byte order mark: decoding drops it. */
  constructor(text) {
    let starts = new Int32Array((text.length >> 4) + 4);
    let count = 0;
    let at = 0;
    for (; at < text.length; at = text.indexOf("\n", at) + 1 || text.length + 1) {
      if (count + 3 > starts.length) {
        const grown = new Int32Array(starts.length * 2);
        grown.set(starts);
        starts = grown;
      }
      starts[++count] = at;
    }
    starts[count + 1] = at;
    this.text = text;
    this.count = count;
    this.starts = starts;
  }
  /** Where a line's text stops, ahead of its LF or CRLF. */
  end(line) {
    const feed = this.starts[line + 1] - 1;
    return feed - (feed > 0 && this.text.charCodeAt(feed - 1) === CARRIAGE_RETURN ? 1 : 0);
  }
  line(line) {
    return this.text.slice(this.starts[line], this.end(line));
  }
  /**
   * The length of the file as Read prints it, a number and a tab ahead of each line.
   * It counts characters, so that a file's encoding and line endings do not change it.
   */
  printedLength() {
    const { text, starts, count } = this;
    let length = starts[count + 1] + count - (text.endsWith("\r") ? 1 : 0);
    for (let at = text.indexOf("\r\n"); at >= 0; at = text.indexOf("\r\n", at + 2)) length--;
    for (let power = 1; power <= count; power *= 10) length += count - power + 1;
    return length;
  }
};
function lineAt({ starts, count }, at) {
  let [low, high] = [1, count];
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if (starts[middle] <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}
function lineRange(first, last) {
  const lines = [];
  for (let line = first; line <= last; line++) lines.push(line);
  return lines;
}
function digitsOf(value) {
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}
export {
  Source,
  digitsOf,
  lineAt,
  lineRange
};
