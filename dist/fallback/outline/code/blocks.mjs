// src/outline/code/blocks.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
import { CODE } from "../scan/layout.mjs";
import { MAX_HEAD_LENGTH } from "../statement-text.mjs";
var MAX_SKIPPED = 16;
function closedBlock(layout, closing, head, end) {
  const { count } = layout.source;
  const indent = layout.indents[head];
  for (let last = end; ; ) {
    const next = layout.nextCode(last + 1, count);
    const found = closing && next <= count && layout.indents[next] === indent && matchAt(closing, layout.text, layout.from[next]);
    if (!found) return { last, isClosed: false };
    if (!found[1]) return { last: next, isClosed: true };
    last = layout.blockEnd(next, indent, count);
  }
}
var Blocks = class {
  constructor(layout, grammar) {
    /** The line that closes the block which each line opens, or 0. Most files never need it. */
    this.closers = void 0;
    this.layout = layout;
    this.grammar = grammar;
  }
  /** Whether a line of a body is at the margin and opens nothing, so that the lines indented after it are not its own. */
  isAtMargin(line, { parent }) {
    const { indents } = this.layout;
    return this.closers !== void 0 && parent !== void 0 && indents[line] <= indents[parent.line] && !this.opens(line);
  }
  opens(line) {
    return this.grammar.opening?.test(this.layout.code(line).slice(0, MAX_HEAD_LENGTH)) ?? false;
  }
  /** The last line of a definition's body, which by its indentation is `indentedEnd`. */
  bodyEnd({ line, end: headEnd }, { role, opener }, indentedEnd) {
    const { layout } = this;
    const { closing } = this.grammar;
    if (!closing || role === "statement" || role === "member" || role === "import" || opener?.group) return indentedEnd;
    if (matchesAt(closing, layout.text, layout.from[line])) return indentedEnd;
    if (closedBlock(layout, closing, line, indentedEnd).isClosed) return indentedEnd;
    if (!this.opens(line) && !this.opens(headEnd)) return indentedEnd;
    this.closers ??= this.paired();
    const closer = this.closers[headEnd] || this.closers[line];
    const isOwn = closer > indentedEnd && layout.indents[closer] === layout.indents[line];
    return isOwn ? layout.previousCode(closer) : indentedEnd;
  }
  closes(line) {
    const { closing } = this.grammar;
    const found = closing && matchAt(closing, this.layout.text, this.layout.from[line]);
    return found ? !found[1] : false;
  }
  /** A closer prefers an opener at its own indentation, since `opening` knows only the common forms. */
  paired() {
    const { kinds, indents, source } = this.layout;
    const closers = new Int32Array(source.count + 1);
    const open = [];
    for (let line = 1; line <= source.count; line++) {
      if (kinds[line] !== CODE) continue;
      if (open.length > 0 && this.closes(line)) {
        const nearest = open.slice(-MAX_SKIPPED).reverse();
        const skipped = nearest.findIndex((opener2) => indents[opener2] === indents[line]);
        const [opener] = open.splice(-1 - Math.max(0, skipped));
        closers[opener] = line;
      }
      if (this.opens(line)) open.push(line);
    }
    return closers;
  }
};
export {
  Blocks,
  closedBlock
};
