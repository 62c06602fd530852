// src/node/store.ts
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  unlinkSync,
  writeSync
} from "node:fs";
import { dirname, join } from "node:path";
import { expiryCandidates, STATE_LIFETIME } from "../broker/places.mjs";
import { parseEvents } from "../policy/events.mjs";
import { FEED } from "../text/chars.mjs";
function appendLine(path, value) {
  mkdirSync(dirname(path), { recursive: true, mode: 448 });
  const file = openSync(path, "a+", 384);
  try {
    const { size } = fstatSync(file);
    const last = new Uint8Array([FEED]);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    writeSync(file, `${last[0] === FEED ? "" : "\n"}${JSON.stringify(value)}
`);
  } finally {
    closeSync(file);
  }
}
function readEvents(path) {
  return existsSync(path) ? parseEvents(readFileSync(path, "utf8")) : [];
}
function eventStore(folder) {
  return {
    read: async (name) => readEvents(join(folder, name)),
    async append(name, event) {
      appendLine(join(folder, name), event);
      return readEvents(join(folder, name));
    },
    names: async () => existsSync(folder) ? readdirSync(folder) : []
  };
}
function pruneSome(folder) {
  try {
    for (const name of expiryCandidates(readdirSync(folder))) {
      const modified = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (modified < Date.now() - STATE_LIFETIME) unlinkSync(join(folder, name));
    }
  } catch {
  }
}
export {
  appendLine,
  eventStore,
  pruneSome
};
