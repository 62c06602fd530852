// Doc comments that are blocks with a mark of their own, such as GraphQL's `"""` and Elixir's `@doc`.
import { lineRange } from '../text/source.ts';
import type { Entry, Outliner } from './outline.ts';

/**
 * The language's syntax must have such a block as a comment. It documents the code below it, from the first line that
 * `opening` matches. Lines that `markup` matches hold no prose, and are left out.
 */
export function withBlockDocs(outliner: Outliner, opening: RegExp, markup?: RegExp): Outliner {
  return (source) => {
    const outline = outliner(source);
    function docOf(entry: Entry): number[] {
      let first = 0;
      for (let line = entry.start - 1; line > 0 && !outline.isCode(line); line--) {
        if (opening.test(source.line(line))) first = line;
      }
      if (first === 0) return outline.docOf?.(entry) ?? [];
      return lineRange(first, entry.start - 1).filter((line) => !markup?.test(source.line(line)));
    }
    return { ...outline, docOf };
  };
}
