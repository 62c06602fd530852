// Where a block ends in a language that closes it with a word, such as `end`. Indentation nearly always tells. But a
// label, a line of debugging or a body that is not indented lies at the margin, and then the words are paired.
import { matchAt, matchesAt } from '../../text/chars.ts';
import { CODE, type Layout } from '../scan/layout.ts';
import { MAX_HEAD_LENGTH } from '../statement-text.ts';
import type { Declaration, Grammar, Scope, Statement } from './grammar.ts';

/** How many blocks that seem to be open one closer may leave behind. */
const MAX_SKIPPED = 16;

/** Takes the block under `head`, whose indented lines stop at `end`, on through clauses such as `rescue` to its closer. */
export function closedBlock(
  layout: Layout,
  closing: RegExp | undefined,
  head: number,
  end: number,
): { last: number; isClosed: boolean } {
  const { count } = layout.source;
  const indent = layout.indents[head];
  for (let last = end; ; ) {
    const next = layout.nextCode(last + 1, count);
    const found =
      closing && next <= count && layout.indents[next] === indent && matchAt(closing, layout.text, layout.from[next]);
    if (!found) return { last, isClosed: false };
    if (!found[1]) return { last: next, isClosed: true };
    last = layout.blockEnd(next, indent, count);
  }
}

export class Blocks {
  private readonly layout: Layout;
  private readonly grammar: Grammar;
  /** The line that closes the block which each line opens, or 0. Most files never need it. */
  private closers: Int32Array | undefined = undefined;

  constructor(layout: Layout, grammar: Grammar) {
    this.layout = layout;
    this.grammar = grammar;
  }

  /** Whether a line of a body is at the margin and opens nothing, so that the lines indented after it are not its own. */
  isAtMargin(line: number, { parent }: Scope): boolean {
    const { indents } = this.layout;
    return (
      this.closers !== undefined && parent !== undefined && indents[line] <= indents[parent.line] && !this.opens(line)
    );
  }

  private opens(line: number): boolean {
    return this.grammar.opening?.test(this.layout.code(line).slice(0, MAX_HEAD_LENGTH)) ?? false;
  }

  /** The last line of a definition's body, which by its indentation is `indentedEnd`. */
  bodyEnd({ line, end: headEnd }: Statement, { role, opener }: Declaration, indentedEnd: number): number {
    const { layout } = this;
    const { closing } = this.grammar;
    if (!closing || role === 'statement' || role === 'member' || role === 'import' || opener?.group) return indentedEnd;
    // A line that carries a block on, such as `} else if (a) {`, would go over all the later clauses again.
    if (matchesAt(closing, layout.text, layout.from[line])) return indentedEnd;
    if (closedBlock(layout, closing, line, indentedEnd).isClosed) return indentedEnd;
    if (!this.opens(line) && !this.opens(headEnd)) return indentedEnd;
    this.closers ??= this.paired();
    const closer = this.closers[headEnd] || this.closers[line];
    const isOwn = closer > indentedEnd && layout.indents[closer] === layout.indents[line];
    return isOwn ? layout.previousCode(closer) : indentedEnd;
  }

  private closes(line: number): boolean {
    const { closing } = this.grammar;
    const found = closing && matchAt(closing, this.layout.text, this.layout.from[line]);
    return found ? !found[1] : false;
  }

  /** A closer prefers an opener at its own indentation, since `opening` knows only the common forms. */
  private paired(): Int32Array {
    const { kinds, indents, source } = this.layout;
    const closers = new Int32Array(source.count + 1);
    const open: number[] = [];
    for (let line = 1; line <= source.count; line++) {
      if (kinds[line] !== CODE) continue;
      if (open.length > 0 && this.closes(line)) {
        const nearest = open.slice(-MAX_SKIPPED).reverse();
        const skipped = nearest.findIndex((opener) => indents[opener] === indents[line]);
        const [opener] = open.splice(-1 - Math.max(0, skipped));
        closers[opener] = line;
      }
      if (this.opens(line)) open.push(line);
    }
    return closers;
  }
}
