// src/fold/patterns.ts
function anyOf(patterns, flags = "") {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}
function openingWith(patterns) {
  return new RegExp(`^(?:${anyOf(patterns).source})`);
}
export {
  anyOf,
  openingWith
};
