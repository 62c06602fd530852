// Text that comes in pieces, as the lines that a terminal would have been left showing.

/** What is read of a line. The rest is only counted, so a line of any length takes little memory. */
export const LONGEST_LINE = 2000;
/** An unfinished line is cut down once it is this long. It leaves room for colour codes. */
const LONGEST_PENDING = 32 * LONGEST_LINE;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;

/** Where the last redraw with something to show starts. */
function lastRedraw(text: string): number {
  return text.includes('\r') ? text.trimEnd().lastIndexOf('\r') + 1 : 0;
}

export function visible(raw: string): string {
  const plain = raw.includes('\x1b') ? raw.replace(ESCAPES, '') : raw;
  if (!plain.includes('\r')) return plain;
  const start = lastRedraw(plain);
  const end = plain.indexOf('\r', start);
  return plain.slice(start, end < 0 ? plain.length : end);
}

/** The start of a text, without half a surrogate pair. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, (text.charCodeAt(length) & 0xfc00) === 0xdc00 ? length - 1 : length);
}

/** A copy of a slice, which would otherwise keep the whole piece that it was cut from in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Takes a line's start, and the number of characters cut from its end. */
export type LineVisitor = (text: string, cut: number) => void;

export class Terminal {
  private readonly visit: LineVisitor;
  private pending = '';
  /** The start of a drawing that was too long to hold, and the count of its other characters that have gone. */
  private overflow: { start: string; cut: number } | undefined;

  constructor(visit: LineVisitor) {
    this.visit = visit;
  }

  write(piece: string): void {
    let from = 0;
    for (let feed = piece.indexOf('\n'); feed >= 0; feed = piece.indexOf('\n', from)) {
      this.finish(this.pending + piece.slice(from, feed));
      from = feed + 1;
    }
    this.pending += piece.slice(from);
    if (this.pending.length > LONGEST_PENDING) this.shed();
  }

  end(): void {
    if (this.pending || this.overflow) this.finish(this.pending);
  }

  private finish(raw: string): void {
    this.pending = '';
    if (!this.overflow && raw.length <= LONGEST_LINE) {
      this.visit(visible(raw), 0);
      return;
    }
    const { start, cut } = this.clip(raw);
    this.overflow = undefined;
    this.visit(start, cut);
  }

  /** Holds back an escape that may be unfinished, and a carriage return that a redraw may follow. */
  private shed(): void {
    const recent = this.pending.slice(-LONGEST_LINE);
    const lastEscape = recent.lastIndexOf('\x1b');
    const done = this.pending.slice(0, this.pending.length - (lastEscape < 0 ? 0 : recent.length - lastEscape));
    const returned = /\r\s*$/.test(done.slice(-LONGEST_LINE).replace(ESCAPES, '')) ? '\r' : '';
    this.overflow = this.clip(done);
    this.pending = returned + detached(this.pending.slice(done.length));
  }

  private clip(raw: string): { start: string; cut: number } {
    const plain = raw.replace(ESCAPES, '');
    const text = visible(plain);
    if (this.overflow && lastRedraw(plain) === 0) return { ...this.overflow, cut: this.overflow.cut + text.length };
    const start = detached(startOf(text, LONGEST_LINE));
    return { start, cut: text.length - start.length };
  }
}
