// src/outline/code/walk.ts
import { COMMA, isCloser, matchesAt, OPEN_BRACE } from "../../text/chars.mjs";
import { entryAt, inside, LONG_BODY, TOP_LEVEL } from "../outline.mjs";
import { CODE, DIRECTIVE } from "../scan/layout.mjs";
import { tokenize } from "../scan/tokens.mjs";
import { Blocks } from "./blocks.mjs";
import { directiveAt } from "./directive.mjs";
import {
  STATEMENT
} from "./grammar.mjs";
import { isLaterBranch, isMainBranch, LANDMARK_LINES, rankByLength, stretchEnd } from "./landmarks.mjs";
import { containerScope, kindOf, longBodyScope, scopeOf, scopeWithin } from "./scopes.mjs";
var MAX_NESTING = 48;
var SAMPLE_ROWS = 6;
var PLAIN_ROW = /[\d{"'-][^({>\n]{0,400}\n/y;
var isLong = (first, last) => last - first > LONG_BODY;
function entryOfPart(kind, part, place, within) {
  const line = clamp(part.line, within.line, within.end);
  return entryAt(kind, part.name, place, line, clamp(part.end, line, within.end));
}
var Walker = class {
  constructor(layout, grammar) {
    this.definitions = [];
    this.members = [];
    this.imports = [];
    this.nesting = 0;
    this.accessors = 0;
    this.layout = layout;
    this.grammar = grammar;
    this.blocks = new Blocks(layout, grammar);
    this.walk(1, layout.source.count, layout.text.length, scopeOf("top", "members", TOP_LEVEL));
  }
  /** The statements on lines `first` to `last`, whose text stops at the offset `stop`. */
  walk(first, last, stop, scope) {
    if (this.nesting >= MAX_NESTING) return;
    this.nesting++;
    const { layout, grammar } = this;
    let firstAnnotation = 0;
    let rows = 0;
    for (let line = first; line <= last; line++) {
      if (layout.kinds[line] === DIRECTIVE && scope.kind !== "local") this.addDirective(line, scope);
      if (layout.kinds[line] !== CODE || layout.from[line] >= stop) continue;
      const headEnd = this.headEnd(line, last, scope);
      const hasBlock = grammar.opensBlock?.(layout, line, headEnd) && !this.blocks.isAtMargin(line, scope);
      let end = hasBlock ? layout.blockEnd(headEnd, layout.indents[line], last) : headEnd;
      if (rows >= SAMPLE_ROWS && end === line && this.isPlainRow(line)) continue;
      const tokens = tokenize(layout, line, layout.from[line], Math.min(stop, layout.to[headEnd] || stop));
      if (tokens.length > 0) {
        const statement = { layout, scope, tokens, line, end: headEnd };
        const declaration = grammar.read(statement);
        const { role } = declaration;
        if (role === "annotation") {
          firstAnnotation ||= line;
          end = headEnd;
        } else {
          if (grammar.opening && hasBlock) end = this.blocks.bodyEnd(statement, declaration, end);
          end = clamp(declaration.end ?? end, line, last);
          const isSurplusRow = scope.wants === "rows" && end === line && ++rows > SAMPLE_ROWS;
          this.add(statement, declaration, firstAnnotation || line, end, isSurplusRow);
          firstAnnotation = 0;
          if (role === "holder" && declaration.others) end = this.addOthers(statement, declaration.others, end);
        }
      }
      line = end;
    }
    this.nesting--;
  }
  /** The last line of the statement that starts at `first`, short of any indented block. */
  headEnd(first, limit, scope) {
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
  isPlainRow(line) {
    const { layout } = this;
    return layout.lastChar(line) === COMMA && matchesAt(PLAIN_ROW, layout.text, layout.from[line]);
  }
  addDirective(line, scope) {
    const found = directiveAt(this.layout, line, scope);
    if (found) this[found.list].push(found.entry);
  }
  add(statement, declaration, start, end, isSurplusRow) {
    const { scope } = statement;
    const wantsAny = scope.wants === "entries" || scope.wants === "rows" || scope.inLongBody;
    if (declaration === STATEMENT && end === statement.line && !wantsAny) return;
    const { role, name = "", opener } = declaration;
    const line = clamp(declaration.line ?? 0, statement.line, end);
    const signatureEnd = opener ? this.signatureEnd(opener) : statement.end;
    const entry = entryAt(kindOf(role, scope), name, scope, line, end);
    entry.start = start;
    entry.signatureEnd = clamp(signatureEnd, line, end);
    switch (role) {
      case "import":
        if (scope.kind !== "local") this.imports.push(entry);
        break;
      case "member":
      case "statement":
      case "annotation": {
        const isListed = !isSurplusRow && this.addIfWanted(statement, declaration, entry);
        this.explore(statement, role, end, isListed ? entry : scope.parent);
        break;
      }
      case "accessor":
        this.accessors++;
        break;
      case "action":
        entry.depth++;
        this.definitions.push(entry);
        break;
      case "holder":
        this.addHolder(statement, declaration, entry);
        break;
      case "factory":
        this.addFactory(statement, declaration, entry);
        break;
      case "function":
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
  addOthers(statement, others, firstEnd) {
    let end = firstEnd;
    for (const other of others) {
      const line = clamp(other.line ?? end, end, statement.end);
      end = clamp(other.end ?? line, line, statement.end);
      this.add(statement, other, line, end, false);
    }
    return end;
  }
  addDefinition({ alias }, entry) {
    this.definitions.push(entry);
    if (alias) this.definitions.push(entryAt(entry.kind, alias.text, entry, alias.line, entry.end));
  }
  /** A holder is a container if its body has a definition, and otherwise a member. */
  addHolder(statement, declaration, entry) {
    const { scope } = statement;
    const { opener, keyword, functions } = declaration;
    const found = this.definitions.length + this.accessors;
    if (functions) {
      for (const part of functions) this.definitions.push(entryOfPart("function", part, inside(entry), entry));
    }
    if (opener?.group) {
      const body = scopeOf("top", scope.wants, { ...scope, parent: entry }, keyword);
      this.enter(statement, declaration, entry.end, body);
    } else {
      this.explore(statement, "holder", entry.end, entry);
    }
    if (this.definitions.length + this.accessors > found) {
      entry.kind = "container";
      entry.signatureEnd = entry.line;
      this.definitions.push(entry);
    } else if (keyword) {
      this.addMember(entry);
    } else {
      this.addIfWanted(statement, declaration, entry);
    }
  }
  /** A factory is a container if the object that it returns has a function. Its parameters are not looked into. */
  addFactory(statement, { opener }, entry) {
    const found = this.definitions.push(entry);
    for (const { group } of statement.tokens) {
      if (group && group.close > (opener?.at ?? 0)) this.exploreGroup(statement, "factory", group, entry);
    }
    if (this.definitions.length > found) entry.kind = "container";
  }
  /** Walks the few statements of a short function that the grammar asks for. Its body starts at `first`. */
  walkNested(first, parent, outer) {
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
  signatureEnd({ at, line }) {
    return at === this.layout.from[line] && line > 1 ? this.layout.previousCode(line) : line;
  }
  /** Lists a statement that is no definition, if its scope wants it. Returns whether it did. */
  addIfWanted(statement, { role, isLandmark }, entry) {
    const { scope, line } = statement;
    if (scope.inLongBody) entry.end = stretchEnd(statement, entry.end);
    const length = entry.end - line;
    const isWanted = isLandmark || length >= LANDMARK_LINES || scope.wants === "entries" || scope.wants === "rows" || scope.wants === "members" && (role === "member" || role === "holder") || scope.inLongBody && isMainBranch(statement, entry.end);
    if (!isWanted) return false;
    if (scope.inLongBody) {
      entry.depth += rankByLength(isLandmark ? length + LANDMARK_LINES - 1 : length);
    }
    return this.addMember(entry);
  }
  addLandmark(part, { scope, line, end }, parent) {
    const place = { parent, depth: scope.depth + rankByLength(part.end - part.line), inLongBody: true };
    this.members.push(entryOfPart("landmark", part, place, { line, end }));
  }
  /** A record that opens with a bare bracket is known by its first line with words. Returns whether it has one. */
  addMember(entry) {
    let { line } = entry;
    while (line <= entry.end && !(this.layout.kinds[line] === CODE && this.layout.hasWords(line))) line++;
    if (line > entry.end) return false;
    entry.line = line;
    entry.signatureEnd = line;
    this.members.push(entry);
    return true;
  }
  /** Walks the body of a definition: its brackets, or else the lines under its signature. */
  enter(statement, { opener, secondBody }, end, scope) {
    const { layout } = this;
    const headEnd = statement.end;
    if (opener?.group) this.walkGroup(opener.group, scope);
    if (secondBody) this.walkGroup(secondBody, scope);
    if (end <= headEnd && (!opener || opener.group || opener.text === "{")) return;
    const first = (end > headEnd || !opener ? headEnd : opener.line) + 1;
    const isFlat = layout.indents[layout.nextCode(first, end)] <= layout.indents[statement.line];
    if (!(isFlat && statement.scope.inLongBody)) this.walk(first, end, layout.text.length, scope);
  }
  /** Looks for definitions in a statement that is none itself: in an `if`, an object, or a long callback. */
  explore(statement, role, end, parent) {
    if (end === statement.line) return;
    const { inLongBody } = statement.scope;
    for (const { group } of statement.tokens) {
      if (!group || group.line > end) continue;
      if (inLongBody && isLaterBranch(statement, group)) {
        this.addLandmark({ name: "", line: group.line, end: group.endLine }, statement, parent);
      }
      this.exploreGroup(statement, role, group, parent);
    }
    if (inLongBody && this.grammar.landmarksIn && end - statement.line >= LANDMARK_LINES) {
      for (const part of this.grammar.landmarksIn(statement)) this.addLandmark(part, statement, parent);
    }
    if (end > statement.end) {
      const contents = role === "member" ? "closure" : "block";
      const scope = scopeWithin(contents, statement.scope, parent, isLong(statement.end, end));
      if (scope) this.walk(statement.end + 1, end, this.layout.text.length, scope);
    }
  }
  exploreGroup(statement, role, group, parent, isOwn = true) {
    const contents = this.grammar.contents?.(statement, group, role, isOwn) ?? this.plainContents(group, role);
    const scope = contents && scopeWithin(contents, statement.scope, parent, isLong(group.line, group.endLine));
    if (scope) this.walkGroup(group, scope, (inner) => this.exploreGroup(statement, role, inner, parent, false));
  }
  plainContents(group, role) {
    const isBrace = this.layout.text.charCodeAt(group.open) === OPEN_BRACE;
    if (role !== "member" && (isBrace || group.inner)) return isBrace ? "block" : "data";
    return isLong(group.line, group.endLine) ? "data" : void 0;
  }
  /** Groups that open on the same line as this one come first, then the statements on the lines after them. */
  walkGroup(group, scope, visit = (inner) => this.walkGroup(inner, scope)) {
    if (this.nesting >= MAX_NESTING) return;
    this.nesting++;
    let line = group.line;
    for (let inner = group.inner; inner && inner.open < group.close; ) {
      visit(inner);
      line = inner.endLine;
      inner = line > inner.line ? this.layout.groups[line] : void 0;
    }
    this.nesting--;
    this.walk(line + 1, group.endLine, group.close, scope);
  }
};
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
export {
  Walker
};
