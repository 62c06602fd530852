// src/outline/scan/lex.ts
import { matchesAt, pastRun, SPACE, TAB } from "../../text/chars.mjs";
import { Brackets } from "./brackets.mjs";
import { CLOSER, Cursor, LITERAL, NO_MATCH, OPENER } from "./cursor.mjs";
import { BLANK, CODE, COMMENT, CONTINUED, DIRECTIVE, INERT, Layout } from "./layout.mjs";
import { lexiconOf } from "./lexicon.mjs";
var TAB_WIDTH = 8;
var INSIDE = { text: CONTINUED, comment: COMMENT, directive: INERT };
var DECLARATION = /(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y;
var Lexer = class {
  constructor(source, syntax, repairs) {
    /** The kind of the lines that lie inside the literal last entered. */
    this.inside = CONTINUED;
    /** The offset up to which the next line is already known to be spaces. */
    this.indentedTo = 0;
    this.layout = new Layout(source, new Cursor(source.text, lexiconOf(syntax)));
    this.brackets = new Brackets(this.layout, repairs);
    this.repairs = repairs;
  }
  run() {
    const { layout, brackets } = this;
    const { text, cursor, kinds, indents, from, to } = layout;
    const { starts, count } = layout.source;
    const { classes, plain } = cursor.lexicon;
    let resume = -1;
    for (let line = 1; line <= count; line++) {
      const start = starts[line];
      const end = starts[line + 1] - 1;
      if (resume > end) {
        kinds[line] = this.inside;
        continue;
      }
      const resumes = resume >= start;
      let at = resumes ? resume : Math.max(start, this.indentedTo);
      let indent = resumes ? 0 : at - start;
      let code = 0;
      for (; at < end; at++) {
        code = text.charCodeAt(at);
        if (code > SPACE) break;
        if (code === SPACE) indent++;
        else if (code === TAB) indent += TAB_WIDTH;
      }
      from[line] = at;
      indents[line] = indent;
      if (at === end) {
        kinds[line] = resumes ? this.inside : BLANK;
        if (resumes) to[line] = resume;
        continue;
      }
      if (!resumes) brackets.indent = indent;
      if ((classes[code] & (LITERAL | CLOSER)) === 0) at = pastRun(plain, text, at);
      if (at > end && !resumes && text.charCodeAt(end - 1) > SPACE) {
        kinds[line] = CODE;
        to[line] = end;
        this.indentedTo = at;
        continue;
      }
      resume = this.scanLine(line, at, resumes && this.inside === CONTINUED ? CONTINUED : CODE);
      if (cursor.damaged && !this.repairs) return layout;
    }
    brackets.endFile();
    return layout;
  }
  /** Scans a line from `first` on. Returns where scanning resumes: past the line's end if a literal goes on. */
  scanLine(line, first, firstKind) {
    const { layout, brackets } = this;
    const { text, cursor } = layout;
    const { classes, plain } = cursor.lexicon;
    const end = layout.source.starts[line + 1] - 1;
    let kind = firstKind;
    let at = first;
    for (; at < end; at = end - at > 2 ? pastRun(plain, text, at + 1) : at + 1) {
      const code = text.charCodeAt(at);
      const role = classes[code];
      if (role & LITERAL) {
        cursor.depth = brackets.depth;
        const literalEnd = cursor.literalEnd(at);
        if (literalEnd !== NO_MATCH) {
          if (cursor.literal?.kind === "directive") {
            kind = DIRECTIVE;
            brackets.unwind(cursor.depth, line - 1);
          }
          if (literalEnd > end) return this.leave(line, kind, at, literalEnd);
          at = literalEnd - 1;
          continue;
        }
      }
      if (role & OPENER) brackets.open(at);
      else if (role & CLOSER) brackets.close(at, code, line);
    }
    this.indentedTo = at;
    this.record(line, kind, cursor.before(end));
    if (!cursor.heredocs) return end;
    this.inside = CONTINUED;
    const bodyEnd = cursor.heredocsEnd(end);
    return bodyEnd < text.length ? bodyEnd : this.repaired(line, bodyEnd);
  }
  /** Finishes a line on which a literal opens at `at` and does not close. */
  leave(line, kind, at, literalEnd) {
    const { cursor } = this.layout;
    this.inside = INSIDE[cursor.literal?.kind ?? "text"];
    this.record(line, kind, this.inside === CONTINUED ? at + 1 : cursor.before(literalEnd));
    return this.repaired(line, literalEnd);
  }
  record(line, kind, codeEnd) {
    const { layout } = this;
    layout.to[line] = codeEnd;
    layout.kinds[line] = kind === CODE && codeEnd <= layout.from[line] ? COMMENT : kind;
    this.brackets.endLine(line);
  }
  /** In a damaged file, a literal stops ahead of the first line that indentation shows to be code again. */
  repaired(line, literalEnd) {
    if (!this.repairs || this.inside === INERT) return literalEnd;
    const { text, source, cursor } = this.layout;
    const depth = this.brackets.indent;
    for (let next = line + 1; next <= source.count && source.starts[next] < literalEnd; next++) {
      let at = source.starts[next];
      let indent = 0;
      for (; text[at] === " " || text[at] === "	"; at++) indent += text[at] === " " ? 1 : TAB_WIDTH;
      if (indent <= depth && (matchesAt(DECLARATION, text, at) || indent < depth && text[at] === "}")) {
        cursor.cutShort(at, literalEnd);
        return source.starts[next] - 1;
      }
    }
    return literalEnd;
  }
};
function lex(source, syntax) {
  const layout = new Lexer(source, syntax, false).run();
  return layout.cursor.damaged ? new Lexer(source, syntax, true).run() : layout;
}
export {
  lex
};
