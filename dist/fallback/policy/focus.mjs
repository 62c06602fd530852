// src/policy/focus.ts
var PROMPT_CHARS = 4e3;
var MOST = 12;
var NAME = /(?<![\w$/.])[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*(?![\w$/])/g;
var LOOKS_LIKE_CODE = /[a-z\d][A-Z]|_|[.#:]/;
var PROPER_NAME = /(?<=[a-z] )[A-Z][a-z\d]+(?![\w$/(`]|\.\w)/g;
var QUOTED = /"([^"\n]{8,200})"|\u201c([^\u201d\n]{8,200})\u201d|(?<!\w)'([^'\n]{8,200})'(?!\w)|`([^`\n]{8,200})`/g;
var ERROR_MESSAGE = /^\s*\w*(?:Error|Exception): (.{8,200})$/gm;
var BEFORE_FRAME = /(?:\n\s*at |, line \d+, in )$/;
function namesIn(prompt) {
  return [...prompt.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const next = prompt[index + name.length];
    const isFrame = BEFORE_FRAME.test(prompt.slice(Math.max(0, index - 20), index));
    if (next !== "(" && next !== "`" && !isFrame && !LOOKS_LIKE_CODE.test(name)) return [];
    return /^[a-z]/.test(name) ? [name, name.replace(/^.*[.#:]/, "")] : name;
  });
}
function stringsIn(prompt) {
  const found = [...prompt.matchAll(QUOTED), ...prompt.matchAll(ERROR_MESSAGE)].map(
    ([, ...texts]) => texts.join("").trim()
  );
  return found.filter((text) => /[^\w$./()]/.test(text)).map((text) => text.replace(/^\w*(?:Error|Exception): /, ""));
}
function focusOf({ prompt = "", searched = [] }) {
  const start = prompt.slice(0, PROMPT_CHARS);
  return {
    names: [.../* @__PURE__ */ new Set([...searched, ...namesIn(start), ...start.match(PROPER_NAME) ?? []])].slice(0, MOST),
    strings: stringsIn(start).slice(0, MOST)
  };
}
export {
  focusOf
};
