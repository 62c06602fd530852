// src/languages/plain.ts
import { entryAt } from "../skeleton/outline.mjs";
import { matchAt } from "../text/chars.mjs";
var plain = {
  name: "text",
  suffixes: "txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",
  fileNames: "license licence copying notice authors contributors readme changelog changes news",
  outline: () => ({ definitions: [], members: [], imports: [], isCode: () => false })
};
var LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;
var gemLock = {
  name: "gemfile-lock",
  fileNames: "gemfile.lock",
  outline({ text, starts, count }) {
    const definitions = [];
    for (let line = 1; line <= count; line++) {
      const found = matchAt(LOCKED_GEM, text, starts[line]);
      if (found) definitions.push(entryAt(found[1] ?? found[2], found[1] ? 0 : 1, line));
    }
    return { definitions, members: [], imports: [], isCode: () => false };
  }
};
export {
  gemLock,
  plain
};
