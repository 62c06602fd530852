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
    return feed > 0 && this.text.charCodeAt(feed - 1) === CARRIAGE_RETURN ? feed - 1 : feed;
  }
  line(line) {
    return this.text.slice(this.starts[line], this.end(line));
  }
  /**
   * The length of the file as Read prints it, a number and a tab ahead of each line, or `most` if it is longer.
   * It counts characters, so that a file's encoding and line endings do not change it.
   */
  printedLength(most) {
    let length = 0;
    for (let line = 1; line <= this.count && length < most; line++) {
      length += this.end(line) - this.starts[line] + digitsOf(line) + 2;
    }
    return Math.min(length, most);
  }
};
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
  lineRange
};
