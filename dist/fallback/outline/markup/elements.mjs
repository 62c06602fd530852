// src/outline/markup/elements.ts
import { matchAt, pastRun } from "../../text/chars.mjs";
import { lineAt } from "../../text/source.mjs";
var MAX_UNCLOSED = 64;
var OPENING_TAG = /<([\p{L}_][\p{L}\d_.:-]*)(?=[\s/>])/uy;
var CLOSING_TAG = /<\/([^\s<>]+)\s*>|\{\/(\w+)\}/y;
var BLOCK = /\{(#\w+)/y;
var HIDDEN = /<(?:!--|!\[CDATA\[|\?|%)|\{\{/y;
var HIDDEN_ENDS = {
  "<!--": "-->",
  "<![CDATA[": "]]>",
  "<?": "?>",
  "<%": "%>",
  "{{": "}}"
};
var TAG_MARKS = /=\s*(?:"[^"]*"|'[^']*')|[>{]/g;
var CODE_MARKS = /"(?:[^"\\\n]|\\.){0,2000}"|(?<!\w)'(?:[^'\\\n]|\\.){0,2000}'|`[^`]*`|(?<![:\\])\/\/.*|[{}]/g;
function attribute(names) {
  const pattern = new RegExp(`(?:^|\\s)(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"']+))`, "i");
  return ({ attributes }) => pattern.exec(attributes)?.slice(1).find(Boolean);
}
var Reader = class {
  constructor(source, dialect) {
    this.elements = [];
    /** The closing marks that the rest of the text lacks, so that none is searched for twice. */
    this.missing = /* @__PURE__ */ new Set();
    this.source = source;
    this.dialect = dialect;
    this.hidden = new Uint8Array(source.count + 2);
  }
  read(from) {
    const { text } = this.source;
    const prose = this.dialect.code === "mustaches" || this.dialect.code === "braces" ? /[^<{]*/y : /[^<]*/y;
    for (let at = pastRun(prose, text, from); at < text.length; at = pastRun(prose, text, at)) at = this.step(at);
    while (this.innermost) this.close(this.innermost, text.length, this.source.count);
  }
  /** Reads what starts at `at`, and returns the offset past it. */
  step(at) {
    const { text } = this.source;
    const opening = matchAt(OPENING_TAG, text, at);
    if (opening) return this.openTag(opening[1], at);
    const closing = matchAt(CLOSING_TAG, text, at);
    if (closing) return this.closeTag(closing[1] ?? `#${closing[2]}`, at, at + closing[0].length);
    if (text[at] === "{" && this.dialect.code === "braces") return this.code(at);
    const hidden = matchAt(HIDDEN, text, at)?.[0];
    return hidden ? this.hide(at, this.past(HIDDEN_ENDS[hidden], at + 2) ?? at + 1) : at + 1;
  }
  past(mark, from) {
    const found = this.missing.has(mark) ? -1 : this.source.text.indexOf(mark, from);
    if (found >= 0) return found + mark.length;
    this.missing.add(mark);
    return void 0;
  }
  hide(from, to) {
    this.hidden.fill(1, lineAt(this.source, from) + 1, lineAt(this.source, to - 1) + 1);
    return to;
  }
  code(at) {
    const { text } = this.source;
    const end = this.codeEnd(at);
    const block = matchAt(BLOCK, text, at)?.[1];
    if (block) this.open(block, at, text.slice(at + 1 + block.length, end - 1), end);
    return this.hide(at, end);
  }
  codeEnd(at) {
    const { text } = this.source;
    let depth = 0;
    CODE_MARKS.lastIndex = at;
    for (let mark = !this.missing.has("}") && CODE_MARKS.exec(text); mark; mark = CODE_MARKS.exec(text)) {
      if (mark[0] === "{") depth++;
      else if (mark[0] === "}" && --depth === 0) return CODE_MARKS.lastIndex;
    }
    this.missing.add("}");
    return at + 1;
  }
  /** The offset past the `>` of a tag. */
  tagEnd(from) {
    const { text } = this.source;
    const hasCode = this.dialect.code === "attributes" || this.dialect.code === "braces";
    TAG_MARKS.lastIndex = from;
    for (let mark = TAG_MARKS.exec(text); mark; mark = TAG_MARKS.exec(text)) {
      if (mark[0] === ">") return TAG_MARKS.lastIndex;
      if (mark[0] === "{" && hasCode) TAG_MARKS.lastIndex = this.codeEnd(mark.index);
    }
    return text.length;
  }
  open(tag, at, attributes, from) {
    const parent = this.innermost;
    const line = lineAt(this.source, at);
    const element = { tag, attributes, parent, depth: parent ? parent.depth + 1 : 0, line, end: line, from, to: from };
    this.elements.push(element);
    this.innermost = element;
    return element;
  }
  close(element, to, end) {
    element.to = to;
    element.end = Math.max(element.line, end);
    this.innermost = element.parent;
  }
  openTag(tag, at) {
    const { source, dialect } = this;
    const { text } = source;
    const end = this.hide(at, this.tagEnd(at + 1 + tag.length));
    const kind = dialect.code ? tag : tag.toLowerCase();
    while (this.innermost && dialect.endedBy?.get(this.innermost.tag.toLowerCase())?.has(kind)) {
      this.close(this.innermost, at, lineAt(source, at) - 1);
    }
    const element = this.open(tag, at, text.slice(at + 1 + tag.length, end - 1), end);
    if (text[end - 2] === "/" || dialect.empty?.has(kind)) this.close(element, end, lineAt(source, end - 1));
    else if (dialect.raw?.has(kind)) return this.hide(at, this.rawEnd(kind, end));
    return end;
  }
  rawEnd(tag, from) {
    const closing = new RegExp(`</${tag}\\s*>`, "gi");
    closing.lastIndex = from;
    return closing.exec(this.source.text)?.index ?? this.source.text.length;
  }
  /** Closes the nearest open element of this tag, and all those inside it. A tag that closes nothing is ignored. */
  closeTag(tag, at, end) {
    let partner = this.innermost;
    for (let steps = 0; partner && partner.tag.toLowerCase() !== tag.toLowerCase(); steps++) {
      partner = steps < MAX_UNCLOSED ? partner.parent : void 0;
    }
    if (!partner) return end;
    while (this.innermost && this.innermost !== partner) this.close(this.innermost, at, lineAt(this.source, at) - 1);
    this.close(partner, at, lineAt(this.source, end - 1));
    return end;
  }
};
function markupOf(source, dialect, from = 0) {
  const reader = new Reader(source, dialect);
  reader.read(from);
  return { elements: reader.elements, isHidden: (line) => reader.hidden[line] === 1 };
}
export {
  attribute,
  markupOf
};
