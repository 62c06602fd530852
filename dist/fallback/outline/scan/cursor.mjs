// src/outline/scan/cursor.ts
import { FEED, pastRun, SPACE } from "../../text/chars.mjs";
var LITERAL = 1;
var OPENER = 2;
var CLOSER = 4;
var WORD = 8;
var NO_MATCH = -1;
var MAX_NESTING = 100;
var Cursor = class {
  constructor(text, lexicon) {
    /** The literal that `literalEnd` last matched. */
    this.literal = void 0;
    /** A literal was left open, or the brackets do not pair up. */
    this.damaged = false;
    /** The heredocs opened on this line, if any. Each takes the line's end and returns the end of its body. */
    this.heredocs = void 0;
    /** How many brackets are open. The lexer sets it, and a directive may lower it. */
    this.depth = 0;
    /** What `depth` was at each `#if` that is still open. */
    this.branches = [];
    this.nesting = 0;
    /** The latest run of comments: the end of the code ahead of it, and its own end. */
    this.codeEnd = 0;
    this.commentEnd = -1;
    this.text = text;
    this.lexicon = lexicon;
    this.rescanBudget = 3 * text.length + 1e4;
  }
  /** The end of the string or comment that starts here. */
  literalEnd(at) {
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
      if (literal.kind !== "text") {
        this.codeEnd = this.before(at);
        this.commentEnd = this.trim(end);
      }
      return end;
    }
    return NO_MATCH;
  }
  /** The offset past the closer of the bracket that opens here. */
  groupEnd(at, limit = this.text.length) {
    const { text } = this;
    const { classes, plain } = this.lexicon;
    let depth = 1;
    for (let i = at + 1; i < limit; i++) {
      if (!this.heredocs) i = pastRun(plain, text, i);
      if (i >= limit) break;
      const code = text.charCodeAt(i);
      if (code === FEED && this.heredocs) i = this.heredocsEnd(i);
      const kind = classes[code];
      const end = kind & LITERAL ? this.literalEnd(i) : NO_MATCH;
      if (end !== NO_MATCH) i = end - 1;
      else if (this.rescanBudget < 0 && this.nesting > 0) break;
      else if (kind & OPENER) depth++;
      else if (kind & CLOSER && --depth === 0) return i + 1;
    }
    this.damaged = true;
    return limit;
  }
  heredocsEnd(lineEnd) {
    const { heredocs = [] } = this;
    this.heredocs = void 0;
    return heredocs.reduce((end, bodyEnd) => bodyEnd(end), lineEnd);
  }
  /** The offset past the last code ahead of `at`, with spaces and comments left out. */
  before(at) {
    const end = this.trim(at);
    return end === this.commentEnd ? this.codeEnd : end;
  }
  lineEnd(at) {
    const feed = this.text.indexOf("\n", at);
    return feed < 0 ? this.text.length : feed;
  }
  /** Called for a literal that never closes. The lexer then uses indentation to find where code starts again. */
  unclosed() {
    this.damaged = true;
    return this.text.length;
  }
  /** Called when the text from `from` to `reached` was scanned and turned out to be no literal. */
  giveUp(from, reached) {
    this.rescanBudget -= reached - from;
    return NO_MATCH;
  }
  /** Called for a literal that ran to `reached`, but is taken to stop at `at`. */
  cutShort(at, reached) {
    this.giveUp(at, reached);
    this.commentEnd = -1;
  }
  trim(at) {
    let end = at;
    while (end > 0 && this.text.charCodeAt(end - 1) <= SPACE) end--;
    return end;
  }
};
export {
  CLOSER,
  Cursor,
  LITERAL,
  NO_MATCH,
  OPENER,
  WORD
};
