// Steps over a language's strings, comments and bracketed runs. It knows nothing of lines.
import { FEED, pastRun, SPACE } from '../../text/chars.ts';

export interface Literal {
  readonly open: string;
  readonly kind: 'text' | 'comment' | 'directive';
  /** The offset past the literal whose `open` is at `at`, or `NO_MATCH`. */
  end(cursor: Cursor, at: number): number;
  /** The source of a pattern for its commonest form, which the lexer then skips like plain code. `end` must agree. */
  readonly simpleForm?: string | undefined;
}

export const LITERAL = 1;
export const OPENER = 2;
export const CLOSER = 4;
export const WORD = 8;

export interface Lexicon {
  /** By UTF-16 code unit: a mix of the bits above. */
  readonly classes: Uint8Array;
  /** By the code of their first character. */
  readonly literals: readonly (readonly Literal[])[];
  /**
   * Sticky. Matches code that the lexer can skip: it has only simple strings, and its brackets close on the same line.
   * If that is the rest of the line, it goes on through the spaces that indent the next one.
   */
  readonly plain: RegExp;
}

/** What `Literal.end` returns when the text turns out to be something else. */
export const NO_MATCH = -1;

/** Literals within literals are followed this deep, which keeps the call stack small. */
const MAX_NESTING = 100;

export class Cursor {
  readonly text: string;
  readonly lexicon: Lexicon;
  /** The literal that `literalEnd` last matched. */
  literal: Literal | undefined = undefined;
  /** A literal was left open, or the brackets do not pair up. */
  damaged = false;
  /** The heredocs opened on this line, if any. Each takes the line's end and returns the end of its body. */
  heredocs: ((lineEnd: number) => number)[] | undefined = undefined;
  /** How many brackets are open. The lexer sets it, and a directive may lower it. */
  depth = 0;
  /** What `depth` was at each `#if` that is still open. */
  readonly branches: number[] = [];
  private nesting = 0;
  /** How many more characters failed matches may scan. Once it is spent no literal is tried, so time stays linear. */
  private rescanBudget: number;
  /** The latest run of comments: the end of the code ahead of it, and its own end. */
  private codeEnd = 0;
  private commentEnd = -1;

  constructor(text: string, lexicon: Lexicon) {
    this.text = text;
    this.lexicon = lexicon;
    this.rescanBudget = 3 * text.length + 10_000;
  }

  /** The end of the string or comment that starts here. */
  literalEnd(at: number): number {
    if (this.rescanBudget < 0 || this.nesting > MAX_NESTING) return NO_MATCH;
    const { text } = this;
    const candidates = this.lexicon.literals[text.charCodeAt(at)];
    for (let i = 0; i < candidates.length; i++) {
      const literal = candidates[i];
      const { open } = literal;
      let matched = 1;
      while (matched < open.length && text.charCodeAt(at + matched) === open.charCodeAt(matched)) matched++;
      if (matched < open.length) continue;
      this.nesting++;
      const end = literal.end(this, at);
      this.nesting--;
      if (end === NO_MATCH) continue;
      this.literal = literal;
      if (literal.kind !== 'text') {
        this.codeEnd = this.before(at);
        this.commentEnd = this.trim(end);
      }
      return end;
    }
    return NO_MATCH;
  }

  /** The offset past the closer of the bracket that opens here. */
  groupEnd(at: number, limit = this.text.length): number {
    const { text } = this;
    const { classes, plain } = this.lexicon;
    let depth = 1;
    for (let i = at + 1; i < limit; i++) {
      // The pattern would run past the line feed at which a heredoc starts.
      if (!this.heredocs) i = pastRun(plain, text, i);
      if (i >= limit) break;
      const code = text.charCodeAt(i);
      if (code === FEED && this.heredocs) i = this.heredocsEnd(i);
      const kind = classes[code];
      const end = kind & LITERAL ? this.literalEnd(i) : NO_MATCH;
      if (end !== NO_MATCH) i = end - 1;
      // Each literal around this one would otherwise scan the same text once more.
      else if (this.rescanBudget < 0 && this.nesting > 0) break;
      else if (kind & OPENER) depth++;
      else if (kind & CLOSER && --depth === 0) return i + 1;
    }
    this.damaged = true;
    return limit;
  }

  heredocsEnd(lineEnd: number): number {
    const { heredocs = [] } = this;
    this.heredocs = undefined;
    return heredocs.reduce((end, bodyEnd) => bodyEnd(end), lineEnd);
  }

  /** The offset past the last code ahead of `at`, with spaces and comments left out. */
  before(at: number): number {
    const end = this.trim(at);
    return end === this.commentEnd ? this.codeEnd : end;
  }

  lineEnd(at: number): number {
    const feed = this.text.indexOf('\n', at);
    return feed < 0 ? this.text.length : feed;
  }

  /** Called for a literal that never closes. The lexer then uses indentation to find where code starts again. */
  unclosed(): number {
    this.damaged = true;
    return this.text.length;
  }

  /** Called when the text from `from` to `reached` was scanned and turned out to be no literal. */
  giveUp(from: number, reached: number): number {
    this.rescanBudget -= reached - from;
    return NO_MATCH;
  }

  /** Called for a literal that ran to `reached`, but is taken to stop at `at`. */
  cutShort(at: number, reached: number): void {
    this.giveUp(at, reached);
    this.commentEnd = -1;
  }

  private trim(at: number): number {
    let end = at;
    while (end > 0 && this.text.charCodeAt(end - 1) <= SPACE) end--;
    return end;
  }
}
