// src/outline/markup/page.ts
import { pastRun } from "../../text/chars.mjs";
import { lineAt } from "../../text/source.mjs";
import { words } from "../code/grammar.mjs";
import { LANDMARK_LINES } from "../code/landmarks.mjs";
import { sectionsOf } from "../data/sections.mjs";
import { entryAt, LONG_BODY } from "../outline.mjs";
import { attribute, markupOf } from "./elements.mjs";
var BELOW_HEADINGS = 4;
var MAX_NAME = 200;
var HEADING = /^h[1-6]$/i;
var PARTS = words("title header nav main section article aside footer form dialog table slot");
var NO_TEXT = /(?:\s+|<!--[^>]*>|<[^<>]*>){0,40}/y;
var SCRIPT_TYPE = /^(?:module|text\/babel|(?:text|application)\/(?:x-)?(?:java|ecma|type)script)$/i;
var SCRIPTS = { ts: "typescript", typescript: "typescript", tsx: "tsx" };
var STYLES = new Map([
  ..."css postcss pcss".split(" ").map((lang) => [lang, "css"]),
  ["scss", "scss"],
  ["less", "scss"]
]);
var idOf = attribute("id");
var langOf = attribute("lang");
var typeOf = attribute("type");
var relOf = attribute("rel");
var HTML = {
  empty: words("area base br col embed hr img input link meta param source track wbr"),
  raw: words("script style textarea xmp"),
  endedBy: new Map([
    ["p", words("p h1 h2 h3 h4 h5 h6 div ul ol dl pre table form section")],
    ...["dt", "dd"].map((tag) => [tag, words("dt dd")]),
    ...["td", "th"].map((tag) => [tag, words("td th tr")]),
    ...["li", "tr", "option"].map((tag) => [tag, words(tag)])
  ])
};
function languageIn(element, { script = "javascript" }) {
  const lang = langOf(element)?.toLowerCase();
  if (element.tag.toLowerCase() === "style") return STYLES.get(lang ?? "css");
  if (!SCRIPT_TYPE.test(typeOf(element) ?? "module")) return void 0;
  return lang && Object.hasOwn(SCRIPTS, lang) ? SCRIPTS[lang] : script;
}
function headingOf(source, { tag, from, to, line }) {
  const start = pastRun(NO_TEXT, source.text, from);
  const text = source.text.slice(start, Math.min(to, start + 5 * MAX_NAME));
  const name = text.replace(/<[^<>]*>?/g, "").replace(/\s+/g, " ").trim().slice(0, MAX_NAME);
  return { name, level: Number(tag[1]), line: start < to ? lineAt(source, start) : line };
}
function isLandmark({ tag, line, end }) {
  return end - line >= LANDMARK_LINES || PARTS.has(tag.toLowerCase()) || HEADING.test(tag);
}
function splitsLongElement({ line, end, parent }) {
  const [own, outer] = [end - line, parent ? parent.end - parent.line : 0];
  return outer > LONG_BODY && own >= LANDMARK_LINES && outer - own >= LANDMARK_LINES;
}
function pageOf(source, rules, from = 0) {
  const { elements, isHidden } = markupOf(source, rules.dialect, from);
  const headings = rules.isDocument ? elements.filter(({ tag }) => HEADING.test(tag)) : [];
  const sections = headings.map((heading) => headingOf(source, heading)).sort((a, b) => a.line - b.line);
  const definitions = sectionsOf(sections, source.count);
  const members = [];
  const imports = [];
  const embedded = [];
  const holders = /* @__PURE__ */ new Map();
  for (const element of elements) {
    const { line, end, depth } = element;
    const tag = rules.isDocument ? element.tag.toLowerCase() : element.tag;
    const parent = holders.get(element.parent);
    holders.set(element, parent);
    const add = (list, kind, name, inLongBody = false) => {
      const entry = entryAt(kind, name, { parent, depth, inLongBody }, line, end);
      list.push(entry);
      holders.set(element, entry);
      return entry;
    };
    const isEmpty = element.to === element.from;
    if (tag === "script" && isEmpty || tag === "link" && relOf(element) === "stylesheet") {
      add(imports, "import", "");
    } else if (tag === "script" || tag === "style") {
      add(end > line ? definitions : members, "container", idOf(element) ?? tag);
      const language = languageIn(element, rules);
      const [first, last] = [lineAt(source, element.from), lineAt(source, element.to)];
      if (language)
        embedded.push({
          language,
          text: source.text.slice(element.from, element.to),
          first,
          last,
          depth: Math.max(depth + 1, rules.isDocument ? BELOW_HEADINGS : 0),
          isDetail: tag === "style"
        });
    } else if (tag === "#snippet") {
      add(definitions, "function", /[\w$]+/.exec(element.attributes)?.[0] ?? tag);
    } else if (tag === "template" && depth === 0) {
      add(definitions, "container", idOf(element) ?? tag);
    } else if (depth === 0 && end > line && !HEADING.test(tag)) {
      add(members, "section", idOf(element) ?? tag.replace("#", ""));
    } else if (!rules.isDocument && splitsLongElement(element)) {
      add(definitions, "landmark", idOf(element) ?? tag.replace("#", ""), true);
    } else if (!(rules.isDocument && HEADING.test(tag))) {
      const id = end > line ? idOf(element) : void 0;
      if (id || isLandmark(element)) add(members, "landmark", id ?? tag.replace("#", ""));
    }
  }
  const isCode = (line) => !isHidden(line) && /^\s*(?:<[^!]|\{)/.test(source.line(line));
  return { definitions, members, imports, embedded, isCode };
}
export {
  HTML,
  pageOf
};
