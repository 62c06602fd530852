// A file's text, cut into lines as Read cuts it: at line feeds only, counting from 1.

const CARRIAGE_RETURN = 13;

export class Source {
  readonly text: string;
  readonly count: number;
  /** Where each line starts. A line's feed, real or not, is just before the next start. */
  readonly starts: Int32Array;

  /** `text` has no byte order mark: decoding drops it. */
  constructor(text: string) {
    let starts = new Int32Array((text.length >> 4) + 4);
    let count = 0;
    let at = 0;
    for (; at < text.length; at = text.indexOf('\n', at) + 1 || text.length + 1) {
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
  end(line: number): number {
    const feed = this.starts[line + 1] - 1;
    return feed - (feed > 0 && this.text.charCodeAt(feed - 1) === CARRIAGE_RETURN ? 1 : 0);
  }

  line(line: number): string {
    return this.text.slice(this.starts[line], this.end(line));
  }

  /**
   * The length of the file as Read prints it, a number and a tab ahead of each line.
   * It counts characters, so that a file's encoding and line endings do not change it.
   */
  printedLength(): number {
    const { text, starts, count } = this;
    let length = starts[count + 1] + count - (text.endsWith('\r') ? 1 : 0);
    for (let at = text.indexOf('\r\n'); at >= 0; at = text.indexOf('\r\n', at + 2)) length--;
    // Each line from the 1st on has a digit, each from the 10th on a second one, and so on.
    for (let power = 1; power <= count; power *= 10) length += count - power + 1;
    return length;
  }
}

/** The line that holds the offset `at`. */
export function lineAt({ starts, count }: Source, at: number): number {
  let [low, high] = [1, count];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function lineRange(first: number, last: number): number[] {
  const lines: number[] = [];
  for (let line = first; line <= last; line++) lines.push(line);
  return lines;
}

export function digitsOf(value: number): number {
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}
