// src/fold/prefix.ts
import { openingWith } from "./patterns.mjs";
var PREFIX = openingWith([
  // A time, or the start of a line of syslog.
  /\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?(?: |$)/,
  /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+:(?: |$)/,
  // A number: `#8 1.25`, `[0]`, `12:`, `==4711==`.
  /(?:#\d+ \d+\.\d+|\[\d+\]|\d+:|==\d+==)(?: |$)/,
  // A name: `api-1 |`, `[api]`, `api:test:`, `packages/api test:`.
  /[a-z][\w.-]* +\|(?: |$)/,
  /(?!\S*(?:err|fa[it]|warn|crit|emerg|alert|pass))(?:\[[a-z][\w:-]*\]|[\w@/-]+:[a-z][\w:-]*:)(?: |$)/,
  /[\w@-]+\/[\w/-]+ [a-z][\w:-]*:(?: |$)/
]);
var COLUMNS = /^[^\t]+\t[^\t]+\t/;
function bodyOf(text) {
  const prefix = PREFIX.exec(text) ?? (COLUMNS.test(text) ? PREFIX.exec(text.replace(COLUMNS, "")) : null);
  return prefix ? prefix.input.slice(prefix[0].length) : text;
}
export {
  bodyOf
};
