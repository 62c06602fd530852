// src/hosts/claude/hook/store.ts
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
import { parseEvents } from "../../../policy/memory.mjs";
import { STATE_LIFETIME } from "../../../policy/places.mjs";
import { FEED } from "../../../text/chars.mjs";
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
function pruneBeside(folder, name) {
  const session = name.split("-")[0];
  const others = readdirSync(folder).filter((other) => other !== name);
  if (others.some((other) => other.startsWith(session))) return;
  for (const other of others) {
    try {
      if (statSync(join(folder, other)).mtimeMs < Date.now() - STATE_LIFETIME) unlinkSync(join(folder, other));
    } catch {
    }
  }
}
export {
  appendLine,
  pruneBeside,
  readEvents
};
