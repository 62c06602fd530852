// Finds the elements of HTML, XML or a component's template, in one pass. It forgives tags that are never closed.
import { matchAt, pastRun } from '../../text/chars.ts';
import { lineAt, type Source } from '../../text/source.ts';

export interface Element {
  /** As written. A Svelte block is an element too, named as `#if` is. */
  readonly tag: string;
  /** The text between the tag's name and its `>`. */
  readonly attributes: string;
  readonly parent: Element | undefined;
  readonly depth: number;
  /** The lines on which its opening tag starts and its closing tag ends. */
  readonly line: number;
  end: number;
  /** The offsets of its contents. */
  readonly from: number;
  to: number;
}

export interface Dialect {
  /** The tags, in lower case, that have no contents, and those whose contents are not markup. */
  readonly empty?: ReadonlySet<string>;
  readonly raw?: ReadonlySet<string>;
  /** For each tag that need not be closed, such as `li`, the tags that end it. */
  readonly endedBy?: ReadonlyMap<string, ReadonlySet<string>>;
  /** Where code may stand: between `{{ }}` in text, between braces in a tag, or between braces anywhere. */
  readonly code?: 'mustaches' | 'attributes' | 'braces';
}

export interface Markup {
  /** In the order of their opening tags. */
  readonly elements: readonly Element[];
  /** Whether a line starts inside a comment, or in other text that is not markup. */
  isHidden(line: number): boolean;
}

