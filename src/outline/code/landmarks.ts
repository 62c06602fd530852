// Which statements of a long function are worth a line, and which of those come first.
import { matchesAt } from '../../text/chars.ts';
import type { Entry, Place } from '../outline.ts';
import type { Group, Layout } from '../scan/layout.ts';
import { type Statement, words } from './grammar.ts';

/** Any statement that spans this many lines is a landmark. */
export const LANDMARK_LINES = 16;
/** In a function that is most of the file, so is a branch of this many. */
const BRANCH_LINES = 3;
/** Landmarks are ranked by how many of these lengths they fall short of. */
const LENGTH_STEPS = [64, 32, 16, 8];

const LABELS = words('case default');
const BRANCHES = words('if else for foreach while do loop switch select match when guard try catch finally');
const NEXT_BRANCH = /\}?\s*(?:else|elseif|catch|finally)\b/y;

/** What a landmark's depth is raised by, so that the longer ones are shown first. */
export function rankByLength(lines: number): number {
  let rank = 0;
  while (rank < LENGTH_STEPS.length && lines < LENGTH_STEPS[rank]) rank++;
  return rank;
}

function isInMainFunction({ source }: Layout, { parent }: Place): boolean {
  let outer: Entry | undefined = parent;
  while (outer && outer.kind !== 'function') outer = outer.parent;
  return outer !== undefined && (outer.end - outer.line) * 2 > source.count;
}

/** The last line of what a statement heads. A `case` label heads the lines that are indented under it. */
export function stretchEnd({ layout, tokens, line }: Statement, end: number): number {
  return LABELS.has(tokens[0].text) ? layout.blockEnd(end, layout.indents[line], layout.source.count) : end;
}

/** Whether a statement that ends at `end` is a branch that is worth a line, short as it is. */
export function isMainBranch(statement: Statement, end: number): boolean {
  const { layout, tokens, scope, line } = statement;
  if (scope.kind !== 'local') return false;
  const first = tokens[0].text;
  if (LABELS.has(first)) return isInMainFunction(layout, scope);
  if (end - line < BRANCH_LINES) return false;
  const isArm = tokens.some(({ text }, index) => (text === '=>' || text === '->') && tokens[index + 1]?.text === '{');
  return (BRANCHES.has(first) || end > statement.end || isArm) && isInMainFunction(layout, scope);
}

/** Whether a block is a later branch of its statement, such as `} else if (…) {`, and long enough to be worth a line. */
export function isLaterBranch({ layout, scope, line }: Statement, block: Group): boolean {
  if (block.line === line || !matchesAt(NEXT_BRANCH, layout.text, layout.from[block.line])) return false;
  const length = block.endLine - block.line;
  return length >= LANDMARK_LINES || (length >= BRANCH_LINES - 1 && isInMainFunction(layout, scope));
}
