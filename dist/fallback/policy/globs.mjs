// src/policy/globs.ts
var PARTS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
function translate(glob) {
  return glob.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g, (part) => {
    if (part.length > 1 && part[0] === "{") return `(?:${part.slice(1, -1).split(",").map(translate).join("|")})`;
    if (part.length > 1 && part[0] === "[")
      return part.replace("!", "^").replace(/\w-\w/g, (range) => range[0] > range[2] ? "" : range);
    return PARTS[part] ?? `\\${part}`;
  });
}
var tidy = (text) => text.normalize().replaceAll("\\", "/");
function matchesGlob(path, glob) {
  const pattern = translate(tidy(glob).replace(/^(?:[.~]?\/)+|\/+$/g, ""));
  return new RegExp(`(?:^|/)${pattern}(?:/|$)`, "is").test(tidy(path));
}
function splitGlobs(text) {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}
export {
  matchesGlob,
  splitGlobs
};
