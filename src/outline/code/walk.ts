// Walks a program's statements, asks the grammar what each declares, and goes into the bodies that matter.

import { COMMA, isCloser, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import { type Entry, entryAt, inside, type Kind, LONG_BODY, type Place, TOP_LEVEL } from '../outline.ts';
import { CODE, DIRECTIVE, type Group, type Layout } from '../scan/layout.ts';
import { type Token, tokenize } from '../scan/tokens.ts';
import { Blocks } from './blocks.ts';
import { directiveAt } from './directive.ts';
import {
  type Contents,
  type Declaration,
  type Grammar,
  type Part,
  type Role,
  type Scope,
  STATEMENT,
  type Statement,
} from './grammar.ts';
import { isLaterBranch, isMainBranch, LANDMARK_LINES, rankByLength, stretchEnd } from './landmarks.ts';
import { containerScope, kindOf, longBodyScope, scopeOf, scopeWithin } from './scopes.ts';

/** Scopes nested deeper than this are not entered, which bounds the stack and the time. */
const MAX_NESTING = 48;
/** How many one-line rows of a long literal show its shape. */
const SAMPLE_ROWS = 6;
/** A row that starts with a value, and goes on with no parenthesis, brace or arrow, cannot define anything. */
const PLAIN_ROW = /[\d{"'-][^({>\n]{0,400}\n/y;

/** The walker may learn what an entry is only after it has walked the body. */
type Draft = { -readonly [Field in keyof Entry]: Entry[Field] };

const isLong = (first: number, last: number): boolean => last - first > LONG_BODY;

/** In broken code a part may seem to reach past its statement, so it is kept `within` that. */
function entryOfPart(kind: Kind, part: Part, place: Place, within: { line: number; end: number }): Entry {
  const line = clamp(part.line, within.line, within.end);
  return entryAt(kind, part.name, place, line, clamp(part.end, line, within.end));
}

export class Walker {
  readonly definitions: Entry[] = [];
  readonly members: Entry[] = [];
  readonly imports: Entry[] = [];
  private readonly layout: Layout;
  private readonly grammar: Grammar;
  private readonly blocks: Blocks;
  private nesting = 0;
  private accessors = 0;

  constructor(layout: Layout, grammar: Grammar) {
    this.layout = layout;
    this.grammar = grammar;
    this.blocks = new Blocks(layout, grammar);
    this.walk(1, layout.source.count, layout.text.length, scopeOf('top', 'members', TOP_LEVEL));
  }

  /** The statements on lines `first` to `last`, whose text stops at the offset `stop`. */
  private walk(first: number, last: number, stop: number, scope: Scope): void {
    if (this.nesting >= MAX_NESTING) return;
    this.nesting++;
    const { layout, grammar } = this;
    let firstAnnotation = 0;
    let rows = 0;
    for (let line = first; line <= last; line++) {
      if (layout.kinds[line] === DIRECTIVE && scope.kind !== 'local') this.addDirective(line, scope);
      if (layout.kinds[line] !== CODE || layout.from[line] >= stop) continue;
      const headEnd = this.headEnd(line, last, scope);
      const hasBlock = grammar.opensBlock?.(layout, line, headEnd) && !this.blocks.isAtMargin(line, scope);
      let end = hasBlock ? layout.blockEnd(headEnd, layout.indents[line], last) : headEnd;
      if (rows >= SAMPLE_ROWS && end === line && this.isPlainRow(line)) continue;
      const tokens = tokenize(layout, line, layout.from[line], Math.min(stop, layout.to[headEnd] || stop));
      if (tokens.length > 0) {
        const statement: Statement = { layout, scope, tokens, line, end: headEnd };
        const declaration = grammar.read(statement);
        const { role } = declaration;
        if (role === 'annotation') {
          firstAnnotation ||= line;
          end = headEnd;
        } else {
          if (grammar.opening && hasBlock) end = this.blocks.bodyEnd(statement, declaration, end);
          end = clamp(declaration.end ?? end, line, last);
          const isSurplusRow = scope.wants === 'rows' && end === line && ++rows > SAMPLE_ROWS;
          this.add(statement, declaration, firstAnnotation || line, end, isSurplusRow);
          firstAnnotation = 0;
          if (role === 'holder' && declaration.others) end = this.addOthers(statement, declaration.others, end);
        }
      }
      line = end;
    }
    this.nesting--;
  }

  /** The last line of the statement that starts at `first`, short of any indented block. */
  private headEnd(first: number, limit: number, scope: Scope): number {
    const { layout, grammar } = this;
    let last = layout.reach(first, limit);
    while (grammar.continues) {
      const next = layout.nextCode(last + 1, limit);
      if (next > limit || isCloser(layout.firstChar(next)) || !grammar.continues(layout, first, last, next, scope))
        break;
      last = layout.reach(next, limit);
    }
    return last;
  }

  /** Past the sample, such a row is not even read: a table may have thousands. */
  private isPlainRow(line: number): boolean {
    const { layout } = this;
    return layout.lastChar(line) === COMMA && matchesAt(PLAIN_ROW, layout.text, layout.from[line]);
  }

  private addDirective(line: number, scope: Scope): void {
    const found = directiveAt(this.layout, line, scope);
    if (found) this[found.list].push(found.entry);
  }

  private add(statement: Statement, declaration: Declaration, start: number, end: number, isSurplusRow: boolean): void {
    const { scope } = statement;
    // Most statements are one line that defines nothing, and that no scope wants.
    const wantsAny = scope.wants === 'entries' || scope.wants === 'rows' || scope.inLongBody;
    if (declaration === STATEMENT && end === statement.line && !wantsAny) return;
    const { role, name = '', opener } = declaration;
    // In broken code a grammar may take the name from a token that is not there.
    const line = clamp(declaration.line ?? 0, statement.line, end);
    const signatureEnd = opener ? this.signatureEnd(opener) : statement.end;
    const entry: Draft = entryAt(kindOf(role, scope), name, scope, line, end);
    entry.start = start;
    entry.signatureEnd = clamp(signatureEnd, line, end);
    switch (role) {
      case 'import':
        if (scope.kind !== 'local') this.imports.push(entry);
        break;
      case 'member':
      case 'statement':
      case 'annotation': {
        const isListed = !isSurplusRow && this.addIfWanted(statement, declaration, entry);
        this.explore(statement, role, end, isListed ? entry : scope.parent);
        break;
      }
      case 'accessor':
        this.accessors++;
        break;
      case 'action':
        // When not everything fits, what is defined goes ahead of what is done.
        entry.depth++;
        this.definitions.push(entry);
        break;
      case 'holder':
        this.addHolder(statement, declaration, entry);
        break;
      case 'factory':
        this.addFactory(statement, declaration, entry);
        break;
      case 'function':
        this.addDefinition(declaration, entry);
        if (isLong(signatureEnd, end)) this.enter(statement, declaration, end, longBodyScope(entry, scope));
        else if (this.grammar.isNestedDefinition) this.walkNested((opener?.line ?? statement.end) + 1, entry, scope);
        break;
      default:
        this.addDefinition(declaration, entry);
        this.enter(statement, declaration, end, containerScope(role, entry));
    }
  }

  /** Returns where the last of them ends. */
  private addOthers(statement: Statement, others: readonly Declaration[], firstEnd: number): number {
    let end = firstEnd;
    for (const other of others) {
      const line = clamp(other.line ?? end, end, statement.end);
      end = clamp(other.end ?? line, line, statement.end);
      this.add(statement, other, line, end, false);
    }
    return end;
  }

  private addDefinition({ alias }: Declaration, entry: Entry): void {
    this.definitions.push(entry);
    if (alias) this.definitions.push(entryAt(entry.kind, alias.text, entry, alias.line, entry.end));
  }

  /** A holder is a container if its body has a definition, and otherwise a member. */
  private addHolder(statement: Statement, declaration: Declaration, entry: Draft): void {
    const { scope } = statement;
    const { opener, keyword, functions } = declaration;
    const found = this.definitions.length + this.accessors;
    if (functions) {
      for (const part of functions) this.definitions.push(entryOfPart('function', part, inside(entry), entry));
    }
    if (opener?.group) {
      const body = scopeOf('top', scope.wants, { ...scope, parent: entry }, keyword);
      this.enter(statement, declaration, entry.end, body);
    } else {
      this.explore(statement, 'holder', entry.end, entry);
    }
    if (this.definitions.length + this.accessors > found) {
      entry.kind = 'container';
      entry.signatureEnd = entry.line;
      this.definitions.push(entry);
    } else if (keyword) {
      this.addMember(entry);
    } else {
      this.addIfWanted(statement, declaration, entry);
    }
  }

  /** A factory is a container if the object that it returns has a function. Its parameters are not looked into. */
  private addFactory(statement: Statement, { opener }: Declaration, entry: Draft): void {
    const found = this.definitions.push(entry);
    for (const { group } of statement.tokens) {
      if (group && group.close > (opener?.at ?? 0)) this.exploreGroup(statement, 'factory', group, entry);
    }
    if (this.definitions.length > found) entry.kind = 'container';
  }

  /** Walks the few statements of a short function that the grammar asks for. Its body starts at `first`. */
  private walkNested(first: number, parent: Entry, outer: Scope): void {
    const { layout, grammar } = this;
    const last = parent.end;
    for (let line = first; line <= last; line++) {
      if (layout.kinds[line] !== CODE) continue;
      if (grammar.isNestedDefinition?.(layout, line, first, last)) {
        const scope = longBodyScope(parent, outer);
        const headEnd = this.headEnd(line, last, scope);
        const end = layout.blockEnd(headEnd, layout.indents[line], last);
        this.walk(line, end, layout.text.length, scope);
        line = end;
      } else {
        line = layout.reach(line, last);
      }
    }
  }

  /** A body that opens on a line of its own, as a brace may, leaves the signature on the line before. */
  private signatureEnd({ at, line }: Token): number {
    return at === this.layout.from[line] && line > 1 ? this.layout.previousCode(line) : line;
  }

  /** Lists a statement that is no definition, if its scope wants it. Returns whether it did. */
  private addIfWanted(statement: Statement, { role, isLandmark }: Declaration, entry: Draft): boolean {
    const { scope, line } = statement;
    if (scope.inLongBody) entry.end = stretchEnd(statement, entry.end);
    const length = entry.end - line;
    const isWanted =
      isLandmark ||
      length >= LANDMARK_LINES ||
      scope.wants === 'entries' ||
      scope.wants === 'rows' ||
      (scope.wants === 'members' && (role === 'member' || role === 'holder')) ||
      (scope.inLongBody && isMainBranch(statement, entry.end));
    if (!isWanted) return false;
    if (scope.inLongBody) {
      // A landmark that the grammar asked for ranks with longer ones.
      entry.depth += rankByLength(isLandmark ? length + LANDMARK_LINES - 1 : length);
    }
    return this.addMember(entry);
  }

  private addLandmark(part: Part, { scope, line, end }: Statement, parent: Entry | undefined): void {
    const place = { parent, depth: scope.depth + rankByLength(part.end - part.line), inLongBody: true };
    this.members.push(entryOfPart('landmark', part, place, { line, end }));
  }

  /** A record that opens with a bare bracket is known by its first line with words. Returns whether it has one. */
  private addMember(entry: Draft): boolean {
    let { line } = entry;
    while (line <= entry.end && !(this.layout.kinds[line] === CODE && this.layout.hasWords(line))) line++;
    if (line > entry.end) return false;
    entry.line = line;
    entry.signatureEnd = line;
    this.members.push(entry);
    return true;
  }

  /** Walks the body of a definition: its brackets, or else the lines under its signature. */
  private enter(statement: Statement, { opener, secondBody }: Declaration, end: number, scope: Scope): void {
    const { layout } = this;
    const headEnd = statement.end;
    if (opener?.group) this.walkGroup(opener.group, scope);
    if (secondBody) this.walkGroup(secondBody, scope);
    if (end <= headEnd && (!opener || opener.group || opener.text === '{')) return;
    const first = (end > headEnd || !opener ? headEnd : opener.line) + 1;
    // In a run of unfinished heads, each seems to hold all the others. Only the outermost is believed.
    const isFlat = layout.indents[layout.nextCode(first, end)] <= layout.indents[statement.line];
    if (!(isFlat && statement.scope.inLongBody)) this.walk(first, end, layout.text.length, scope);
  }

  /** Looks for definitions in a statement that is none itself: in an `if`, an object, or a long callback. */
  private explore(statement: Statement, role: Role, end: number, parent: Entry | undefined): void {
    if (end === statement.line) return;
    const { inLongBody } = statement.scope;
    for (const { group } of statement.tokens) {
      if (!group || group.line > end) continue;
      if (inLongBody && isLaterBranch(statement, group)) {
        this.addLandmark({ name: '', line: group.line, end: group.endLine }, statement, parent);
      }
      this.exploreGroup(statement, role, group, parent);
    }
    if (inLongBody && this.grammar.landmarksIn && end - statement.line >= LANDMARK_LINES) {
      for (const part of this.grammar.landmarksIn(statement)) this.addLandmark(part, statement, parent);
    }
    if (end > statement.end) {
      const contents = role === 'member' ? 'closure' : 'block';
      const scope = scopeWithin(contents, statement.scope, parent, isLong(statement.end, end));
      if (scope) this.walk(statement.end + 1, end, this.layout.text.length, scope);
    }
  }

  private exploreGroup(statement: Statement, role: Role, group: Group, parent: Entry | undefined, isOwn = true): void {
    const contents = this.grammar.contents?.(statement, group, role, isOwn) ?? this.plainContents(group, role);
    const scope = contents && scopeWithin(contents, statement.scope, parent, isLong(group.line, group.endLine));
    if (scope) this.walkGroup(group, scope, (inner) => this.exploreGroup(statement, role, inner, parent, false));
  }

  private plainContents(group: Group, role: Role): Contents | undefined {
    const isBrace = this.layout.text.charCodeAt(group.open) === OPEN_BRACE;
    if (role !== 'member' && (isBrace || group.inner || role === 'holder')) return isBrace ? 'block' : 'data';
    return isLong(group.line, group.endLine) ? 'data' : undefined;
  }

  /** Groups that open on the same line as this one come first, then the statements on the lines after them. */
  private walkGroup(group: Group, scope: Scope, visit = (inner: Group): void => this.walkGroup(inner, scope)): void {
    if (this.nesting >= MAX_NESTING) return;
    this.nesting++;
    let line = group.line;
    for (let inner = group.inner; inner && inner.open < group.close; ) {
      visit(inner);
      line = inner.endLine;
      inner = line > inner.line ? this.layout.groups[line] : undefined;
    }
    this.nesting--;
    this.walk(line + 1, group.endLine, group.close, scope);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
