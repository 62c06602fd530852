// Turns the line ends of a text that uses CR alone into line feeds. In any other text, a CR redraws its line.

/** This much of a text's start decides what its CRs mean. */
const PROBE_CHARACTERS = 64_000;
/** An editor may add one last line feed to such a text. It is overlooked if there are more lines than this. */
const FEW_LINES = 10;
const PROGRESS = /\d ?%|\[[0-2]?K/;

function endsLinesWithCr(start: string): boolean {
  const feed = start.indexOf('\n');
  if (feed >= 0 && feed < start.length - 1) return false;
  const lines = start.split('\r');
  if (lines.length <= (feed < 0 ? 1 : FEW_LINES)) return false;
  return lines.filter((line) => PROGRESS.test(line)).length * 3 < lines.length;
}

export class LineEnds {
  private readonly pass: (text: string) => void;
  private start = '';
  private usesCr: boolean | undefined;

  constructor(pass: (text: string) => void) {
    this.pass = pass;
  }

  write(piece: string): void {
    if (this.usesCr === undefined) {
      this.start += piece;
      if (this.start.length > PROBE_CHARACTERS) this.flush();
      return;
    }
    // From its first line feed on, a text is like any other.
    const feed = this.usesCr ? piece.search(/\r?\n/) : 0;
    const end = feed < 0 ? piece.length : feed;
    this.usesCr = feed < 0;
    this.pass(end === 0 ? piece : piece.slice(0, end).replaceAll('\r', '\n') + piece.slice(end));
  }

  /** Decides by what has come so far, and passes it on. */
  flush(): void {
    const { start } = this;
    this.start = '';
    this.usesCr ??= endsLinesWithCr(start.slice(0, PROBE_CHARACTERS));
    this.write(start);
  }
}