/** A closing tag looks this far out for its partner, which keeps the time linear. */
const MAX_UNCLOSED = 64;
const OPENING_TAG = /<([\p{L}_][\p{L}\d_.:-]*)(?=[\s/>])/uy;
const CLOSING_TAG = /<\/([^\s<>]+)\s*>|\{\/(\w+)\}/y;
const BLOCK = /\{(#\w+)/y;
const HIDDEN = /<(?:!--|!\[CDATA\[|\?|%)|\{\{/y;
const HIDDEN_ENDS: Readonly<Record<string, string>> = {
  '<!--': '-->',
  '<![CDATA[': ']]>',
  '<?': '?>',
  '<%': '%>',
  '{{': '}}',
};
const TAG_MARKS = /=\s*(?:"[^"]*"|'[^']*')|[>{]/g;
/** In code: a string, a comment or a brace. An apostrophe after a letter is prose, in markup that the code holds. */
const CODE_MARKS = /"(?:[^"\\\n]|\\.){0,2000}"|(?<!\w)'(?:[^'\\\n]|\\.){0,2000}'|`[^`]*`|(?<![:\\])\/\/.*|[{}]/g;

/** Makes a reader of the first attribute that has one of `names`, which `|` separates. */
export function attribute(names: string): (element: Element) => string | undefined {
  const pattern = new RegExp(`(?:^|\\s)(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"']+))`, 'i');
  return ({ attributes }) => pattern.exec(attributes)?.slice(1).find(Boolean);
}

class Reader {
  readonly elements: Element[] = [];
  readonly hidden: Uint8Array;
  private readonly source: Source;
  private readonly dialect: Dialect;
  private innermost: Element | undefined;
  /** The closing marks that the rest of the text lacks, so that none is searched for twice. */
  private readonly missing = new Set<string>();

  constructor(source: Source, dialect: Dialect) {
    this.source = source;
    this.dialect = dialect;
    this.hidden = new Uint8Array(source.count + 2);
  }

  read(from: number): void {
    const { text } = this.source;
    const prose = this.dialect.code === 'mustaches' || this.dialect.code === 'braces' ? /[^<{]*/y : /[^<]*/y;
    for (let at = pastRun(prose, text, from); at < text.length; at = pastRun(prose, text, at)) at = this.step(at);
    while (this.innermost) this.close(this.innermost, text.length, this.source.count);
  }

  /** Reads what starts at `at`, and returns the offset past it. */
  private step(at: number): number {
    const { text } = this.source;
    const opening = matchAt(OPENING_TAG, text, at);
    if (opening) return this.openTag(opening[1], at);
    const closing = matchAt(CLOSING_TAG, text, at);
    if (closing) return this.closeTag(closing[1] ?? `#${closing[2]}`, at, at + closing[0].length);
    if (text[at] === '{' && this.dialect.code === 'braces') return this.code(at);
    const hidden = matchAt(HIDDEN, text, at)?.[0];
    return hidden ? this.hide(at, this.past(HIDDEN_ENDS[hidden], at + 2) ?? at + 1) : at + 1;
  }

  private past(mark: string, from: number): number | undefined {
    const found = this.missing.has(mark) ? -1 : this.source.text.indexOf(mark, from);
    if (found >= 0) return found + mark.length;
    this.missing.add(mark);
    return undefined;
  }

  private hide(from: number, to: number): number {
    this.hidden.fill(1, lineAt(this.source, from) + 1, lineAt(this.source, to - 1) + 1);
    return to;
  }

  private code(at: number): number {
    const { text } = this.source;
    const end = this.codeEnd(at);
    const block = matchAt(BLOCK, text, at)?.[1];
    if (block) this.open(block, at, text.slice(at + 1 + block.length, end - 1), end);
    return this.hide(at, end);
  }

  private codeEnd(at: number): number {
    const { text } = this.source;
    let depth = 0;
    CODE_MARKS.lastIndex = at;
    for (let mark = !this.missing.has('}') && CODE_MARKS.exec(text); mark; mark = CODE_MARKS.exec(text)) {
      if (mark[0] === '{') depth++;
      else if (mark[0] === '}' && --depth === 0) return CODE_MARKS.lastIndex;
    }
    this.missing.add('}');
    return at + 1;
  }

  /** The offset past the `>` of a tag. */
  private tagEnd(from: number): number {
    const { text } = this.source;
    const hasCode = this.dialect.code === 'attributes' || this.dialect.code === 'braces';
    TAG_MARKS.lastIndex = from;
    for (let mark = TAG_MARKS.exec(text); mark; mark = TAG_MARKS.exec(text)) {
      if (mark[0] === '>') return TAG_MARKS.lastIndex;
      if (mark[0] === '{' && hasCode) TAG_MARKS.lastIndex = this.codeEnd(mark.index);
    }
    return text.length;
  }

  private open(tag: string, at: number, attributes: string, from: number): Element {
    const parent = this.innermost;
    const line = lineAt(this.source, at);
    const element = { tag, attributes, parent, depth: parent ? parent.depth + 1 : 0, line, end: line, from, to: from };
    this.elements.push(element);
    this.innermost = element;
    return element;
  }

  private close(element: Element, to: number, end: number): void {
    element.to = to;
    element.end = Math.max(element.line, end);
    this.innermost = element.parent;
  }

  private openTag(tag: string, at: number): number {
    const { source, dialect } = this;
    const { text } = source;
    const end = this.hide(at, this.tagEnd(at + 1 + tag.length));
    // In a component, `<Link>` is not the element `<link>`.
    const kind = dialect.code ? tag : tag.toLowerCase();
    while (this.innermost && dialect.endedBy?.get(this.innermost.tag.toLowerCase())?.has(kind)) {
      this.close(this.innermost, at, lineAt(source, at) - 1);
    }
    const element = this.open(tag, at, text.slice(at + 1 + tag.length, end - 1), end);
    if (text[end - 2] === '/' || dialect.empty?.has(kind)) this.close(element, end, lineAt(source, end - 1));
    else if (dialect.raw?.has(kind)) return this.hide(at, this.rawEnd(kind, end));
    return end;
  }

  private rawEnd(tag: string, from: number): number {
    const closing = new RegExp(`</${tag}\\s*>`, 'gi');
    closing.lastIndex = from;
    return closing.exec(this.source.text)?.index ?? this.source.text.length;
  }

  /** Closes the nearest open element of this tag, and all those inside it. A tag that closes nothing is ignored. */
  private closeTag(tag: string, at: number, end: number): number {
    let partner = this.innermost;
    for (let steps = 0; partner && partner.tag.toLowerCase() !== tag.toLowerCase(); steps++) {
      partner = steps < MAX_UNCLOSED ? partner.parent : undefined;
    }
    if (!partner) return end;
    while (this.innermost && this.innermost !== partner) this.close(this.innermost, at, lineAt(this.source, at) - 1);
    this.close(partner, at, lineAt(this.source, end - 1));
    return end;
  }
}

/** The markup from the offset `from` on. */
export function markupOf(source: Source, dialect: Dialect, from = 0): Markup {
  const reader = new Reader(source, dialect);
  reader.read(from);
  return { elements: reader.elements, isHidden: (line) => reader.hidden[line] === 1 };
}
