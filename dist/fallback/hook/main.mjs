var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/text/spans.ts
function joined(spans) {
  const result = [];
  for (const span of spans.toSorted((a, b) => a.first - b.first)) {
    const before = result.at(-1);
    if (!before || span.first > before.last + 1) result.push(span);
    else result[result.length - 1] = { first: before.first, last: Math.max(before.last, span.last) };
  }
  return result;
}
function spansOfLines(lines) {
  return joined(lines.map((line) => ({ first: line, last: line })));
}
function without(span, known) {
  const rest = [];
  let next = span.first;
  for (const { first, last } of known) {
    if (first > span.last) break;
    if (first > next) rest.push({ first: next, last: first - 1 });
    next = Math.max(next, last + 1);
  }
  return next <= span.last ? [...rest, { first: next, last: span.last }] : rest;
}
function lineCount(spans) {
  return spans.reduce((count2, { first, last }) => count2 + last - first + 1, 0);
}
function covers(known, span) {
  return without(span, known).length === 0;
}
var LAST_LINE, EVERY_LINE;
var init_spans = __esm({
  "src/text/spans.ts"() {
    "use strict";
    LAST_LINE = 2 ** 30;
    EVERY_LINE = { first: 1, last: LAST_LINE };
  }
});

// src/ledger/tokens.ts
function estimateTokens(text2) {
  const markers = text2.split("\u22EF").length - 1;
  let [pieces, counted2] = [0, 0];
  for (RUN.lastIndex = 0; RUN.test(text2) && RUN.lastIndex < text2.length; counted2 = RUN.lastIndex) pieces += RUN_LENGTH;
  return pieces + text2.slice(counted2).replace(PIECE, ".").length + markers;
}
var PIECE, RUN_LENGTH, RUN, TOKENS_PER_LINE_NUMBER;
var init_tokens = __esm({
  "src/ledger/tokens.ts"() {
    "use strict";
    PIECE = /[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs;
    RUN_LENGTH = 32;
    RUN = new RegExp(`(?:${PIECE.source}|$){${RUN_LENGTH}}`, "sy");
    TOKENS_PER_LINE_NUMBER = 1.7;
  }
});

// src/ledger/cost.ts
function lastLineUnder({ starts, count: count2 }, { first, last }, caps) {
  let end = Math.min(last, count2, first + caps.lines - 1);
  while (end > first && starts[end + 1] - starts[first] > caps.bytes) end--;
  return end;
}
function readTokens(source, caps, span = EVERY_LINE) {
  const { text: text2, starts } = source;
  const end = lastLineUnder(source, span, caps) + 1;
  const perLine = caps.numbersLines ? TOKENS_PER_LINE_NUMBER : 0;
  let tokens = 0;
  for (let from = span.first; from < end && tokens < caps.tokens; from += LINES_AT_ONCE) {
    const to = Math.min(end, from + LINES_AT_ONCE);
    tokens += (to - from) * perLine + estimateTokens(text2.slice(starts[from], starts[to]));
  }
  return Math.min(caps.tokens, Math.round(tokens));
}
var NO_CAPS, LINES_AT_ONCE;
var init_cost = __esm({
  "src/ledger/cost.ts"() {
    "use strict";
    init_spans();
    init_tokens();
    NO_CAPS = {
      tokens: Infinity,
      lines: Infinity,
      bytes: Infinity,
      refusesBytes: Infinity,
      numbersLines: true
    };
    LINES_AT_ONCE = 500;
  }
});

// src/text/digest.ts
function digest(text2) {
  let high = 2166136261;
  let low = 2654435769;
  for (let at = 0; at < text2.length; at++) {
    high = Math.imul(high ^ text2.charCodeAt(at), 16777619);
    low = Math.imul(low ^ text2.charCodeAt(at), 1540483477) ^ high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
var init_digest = __esm({
  "src/text/digest.ts"() {
    "use strict";
  }
});

// src/text/paths.ts
function segmentsOf(path) {
  return path.split(/[\\/]/).filter(Boolean);
}
function baseName(path) {
  return segmentsOf(path).at(-1) ?? "";
}
function suffixOf(path) {
  const name = baseName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}
function isInside(path, folder) {
  const [inner, root] = [comparable(path), comparable(folder).replace(/[\\/]+$/, "")];
  return inner.startsWith(root) && (inner.length === root.length || "\\/".includes(inner[root.length]));
}
function foldersAbove(path) {
  return [...path.matchAll(/[\\/](?=[^\\/])/g)].map(({ index }) => path.slice(0, index)).reverse();
}
function resolvePath(folder, path) {
  const isDrive = /^[A-Za-z]:/.test(folder) && /^\/[A-Za-z]\//.test(path);
  const whole = isDrive ? `${path[1]}:${path.slice(2)}` : isAbsolute(path) ? path : `${folder}/${path}`;
  const steps = [];
  for (const step of whole.split("/")) {
    if (step === "..") steps.length = Math.max(1, steps.length - 1);
    else if (steps.length === 0 || step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/") || "/";
}
function expandTilde(path, home2) {
  return /^~(?:$|[\\/])/.test(path) ? home2 + path.slice(1) : path;
}
var comparable, isAbsolute;
var init_paths = __esm({
  "src/text/paths.ts"() {
    "use strict";
    comparable = (path) => /^[A-Za-z]:/.test(path) ? path.toLowerCase().replaceAll("\\", "/") : path;
    isAbsolute = (path) => /^(?:[A-Za-z]:)?[\\/]/.test(path);
  }
});

// src/session/places.ts
function expiryCandidates(files) {
  const start = Math.floor(Math.random() * files.length);
  return [...files.slice(start), ...files.slice(0, start)].slice(0, PRUNED_AT_ONCE);
}
function placesIn(environment) {
  const [cache = "", home2] = [environment.XDG_CACHE_HOME, homeIn(environment)];
  if (!isAbsolute(cache) && !home2) throw new Error("neither HOME nor XDG_CACHE_HOME is set");
  const folder = `${isAbsolute(cache) ? cache : `${home2}/.cache`}/context-broker`;
  return {
    ledger: `${folder}/ledger.jsonl`,
    ledgerParts: `${folder}/ledger.d`,
    state: `${folder}/state`,
    choices: `${folder}/choices.json`
  };
}
function isStateOf(name, subject) {
  return name.endsWith(`-${digest(subject)}.jsonl`);
}
function stateName(session, subject) {
  return `${digest(session)}-${digest(subject)}.jsonl`;
}
var STATE_LIFETIME, PRUNED_AT_ONCE, homeIn;
var init_places = __esm({
  "src/session/places.ts"() {
    "use strict";
    init_digest();
    init_paths();
    STATE_LIFETIME = 30 * 24 * 60 * 60 * 1e3;
    PRUNED_AT_ONCE = 200;
    homeIn = ({ HOME, USERPROFILE }) => HOME || USERPROFILE || "";
  }
});

// src/memory/events.ts
function migrated(event) {
  if (event.act === "search") return { ...event, act: "read", spans: [...event.spans, ...event.added], isWhole: false };
  if (event.v !== 1) return event;
  const { act, served } = event;
  if (act === "write") return { ...event, act: "held" };
  if (served) return { ...event, act: "skeleton", served, spans: [] };
  return { ...event, act: "read", spans: act === "range" ? [] : [EVERY_LINE], isWhole: act !== "range" };
}
function eventsIn(rows) {
  return rows.filter((row) => row?.v >= 1 && row.v <= EVENT_FORMAT).map(migrated);
}
var EVENT_FORMAT;
var init_events = __esm({
  "src/memory/events.ts"() {
    "use strict";
    init_spans();
    EVENT_FORMAT = 3;
  }
});

// src/text/format.ts
function grouped(value) {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count2, noun) {
  return `${grouped(count2)} ${noun}${count2 === 1 ? "" : "s"}`;
}
function printable(text2) {
  const controls = /[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;
  return text2.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function rounded(value) {
  return Number(value.toPrecision(2));
}
var init_format = __esm({
  "src/text/format.ts"() {
    "use strict";
  }
});

// src/text/source.ts
function lineAt({ starts, count: count2 }, at) {
  let [low, high] = [1, count2];
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if (starts[middle] <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}
function lineRange(first, last) {
  const lines = [];
  for (let line = first; line <= last; line++) lines.push(line);
  return lines;
}
function digitsOf(value) {
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}
var CARRIAGE_RETURN, Source;
var init_source = __esm({
  "src/text/source.ts"() {
    "use strict";
    CARRIAGE_RETURN = 13;
    Source = class {
      /** `text` has no byte order mark: decoding drops it. */
      constructor(text2) {
        let starts = new Int32Array((text2.length >> 4) + 4);
        let count2 = 0;
        let at = 0;
        for (; at < text2.length; at = text2.indexOf("\n", at) + 1 || text2.length + 1) {
          if (count2 + 3 > starts.length) {
            const grown = new Int32Array(starts.length * 2);
            grown.set(starts);
            starts = grown;
          }
          starts[++count2] = at;
        }
        starts[count2 + 1] = at;
        this.text = text2;
        this.count = count2;
        this.starts = starts;
      }
      /** Where a line's text stops, ahead of its LF or CRLF. */
      end(line) {
        const feed = this.starts[line + 1] - 1;
        return feed - (feed > 0 && this.text.charCodeAt(feed - 1) === CARRIAGE_RETURN ? 1 : 0);
      }
      line(line) {
        return this.text.slice(this.starts[line], this.end(line));
      }
      /**
       * The length of the file as Read prints it, a number and a tab ahead of each line.
       * It counts characters, so that a file's encoding and line endings do not change it.
       */
      printedLength() {
        const { text: text2, starts, count: count2 } = this;
        let length = starts[count2 + 1] + count2 - (text2.endsWith("\r") ? 1 : 0);
        for (let at = text2.indexOf("\r\n"); at >= 0; at = text2.indexOf("\r\n", at + 2)) length--;
        for (let power = 1; power <= count2; power *= 10) length += count2 - power + 1;
        return length;
      }
    };
  }
});

// src/session/files.ts
function stampOf({ kind, size, modified }) {
  return kind === "file" ? { size, modified: Math.floor(modified) } : void 0;
}
function notAFile({ kind }) {
  if (kind === "directory") return { problem: "is a directory" };
  return kind === "other" ? { problem: "is not a regular file (a pipe, a socket or a device)" } : void 0;
}
function unreadable(facts, maxBytes = MAX_FILE_BYTES) {
  if (facts.kind === "missing") return { problem: "does not exist" };
  return notAFile(facts) ?? (facts.size > maxBytes ? overLimit(`${maxBytes / MEGABYTE} MB`) : void 0);
}
function notText(bytes) {
  if (bytes[0] + bytes[1] === 255 + 254) return { problem: "is UTF-16; save it as UTF-8" };
  const hasNul = bytes.subarray(0, PROBE_BYTES).includes(0);
  return hasNul ? { problem: "is binary, or UTF-16 with no byte order mark" } : void 0;
}
function maxLinesIn(maxBytes) {
  return maxBytes / 32;
}
async function loadSource(files, facts, maxBytes = MAX_FILE_BYTES) {
  const { realPath, size } = facts;
  const refusal = unreadable(facts, maxBytes) ?? (size > MEGABYTE ? notText(await files.read(realPath, PROBE_BYTES)) : void 0);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  const source = notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
  const maxLines = maxLinesIn(maxBytes);
  return source instanceof Source && source.count > maxLines ? overLimit(`${grouped(maxLines)} lines`) : source;
}
function once(load2) {
  let value;
  return () => value ??= load2();
}
async function openFile({ files, profile }, path) {
  const facts = await files.stat(path);
  return { ...facts, path, source: once(() => loadSource(files, facts, profile.scanBytes)) };
}
async function sourceOf(file) {
  const source = await file.source();
  return source instanceof Source ? source : void 0;
}
var MEGABYTE, MAX_FILE_BYTES, PROBE_BYTES, isSameStamp, overLimit;
var init_files = __esm({
  "src/session/files.ts"() {
    "use strict";
    init_format();
    init_source();
    MEGABYTE = 1024 * 1024;
    MAX_FILE_BYTES = 64 * MEGABYTE;
    PROBE_BYTES = 8192;
    isSameStamp = (a, b) => a.size === b.size && Math.floor(a.modified) === Math.floor(b.modified);
    overLimit = (limit) => ({ problem: `is over the limit of ${limit}`, isTooLarge: true });
  }
});

// src/memory/memory.ts
function hasChanged({ stamp }, now) {
  return stamp !== void 0 && now !== void 0 && !isSameStamp(stamp, now);
}
function seenSpans(memory, now) {
  return hasChanged(memory, now) ? [] : memory.spans;
}
function isBlind({ hiddenBy, spans }) {
  return hiddenBy !== void 0 && !covers(spans, EVERY_LINE);
}
function afterSeeing(memory, seen, stamp) {
  const spans = joined([...seenSpans(memory, stamp), ...seen]);
  const hadFirstRead = memory.hadFirstRead || covers(spans, EVERY_LINE);
  return { ...memory, spans, stamp, hadFirstRead, wasWarned: memory.wasWarned && !hasChanged(memory, stamp) };
}
function moved(spans, { first, last, shift }, knowsNewLines) {
  const move = (line) => line < LAST_LINE ? line + shift : line;
  const before = spans.filter((span) => span.first < first).map((span) => ({ ...span, last: Math.min(span.last, first - 1) }));
  const after2 = spans.filter((span) => span.last > last).map((span) => ({ first: Math.max(span.first, last + 1) + shift, last: move(span.last) }));
  return joined([...before, ...knowsNewLines ? [{ first, last: last + shift }] : [], ...after2]);
}
function after(memory, event, status) {
  const isSent = status === "sent";
  const isKnown = isSent || status === "pending";
  const { stamp } = event;
  switch (event.act) {
    case "skeleton": {
      const { served, spans } = event;
      const seen = afterSeeing(memory, isSent ? spans : [], stamp);
      const hiddenBy = served.isFold ? void 0 : "skeleton";
      const flags = { hadFirstRead: isKnown, wasWarned: false };
      return { ...seen, ...flags, hiddenBy, served, outcome: "skeleton", lastFollowUp: void 0 };
    }
    case "read": {
      const { spans, isWhole, moment } = event;
      const seen = spans.length > 0 ? afterSeeing(memory, isSent ? spans : [], stamp) : memory;
      const outcome = isWhole || memory.outcome === "whole" ? "whole" : "range";
      return { ...seen, hadFirstRead: seen.hadFirstRead || isWhole && isKnown, outcome, lastFollowUp: moment };
    }
    case "trimmed":
      return isKnown ? memory : { ...memory, hiddenBy: memory.hiddenBy ?? "trim", wasWarned: false };
    case "held":
      return isSent ? { ...memory, wasWarned: true, hadFirstRead: true } : memory;
    case "written":
      return { ...memory, spans: isKnown ? [EVERY_LINE] : [], stamp, hadFirstRead: isKnown, wasWarned: false };
    case "replaced":
      return { ...NO_MEMORY, lostSize: event.lostSize };
    case "moved":
      return { ...NO_MEMORY, hiddenBy: "skeleton" };
    case "edited": {
      const kept = isKnown && covers(memory.spans, EVERY_LINE) ? memory.spans : [];
      return { ...memory, spans: event.replacement ? moved(memory.spans, event.replacement, isKnown) : kept, stamp };
    }
  }
}
function recall(events, statusOf) {
  const writers = /* @__PURE__ */ new Map();
  let memory = NO_MEMORY;
  for (const event of events) {
    const key = `${event.act} ${event.call}`;
    if ((writers.get(key) ?? event.by) !== event.by) continue;
    writers.set(key, event.by);
    memory = after(memory, event, statusOf(event.call));
  }
  return memory;
}
var NO_MEMORY, recallAll;
var init_memory = __esm({
  "src/memory/memory.ts"() {
    "use strict";
    init_files();
    init_spans();
    NO_MEMORY = { spans: [], hadFirstRead: false, wasWarned: false };
    recallAll = (events) => recall(events, () => "sent");
  }
});

// src/session/conversation.ts
var SKELETON_OPENING, STUB_OPENING, SKELETON_HEADS, SAVED_TEXT_NAME, STUB;
var init_conversation = __esm({
  "src/session/conversation.ts"() {
    "use strict";
    SKELETON_OPENING = "This is the skeleton of";
    STUB_OPENING = "[trimmed ";
    SKELETON_HEADS = /^(?:[^\n]{0,80}: )?This is the skeleton of (.{1,4096}?)(?: \([\d,]+ lines?\))?, not a failure/gm;
    SAVED_TEXT_NAME = /\btrim-[a-z\d]{8,9}-\d+\.txt\b/;
    STUB = new RegExp(`\\[trimmed [\\d,]+ \\w+, saved in [^\\n]{1,4096}?${SAVED_TEXT_NAME.source}\\]`);
  }
});

// src/memory/notes.ts
async function notesOf({ logs, call }, act) {
  const rows = await logs.read(stateName(call.session, SUBJECT));
  return rows.filter((row) => row?.act === act);
}
async function addNotes({ logs, call }, notes) {
  const rows = notes.map((note) => ({ v: EVENT_FORMAT, agent: call.agent, ...note }));
  if (rows.length > 0) await logs.append(stateName(call.session, SUBJECT), rows, false).catch(() => {
  });
}
async function tallyOf(context) {
  const notes = await notesOf(context, "read");
  const rereads = notes.filter(({ isWhole }) => isWhole).length;
  return { skeletons: notes.length - rereads, rereads };
}
function listOfTrim(savedText) {
  return stateName(SAVED_TEXT_NAME.exec(savedText)?.[0].replace(/-\d+\.txt$/, "") ?? "", "trim");
}
async function notedFiles(context, from) {
  const notes = await notesOf(context, "hidden");
  return new Set(
    notes.flatMap(({ agent, path }) => from === "any agent" || agent === context.call.agent ? path : [])
  );
}
async function hasInherited(context) {
  const searched = (await notesOf(context, "searched")).find(({ agent }) => agent === context.call.agent);
  if (searched) return searched.hasInherited;
  const [conversation, own] = await Promise.all([
    context.conversation().catch(() => void 0),
    notedFiles(context, "this agent")
  ]);
  const heads = conversation?.resultsWith(SKELETON_OPENING).flatMap((text2) => [...text2.matchAll(SKELETON_HEADS)]) ?? [];
  const stubs = conversation?.resultsWith(STUB_OPENING) ?? [];
  const lists = await Promise.all([...new Set(stubs.map(listOfTrim))].map((name) => context.logs.read(name)));
  const named = [...heads.map(([, path]) => path), ...lists.flat().map(({ path }) => path)];
  const found = await Promise.allSettled(
    [...new Set(named)].map((path) => context.files.stat(resolvePath(context.project, path)))
  );
  const hidden = found.flatMap(
    (each) => each.status === "fulfilled" && !own.has(each.value.realPath) ? { act: "hidden", path: each.value.realPath } : []
  );
  const isFound = hidden.length > 0 || stubs.length > 0;
  await addNotes(context, [...hidden, { act: "searched", hasInherited: isFound }]);
  return isFound;
}
async function hiddenFiles(context, from) {
  await hasInherited(context);
  return [...await notedFiles(context, from)];
}
var SUBJECT;
var init_notes = __esm({
  "src/memory/notes.ts"() {
    "use strict";
    init_conversation();
    init_places();
    init_paths();
    init_events();
    SUBJECT = "rereads";
  }
});

// src/memory/store.ts
async function logOf({ logs, call }, realPath) {
  return eventsIn(await logs.read(stateName(call.session, realPath)));
}
async function eventsOf(context, realPath) {
  const { agent, id } = context.call;
  const own = (await logOf(context, realPath)).filter((event) => event.agent === agent);
  const current = own.findIndex(({ call }) => call === id);
  return current < 0 ? own : own.slice(0, current);
}
async function memoryFrom(context, events) {
  const conversation = events.length > 0 ? await context.conversation().catch(() => void 0) : void 0;
  return conversation ? recall(events, conversation.statusOf) : recallAll(events);
}
async function inheritedEvents(context, realPath) {
  const { call, logs } = context;
  if (!await hasInherited(context)) return [];
  const conversation = await context.conversation();
  const ownName = stateName(call.session, realPath);
  const names = /* @__PURE__ */ new Set([...(await logs.names()).filter((name) => isStateOf(name, realPath)), ownName]);
  const inherited = [];
  for (const name of names) {
    const others = eventsIn(await logs.read(name)).filter(({ agent }) => name !== ownName || agent !== call.agent);
    inherited.push(others.filter((event) => conversation.statusOf(event.call) !== "gone"));
  }
  return inherited.sort((a, b) => Number(b.some(hidesLines)) - Number(a.some(hidesLines))).flat();
}
async function guardedEvents(context, realPath) {
  const own = await eventsOf(context, realPath);
  const all = own.some(hidesLines) ? own : [...await inheritedEvents(context, realPath), ...own];
  return all.some(hidesLines) ? all : [];
}
function remember(context, realPath, change, callId = context.call.id) {
  const { call, logs, writer } = context;
  const event = { v: EVENT_FORMAT, agent: call.agent, call: callId, by: writer, bookmark: call.bookmark, ...change };
  return logs.append(stateName(call.session, realPath), [event], change.act === "skeleton").then(
    () => true,
    () => false
  );
}
async function isFirstWriter(context, realPath) {
  const { call, writer } = context;
  const first = (await logOf(context, realPath)).find((event) => event.call === call.id && event.agent === call.agent);
  return first?.by === writer;
}
var hidesLines;
var init_store = __esm({
  "src/memory/store.ts"() {
    "use strict";
    init_places();
    init_events();
    init_memory();
    init_notes();
    hidesLines = ({ act }) => act === "skeleton" || act === "trimmed" || act === "moved";
  }
});

// src/session/settings.ts
function count(variable, initial, least, meaning) {
  const parse = (text2) => /^\d{1,15}$/.test(text2) && Number(text2) >= least ? Number(text2) : void 0;
  return { variable, meaning, initial, expects: `a whole number from ${least} up`, parse };
}
function parseSwitch(text2) {
  if (/^(1|true)$/i.test(text2)) return true;
  return /^(0|false)$/i.test(text2) ? false : void 0;
}
function toggle(variable, initial, meaning) {
  return { variable, meaning, initial, expects: "1 or 0", parse: parseSwitch };
}
function splitGlobs(text2) {
  return (text2.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}
function readSettings(environment) {
  const problems = [];
  function read21({ variable, initial, expects, parse }) {
    const text2 = environment[variable]?.trim();
    const value = text2 ? parse(text2) : initial;
    const used = initial === void 0 ? "the default" : Number(initial);
    if (text2 && value === void 0)
      problems.push(`${variable}=${JSON.stringify(text2)} is not ${expects}; using ${used}`);
    return value ?? initial;
  }
  const settings = {
    minLines: read21(SETTINGS.minLines),
    maxLines: read21(SETTINGS.maxLines),
    maxBytes: read21(SETTINGS.maxBytes),
    foldCap: read21(SETTINGS.foldCap),
    pass: read21(SETTINGS.pass),
    disabled: read21(SETTINGS.disabled),
    shellReads: read21(SETTINGS.shellReads),
    shellRuns: read21(SETTINGS.shellRuns),
    showsNotes: read21(SETTINGS.showsNotes),
    trims: read21(SETTINGS.trims),
    weighsPrices: SETTINGS.minLines.parse(environment[SETTINGS.minLines.variable]?.trim() ?? "") === void 0
  };
  return { settings, problems };
}
var SETTINGS;
var init_settings = __esm({
  "src/session/settings.ts"() {
    "use strict";
    SETTINGS = {
      minLines: count(
        "CB_MIN_LINES",
        350,
        0,
        "Files of this many lines or fewer pass. If it is set, prices are not weighed."
      ),
      maxLines: count("CB_MAX_SKEL_LINES", 220, 1, "The most lines in a skeleton."),
      maxBytes: count("CB_MAX_SKEL_BYTES", 1e4, 1, "The most bytes in a skeleton."),
      foldCap: count("CB_FOLD_CAP", 300, 1, "The most lines that fold prints. The default holds only for logs."),
      pass: {
        variable: "CB_PASS",
        meaning: "Comma-separated globs of files that always pass.",
        initial: [],
        expects: "globs",
        parse: splitGlobs
      },
      disabled: toggle("CB_DISABLE", false, "1 lets everything pass."),
      shellReads: toggle("CB_SHELL_READS", true, "0 leaves the files that a command prints whole."),
      shellRuns: toggle("CB_SHELL_RUNS", true, "0 leaves an output that is past the host's cap unfolded."),
      showsNotes: toggle("CB_NOTES", true, "0 draws no line under a call whose result was changed."),
      trims: toggle("CB_TRIM", void 0, "1 trims old turns without asking, and 0 never trims.")
    };
  }
});

// src/node/files.ts
import { closeSync, constants, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function readRange(path, offset, length) {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  } finally {
    closeSync(file);
  }
}
function futureRealPath(path) {
  if (existsSync(path) || path === dirname(path)) return realpathSync.native(path);
  return join(futureRealPath(dirname(path)), basename(path));
}
async function statOrMissing(path) {
  return existsSync(path) ? nodeFiles.stat(path) : { realPath: futureRealPath(path), kind: "missing", size: 0, modified: 0 };
}
var nodeFiles;
var init_files2 = __esm({
  "src/node/files.ts"() {
    "use strict";
    nodeFiles = {
      async stat(path) {
        const stats = statSync(path);
        const { size, mtimeMs: modified } = stats;
        if (stats.isFile()) return { realPath: realpathSync.native(path), kind: "file", size, modified };
        return { realPath: path, kind: stats.isDirectory() ? "directory" : "other", size: 0, modified };
      },
      read: async (path, length, offset = 0) => readRange(path, offset, length),
      async list(folder) {
        const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
        return names.flatMap((name) => {
          const stats = statSync(join(folder, name), { throwIfNoEntry: false });
          return stats?.isFile() ? { name, size: stats.size, modified: stats.mtimeMs } : [];
        });
      }
    };
  }
});

// src/text/chars.ts
function isDigit(code2) {
  return code2 >= 48 && code2 <= 57;
}
function isLetter(code2) {
  return (code2 | 32) >= 97 && (code2 | 32) <= 122 || code2 > 191;
}
function isWordChar(code2) {
  return isLetter(code2) || isDigit(code2) || code2 === UNDERSCORE || code2 === DOLLAR;
}
function isCloser(code2) {
  return code2 === CLOSE_BRACE || code2 === CLOSE_PAREN || code2 === CLOSE_BRACKET;
}
function closerOf(opener) {
  return opener === OPEN_PAREN ? CLOSE_PAREN : opener + 2;
}
function hasLetters(text2, from, to) {
  for (let at = from; at < to; at++) if (isLetter(text2.charCodeAt(at))) return true;
  return false;
}
function matchesAt(pattern2, text2, at) {
  pattern2.lastIndex = at;
  return pattern2.test(text2);
}
function pastRun(pattern2, text2, at) {
  return matchesAt(pattern2, text2, at) ? pattern2.lastIndex : at;
}
function escaped(text2) {
  return text2.replace(/\W/g, "\\$&");
}
function matchAt(pattern2, text2, at) {
  pattern2.lastIndex = at;
  return pattern2.exec(text2);
}
var TAB, FEED, SPACE, BANG, DOUBLE_QUOTE, DOLLAR, AMPERSAND, APOSTROPHE, OPEN_PAREN, CLOSE_PAREN, PLUS, COMMA, DASH, DOT, COLON, SEMICOLON, LESS, EQUALS, GREATER, QUESTION, AT, OPEN_BRACKET, BACKSLASH, CLOSE_BRACKET, UNDERSCORE, OPEN_BRACE, BAR, CLOSE_BRACE;
var init_chars = __esm({
  "src/text/chars.ts"() {
    "use strict";
    TAB = 9;
    FEED = 10;
    SPACE = 32;
    BANG = 33;
    DOUBLE_QUOTE = 34;
    DOLLAR = 36;
    AMPERSAND = 38;
    APOSTROPHE = 39;
    OPEN_PAREN = 40;
    CLOSE_PAREN = 41;
    PLUS = 43;
    COMMA = 44;
    DASH = 45;
    DOT = 46;
    COLON = 58;
    SEMICOLON = 59;
    LESS = 60;
    EQUALS = 61;
    GREATER = 62;
    QUESTION = 63;
    AT = 64;
    OPEN_BRACKET = 91;
    BACKSLASH = 92;
    CLOSE_BRACKET = 93;
    UNDERSCORE = 95;
    OPEN_BRACE = 123;
    BAR = 124;
    CLOSE_BRACE = 125;
  }
});

// src/text/json-lines.ts
function parseJsonLines(text2) {
  return text2.split("\n").flatMap((line) => {
    try {
      return line ? [JSON.parse(line)] : [];
    } catch {
      return [];
    }
  });
}
var asJsonLines;
var init_json_lines = __esm({
  "src/text/json-lines.ts"() {
    "use strict";
    asJsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}
`).join("");
  }
});

// src/ledger/prices.ts
function rates(input, cacheRead, write5m, write1h, output) {
  return { input, cacheRead, write5m, write1h, output };
}
function tariffOf(model) {
  const name = nameOf(model);
  return TARIFFS.find(([names]) => names.includes(name))?.[1];
}
function ratesOf(model = "", { contextTokens = 0, isFast, isUsOnly } = {}) {
  const tariff = tariffOf(model) ?? DEFAULT_RATES;
  const { input, cacheRead, write5m, write1h, output, fastMode = 1, longPrompt } = tariff;
  const byLength = longPrompt && contextTokens > longPrompt.overTokens ? longPrompt.factor : 1;
  const factor = byLength * (isFast ? fastMode : 1) * (isUsOnly ? US_ONLY_FACTOR : 1);
  return rates(input * factor, cacheRead * factor, write5m * factor, write1h * factor, output * factor);
}
function pricesAt(usage) {
  const { cacheRead, write5m, write1h, output } = ratesOf(usage.model, usage);
  return {
    token: ((usage.cacheLifetime === "1h" ? write1h : write5m) + cacheRead * USUAL_TURNS_LEFT) / 1e6,
    turn: (cacheRead * (usage.contextTokens || USUAL_CONTEXT_TOKENS) + output * TURN_OUTPUT_TOKENS) / 1e6
  };
}
var DEFAULT_RATES, TARIFFS, US_ONLY_FACTOR, MODEL_NAME, nameOf, USUAL_CONTEXT_TOKENS, USUAL_TURNS_LEFT, TURN_OUTPUT_TOKENS;
var init_prices = __esm({
  "src/ledger/prices.ts"() {
    "use strict";
    DEFAULT_RATES = rates(4, 0.2, 5, 8, 20);
    TARIFFS = [
      [["opus-5-6", "opus-5-5"], { ...DEFAULT_RATES, fastMode: 2 }],
      [["opus-5", "opus-4-8"], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 2 }],
      [["opus-4-7", "opus-4-6"], { ...rates(5, 0.5, 6.25, 10, 25), fastMode: 6 }],
      [["opus-4-5"], rates(5, 0.5, 6.25, 10, 25)],
      [["opus-4-1", "opus-4-0", "opus-4"], rates(15, 1.5, 18.75, 30, 75)],
      [["fable-5-2", "mythos-5-2"], { ...rates(8, 0.2, 10, 16, 40), fastMode: 2 }],
      [["fable-5-1", "mythos-5-1"], rates(10, 0.25, 12.5, 20, 50)],
      [["fable-5", "mythos-5"], rates(10, 1, 12.5, 20, 50)],
      [["sonnet-5-6", "sonnet-5-5"], rates(2, 0.1, 2.5, 4, 10)],
      [["sonnet-5"], rates(2, 0.2, 2.5, 4, 10)],
      [["sonnet-4-6", "sonnet-4-5", "sonnet-4-0", "sonnet-4", "3-7-sonnet", "3-5-sonnet"], rates(3, 0.3, 3.75, 6, 15)],
      [["haiku-5-5"], { ...rates(0.1, 0.01, 0.125, 0.2, 0.5), longPrompt: { overTokens: 1e5, factor: 5 } }],
      [["haiku-4-5"], rates(1, 0.1, 1.25, 2, 5)],
      [["3-5-haiku"], rates(0.8, 0.08, 1, 1.6, 4)]
    ];
    US_ONLY_FACTOR = 1.1;
    MODEL_NAME = /\b3-\d-[a-z]+|\b(?:opus|sonnet|haiku|fable|mythos)(?:-\d\d?\b)+/;
    nameOf = (model) => MODEL_NAME.exec(model.toLowerCase().replaceAll(".", "-"))?.[0] ?? "";
    USUAL_CONTEXT_TOKENS = 65e3;
    USUAL_TURNS_LEFT = 40;
    TURN_OUTPUT_TOKENS = 250;
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped2 = false;
      for (const ch of input) {
        if (escaped2 === true) {
          value += ch;
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped2 = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped2 = false;
      for (const ch of branch) {
        if (escaped2 === true) {
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          escaped2 = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern2, requireEnd = true) => {
      if (pattern2[0] !== "+" && pattern2[0] !== "*" || pattern2[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped2 = false;
      for (let i = 1; i < pattern2.length; i++) {
        const ch = pattern2[i];
        if (escaped2 === true) {
          escaped2 = false;
          continue;
        }
        if (ch === "\\") {
          escaped2 = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern2.length - 1) {
              return;
            }
            return {
              type: pattern2[0],
              body: pattern2.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern2) => {
      let index = 0;
      const chars = [];
      while (index < pattern2.length) {
        const match = parseRepeatedExtglob(pattern2.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern2) => {
      let depth = 0;
      let value = pattern2.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped2 = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped2;
            prev.value = escaped2;
            continue;
          }
          prev.value = `(${capture}${escaped2}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after2 = input[state.index + 4];
            if (after2 && after2 !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern2, options) => {
      if (Array.isArray(pattern2)) return pattern2.map((p) => picomatch2.parse(p, options));
      return parse(pattern2, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants2;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/posix.js
var require_posix = __commonJS({
  "node_modules/picomatch/posix.js"(exports, module) {
    "use strict";
    module.exports = require_picomatch();
  }
});

// src/session/globs.ts
var globs_exports = {};
__export(globs_exports, {
  expandGlob: () => expandGlob,
  matchesGlob: () => matchesGlob
});
function matcherOf(glob, options) {
  const isTooCostly = glob.split("/").some((name) => (name.match(/\*+/g)?.length ?? 0) > MAX_STARS);
  return isTooCostly ? () => false : (0, import_posix.default)(glob, { ...options, noextglob: true, nonegate: true, posix: true });
}
function matchesGlob(path, glob) {
  const trimmed = withSlashes(glob).replace(/^(?:[.~]?\/)+|\/+$/g, "");
  return matcherOf(`**/${trimmed}{,/**}`, { dot: true, nocase: true })(withSlashes(path).replace(/^\/+/, ""));
}
function expandGlob(glob, names) {
  const matches = matcherOf(glob, { dot: false, nocase: false });
  return names.filter((name) => matches(name)).sort();
}
var import_posix, MAX_STARS, withSlashes;
var init_globs = __esm({
  "src/session/globs.ts"() {
    "use strict";
    import_posix = __toESM(require_posix(), 1);
    MAX_STARS = 4;
    withSlashes = (text2) => text2.normalize().replaceAll("\\", "/");
  }
});

// src/session/eligibility.ts
function fromProject(path, project) {
  const [steps, shared] = [segmentsOf(path), segmentsOf(project)];
  const firstOwn = steps.findIndex((step, i) => step !== shared[i]);
  return steps.slice(firstOwn).join("/");
}
async function passGlobFor(path, { settings, project }) {
  if (settings.pass.length === 0) return void 0;
  const { matchesGlob: matchesGlob2 } = await Promise.resolve().then(() => (init_globs(), globs_exports));
  const isRooted = (glob) => glob[0] === "~" || isAbsolute(glob) && segmentsOf(glob)[0] === segmentsOf(path)[0];
  return settings.pass.find((glob) => matchesGlob2(isRooted(glob) ? path : fromProject(path, project), glob));
}
async function exemption(file, rules) {
  if (rules.settings.disabled) return { because: "CB_DISABLE is set" };
  for (const path of /* @__PURE__ */ new Set([file.path, file.realPath])) {
    const glob = await passGlobFor(path, rules);
    if (glob) return { because: `it matches ${glob} in CB_PASS` };
    if (rules.profile.showsItself(path)) return { because: "it is an image, a PDF or a notebook" };
    if (rules.profile.isInstructions(path)) return { because: "it instructs the agent" };
  }
  const unreadable2 = notAFile(file);
  return unreadable2 && { because: `it ${unreadable2.problem}` };
}
var init_eligibility = __esm({
  "src/session/eligibility.ts"() {
    "use strict";
    init_paths();
    init_files();
  }
});

// src/memory/sample.ts
function sampleOf(source) {
  const step = source.count / SAMPLED_LINES;
  return Array.from({ length: SAMPLED_LINES }, (_, i) => digestOf(source, Math.floor(i * step) + 1));
}
async function isAnotherFile({ stamp, served }, file) {
  if (!stamp || isSameStamp(stamp, file)) return false;
  if (Math.abs(file.size - stamp.size) > stamp.size * SIZE_CHANGE) return true;
  const source = await sourceOf(file);
  if (!source || !served?.sample) return false;
  const lines = new Set(Array.from({ length: source.count }, (_, i) => digestOf(source, i + 1)));
  return served.sample.filter((each) => lines.has(each)).length <= SAMPLED_LINES / 2;
}
var SAMPLED_LINES, SIZE_CHANGE, digestOf;
var init_sample = __esm({
  "src/memory/sample.ts"() {
    "use strict";
    init_files();
    init_digest();
    SAMPLED_LINES = 16;
    SIZE_CHANGE = 0.2;
    digestOf = (source, line) => digest(source.line(line).trim()).slice(-4);
  }
});

// src/shrink/split.ts
function capsOf(result, { profile }) {
  if (result.tool === "shell") return SHELL_CAPS;
  return result.isUncapped ? { ...NO_CAPS, numbersLines: profile.readCaps.numbersLines } : profile.readCaps;
}
async function isShort(file, { settings }, lines = Infinity) {
  if (Math.min(file.size, lines) <= settings.minLines) return true;
  return ((await sourceOf(file))?.count ?? Infinity) <= settings.minLines;
}
async function passesUnscanned(file, context, lines) {
  const exempt = await exemption(file, context);
  if (exempt) return exempt;
  if (await isShort(file, context, lines))
    return { because: `it has ${counted(context.settings.minLines, "line")} or fewer (CB_MIN_LINES)` };
  const memory = await memoryFrom(context, await eventsOf(context, file.realPath));
  const isRepeat = memory.hadFirstRead && !await isAnotherFile(memory, file);
  return isRepeat ? { because: "the agent has had its skeleton or all of it" } : void 0;
}
async function mayOutline({ shown, mayUseDisk }, source) {
  if (shown.text === void 0 || !source) return mayUseDisk();
  const [own, theirs] = [tidied(source.text), tidied(shown.text).replace(/^\uFEFF/, "")];
  if (own === theirs) return true;
  const isFirstPage = (shown.spans[0]?.last ?? 0) < (shown.lines ?? Infinity);
  return isFirstPage && own.startsWith(theirs) && mayUseDisk();
}
async function splitRead(result, context) {
  const { file, range, shown } = result;
  if (range || await passesUnscanned(file, context, shown.lines)) return [];
  if (!await mayOutline(result, await sourceOf(file))) return [];
  return [{ kind: "file", file, text: "", caps: shown.spans.length > 0 ? capsOf(result, context) : void 0 }];
}
var SHELL_CAPS, tidied;
var init_split = __esm({
  "src/shrink/split.ts"() {
    "use strict";
    init_cost();
    init_sample();
    init_store();
    init_eligibility();
    init_files();
    init_format();
    SHELL_CAPS = { ...NO_CAPS, numbersLines: false };
    tidied = (text2) => (text2.includes("\r") ? text2.replaceAll("\r", "") : text2).trimEnd();
  }
});

// src/shell/printed.ts
function pastMargin(output, at) {
  MARGIN.lastIndex = at;
  return MARGIN.test(output) ? MARGIN.lastIndex : at;
}
function endOfNumbered(output, at, lines) {
  let next = at;
  for (let i = 0; i < lines.length; i++) {
    if (i > 0) {
      if (output[next] !== "\n") return void 0;
      next = pastMargin(output, next + 1);
    }
    if (!output.startsWith(lines[i], next)) return void 0;
    next += lines[i].length;
  }
  return next;
}
function wholeFileIn(output, source, start = 0) {
  const body = source.text.trim();
  if (body === "" || body.length > output.length) return void 0;
  const withIndent = (at2) => {
    const lineStart = output.lastIndexOf("\n", at2) + 1;
    return /^\s*(?:\d+\t\s*)?$/.test(output.slice(lineStart, at2)) ? lineStart : at2;
  };
  const bare = output.indexOf(body, start);
  if (bare >= 0) return { from: withIndent(bare), to: bare + body.length };
  const lines = body.split("\n");
  let at = output.indexOf(lines[0], start);
  for (let attempt = 0; at >= 0 && attempt < MAX_ATTEMPTS; attempt++, at = output.indexOf(lines[0], at + 1)) {
    const to = endOfNumbered(output, at, lines);
    if (to !== void 0) return { from: withIndent(at), to };
  }
  return void 0;
}
function wholeFileBeside(output, source, taken) {
  for (let start = 0; ; ) {
    const found = wholeFileIn(output, source, start);
    const inTheWay = found && taken.find(({ from, to }) => from < found.to && found.from < to);
    if (!inTheWay) return found;
    if (inTheWay.to <= start) return void 0;
    start = inTheWay.to;
  }
}
function numberedLineIn(printed, source) {
  const [margin = "", digits] = NUMBERED.exec(printed) ?? [];
  const line = Number(digits);
  if (!(line >= 1 && line <= source.count)) return void 0;
  return printed.slice(margin.length).trim() === source.line(line).trim() ? line : void 0;
}
function indexOf(source) {
  const index = /* @__PURE__ */ new Map();
  for (let line = 1; line <= source.count; line++) {
    const text2 = source.line(line).trimEnd();
    const lines = index.get(text2);
    if (lines) lines.push(line);
    else index.set(text2, [line]);
  }
  return index;
}
function runAround(output, at, floor, source, line) {
  const isEqual = (offset) => line + offset >= 1 && line + offset <= source.count && output[at + offset] === source.line(line + offset).trimEnd();
  let [before, after2] = [0, 0];
  while (at - before - 1 > floor && isEqual(-before - 1)) before++;
  while (isEqual(after2 + 1)) after2++;
  return { first: line - before, last: line + after2 };
}
function spansIn(output, source) {
  const spans = [];
  const numbered2 = [];
  let index;
  let floor = -1;
  for (let at = 0; at < output.length; at++) {
    const line = numberedLineIn(`${output[at]} `, source);
    if (line) {
      numbered2.push(line);
      continue;
    }
    index ??= indexOf(source);
    const starts = index.get(output[at]) ?? [];
    if (starts.length === 0 || starts.length > MAX_REPEATS) continue;
    const runs = starts.map((start2) => ({ start: start2, ...runAround(output, at, floor, source, start2) }));
    const [{ start, first, last }] = runs.sort((a, b) => b.last - b.first - (a.last - a.first));
    if (source.starts[last + 1] - source.starts[first] >= RUN_CHARS) spans.push({ first, last });
    at += last - start;
    floor = at;
  }
  return joined([...spans, ...spansOfLines(numbered2)]);
}
var MARGIN, MAX_ATTEMPTS, NUMBERED, RUN_CHARS, MAX_REPEATS;
var init_printed = __esm({
  "src/shell/printed.ts"() {
    "use strict";
    init_spans();
    MARGIN = / *\d+\t| {7}(?=\r?\n)/y;
    MAX_ATTEMPTS = 20;
    NUMBERED = /^(?:\S{1,400}?[:-])??\s{0,9}(\d{1,9})[:\-\t ]/;
    RUN_CHARS = 60;
    MAX_REPEATS = 8;
  }
});

// src/shrink/output.ts
var output_exports = {};
__export(output_exports, {
  printedFiles: () => printedFiles,
  savedOutput: () => savedOutput,
  spansPrinted: () => spansPrinted,
  splitOutput: () => splitOutput
});
async function expanded({ path, isGlob }, { files }) {
  if (!isGlob) return [path];
  const [folder] = foldersAbove(path);
  const [{ expandGlob: expandGlob2 }, entries] = await Promise.all([Promise.resolve().then(() => (init_globs(), globs_exports)), files.list(`${folder}/`)]);
  const names = expandGlob2(
    baseName(path),
    entries.map(({ name }) => name)
  );
  return names.length > 0 ? names.map((name) => `${folder}/${name}`) : [path];
}
async function printedFiles({ prints }, context) {
  const named = prints.slice(0, 2 * MAX_FILES);
  const lists = await Promise.all(named.map((print) => expanded(print, context)));
  const wanted = lists.flatMap((paths2, i) => paths2.map((path) => ({ path, extent: named[i].extent })));
  const paths = [...new Set(wanted.map(({ path }) => path))].slice(0, MAX_FILES);
  const opened = await Promise.all(paths.map((path) => openFile(context, path).catch(() => void 0)));
  const byRealPath = /* @__PURE__ */ new Map();
  const printed = /* @__PURE__ */ new Map();
  let bytesLeft = context.profile.scanBytes;
  for (const { path, extent } of wanted) {
    const found = opened[paths.indexOf(path)];
    if (found?.kind !== "file") continue;
    if (!byRealPath.has(found.realPath) && found.size <= bytesLeft) {
      bytesLeft -= found.size;
      byRealPath.set(found.realPath, found);
    }
    const file = byRealPath.get(found.realPath);
    if (file && EXTENTS.indexOf(extent) >= EXTENTS.indexOf(printed.get(file) ?? "hits")) printed.set(file, extent);
  }
  return printed;
}
async function savedOutput(result, context) {
  if (result.savedAt === void 0 || !await result.mayUseDisk()) return void 0;
  const saved = await openFile(context, result.savedAt);
  if (saved.kind !== "file") return void 0;
  if (saved.size > context.profile.scanBytes) return { saved };
  return { saved, text: new TextDecoder().decode(await context.files.read(saved.realPath, saved.size)).trimEnd() };
}
async function splitOutput(output, wasCut, printed, context) {
  const whole = [...printed].flatMap(
    ([file, extent]) => extent === "whole" && context.settings.shellReads ? file : []
  );
  const places = [];
  for (const file of whole.sort((a, b) => b.size - a.size)) {
    const source = await passesUnscanned(file, context) ? void 0 : await sourceOf(file);
    const stretch = source && wholeFileBeside(output, source, places);
    if (stretch) places.push({ ...stretch, file });
  }
  const parts = [];
  let at = 0;
  for (const { from, to, file } of places.sort((a, b) => a.from - b.from)) {
    parts.push({ kind: "text", text: output.slice(at, from) });
    parts.push({ kind: "file", file, text: output.slice(from, to), caps: wasCut ? void 0 : SHELL_CAPS });
    at = to;
  }
  return [...parts, { kind: "text", text: output.slice(at) }];
}
async function spansPrinted(file, text2, lines) {
  const source = await sourceOf(file);
  if (!source) return [];
  if (wholeFileIn(text2, source)) return [EVERY_LINE];
  return spansIn(lines, source).map((span) => span.last >= source.count ? { ...span, last: LAST_LINE } : span);
}
var MAX_FILES, EXTENTS;
var init_output = __esm({
  "src/shrink/output.ts"() {
    "use strict";
    init_files();
    init_printed();
    init_paths();
    init_spans();
    init_split();
    MAX_FILES = 24;
    EXTENTS = ["hits", "part", "whole"];
  }
});

// src/text/bytes.ts
function byteLength(text2, from = 0, to = text2.length) {
  let bytes = to - from;
  for (let at = pastRun(ASCII, text2, from); at < to; at++) {
    const code2 = text2.charCodeAt(at);
    if (code2 > 127) bytes += code2 < 2048 || code2 >= 55296 && code2 < 57344 ? 1 : 2;
  }
  return bytes;
}
var ASCII;
var init_bytes = __esm({
  "src/text/bytes.ts"() {
    "use strict";
    init_chars();
    ASCII = /[^\n\x80-\uffff]*/y;
  }
});

// src/text/words.ts
function bestOf(kept, length) {
  return kept.find((text2) => text2.length * 2 > length) ?? kept[kept.length - 1];
}
function firstWords(text2, length) {
  const start = text2.slice(0, length + 1);
  return bestOf(
    LAST_BREAKS.map((pattern2) => pattern2.exec(start)?.[0] ?? ""),
    length
  );
}
function lastWords(end) {
  return bestOf(
    BREAKS.map((pattern2) => end.slice(pattern2.exec(end)?.index ?? end.length)),
    end.length
  );
}
var BREAKS, LAST_BREAKS;
var init_words = __esm({
  "src/text/words.ts"() {
    "use strict";
    BREAKS = [/(?<=\},)/, /(?=\s)/, /(?=\s)|(?<=[,;"(){}[\]<>\u3000-\ud7ff\udc00-\udfff])/];
    LAST_BREAKS = BREAKS.map(({ source }) => new RegExp(`^.*(?:${source})(?=.)`, "s"));
  }
});

// src/fold/clip.ts
function copyOf(text2) {
  return ` ${text2}`.slice(1);
}
function isWritten({ text: text2, cut }) {
  return cut > 0 || text2.trim() !== "";
}
function clip(line, length) {
  if (line.text.length <= length) return line;
  const text2 = copyOf(firstWords(line.text, length));
  const end = line.end ?? copyOf(line.text.slice(-END_CHARACTERS));
  return { ...line, text: text2, cut: line.cut + line.text.length - text2.length, end };
}
function clipToBytes(line, bytes) {
  if (line.text.length * 3 <= bytes) return line;
  let start = line.text;
  while (byteLength(start) > bytes) start = start.slice(0, Math.floor(start.length * bytes / byteLength(start)));
  return clip(line, start.length);
}
function withLastWords(line, length) {
  if (line.end === void 0) return line;
  const resumed = lastWords(line.end.slice(-Math.min(line.cut, length)));
  if (resumed.length === line.cut) return { ...line, text: line.text + resumed, cut: 0 };
  return { ...line, cut: line.cut - resumed.trimStart().length, resumed: resumed.trimStart() };
}
var LONGEST_LINE, END_CHARACTERS;
var init_clip = __esm({
  "src/fold/clip.ts"() {
    "use strict";
    init_bytes();
    init_words();
    LONGEST_LINE = 2e3;
    END_CHARACTERS = 200;
  }
});

// src/fold/groups.ts
function countBy(items, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
function interleave(lists) {
  const turns = [];
  for (const list of lists) {
    list.forEach((item, turn) => {
      turns[turn] ??= [];
      turns[turn].push(item);
    });
  }
  return turns.flat();
}
var init_groups = __esm({
  "src/fold/groups.ts"() {
    "use strict";
  }
});

// src/fold/hashes.ts
function mixHash(hash, value) {
  return Math.imul(hash ^ value, 2654435761) ^ hash >>> 15;
}
function quotationEnd(text2, at, quote) {
  const end = text2.indexOf(quote > 255 ? "\u2019" : text2[at], at + 1);
  if (end < 0 || quote === APOSTROPHE) return end;
  const inJson = quote === DOUBLE_QUOTE && (text2.charCodeAt(at - 2) === COLON || text2.startsWith(":", end + 1));
  return inJson ? -1 : end;
}
function isWord(text2, to, length, opening, inner) {
  const all = opening | inner;
  if (all & DIGIT) return (all & ~NOT_HEX) === (UPPER | DIGIT) && opening !== DIGIT && length > 3 && length < 8;
  if (!(all & JOINER) && !(inner & UPPER && all & LOWER)) return length < 6 || (all & NOT_HEX) !== 0;
  return (all & UPPER) !== 0 && (text2.endsWith("Error", to) || text2.endsWith("Exception", to));
}
function isBadStatus(first, length) {
  return first === FIVE && length <= 3 || first === SIX && length === 2;
}
function hashesOf(text2) {
  const classes = CLASSES;
  const end = text2.length;
  let at = 0;
  while (at < end && classes[text2.charCodeAt(at)] === BLANK) at++;
  let template = 1;
  let layout = at + 1;
  let statuses = 0;
  let values = 0;
  let lastPart = 0;
  let lastMark = 0;
  let worded = false;
  let quoting = true;
  while (at < end) {
    const from = at;
    const first = text2.charCodeAt(at++);
    const opening = classes[first];
    if (opening === BLANK) continue;
    let part = first;
    let mark = first;
    if (opening & TOKEN) {
      let inner = 0;
      for (; at < end; at++) {
        const code2 = text2.charCodeAt(at);
        const kind = classes[code2];
        if (!(kind & TOKEN) || code2 === DOT && (at + 1 === end || text2.charCodeAt(at + 1) === SPACE)) break;
        inner |= kind;
        part = Math.imul(part, 31) + code2 | 0;
      }
      if (!((opening | inner) & (LOWER | UPPER | DIGIT))) part = first;
      else if (isWord(text2, at, at - from, opening, inner)) {
        mark = !worded && inner === (UPPER | NOT_HEX) ? part : WORDS;
        worded = true;
      } else {
        if (inner === DIGIT && isBadStatus(first, at - from)) statuses = mixHash(statuses, template);
        const size = at - from === 3 && first === FOUR ? 0 : at - from;
        values = mixHash(values, opening === DIGIT ? size : first + (text2.charCodeAt(from + 1) << 8));
        part = NAME;
        mark = WORDS;
      }
    } else if (opening === QUOTE && quoting && from > 1 && text2.charCodeAt(from - 1) === SPACE) {
      const close = quotationEnd(text2, from, first);
      quoting = close > 0;
      if (quoting) [at, part, mark] = [close + 1, NAME, WORDS];
    }
    if (part !== lastPart) template = mixHash(template, part);
    if (mark !== lastMark) layout = mixHash(layout, mark);
    lastPart = part;
    lastMark = mark;
  }
  return { template, layout, statuses, values };
}
var LOWER, UPPER, DIGIT, JOINER, HYPHEN, NOT_HEX, TOKEN, BLANK, QUOTE, CLASSES, NAME, WORDS, FOUR, FIVE, SIX;
var init_hashes = __esm({
  "src/fold/hashes.ts"() {
    "use strict";
    init_chars();
    LOWER = 1;
    UPPER = 2;
    DIGIT = 4;
    JOINER = 8;
    HYPHEN = 16;
    NOT_HEX = 32;
    TOKEN = 63;
    BLANK = 64;
    QUOTE = 128;
    CLASSES = new Uint8Array(65536).fill(LOWER | NOT_HEX, 216).fill(0, 8192, 11264);
    for (const [characters, kind] of [
      ["abcdef", LOWER],
      ["ghijklmnopqrstuvwxyz", LOWER | NOT_HEX],
      ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", UPPER | NOT_HEX],
      ["0123456789", DIGIT],
      ["_./\\@$", JOINER],
      ["-", HYPHEN],
      [" 	", BLANK],
      ["'\"`\u2018", QUOTE]
    ]) {
      for (const character of characters) CLASSES[character.charCodeAt(0)] = kind;
    }
    NAME = -1;
    WORDS = -2;
    FOUR = 52;
    FIVE = 53;
    SIX = 54;
  }
});

// src/fold/patterns.ts
function anyOf(patterns, flags = "") {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}
function openingWith(patterns) {
  return new RegExp(`^(?:${anyOf(patterns).source})`);
}
var init_patterns = __esm({
  "src/fold/patterns.ts"() {
    "use strict";
  }
});

// src/fold/prefix.ts
function bodyOf(text2) {
  const prefix = PREFIX.exec(text2) ?? (COLUMNS.test(text2) ? PREFIX.exec(text2.replace(COLUMNS, "")) : null);
  return prefix ? prefix.input.slice(prefix[0].length) : text2;
}
var PREFIX, COLUMNS;
var init_prefix = __esm({
  "src/fold/prefix.ts"() {
    "use strict";
    init_patterns();
    PREFIX = openingWith([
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
    COLUMNS = /^[^\t]+\t[^\t]+\t/;
  }
});

// src/fold/line-kind.ts
function failureIn(words2) {
  const title = TITLE_OPENING.test(words2);
  const error = ERROR_OPENING.test(words2) || ERROR.test(words2);
  if (title || TITLE.test(words2))
    return !error && FAILURE_COUNT.test(words2) && !NUMBERED2.test(words2) ? "total" : "title";
  if (error) return WARNING_OPENING.test(words2) ? "warning" : "error";
  return DIAGNOSTIC.test(words2) && !WARNING.test(words2) ? "error" : void 0;
}
function lineKindOf(words2) {
  if (!words2) return "blank";
  if (PASS_OPENING.test(words2)) return "pass";
  if (PASS_ENDING.test(words2) && !TITLE_OPENING.test(words2) && !LABELLED.test(words2)) return "pass";
  if (SOURCE.test(words2)) return "source";
  const failure = failureIn(words2);
  if (failure !== "title" && !LABELLED.test(words2) && FRAME.test(words2)) return "frame";
  if (failure) return failure;
  if (FAILURE_COUNT.test(words2)) return "total";
  if (WARNING.test(words2)) return "warning";
  return TROUBLE_WORD.test(words2) && TROUBLE_WORD.test(words2.replace(NO_FAILURES, "")) ? "suspect" : "plain";
}
function isFailure(kind) {
  return kind === "title" || kind === "error";
}
function reportsFailure(text2) {
  if (PASS_OPENING.test(text2) || !MAY_BE_FAILURE.test(text2)) return false;
  const words2 = bodyOf(text2).trim();
  return failureIn(words2) !== void 0 && isFailure(lineKindOf(words2));
}
var LINE_KINDS, PASS_OPENING, PASS_ENDING, SOURCE, FRAME, FAILURE_COUNT, TITLE_OPENING, TITLE, NUMBERED2, LABELLED, ERROR_OPENING, ERROR, DIAGNOSTIC, MAY_BE_FAILURE, WARNING_OPENING, WARNING, TROUBLE_WORD, NO_FAILURES;
var init_line_kind = __esm({
  "src/fold/line-kind.ts"() {
    "use strict";
    init_patterns();
    init_prefix();
    LINE_KINDS = [
      "blank",
      // A test that passed, was skipped, was expected to fail or has only started, whatever its name holds.
      "pass",
      // Source code that a tool quotes.
      "source",
      "frame",
      // A count of failures.
      "total",
      // Says which thing failed.
      "title",
      // Says what went wrong.
      "error",
      "warning",
      // Has a word of trouble, but so may any name or message.
      "suspect",
      "plain"
    ];
    PASS_OPENING = openingWith([
      /[^\w"'+<>]{0,12}(?:[\u2713\u2714\u221a\u2705\u2193\u25cb\ufe63]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
      /\(pass\)|Start +\d+: |# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[\u2716\u26a0]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/
    ]);
    PASS_ENDING = anyOf([
      /(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[\u2713\u2714]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
      /\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/
    ]);
    SOURCE = /^(?:[>\u276f] *)?\d* *[|\u2502\u2503\u2595](?: |$)|^[\^~]+$/;
    FRAME = anyOf([
      /^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,
      /^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,
      /^(?:#\d* +|from |\u276f |\u203a |--> |\d+: +)\S.*[:(]\d/,
      /^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/
    ]);
    FAILURE_COUNT = anyOf(
      [
        /(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
        /\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/
      ],
      "i"
    );
    TITLE_OPENING = openingWith([
      /[^\w"']{0,12}[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[|# +Failed test\b/,
      /_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/
    ]);
    TITLE = /\bFAIL(?:ED|URE)?\b|(?<!\*)\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [\u2717\u2718] |\(Failed\)$/;
    NUMBERED2 = /^not ok|^\d+\)/;
    LABELLED = /^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/;
    ERROR_OPENING = openingWith([
      /(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|\u2716) |<(?:failure|error)\b|E {2,}\S/,
      /Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/
    ]);
    ERROR = anyOf([
      /\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,
      /(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
      /\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,
      /[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
      /(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,
      /(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/
    ]);
    DIAGNOSTIC = /^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/;
    MAY_BE_FAILURE = /[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/;
    WARNING_OPENING = /^\W?(?:\S+ )?(?:WARN|warning\b)/;
    WARNING = /\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|\u26a0|\((?:warning|info|style)\):/;
    TROUBLE_WORD = anyOf(
      [
        /\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
        /\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,
        /\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
        /\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /
      ],
      "i"
    );
    NO_FAILURES = /\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi;
  }
});

// src/fold/wording.ts
function isLibrary(frame) {
  return LIBRARY.test(frame);
}
function isEvidence(words2) {
  return EVIDENCE.test(words2);
}
function isSummary(words2) {
  return SUMMARY.test(words2);
}
function isSuccess(words2) {
  return /\b(?:pass|succe|ok\b|0 (?:fail|error))/i.test(words2);
}
function isMeasurement(words2) {
  return MEASUREMENT.test(words2);
}
function hasWords(words2) {
  return /[\p{L}\d]/u.test(words2);
}
function isRule(words2) {
  return /^([-=_*~\u2500\u2501\u2550])\1{9,}$/.test(words2);
}
function isFileName(words2) {
  return /^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.test(words2);
}
function hasPlace(words2) {
  return /\w\.[a-z]\w{0,9}(?:[:(]\d|"?,? line \d|:\[\d)/i.test(words2);
}
function fileIn(words2) {
  return isFileName(words2) ? words2 : /(?<!\S)\S{1,300}?\.[a-z]\w*(?=[:(]\d| line \d)/i.exec(words2)?.[0];
}
function isPointer(words2) {
  return /^(?:--> |[\u250c\u256d,][\u2500-])/.test(words2) && hasPlace(words2);
}
function isMention(words2) {
  return /^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(words2);
}
function idsIn(words2) {
  return (words2.match(/[\w-]{6,}/g) ?? []).filter((token) => /\d.*\d/.test(token));
}
function nameIn(title) {
  const name = title.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g, "");
  return /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(name)?.[0] ?? "";
}
var LIBRARY, EVIDENCE, SUMMARY, MEASUREMENT;
var init_wording = __esm({
  "src/fold/wording.ts"() {
    "use strict";
    init_patterns();
    LIBRARY = anyOf([
      /node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
      /\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,
      /^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
      /\b__libc_|\(internal\/|\bext:/
    ]);
    EVIDENCE = anyOf(
      [
        /^(?:[#\u2502] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,
        /\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/
      ],
      "i"
    );
    SUMMARY = anyOf(
      [
        /\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,
        /\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/
      ],
      "i"
    );
    MEASUREMENT = anyOf([
      /[sB]\/(?:op|iter)\b(?!\/)|\b(?:ops?|i)\/[mun]?s(?:ec)?\b|(?:\u00b1|\+\/-|\+- ) *\d| per loop/,
      /\b(?:median|mean|avg|p9\d)[ :=]+\d/,
      /\[[\d.]+ [n\u00b5um]?s [\d.]+ |\d [n\u00b5um]?s {2,}[\d.]+ [n\u00b5um]?s\b|\b[Cc]over\w*:? +[\d.]+%/
    ]);
  }
});

// src/fold/annotate.ts
function read({ number, text: text2, cut, resumed }, index) {
  const body = bodyOf(text2.slice(0, LONGEST_LINE));
  const words2 = body.trim();
  const kind = lineKindOf(words2);
  const { template, layout } = hashesOf(body);
  return {
    number,
    text: text2,
    cut,
    resumed,
    index,
    words: words2,
    indent: body.slice(0, body.length - body.trimStart().length).replaceAll("	", "        ").length,
    // Kinds can differ by a number alone, such as a status of 500.
    template: mixHash(template, LINE_KINDS.indexOf(kind)),
    layout,
    kind,
    occurrences: 0,
    listed: false,
    routine: false,
    inLibrary: kind === "frame" && isLibrary(words2),
    heading: void 0
  };
}
function neighbour(lines, line, step) {
  const next = lines[line.index + step];
  return next?.number === line.number + step ? next : void 0;
}
function awayFromFailures(lines) {
  const near = new Uint8Array(lines.length);
  let last = -Infinity;
  for (const { kind, index } of lines) {
    if (isFailure(kind)) near.fill(1, Math.max(0, index - NEAR.before), index);
    if (isFailure(kind) || kind === "frame" && index - last <= NEAR.after) last = index;
    if (kind === "pass") last = -Infinity;
    if (index - last <= NEAR.after) near[index] = 1;
  }
  return lines.filter(({ index }) => !near[index]);
}
function markRoutine(lines) {
  const templates = countBy(lines, ({ template }) => template);
  const quiet = awayFromFailures(lines);
  const quietTemplates = countBy(quiet, ({ template }) => template);
  const sizes = countBy(quiet, ({ layout }) => layout);
  const varieties = countBy(new Map(quiet.map((line) => [line.template, line])).values(), ({ layout }) => layout);
  for (const line of lines) {
    const variety = varieties.get(line.layout) ?? 0;
    const often = quietTemplates.get(line.template) ?? 0;
    line.occurrences = templates.get(line.template) ?? 0;
    line.listed = variety >= LIST.templates && (sizes.get(line.layout) ?? 0) <= variety * LIST.repeats;
    line.routine = line.listed || often > RARE && often * 2 > line.occurrences;
    if (line.listed && isMention(line.words)) line.kind = "plain";
  }
}
function markLibraryFrames(lines) {
  for (const frame of lines.filter(({ inLibrary }) => inLibrary)) {
    const [above, below] = [neighbour(lines, frame, -1), neighbour(lines, frame, 1)];
    if (below && below.indent > frame.indent && !isFailure(below.kind)) below.inLibrary ||= below.kind !== "frame";
    else if (above && above.indent < frame.indent && /^[\d:\s]*\S+$|\)$/.test(above.words)) {
      above.inLibrary ||= above.kind === "plain" && lines[frame.index + 1]?.indent <= above.indent + 1;
    }
  }
}
function markHeadings(lines) {
  let open2 = [];
  let file;
  let banner;
  for (const line of lines) {
    const above = neighbour(lines, line, -1);
    if (!above) [open2, file] = [[], void 0];
    if (!hasWords(line.words)) continue;
    while ((open2.at(-1)?.indent ?? -1) >= line.indent) open2.pop();
    if (banner && line.number - banner.number > BANNER_LINES) banner = void 0;
    line.heading = (/^(?:line )?\d+[: ]/i.test(line.words) ? file : void 0) ?? open2.at(-1) ?? banner;
    open2.push(line);
    if (isFileName(line.words)) file = line;
    if (above && isRule(above.words) && isRule(lines[line.index + 1]?.words ?? "")) banner = line;
  }
}
function markComplaints(lines) {
  for (const line of lines) {
    const isUnmarked = line.kind === "plain" && !/^(?:note|help)\b/.test(line.words) || line.kind === "suspect";
    if (isUnmarked && isPointer(neighbour(lines, line, 1)?.words ?? "")) line.kind = "warning";
  }
}
function annotate(held) {
  const lines = held.map(read);
  markComplaints(lines);
  markRoutine(lines);
  markLibraryFrames(lines);
  markHeadings(lines);
  return lines;
}
var RARE, LIST, NEAR, BANNER_LINES;
var init_annotate = __esm({
  "src/fold/annotate.ts"() {
    "use strict";
    init_clip();
    init_groups();
    init_hashes();
    init_line_kind();
    init_prefix();
    init_wording();
    RARE = 3;
    LIST = { templates: 12, repeats: 8 };
    NEAR = { before: 2, after: 12 };
    BANNER_LINES = 12;
  }
});

// src/fold/choose.ts
function unbroken(byteLimit, ...parts) {
  return { units: parts.flat(), byteLimit, unbroken: true };
}
function priority(byteLimit, ...parts) {
  return { units: parts.flat(), byteLimit };
}
function choose(lines, priorities, budget) {
  const choice = new Choice(budget, lines.at(-1)?.number ?? 0);
  for (const { units, byteLimit, unbroken: unbroken2 } of priorities) {
    for (const unit of units) if (!choice.add(unit, byteLimit) && unbroken2) break;
  }
  choice.closeGaps(lines);
  return choice.inOrder();
}
var Choice;
var init_choose = __esm({
  "src/fold/choose.ts"() {
    "use strict";
    Choice = class {
      constructor(budget, lineCount2) {
        this.chosen = /* @__PURE__ */ new Map();
        this.lines = 1;
        this.budget = budget;
        this.lineCount = lineCount2;
        this.bytes = budget.markerBytes;
      }
      /** Adds all of a unit's lines if they fit, and returns whether they did. */
      add(unit, byteLimit) {
        let { lines, bytes } = this;
        const added = [];
        for (const line of "number" in unit ? [unit] : unit) {
          if (!this.hides(line.number)) continue;
          const markers = +this.hides(line.number - 1) + +this.hides(line.number + 1) - 1;
          lines += 1 + markers;
          bytes += this.budget.bytesOf(line) + markers * this.budget.markerBytes;
          this.chosen.set(line.number, line);
          added.push(line);
        }
        const fits = lines <= this.budget.lines && bytes <= Math.min(byteLimit, this.budget.bytes);
        if (fits) [this.lines, this.bytes] = [lines, bytes];
        else for (const { number } of added) this.chosen.delete(number);
        return fits;
      }
      /** Shows a line that is alone in its gap, if it is no longer than the marker for it. */
      closeGaps(lines) {
        for (const line of lines) {
          const { number } = line;
          if (this.hides(number) && !this.hides(number - 1) && !this.hides(number + 1)) this.add(line, this.bytes);
        }
      }
      inOrder() {
        return [...this.chosen.values()].sort((a, b) => a.number - b.number);
      }
      hides(number) {
        return number >= 1 && number <= this.lineCount && !this.chosen.has(number);
      }
    };
  }
});

// src/fold/signs.ts
function isStatement(words2) {
  return /[;{(,]$|^(?:\/\/|\/\*|\* |["'`])|^[\w.]+\(|^[\w.]+ = |^(?:raise|throw|return|except|class|echo) /.test(words2);
}
function isEvent(line) {
  return EVENT.test(line);
}
function isDiagnostic(words2) {
  return DIAGNOSTIC2.test(words2);
}
function signOf(line) {
  if (EVENT.test(line)) return /\b(?:ERROR|FATAL|WARN)/.test(line) ? "problem" : "progress";
  const body = bodyOf(line);
  const words2 = body.trim();
  if (DIAGNOSTIC2.test(words2)) return "problem";
  if (PRINTED.test(body) || DIFF_STAT.test(line)) return "printed";
  if (STEP.test(words2) || CLOSING.test(words2) && COUNT.test(words2)) return "progress";
  const kind = lineKindOf(words2);
  if (kind === "pass" && /^[\u2713\u2714\u221a]|^ok \d|^# Subtest/.test(words2)) return "progress";
  if (isStatement(words2)) return "content";
  if (kind === "pass") return TABLE_ROW.test(words2) && !/^ok\s|%\]$|\.\.\./.test(words2) ? "content" : "progress";
  if (kind === "title" || kind === "error" || kind === "frame") return TABLE_ROW.test(words2) ? "content" : "problem";
  if (CODE.test(words2) || LISTING.test(words2) || TABLE_ROW.test(words2)) return "content";
  if (SETTING.test(words2)) return "setting";
  return NAME2.test(body) ? "name" : "unknown";
}
function hasGutter(line) {
  return GUTTER.test(bodyOf(line).trim());
}
function isClosingCount(line) {
  const words2 = bodyOf(line).trim();
  return CLOSING.test(words2) && COUNT.test(words2);
}
var READ_OF_A_LINE, LEVEL, EVENT, STEP, COUNT, CLOSING, GUTTER, DIAGNOSTIC2, PRINTED, CODE, SETTING, DIFF_STAT, LISTING, TABLE_ROW, NAME2;
var init_signs = __esm({
  "src/fold/signs.ts"() {
    "use strict";
    init_line_kind();
    init_patterns();
    init_prefix();
    READ_OF_A_LINE = 300;
    LEVEL = /(?:TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERROR|FATAL|CRITICAL|DBG|INF|WRN|ERR)\b/.source;
    EVENT = openingWith([
      new RegExp(`(?:[\\w.-]+ +\\| +)?\\[?\\d[\\d/.,:T+Z -]{7,40}\\]?[ \\t](?:\\S+ +){0,4}\\[?${LEVEL}`),
      /\[?\d[\d/.,:T+Z -]{7,40}\]? \[?(?:debug|info|notice|warn|error)[\]:]/,
      new RegExp(`\\[?${LEVEL}(?:[\\]:]| +[^ =])`),
      /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+: |[IWEF]\d{4} \d\d:\d\d/,
      /\{(?=.*"(?:level|severity|lvl)":)(?=.*"(?:msg|message|event)":)|(?:time|ts|t)=\S+ (?:level|lvl)=|level=\w+ /,
      /(?:[\d[].{0,80}[ "])?(?:GET|POST|PUT|PATCH|DELETE|HEAD) \/\S* (?:\S+ )?(?:status=)?[1-5]\d\d\b/,
      /#\d+ (?:\[|DONE|CACHED|sha256:|\d+\.\d+ |[a-z]+ing )|Step \d+\/\d+ :| ---> /
    ]);
    STEP = openingWith([
      // What a build or an install says that it is doing.
      /(?:Compiling|Checking|Building|Linking|Generating|Downloading|Fetching|Installing|Collecting|Resolving) \S/,
      /(?:Unpacking|Preparing|Selecting|Setting up|Processing|Updating|Adding|Running|Uninstalling|Using|Creating) \S/,
      /(?:Compiled|Built|Downloaded|Installed|Finished|Fresh|Fetched|Restored|Successfully|Requirement already) \S/,
      /(?:checking|copying|creating|adding|running|compiling|installing|writing|reading|building|byte-compiling) \S/,
      /(?:Receiving|Counting|Compressing|Enumerating) objects|remote: |Progress: |(?:Get|Hit):\d|go: [a-z]+ing |\u27a4 YN/,
      /npm (?:http|info|verb|sill|timing|notice|warn|WARN)|(?:add|\+) \S+[ @=]=?v?\d+\.\d|> Task :|g?make(?:\[\d+\])?: /,
      /\[ *\d+(?:%|\/\d+| of \d+)\] |-- [A-Z][a-z]+(?:ing|ed)? |(?:CC|CXX|LD|AR|CCLD|GEN) +\S+$|libtool: |\u2501+ +\d/,
      /(?:\S*[/-])?(?:cc|gcc|g\+\+|c\+\+|clang(?:\+\+)?|javac|rustc) +-|\S+ +[\d.,]+ ?[kKM]i?B(?: \u2502 gzip|.*\[emitted)/,
      /\S+ [\d.]+ (?:bytes|[KM]iB) \[built\]|\S+ \d+ms(?: \(unchanged\))?$|\[warn\] |\S+ -> \S+\.dll$/,
      // What a test runner prints besides the results of tests.
      /[.sxFES*]{8,}(?: +[[(]?\d.*)?$|\S+\.\w+ [.sxXFE]+ *(?:\[ *\d+%\])?$|\d+\.\.\d+$|TAP version|\? +\S+\s+\[no test/,
      /(?:# |\u2139 )(?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d|duration_ms: \d|\u25b6 /
    ]);
    COUNT = /\d (?:\w+ )?(?:pass(?:ed|ing)|fail(?:ed|ing|ures?)|tests?|examples?|specs?|problems?|errors?)\b/;
    CLOSING = openingWith([/[=\u2716 ]*(?:[A-Z][\w ]{1,12}:? +|test result: \w+\. |OK \()?(?=\d)/]);
    GUTTER = /^(?:[>\u276f] *)?\d* *[|\u2502](?: |$)/;
    DIAGNOSTIC2 = openingWith([
      /[^\s:]+(?::\d+(?::\d+)?(?::| -)|\(\d+,\d+\):) (?:(?:fatal )?error|warning|note|[CWEF]:|[A-Z]{1,4}\d{3,4}\b)/,
      /\d+:\d+ +(?:error|warning|[\u2716\u26a0]) |(?:error|warning)(?:\[[\w-]+\])?: [^'"]|\S+:\d+: \w+Warning: /,
      /console\.(?:log|info|warn|error|debug)$|std(?:out|err) \| |\(node:\d+\) |\^-+\^? \w/
    ]);
    PRINTED = openingWith([
      /diff -|@@ -\d|commit [\da-f]{7}|[\da-f]{7,40} \S|[-dl][-r][-w][-xsS][-r][-w]\S{4,5} |==> .* <==$/,
      // A search hit, or a numbered line.
      /[^\s:./]*[./][^\s:]*[:-]\d+[:-]|[^\s:]*\.[a-z]\w*:(?!:)\S| *\d+\t|\d+[:-](?!\d)/
    ]);
    CODE = anyOf([
      /[;{}[(,]$|^[)\]}]|^(?:\/\/|\/\*|\* |#include|#define|#!|<\/?[a-zA-Z!?]|```|#{2,6} |--?[a-zA-Z][\w-]*[ ,=])/,
      /^(?:import|from|export|const|let|var|def|class|func|fn|pub|package|return|if|elif|for|while) .*[:=("']/,
      /^[\w.$[\]"'-]+ ?[-+:]?= ?\S|^[\w.]+\(.*\)$|^"[^"]*": /
    ]);
    SETTING = /^(?:- )?[\w.-]+:(?: \S+)?$/;
    DIFF_STAT = /^ \S.* \| +(?:\d+ [+-]*$|Bin )/;
    LISTING = /^(?:[ MADRU?]{1,2} |[\u2502\u251c\u2514\u2500 ]+|\d+\S?\s+|modified: +)?[\w@.~/-]*[./][\w@./-]+:?$/;
    TABLE_ROW = /\|.*\||\u2502.*\u2502|\t.*\t|,\S*,\S*,|\S {2,}\S+ {2,}\S+ {2,}\S/;
    NAME2 = /^\s+[\p{L}#.][^=;{}]*$/u;
  }
});

// src/fold/terminal.ts
function withoutEscapes(text2) {
  return text2.includes("\x1B") ? text2.replace(ESCAPES, "") : text2;
}
function lastRedraw(line) {
  return line.trimEnd().lastIndexOf("\r") + 1;
}
function visibleText(line) {
  const first = line.indexOf("\r");
  if (first < 0) return line;
  if (first === line.length - 1) return line.slice(0, first);
  const start = lastRedraw(line);
  const end = line.indexOf("\r", start);
  return line.slice(start, end < 0 ? line.length : end);
}
function eachVisibleLine(raw, visit) {
  const plain = withoutEscapes(raw === "" || raw.endsWith("\n") ? raw : `${raw}
`);
  for (let from = 0, feed = plain.indexOf("\n"); feed >= 0; from = feed + 1, feed = plain.indexOf("\n", from)) {
    visit(visibleText(plain.slice(from, feed)));
  }
}
function clipped(text2) {
  return clip({ text: text2, cut: 0 }, LONGEST_HELD);
}
var LONGEST_HELD, LONGEST_PENDING, ESCAPES, Terminal;
var init_terminal = __esm({
  "src/fold/terminal.ts"() {
    "use strict";
    init_clip();
    LONGEST_HELD = 32e3;
    LONGEST_PENDING = 2 * LONGEST_HELD;
    ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
    Terminal = class {
      constructor(visit) {
        this.pending = "";
        this.visit = visit;
      }
      write(text2) {
        const [first, last] = [text2.indexOf("\n"), text2.lastIndexOf("\n")];
        if (first >= 0) {
          this.finish(this.pending + text2.slice(0, first));
          eachVisibleLine(text2.slice(first + 1, last + 1), (line) => this.visit(clipped(line)));
        }
        this.pending += text2.slice(last + 1);
        if (this.pending.length > LONGEST_PENDING) this.trimPending();
      }
      /** Returns whether the last line lacked its line feed. */
      end() {
        const unfinished = this.pending !== "" || this.overflow !== void 0;
        if (unfinished) this.finish(this.pending);
        return unfinished;
      }
      finish(raw) {
        const line = this.continuedBy(raw);
        this.pending = "";
        this.overflow = void 0;
        this.visit(line);
      }
      /** Holds back an escape that may be unfinished, and a carriage return that a redraw may follow. */
      trimPending() {
        const recent = this.pending.slice(-LONGEST_LINE);
        const unfinished = recent.includes("\x1B") ? recent.slice(recent.lastIndexOf("\x1B")) : "";
        const done = this.pending.slice(0, this.pending.length - unfinished.length);
        const plain = withoutEscapes(done);
        this.overflow = this.continuedBy(plain);
        this.pending = (plain.includes("\r", plain.trimEnd().length) ? "\r" : "") + copyOf(unfinished);
      }
      continuedBy(raw) {
        const plain = withoutEscapes(raw);
        const visible = visibleText(plain);
        if (!this.overflow || lastRedraw(plain) > 0) return clipped(visible);
        const { text: text2, cut, end } = this.overflow;
        if (cut === 0) return clipped(text2 + visible);
        return { text: text2, cut: cut + visible.length, end: copyOf((end + visible).slice(-END_CHARACTERS)) };
      }
    };
  }
});

// src/fold/classify.ts
var classify_exports = {};
__export(classify_exports, {
  isMostlyLog: () => isMostlyLog,
  isRunLog: () => isRunLog,
  linesAroundRun: () => linesAroundRun
});
function sampleOf2(text2) {
  const { start, end, windows, window } = SAMPLE;
  if (text2.length <= start + end + windows * window) return [text2];
  const step = (text2.length - start - end) / windows;
  const starts = Array.from({ length: windows }, (_, i) => start + Math.floor(i * step));
  const later = [...starts.map((at) => text2.slice(at, at + window)), text2.slice(-end)];
  return [text2.slice(0, start), ...later.map((piece) => piece.slice(piece.indexOf("\n") + 1))];
}
function linesOf(text2) {
  const lines = [];
  eachVisibleLine(text2, (line) => {
    if (hasWords(line) || /^[[\]{}]/.test(line)) lines.push(line.slice(0, READ_OF_A_LINE));
  });
  return lines;
}
function isOfRun(sign) {
  return sign === "progress" || sign === "problem";
}
function countLines(lines, hasBareNames, mayStartInProblem) {
  const counts = { run: 0, other: 0, trailing: 0 };
  let quotable = mayStartInProblem ? { ...AFTER_PROBLEM } : void 0;
  let allowed = { ...MAX_BETWEEN };
  for (const line of lines) {
    const sign = signOf(line);
    const isRun = isOfRun(sign) || sign === "name" && hasBareNames;
    counts.run += +isRun;
    counts.trailing = isRun ? 0 : counts.trailing + 1;
    if (isOfRun(sign)) {
      quotable = sign === "problem" ? { ...AFTER_PROBLEM } : void 0;
      allowed = { ...MAX_BETWEEN };
    } else if (isRun) allowed.all = MAX_BETWEEN.all;
    else if (!quotable || !isQuoted(line, sign, quotable)) {
      counts.other++;
      if (sign === "content") quotable = void 0;
      if (--allowed.all < 0 || sign in allowed && --allowed[sign] < 0) return void 0;
    }
  }
  return counts;
}
function isQuoted(line, sign, quotable) {
  if (--quotable.lines < 0) return false;
  if (hasGutter(line)) return true;
  return /^[\s>]|^E /.test(bodyOf(line)) && (sign !== "content" || --quotable.content >= 0) && sign !== "printed";
}
function isRunLog(text2) {
  const end = text2.slice(-END_CHARACTERS2);
  const hasBareNames = !PASS_MARK.test(end) && linesOf(end).slice(-CLOSING_LINES).some(isClosingCount);
  let [run2, other, trailing] = [0, 0, 0];
  for (const [index, piece] of sampleOf2(text2).entries()) {
    const counts = countLines(linesOf(piece), hasBareNames, index > 0);
    if (!counts) return false;
    [run2, other, trailing] = [run2 + counts.run, other + counts.other, counts.trailing];
  }
  return run2 >= MIN_RUN_LINES && run2 * 2 > other && trailing <= MAX_BETWEEN.all;
}
function linesAroundRun(lines) {
  const written = lines.filter(({ text: text2 }) => hasWords(text2));
  return [written.slice(0, MAX_BETWEEN.all + 1), written.slice(-MAX_BETWEEN.all - 1).reverse()].flatMap((end) => {
    const first = end.findIndex(({ text: text2 }) => isOfRun(signOf(text2.slice(0, READ_OF_A_LINE))));
    return end.slice(0, Math.max(first, 0));
  });
}
function distinct(lines, hash) {
  return new Set(lines.map((line) => hashesOf(line)[hash])).size;
}
function areMessages(lines) {
  const sentences = lines.filter((line) => /\S\s+\S+\s+\S/.test(line));
  return sentences.length > LONGEST_LIST && distinct(sentences, "template") * 2 < sentences.length;
}
function isSentence(line) {
  return new RegExp("(?:^| )\\p{L}+[:,]? (?:.* )?\\p{L}+(?:[:,.]? |\\.*$)", "u").test(line) && !/\S(?: {2}|\t)/.test(line) && !isMeasurement(line);
}
function areResults(rows, lines) {
  const verdict = lines.slice(-AFTER_PROBLEM.lines).find((line) => isClosingCount(line) && VERDICT.test(line));
  const tests = Number(/\d+(?= [a-z])/.exec(verdict ?? "")?.[0]);
  return rows.length > tests * 0.9 && rows.length < tests * 2;
}
function isAllAnswer(lines, rows, problems) {
  if (rows.length * 2 <= lines.length || areResults(rows, lines)) return false;
  const sentences = rows.filter(isSentence);
  const routine = areMessages(sentences) ? sentences.length : 0;
  const layouts = countBy(rows, (line) => hashesOf(line).layout);
  const hasFailed = problems.some(
    (line) => isFailure(lineKindOf(bodyOf(line).trim())) && (layouts.get(hashesOf(line).layout) ?? 0) * 10 < rows.length
  );
  return !hasFailed && (rows.length - routine) * 2 > lines.length;
}
function isMostlyLog(held) {
  const lines = held.filter((_, at) => at < LINES_AT_EACH_END || at >= held.length - LINES_AT_EACH_END).map(({ text: text2 }) => text2.slice(0, READ_OF_A_LINE)).filter(hasWords);
  const hasCount = lines.slice(-AFTER_PROBLEM.lines).some(isClosingCount);
  let [run2, quoted2, content, quotable] = [0, 0, 0, 0];
  const [rows, problems] = [[], []];
  for (const line of lines) {
    const sign = signOf(line);
    if (sign === "problem") problems.push(line);
    else if (sign !== "progress" && !hasGutter(line) && bodyOf(line) === line) rows.push(line);
    if (isOfRun(sign)) quotable = sign === "problem" ? AFTER_PROBLEM.lines : 0;
    if (isOfRun(sign) || sign === "name" && hasCount) run2++;
    else if (quotable-- > 0) quoted2++;
    else if (/^(?:@@ -\d|commit [\da-f]{40})/.test(line)) return false;
    else if (sign !== "name" && sign !== "unknown") content++;
  }
  if (isAllAnswer(lines, rows, problems)) return false;
  const unknown = lines.length - run2 - quoted2 - content;
  if (!hasCount && run2 * 3 < lines.length && OPENS_SOURCE.test(lines[0])) return false;
  const endsAsRun = hasCount || lines.slice(-AFTER_PROBLEM.lines).some((line) => signOf(line) === "problem");
  if (endsAsRun && lines.length > LONGEST_LIST && distinct(lines, "layout") * 10 < lines.length) return true;
  if (content > run2 + quoted2 && content * 2 > unknown) return false;
  if (run2 * 10 > lines.length || hasCount && run2 > 0) return true;
  const hasPrefixes = lines.filter((line) => bodyOf(line) !== line).length * 2 > lines.length;
  return areMessages(lines) && (run2 > 0 || hasPrefixes || held.some(({ text: text2 }) => mayReportTrouble(text2)));
}
function mayReportTrouble(line) {
  return /^(?:title|error|warning|suspect)$/.test(lineKindOf(bodyOf(line.slice(0, READ_OF_A_LINE)).trim()));
}
var SAMPLE, MAX_BETWEEN, AFTER_PROBLEM, MIN_RUN_LINES, END_CHARACTERS2, CLOSING_LINES, PASS_MARK, VERDICT, OPENS_SOURCE, LINES_AT_EACH_END, LONGEST_LIST;
var init_classify = __esm({
  "src/fold/classify.ts"() {
    "use strict";
    init_groups();
    init_hashes();
    init_line_kind();
    init_prefix();
    init_signs();
    init_terminal();
    init_wording();
    SAMPLE = { start: 32e3, end: 16e3, windows: 4, window: 4e3 };
    MAX_BETWEEN = { printed: 0, content: 2, setting: 5, all: 12 };
    AFTER_PROBLEM = { lines: 40, content: 12 };
    MIN_RUN_LINES = 5;
    END_CHARACTERS2 = 4e3;
    CLOSING_LINES = 20;
    PASS_MARK = /[\u2713\u2714\u221a]|\bok\b|\bPASS/;
    VERDICT = /pass|fail|error|assertion|\bOK\b/i;
    OPENS_SOURCE = /^(?:#[! ]|\/[/*]|"""|--|(?:import|from|package) )/;
    LINES_AT_EACH_END = 1e3;
    LONGEST_LIST = 130;
  }
});

// src/fold/markers.ts
function countedAs(noun, lines) {
  return lines.map((line) => ({ line, noun }));
}
function renderLine({ text: text2, cut, resumed }) {
  return cut ? `${text2} \u22EF +${cut} chars${resumed ? ` \u22EF ${resumed}` : ""}
` : `${text2}
`;
}
function renderGap(lineCount2, note = "") {
  return lineCount2 ? `\u22EF ${lineCount2} line${lineCount2 === 1 ? "" : "s"}${note}
` : "";
}
function noteOn(hidden, shown, isExact) {
  const notes = groupBy(hidden, ({ noun }) => noun).map((alike) => {
    const areShown = alike.every(({ example }) => example && shown.has(example.number));
    const noun = `${alike[0].noun}${alike.length === 1 ? "" : "s"}`;
    return `${isExact ? "" : "at least "}${alike.length} more ${noun}${areShown ? " like those shown" : ""}`;
  });
  return notes.length > 0 ? `, with ${notes.join(", ")}` : "";
}
function renderFold(held, chosen, counted2) {
  const shown = new Set(chosen.map(({ number }) => number));
  const uncovered = counted2.filter(({ twins }) => !twins?.some(({ number }) => shown.has(number)));
  const countedAt = new Map(uncovered.map((item) => [item.line.number, item]));
  let output = "";
  let last = 0;
  let gap = [];
  const markerUpTo = (number) => {
    const hidden = gap.flatMap((line) => countedAt.get(line.number) ?? []);
    return renderGap(number - last, noteOn(hidden, shown, gap.length === number - last));
  };
  for (const line of held) {
    if (shown.has(line.number)) {
      output += markerUpTo(line.number - 1) + renderLine(line);
      [last, gap] = [line.number, []];
    } else gap.push(line);
  }
  return output + markerUpTo(held.at(-1)?.number ?? 0);
}
var init_markers = __esm({
  "src/fold/markers.ts"() {
    "use strict";
    init_groups();
  }
});

// src/fold/outliers.ts
function sizeOf(cells) {
  return cells.reduce((sum, { lines }) => sum + lines.length, 0);
}
function rareCells(column, traitOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const cell of column) {
    const trait = traitOf(cell);
    if (trait !== void 0 && !groups.get(trait)?.push(cell)) groups.set(trait, [cell]);
    if (groups.size > MAX_VALUES) return [];
  }
  const count2 = [...groups.values()].reduce((sum, cells) => sum + sizeOf(cells), 0);
  const most = Math.ceil(count2 * RARE_SHARE);
  const rare = [...groups.values()].filter((cells) => sizeOf(cells) <= most).flat();
  return count2 >= MIN_LINES && sizeOf(rare) <= most * 2 ? rare : [];
}
function farCells(column, leastRange) {
  const cells = column.filter(({ quantity }) => quantity);
  const sorted = new Float64Array(sizeOf(cells));
  if (sorted.length < MIN_LINES) return [];
  let filled = 0;
  for (const { quantity, lines } of cells) {
    sorted.fill(Number(quantity?.[1]), filled, filled + lines.length);
    filled += lines.length;
  }
  sorted.sort();
  const most = Math.ceil(filled * RARE_SHARE);
  const range = Math.max(sorted[filled - 1 - most] - sorted[most], leastRange);
  const isGap = (inner, outer) => Math.abs(outer - inner) > Math.max(range * GAP.ranges, Math.abs(inner) / 2);
  let [low, high] = [-Infinity, Infinity];
  for (let at = 0; at < most; at++) {
    const [least, next] = [sorted[at], sorted[at + 1]];
    const isSmall = next > Math.max(least, 1, leastRange) * GAP.ratio || least < 0 && next >= 0;
    if (isSmall || isGap(next, least)) low = least;
    if (isGap(sorted[filled - 2 - at], sorted[filled - 1 - at])) high = sorted[filled - 1 - at];
  }
  return cells.filter(({ quantity }) => Number(quantity?.[1]) <= low || Number(quantity?.[1]) >= high);
}
function oddCells(column) {
  const parts = new Map(column.filter(({ quantity }) => !quantity).map((cell) => [cell, cell.text.split(JOINERS)]));
  const partAt = (at) => (cell) => parts.get(cell)?.at(at)?.replace(/^\D*\d.*/, "0");
  return [
    ...farCells(column, 0),
    // A whole number may be a status. Of a measure, only the unit can be rare.
    ...rareCells(column, ({ text: text2, quantity }) => quantity && /\D/.test(text2) ? quantity[2] : text2),
    ...Array.from({ length: parts.size && COMPARED.parts + 1 }, (_, at) => rareCells(column, partAt(at - 1))).flat()
  ];
}
function outliersAmong(alike) {
  const rows = alike.map(({ words: words2 }) => words2.slice(0, COMPARED.characters).replace(IGNORED, "").match(FIELDS) ?? []);
  const areUneven = rows.some(({ length }) => length !== rows[0].length);
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const isPass = alike[0].kind === "pass";
  const found = [];
  for (let at = areUneven || isPass ? -COMPARED.last : 0; at < Math.min(widest, isPass ? 0 : COMPARED.first); at++) {
    if (rows.every((fields) => fields.at(at) === rows[0].at(at))) continue;
    const cells = /* @__PURE__ */ new Map();
    rows.forEach((fields, row) => {
      const text2 = fields.at(at);
      if (text2 === void 0 || cells.get(text2)?.lines.push(alike[row])) return;
      cells.set(text2, { text: text2, lines: [alike[row]], quantity: QUANTITY.exec(text2) });
    });
    const odd = isPass ? farCells([...cells.values()], SHORT_TIME) : oddCells([...cells.values()]);
    found.push(interleave(odd.map(({ lines }) => lines)));
  }
  return interleave(found);
}
function findOutliers(lines) {
  const isName = ({ indent, words: words2 }) => indent > 0 && /^[\p{L} ]+$/u.test(words2);
  const compared = lines.filter((line) => /pass|suspect|plain/.test(line.kind) && !isName(line));
  const groups = groupBy(
    compared,
    ({ occurrences, template, layout, kind }) => occurrences >= MIN_LINES ? template : layout + +(kind === "pass")
  );
  const outliers = groups.filter(({ length }) => length >= MIN_LINES).map(outliersAmong);
  const skipped2 = compared.filter(({ kind, words: words2 }) => kind === "pass" && SKIPPED.test(words2));
  return [...new Set(interleave([...outliers, skipped2.length <= RARE ? skipped2 : []]))];
}
var MIN_LINES, RARE_SHARE, MAX_VALUES, COMPARED, GAP, SHORT_TIME, IGNORED, FIELDS, JOINERS, QUANTITY, SKIPPED;
var init_outliers = __esm({
  "src/fold/outliers.ts"() {
    "use strict";
    init_annotate();
    init_groups();
    MIN_LINES = 20;
    RARE_SHARE = 0.02;
    MAX_VALUES = 12;
    COMPARED = { characters: 400, first: 24, last: 3, parts: 5 };
    GAP = { ranges: 2, ratio: 10 };
    SHORT_TIME = 50;
    IGNORED = /\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d[\d.]*|(?<=\d),(?=\d{3}(?!\d))/g;
    FIELDS = /[^\s,;=:"'()[\]{}|]+/g;
    JOINERS = /[/\\._@-]/;
    QUANTITY = /^[$\u20ac\u00a3]?([-+]?\d+(?:\.\d+)?)([\p{L}%/]{0,5})\.?$/u;
    SKIPPED = /^[\u25cb\u2193]|\bSKIP|\.\.\. ?(?:ignored|skipped)/;
  }
});

// src/fold/summary.ts
function isRare({ occurrences, listed }) {
  return occurrences <= RARE && !listed;
}
function failureCountsOf(lines) {
  const counts = lines.filter(({ kind }) => kind === "total").reverse();
  return groupBy(counts, ({ template }) => template).map(([last]) => last);
}
function endsWell(end, summaries) {
  const success = (line) => summaries.includes(line) && isSuccess(line.words);
  const last = end.slice(0, LAST_LINES).find((line) => success(line) || isFailure(line.kind));
  return end[0]?.kind === "pass" || last !== void 0 && !isFailure(last.kind);
}
function provesFailure({ kind, words: words2 }) {
  return kind === "total" || kind === "title" && !words2.startsWith("Traceback");
}
function summaryOf(lines) {
  const end = lines.slice(-CLOSING_LINES2).filter(({ words: words2 }) => hasWords(words2)).reverse();
  const counts = failureCountsOf(lines).slice(0, RARE);
  const besideCount = counts.flatMap(({ index }) => lines.slice(Math.max(0, index - 2), index + 2));
  const summaries = [...end, ...besideCount].filter(
    (line, back) => isSummary(line.words) && (isRare(line) || back < LAST_LINES && line.kind !== "pass")
  );
  const lastPass = end.find(({ kind }) => kind === "pass")?.index ?? -1;
  const isRemark = ({ kind, index }) => kind === "error" ? index > lastPass : !/frame|pass/.test(kind);
  const unusual = end.slice(0, LAST_LINES).filter((line) => isRare(line) && isRemark(line));
  const lastCount = lines.findLast(({ words: words2, kind }) => kind !== "pass" && isClosingCount(words2));
  return {
    start: [lines.find(isWritten), lines.find(({ words: words2 }) => hasWords(words2))].filter((line) => line !== void 0),
    verdict: [lastCount, lines.findLast(isWritten), end[0], summaries[0]].filter((line) => line !== void 0),
    totals: [...counts.slice(0, 2), ...summaries.slice(0, 2)],
    remarks: [.../* @__PURE__ */ new Set([...counts, ...summaries, ...unusual])].slice(0, MAX_REMARKS),
    green: endsWell(end, summaries) && !lines.some(provesFailure)
  };
}
var CLOSING_LINES2, LAST_LINES, MAX_REMARKS;
var init_summary = __esm({
  "src/fold/summary.ts"() {
    "use strict";
    init_annotate();
    init_clip();
    init_groups();
    init_line_kind();
    init_signs();
    init_wording();
    CLOSING_LINES2 = 40;
    LAST_LINES = 8;
    MAX_REMARKS = 12;
  }
});

// src/fold/tables.ts
function cellsOf({ words: words2 }) {
  const cells = words2.split(/[|\u2502]/.test(words2) ? /[|\u2502]/ : /\s{2,}|\t/);
  return cells.map((cell) => cell.trim());
}
function isRow(line) {
  return cellsOf(line).length >= MIN_CELLS;
}
function isHeader(line) {
  const cells = cellsOf(line).filter((cell) => cell !== "");
  return cells.length >= MIN_CELLS && cells.every((cell) => new RegExp("^[%#( ]*\\p{L}[^\\d:]{0,30}$", "u").test(cell));
}
function raritiesOf(rows) {
  const cells = rows.map(cellsOf);
  const rarities = cells.map(
    (row) => row.some((cell) => /(?:^| )\d\d?(?:\.\d+)?%/.test(cell)) ? rows.length : Infinity
  );
  for (let column = 0; column < cells[0].length; column++) {
    const counts = countBy(cells, (row) => row[column]);
    if (![...counts.values()].some((count2) => count2 >= rows.length * USUAL)) continue;
    cells.forEach((row, at) => {
      const count2 = counts.get(row[column]) ?? 0;
      if (count2 < rows.length * USUAL) rarities[at] = Math.min(rarities[at], count2);
    });
  }
  return rarities;
}
function tableOf(lines, first, rows) {
  const rarities = raritiesOf(rows);
  const unusual = [...rows.keys()].filter((at) => rarities[at] < Infinity).sort((a, b) => rarities[a] - rarities[b]);
  return { lines, frame: [first, ...rows.slice(-1)], unusual: unusual.map((at) => rows[at]) };
}
function tableIn(run2) {
  const worded = run2.filter(({ words: words2 }) => hasWords(words2));
  if (worded.length <= MIN_ROWS) return [];
  const header = worded.slice(0, 2).find(isHeader);
  if (!header) return [];
  const rows = worded.filter(({ index }) => index > header.index);
  const isAllWords = rows.every(isHeader) && header.layout === rows[0].layout;
  return isAllWords ? [] : [tableOf(run2, header, rows)];
}
function findTables(lines) {
  const runs = [];
  let run2 = [];
  for (const line of lines) {
    const isRule2 = line.words !== "" && !hasWords(line.words);
    const belongs = isRule2 || isRow(line);
    if (run2.length > 0 && (!belongs || !neighbour(lines, line, -1))) run2 = [];
    if (belongs && run2.push(line) === MIN_ROWS) runs.push(run2);
  }
  const tables = runs.flatMap(tableIn);
  const inTables = new Set(tables.flatMap((table) => table.lines));
  const measured = lines.filter((line) => !inTables.has(line) && isMeasurement(line.words) && !isEvent(line.text));
  const named = measured.flatMap((line) => line.indent > 0 && line.heading ? [line.heading, line] : [line]);
  return measured.length > 0 ? [...tables, tableOf(named, named[0], measured)] : tables;
}
function planTables(tables) {
  const parts = tables.flatMap(({ frame, unusual: unusual2 }) => [frame, ...unusual2]);
  const wholes = tables.map(({ lines }) => lines);
  const rows = wholes.flat().filter(({ words: words2 }) => hasWords(words2));
  const unusual = tables.flatMap((table) => table.unusual);
  return {
    priorities: [priority(Infinity, parts, wholes), unbroken(Infinity, wholes.flat())],
    counted: [...countedAs("row", rows), ...countedAs("unusual line", unusual)]
  };
}
var MIN_ROWS, MIN_CELLS, USUAL;
var init_tables = __esm({
  "src/fold/tables.ts"() {
    "use strict";
    init_annotate();
    init_choose();
    init_groups();
    init_markers();
    init_signs();
    init_wording();
    MIN_ROWS = 5;
    MIN_CELLS = 3;
    USUAL = 0.5;
  }
});

// src/fold/content.ts
function diffHeaders(lines) {
  const isGit = lines.some(({ text: text2 }) => text2.startsWith("diff -"));
  const opensFile = ({ text: text2, index }) => isGit ? text2.startsWith("diff -") : text2.startsWith("--- ") && !!lines[index + 1]?.text.startsWith("+++ ");
  return lines.filter(opensFile).map(({ index }) => {
    const header = lines.slice(index, index + MAX_HEADER_LINES);
    const end = header.findIndex((line, at) => at > 0 && (line.text.startsWith("@@") || opensFile(line)));
    return end < 0 ? header : header.slice(0, end);
  });
}
function searchedFiles(lines) {
  const fileOf = ({ text: text2 }) => /^[^\s:./]*[./][^\s:]*(?=:.)/.exec(text2)?.[0] ?? "";
  const hits = lines.filter(fileOf);
  if (hits.length * 2 > lines.length) return groupBy(hits, fileOf).map(([first]) => first);
  return lines.filter(({ text: text2, index }) => isFileName(text2) && /^\d+[:-]/.test(lines[index + 1]?.text ?? ""));
}
function headingsOf(lines) {
  const jsonIndent = lines[0]?.words === "{" ? lines[1]?.indent : void 0;
  return lines.flatMap((line) => {
    const { text: text2, words: words2, index, indent } = line;
    if (/^commit [\da-f]{7}/.test(text2)) {
      const subject = lines.slice(index, index + MAX_HEADER_LINES).find((below) => below.indent > 0);
      return [subject ? [line, subject] : [line]];
    }
    const isTopKey = indent === jsonIndent && words2.startsWith('"');
    return isTopKey || /^(?:[\w./].*:|#{1,3} \S.*|==> .* <==)$/.test(text2) ? [[line]] : [];
  });
}
function objectAt(lines, opening) {
  const following = lines.slice(opening.index, opening.index + MAX_RECORD_LINES);
  const end = following.findIndex(({ indent, words: words2 }) => indent <= opening.indent && words2.startsWith("}"));
  return end < 0 ? void 0 : following.slice(0, end + 1);
}
function recordAround(lines, line) {
  const above = lines.slice(Math.max(0, line.index - MAX_RECORD_LINES), line.index);
  const opening = above.findLast(({ indent }) => indent < line.indent);
  return opening?.words.endsWith("{") && objectAt(lines, opening) || [line];
}
function lastLines(lines) {
  const end = lines.slice(-END_LINES);
  const record2 = end.findIndex(({ words: words2 }) => words2 === "{");
  return end.slice(Math.max(record2, 0)).reverse();
}
function unusualOf(lines) {
  const templates = new Set(lines.map(({ template }) => template));
  const failures = lines.filter(({ kind }) => isFailure(kind));
  if (templates.size * REPEATS > lines.length) return failures.slice(0, MAX_FAILURES).map((line) => [line]);
  const commonest = lines.reduce((most, { occurrences }) => Math.max(most, occurrences), 0);
  const unusual = lines.filter(({ occurrences, kind }) => occurrences * REPEATS <= commonest || isFailure(kind));
  return unusual.sort((a, b) => a.occurrences - b.occurrences).map((line) => recordAround(lines, line));
}
function firstLines(lines) {
  const start = lines.filter(({ number, index }) => number === index + 1);
  return start.map((line) => (line.words === "{" ? objectAt(lines, line) : void 0) ?? [line]);
}
function recordsOf(lines) {
  const objects = lines.filter(({ words: words2, indent }) => words2 === "{" && indent > 0);
  return /^[[{]$/.test(lines[0]?.text ?? "") ? objects.filter(({ indent }) => indent === objects[0].indent) : [];
}
function planContent(lines, maxBytes) {
  const headers = diffHeaders(lines);
  const files = headers.length > 0 ? headers.map(([first]) => first) : searchedFiles(lines);
  const tables = files.length > 0 ? [] : findTables(lines);
  const rows = tables.flatMap(({ unusual }) => unusual);
  const { start, verdict } = summaryOf(lines);
  const records = recordsOf(lines);
  const outliers = files.length > 0 ? [] : findOutliers(lines);
  const alike = files.length + records.length > 0 ? [] : lines.filter(({ routine, words: words2 }) => routine && hasWords(words2));
  return {
    priorities: [
      priority(Infinity, verdict, start),
      unbroken(maxBytes * SHARE.end, lastLines(lines)),
      priority(Infinity, ...tables.map(({ frame }) => frame)),
      unbroken(maxBytes * SHARE.files, files, rows),
      priority(maxBytes * SHARE.unusual, files.length > 0 ? [] : unusualOf(lines)),
      priority(
        maxBytes * SHARE.unusual,
        outliers.map((line) => recordAround(lines, line))
      ),
      unbroken(maxBytes * SHARE.headings, headingsOf(lines), headers),
      unbroken(Infinity, firstLines(lines))
    ],
    counted: [
      ...countedAs("row", alike),
      ...countedAs("unusual line", rows),
      ...countedAs("file", files),
      ...countedAs("record", records)
    ]
  };
}
var SHARE, END_LINES, REPEATS, MAX_FAILURES, MAX_RECORD_LINES, MAX_HEADER_LINES;
var init_content = __esm({
  "src/fold/content.ts"() {
    "use strict";
    init_choose();
    init_groups();
    init_line_kind();
    init_markers();
    init_outliers();
    init_summary();
    init_tables();
    init_wording();
    SHARE = { end: 0.5, files: 0.9, unusual: 0.6, headings: 0.7 };
    END_LINES = 12;
    REPEATS = 10;
    MAX_FAILURES = 10;
    MAX_RECORD_LINES = 20;
    MAX_HEADER_LINES = 8;
  }
});

// src/fold/line-ends.ts
function endsLinesWithCr(start) {
  const feed = start.indexOf("\n");
  if (feed >= 0 && feed < start.length - 1) return false;
  const lines = start.split("\r");
  if (lines.length <= (feed < 0 ? 1 : FEW_LINES)) return false;
  return lines.filter((line) => PROGRESS.test(line)).length * 3 < lines.length;
}
var PROBE_CHARACTERS, FEW_LINES, PROGRESS, LineEnds;
var init_line_ends = __esm({
  "src/fold/line-ends.ts"() {
    "use strict";
    PROBE_CHARACTERS = 64e3;
    FEW_LINES = 10;
    PROGRESS = /\d ?%|\[[0-2]?K/;
    LineEnds = class {
      constructor(pass) {
        this.start = "";
        this.pass = pass;
      }
      write(piece) {
        if (this.usesCr === void 0) {
          this.start += piece;
          if (this.start.length > PROBE_CHARACTERS) this.flush();
          return;
        }
        const feed = this.usesCr ? piece.search(/\r?\n/) : 0;
        const end = feed < 0 ? piece.length : feed;
        this.usesCr = feed < 0;
        this.pass(end === 0 ? piece : piece.slice(0, end).replaceAll("\r", "\n") + piece.slice(end));
      }
      /** Decides by what has come so far, and passes it on. */
      flush() {
        const { start } = this;
        this.start = "";
        this.usesCr ??= endsLinesWithCr(start.slice(0, PROBE_CHARACTERS));
        this.write(start);
      }
    };
  }
});

// src/fold/clusters.ts
function messageOf({ headline, cause, description: description2 }) {
  return headline.kind === "title" ? cause ?? description2.find(({ routine }) => !routine) ?? headline : headline;
}
function variantOf(incident) {
  return messageOf(incident).words.replace(/[\w./\\-]+/g, (token) => /[\d./\\]/.test(token) ? "" : token);
}
function byCommonTraits(items, traitsOf) {
  if (items.length === 1) return [items];
  const traits = new Map(items.map((item) => [item, [...new Set(traitsOf(item))]]));
  const uses = countBy([...traits.values()].flat(), (trait) => trait);
  const isCommon = (trait) => (uses.get(trait) ?? 0) >= items.length * COMMON;
  return groupBy(items, (item) => traits.get(item)?.filter(isCommon).join() ?? "");
}
function templatesOf({ description: description2 }) {
  return description2.slice(0, COMPARED_LINES).map(({ template }) => template);
}
function wordsOf([first]) {
  return variantOf(first).match(new RegExp("\\p{L}+", "gu")) ?? [];
}
function rarestVariantsFirst(cluster) {
  const [first, ...others] = groupBy(cluster, variantOf);
  return interleave([first, ...others.sort((a, b) => a.length - b.length)]);
}
function merged(family) {
  const bare = family.filter(([first]) => messageOf(first).kind === "title").length;
  return family.length > MERGE_THRESHOLD || bare > NAME_MERGE_THRESHOLD ? [interleave(family)] : family;
}
function clustersOf(incidents) {
  const clusters = groupBy(incidents, (incident) => messageOf(incident).template).flatMap((alike) => byCommonTraits(alike, templatesOf)).map(rarestVariantsFirst);
  const families = groupBy(clusters, ([first]) => messageOf(first).layout).flatMap(
    (alike) => byCommonTraits(alike, wordsOf)
  );
  return interleave(families.map(merged));
}
var MERGE_THRESHOLD, NAME_MERGE_THRESHOLD, COMMON, COMPARED_LINES;
var init_clusters = __esm({
  "src/fold/clusters.ts"() {
    "use strict";
    init_groups();
    MERGE_THRESHOLD = 120;
    NAME_MERGE_THRESHOLD = 40;
    COMMON = 0.25;
    COMPARED_LINES = 12;
  }
});

// src/fold/incidents.ts
function opensAnother(line, headline, hasCause) {
  if (line.kind === "pass" || line.kind === "title") return true;
  if (line.kind === "error") return hasCause && !/^E {2}/.test(line.words);
  if (line.kind === headline.kind && line.layout === headline.layout) return true;
  if (line.kind !== "warning") return false;
  if (/^\d+:\d+ /.test(line.words) || line.indent === headline.indent && hasPlace(headline.words) && hasPlace(line.words))
    return true;
  return line.indent <= headline.indent && (line.routine || !isFailure(headline.kind));
}
function blockUnder(lines, headline) {
  const block = [];
  let hasCause = headline.kind !== "title";
  let routineLines = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.kind === "blank") continue;
    if (opensAnother(line, headline, hasCause || routineLines > 1)) break;
    hasCause ||= line.kind === "error";
    const attached = line.indent > headline.indent || line.kind === "frame" || line.kind === "source";
    if (!line.routine || line.kind === "error") routineLines = 0;
    else if (!attached && ++routineLines > MAX_INTERRUPTION) break;
    if (attached || routineLines === 0) block.push(line);
  }
  return block;
}
function leadIn(lines, headline, taken) {
  const block = [];
  let routineLines = 0;
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (isFailure(line.kind) || headline.index - line.index > LEAD_IN) break;
    if (line.kind === "blank") continue;
    const usual = line.routine || line.kind === "pass" || taken.has(line) && line.occurrences > RARE;
    if (!usual) block.push(line);
    else if (++routineLines > MAX_INTERRUPTION) break;
  }
  return block;
}
function preamble(lines, headline, taken) {
  const block = [];
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (line.kind === "blank") return block;
    if (taken.has(line) || line.kind === "pass" || line.kind === "warning") break;
    if (block.push(line) > MESSAGE_LINES) break;
  }
  const [nearest, further] = block;
  return !nearest || nearest.listed && further?.layout === nearest.layout && headline.kind === "title" ? [] : [nearest];
}
function outerFrames(block) {
  const frames = block.filter(({ kind }) => kind === "frame");
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== void 0);
}
function valuesIn(block) {
  const labels = (line) => !!line && /(?::|was|\|-)$/.test(line.words) && isEvidence(line.words);
  return block.filter((line, at) => line.kind !== "frame" && (isEvidence(line.words) || labels(block[at - 1])));
}
function isOwn({ words: words2, inLibrary }) {
  return !inLibrary && hasWords(words2);
}
function restOfName(title, block) {
  const end = block.slice(0, MAX_NAME_LINES).findIndex(({ words: words2 }) => words2.endsWith(":"));
  const rest = block.slice(0, end + 1);
  const descends = rest.every((line, at) => line.kind !== "error" && line.indent > (rest[at - 1] ?? title).indent);
  if (rest.length > 0 && descends && /^\d+\) /.test(title.words)) return rest;
  const { heading } = title;
  return heading && heading.indent < title.indent && heading.kind === "plain" && new RegExp("^\\p{L}.*[^:]$", "u").test(heading.words) ? [heading] : [];
}
function placeOf({ words: words2, heading }, [below], context) {
  if (hasPlace(words2)) return [];
  if (below && (below.kind === "frame" || isPointer(below.words))) return [below];
  const above = context.findLast((line) => hasPlace(line.words));
  if (above) return [above];
  return heading && isFileName(heading.words) ? [heading] : [];
}
function incidentAt(headline, block, lead, context) {
  const own = block.filter(isOwn);
  const before = lead.filter(isOwn);
  const cause = own.find(({ kind }) => kind === "error");
  const description2 = own.filter(({ kind }) => kind !== "frame" && kind !== "source");
  const message = description2.filter((line) => line !== cause && !line.routine);
  const [frame, ...frames] = outerFrames(own);
  const values = valuesIn(own);
  const { heading } = headline;
  const wanted = [
    frame,
    heading?.kind === "pass" ? void 0 : heading,
    ...values.slice(0, 2),
    ...message.slice(0, MESSAGE_LINES),
    ...message.filter(({ index }) => cause && index > cause.index).slice(0, MESSAGE_LINES),
    ...before.slice(0, MESSAGE_LINES),
    ...frames,
    ...values.slice(2, MAX_VALUES2),
    ...context.filter(isOwn)
  ];
  const evidence = new Set(wanted.filter((line) => line !== void 0));
  const nearby = own.filter(
    ({ routine, kind, index }) => !routine || kind === "frame" || index <= headline.index + LEAD_IN
  );
  const isMessage = headline.kind !== "title" && (isDiagnostic(headline.words) || hasPlace(headline.words) || isPointer(block[0]?.words ?? "")) && !isEvent(headline.text);
  return {
    headline,
    naming: [
      headline,
      ...headline.kind === "title" ? restOfName(headline, block) : placeOf(headline, block, context)
    ],
    cause,
    description: description2,
    evidence: [...evidence],
    quotation: isMessage ? block.slice(0, MAX_QUOTED).filter(({ inLibrary }) => !inLibrary) : [],
    detail: [.../* @__PURE__ */ new Set([...message, ...before, ...nearby])].filter((line) => !evidence.has(line)),
    libraryFrames: block.filter(({ inLibrary, kind }) => inLibrary && kind === "frame").slice(0, FRAMES_AT_EACH_END)
  };
}
function gather(lines, opens, taken) {
  const incidents = [];
  for (const line of lines) {
    if (taken.has(line) || !opens(line)) continue;
    const block = blockUnder(lines, line);
    incidents.push(incidentAt(line, block, leadIn(lines, line, taken), preamble(lines, line, taken)));
    for (const member of [line, ...block]) taken.add(member);
  }
  return incidents;
}
function isSuspect(line) {
  if (line.kind === "warning" || line.kind === "total") return true;
  if (line.kind === "pass" || line.listed) return false;
  return line.kind === "suspect" || line.occurrences <= RARE && isOwn(line);
}
function inOrder(incidents) {
  return incidents.toSorted((a, b) => a.headline.index - b.headline.index);
}
function findIncidents(lines) {
  const reported = /* @__PURE__ */ new Set();
  const failures = gather(lines, ({ kind }) => isFailure(kind), reported);
  return { failures, suspects: gather(lines, isSuspect, new Set(reported)), reported };
}
var MAX_INTERRUPTION, LEAD_IN, MESSAGE_LINES, FRAMES_AT_EACH_END, MAX_VALUES2, MAX_QUOTED, MAX_NAME_LINES;
var init_incidents = __esm({
  "src/fold/incidents.ts"() {
    "use strict";
    init_annotate();
    init_line_kind();
    init_signs();
    init_wording();
    MAX_INTERRUPTION = 2;
    LEAD_IN = 12;
    MESSAGE_LINES = 3;
    FRAMES_AT_EACH_END = 2;
    MAX_VALUES2 = 24;
    MAX_QUOTED = 40;
    MAX_NAME_LINES = 5;
  }
});

// src/fold/labels.ts
function isNumberedSource(line) {
  return line?.kind === "source" && /^\W*\d+ /.test(line.words);
}
function labelsUnder({ naming, quotation }) {
  const labels = quotation.flatMap((line, at) => {
    if (!hasWords(line.words) || isNumberedSource(line)) return [];
    return [isNumberedSource(quotation[at - 1]) ? [...naming, quotation[at - 1], line] : [...naming, line]];
  });
  return labels.slice(0, MAX_LABELS);
}
function labelsOf(messages) {
  return groupBy(interleave(messages.map(labelsUnder)), (unit) => unit[unit.length - 1].words).map(([first]) => first);
}
var MAX_LABELS;
var init_labels = __esm({
  "src/fold/labels.ts"() {
    "use strict";
    init_groups();
    init_wording();
    MAX_LABELS = 10;
  }
});

// src/fold/mentions.ts
function isTitle({ headline }) {
  return headline.kind === "title" && !headline.words.startsWith("Traceback");
}
function byNaming(incidents) {
  return groupBy(inOrder(incidents), ({ naming }) => naming.map(({ words: words2 }) => words2).join("\n"));
}
function markOf({ headline, naming }) {
  const mark = /^[^\p{Ll}\s]+(?=\s)/u.exec(headline.words)?.[0].replace(/\d+/g, "0").slice(0, 6) ?? "";
  return naming.some(({ index }) => index > headline.index) ? `${mark} continued` : mark;
}
function nameOf2({ naming }) {
  return nameIn(naming.reduce((last, line) => line.index > last.index ? line : last).words);
}
function coreOf(name) {
  return /::([^\s:]+)(?: |$)/.exec(name)?.[1] ?? name.split(" ").find((word) => /^\w+[a-z\d]_\w+$/.test(word)) ?? name;
}
function isAffordable(series, budget) {
  const lines = new Set(series.flatMap(({ naming }) => naming));
  const numbers = new Set([...lines].map(({ number }) => number));
  const markers = [...numbers].filter((number) => !numbers.has(number + 1)).length;
  const bytes = [...lines].reduce((sum, line) => sum + budget.bytesOf(line), markers * budget.markerBytes);
  return lines.size + markers <= budget.lines * AFFORDABLE && bytes <= budget.bytes * AFFORDABLE;
}
function seriesOf(titles, budget) {
  const lastFirst = groupBy(titles.toReversed(), markOf).map((series) => series.reverse());
  const affordable = lastFirst.filter((series) => isAffordable(series, budget));
  return [.../* @__PURE__ */ new Set([...affordable, ...lastFirst])];
}
function mentionsByTest(allSeries) {
  const tests = [];
  for (const series of allSeries) {
    const candidates = tests.slice(0, MAX_COMPARED).filter(({ core }) => core.length >= SHORTEST_NAME);
    for (const [place, title] of series.entries()) {
      const name = nameOf2(title);
      const core = coreOf(name);
      const isComparable = place < MAX_COMPARED && core.length >= SHORTEST_NAME;
      const at = isComparable ? candidates.findIndex((test) => test.name.includes(core) || name.includes(test.core)) : -1;
      if (at < 0) tests.push({ name, core, mentions: [title] });
      else candidates.splice(at, 1)[0].mentions.push(title);
    }
  }
  return tests.map(({ mentions }) => mentions);
}
function findMentions(incidents, budget) {
  const copies = new Map(byNaming(incidents).map((group) => [group[0], group]));
  const originals = [...copies.keys()];
  const series = seriesOf(originals.filter(isTitle), budget);
  const messages = originals.filter((incident) => !isTitle(incident)).map((message) => [message]);
  const repeatedTitles = [...copies.values()].flatMap((group) => group.slice(1)).filter(isTitle);
  return {
    series: [...series, repeatedTitles],
    groups: [...mentionsByTest(series), ...messages].map((group) => group.flatMap((one) => copies.get(one) ?? []))
  };
}
var MAX_COMPARED, SHORTEST_NAME, AFFORDABLE;
var init_mentions = __esm({
  "src/fold/mentions.ts"() {
    "use strict";
    init_groups();
    init_incidents();
    init_wording();
    MAX_COMPARED = 500;
    SHORTEST_NAME = 8;
    AFFORDABLE = 0.85;
  }
});

// src/fold/lists.ts
function isBareTitle(incident) {
  return isTitle(incident) && incident.description.length === 0;
}
function isLint({ headline: { kind, words: words2 } }) {
  return kind === "warning" || kind === "error" && hasPlace(words2) && !/error|exception|panic/i.test(words2);
}
function warningsToFix(suspects, failures, lines) {
  const isPlaced = ({ naming }) => naming.length > 1 || hasPlace(naming[0].words);
  const warnings = suspects.filter((one) => one.headline.kind === "warning" && !isEvent(one.headline.text));
  const onlyLint = failures.every(isLint);
  const named = new Set(
    [...warnings, ...failures].flatMap((one) => [...one.naming, ...onlyLint ? one.quotation : []])
  );
  const worded = lines.filter(({ words: words2 }) => hasWords(words2));
  const areMost = worded.filter((line) => named.has(line)).length * 2 > worded.length;
  if (areMost) return { warnings, areAnswer: onlyLint };
  return { warnings: failures.length === 0 ? warnings.filter(isPlaced) : [], areAnswer: false };
}
function textOf({ naming, headline, description: description2 }) {
  return [headline.heading, ...naming, ...description2.slice(0, COMPARED_LINES2)].map((line) => line?.words).join("\n");
}
function listedMembers(clusters) {
  const listed = /* @__PURE__ */ new Map();
  let messages = 0;
  for (const cluster of clusters.toSorted((a, b) => a.length - b.length)) {
    const [first] = cluster;
    const size = (isTitle(first) ? groupBy(cluster, ({ headline }) => headline.words) : byNaming(cluster)).length;
    if (!isTitle(first)) messages += size;
    const limit = isEvent(first.headline.text) && !hasPlace(first.headline.words) ? MAX_LISTED_EVENTS : MAX_LISTED;
    const fits = size <= limit && (isTitle(first) || messages <= MAX_LISTED || size <= MAX_FEW);
    listed.set(cluster, fits ? cluster : cluster.slice(0, EXAMPLES_OF_A_LONG_LIST));
  }
  return clusters.map((cluster) => listed.get(cluster) ?? []);
}
function partsOfReports(clusters) {
  const all = inOrder(clusters.flat());
  const followsTitle = (at) => all.slice(Math.max(0, at - ERRORS_OF_A_REPORT), at).some(isTitle);
  const parts = new Set(
    all.filter((one, at) => !isTitle(one) && !isDiagnostic(one.headline.words) && followsTitle(at))
  );
  return new Set(
    clusters.filter((cluster) => cluster.length > MAX_FEW && cluster.every((one) => parts.has(one))).flat()
  );
}
function firstInEachFile(cluster) {
  const fileOf = ({ naming }) => naming.map(({ words: words2 }) => fileIn(words2)).find(Boolean) ?? "";
  const messages = cluster.filter(
    (one) => (isLint(one) || one.naming[1] === one.headline.heading && one.naming.length > 1) && fileOf(one)
  );
  return groupBy(inOrder(messages), fileOf).map(([first]) => first);
}
function listingOf(allClusters, budget) {
  const clusters = allClusters.map((cluster) => groupBy(cluster, textOf).map(([first]) => first));
  const members = listedMembers(clusters);
  const listed = new Set(interleave(members));
  const { series, groups } = findMentions(clusters.flat(), budget);
  const mentions = new Map(groups.flatMap((group) => group.map((incident) => [incident, group])));
  const firsts2 = new Set(groups.map((group) => group.find((incident) => listed.has(incident))));
  const parts = partsOfReports(clusters);
  const isReport = (incident) => !isBareTitle(incident) || (mentions.get(incident) ?? []).slice(0, MAX_TWINS).every(isBareTitle);
  const othersOf = (lists) => interleave(lists.map((list) => list.slice(1))).filter(isReport);
  const asCounted = (incident, example) => {
    const twins = (mentions.get(incident) ?? []).slice(0, MAX_TWINS).map(({ headline }) => headline);
    const noun = incident.headline.kind === "warning" ? "warning" : isTitle(incident) ? "failure" : "error";
    return { line: incident.headline, noun, twins, example: example.headline };
  };
  return {
    distinct: members.map(([first]) => first).filter(isReport),
    few: othersOf(members.filter(({ length }) => length <= MAX_FEW)),
    many: othersOf(members.filter(({ length }) => length > MAX_FEW)),
    firstMentions: [...listed].filter((incident) => firsts2.has(incident) && !parts.has(incident)),
    laterMentions: series.map((titles) => titles.filter((title) => listed.has(title))),
    firstInFiles: interleave(clusters.map(firstInEachFile).filter(({ length }) => length <= MAX_LISTED)),
    counted: clusters.flatMap((all) => all.filter((one) => !parts.has(one)).map((one) => asCounted(one, all[0])))
  };
}
var MAX_LISTED, MAX_LISTED_EVENTS, EXAMPLES_OF_A_LONG_LIST, MAX_FEW, COMPARED_LINES2, ERRORS_OF_A_REPORT, MAX_TWINS;
var init_lists = __esm({
  "src/fold/lists.ts"() {
    "use strict";
    init_groups();
    init_incidents();
    init_mentions();
    init_signs();
    init_wording();
    MAX_LISTED = 110;
    MAX_LISTED_EVENTS = 40;
    EXAMPLES_OF_A_LONG_LIST = 3;
    MAX_FEW = 10;
    COMPARED_LINES2 = 25;
    ERRORS_OF_A_REPORT = 3;
    MAX_TWINS = 4;
  }
});

// src/fold/rare.ts
function keyOf({ listed, layout, template, occurrences, words: words2 }) {
  if (listed) return layout;
  return occurrences <= RARE ? template : `${layout} ${new RegExp("(?:^\\W*| )(\\p{Ll}{3,})[ :=]", "u").exec(words2)?.[1]}`;
}
function standTogether(alike) {
  return alike.filter(({ number }, at) => at === 0 || number > alike[at - 1].number + 1).length <= RARE;
}
function findPrints(lines, reported, isGreen) {
  const headings = new Set(lines.map(({ heading }) => heading));
  const isSuite2 = (line) => headings.has(line) && line.listed && !/ \d|[:=]./.test(line.words);
  const kinds = isGreen ? /plain|suspect|warning|source/ : /plain|suspect/;
  const others = lines.filter(
    (line) => kinds.test(line.kind) && hasWords(line.words) && !reported.has(line) && !isSuite2(line)
  );
  return groupBy(others, keyOf).filter(({ length }) => length <= Math.max(RARE, lines.length * MOST.share)).filter((alike) => standTogether(alike) || isGreen && alike.length <= MOST.scattered).map((alike) => groupBy(alike, ({ words: words2 }) => words2).flatMap((same) => same.length > RARE ? [] : same)).filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
}
function isStep(text2) {
  return !isEvent(text2) && !isClosingCount(text2) && signOf(text2.slice(0, READ_OF_A_LINE)) === "progress";
}
function planRareLines(lines, reported, isGreen, besideFailures) {
  const outliers = findOutliers(lines).filter((line) => !reported.has(line));
  const groups = findPrints(lines, reported, isGreen);
  const steps = new Set(groups.filter(([{ text: text2 }]) => isStep(text2)));
  const prints = groups.filter((alike) => !steps.has(alike));
  return {
    priorities: [
      priority(Infinity, linesAroundRun(lines), outliers.slice(0, FIRST_OUTLIERS)),
      priority(besideFailures ?? BYTES.prints, prints, outliers, interleave(prints)),
      priority(besideFailures ? 0 : BYTES.steps, [...steps])
    ],
    counted: [...countedAs("printed line", isGreen ? prints.flat() : []), ...countedAs("unusual line", outliers)]
  };
}
var MOST, BYTES, FIRST_OUTLIERS;
var init_rare = __esm({
  "src/fold/rare.ts"() {
    "use strict";
    init_annotate();
    init_choose();
    init_classify();
    init_groups();
    init_markers();
    init_outliers();
    init_signs();
    init_wording();
    MOST = { share: 0.5, scattered: 60 };
    BYTES = { prints: 4e3, steps: 1500 };
    FIRST_OUTLIERS = 8;
  }
});

// src/fold/priorities.ts
function byteLimitsFor(characters, { many }) {
  const names = many.flatMap(({ naming }) => naming).reduce((sum, { text: text2 }) => sum + text2.length + MARKER_BYTES, 0);
  const share = (part, least, most) => names + Math.min(Math.max(characters * part, least), most);
  return { needed: share(0.4, 8e3, Infinity), useful: share(0.1, 3500, 16e3), spare: share(0.07, 2e3, 6e3) };
}
function firsts(clusters) {
  return clusters.map(([first]) => first);
}
function headlines(incidents) {
  return incidents.map(({ headline }) => headline);
}
function causes(incidents) {
  return incidents.flatMap(({ cause }) => cause ?? []);
}
function interleavedParts(incidents, part, most = Infinity) {
  return interleave(incidents.map((incident) => incident[part].slice(0, most)));
}
function mentionsOf(failures, lines) {
  const ids = new Set(
    failures.slice(0, TRACED_FAILURES).flatMap(({ headline }) => idsIn(headline.words).slice(0, MAX_MENTIONS))
  );
  const mentions = [...ids].map((id) => lines.filter(({ words: words2, kind }) => kind !== "pass" && words2.includes(id)));
  return interleave(mentions.filter(({ length }) => length <= MAX_MENTIONS));
}
function hintsOf(suspects) {
  const rank = (cluster) => cluster.length > RARE ? 2 : +(cluster[0].headline.kind === "plain");
  return firsts(clustersOf(suspects).sort((a, b) => rank(a) - rank(b) || b[0].headline.index - a[0].headline.index));
}
function examplesOf(lines) {
  const worded = lines.filter(({ words: words2, kind }) => hasWords(words2) && kind !== "pass");
  const signatures = groupBy(worded, (line) => line.listed && line.kind === "plain" ? line.layout : line.template);
  return signatures.sort((a, b) => a.length - b.length).map(([first]) => first);
}
function areExpectedErrors(clusters, lines) {
  const first = lines.findIndex(({ kind }) => kind === "pass");
  const last = lines.findLastIndex(({ kind }) => kind === "pass");
  return clusters.every((cluster) => cluster.some(({ headline }) => headline.index > first && headline.index < last));
}
function endPriorities(summary, failure, budget) {
  const { start, verdict, totals, remarks } = summary;
  return [
    priority(Infinity, verdict, headlines(failure), start, totals.slice(0, 1)),
    priority(budget.bytes * REMARKS.bytes, remarks.slice(0, budget.lines * REMARKS.lines))
  ];
}
function greenPriorities(clusters, { totals, remarks }) {
  const rarest = clusters.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = clusters.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    priority(Infinity, totals, headlines(firsts(rarest))),
    priority(QUIET.useful, remarks, causes(isolated), interleavedParts(isolated, "evidence"))
  ];
}
function namings(incidents) {
  return incidents.map(({ naming }) => naming);
}
function differencesOf({ distinct: distinct2, many }) {
  const details = [...distinct2, ...many].map(
    ({ naming, cause, evidence }) => [cause, ...evidence.slice(0, EVIDENCE_OF_A_LISTED_FAILURE)].map((line) => line && { line, naming })
  );
  const wanted = interleave(details).flatMap((detail) => detail && detail.line.kind !== "source" ? detail : []);
  return groupBy(wanted, ({ line }) => line.words).map(([{ line, naming }]) => [...naming, line]);
}
function failurePriorities(list, { totals, remarks }, byteLimit) {
  const { distinct: distinct2, few, many, firstMentions } = list;
  const examples = many.length > 0 ? distinct2.filter(({ description: description2 }) => description2.length > 0).slice(0, EXAMPLES.failures) : [];
  return [
    priority(Infinity, headlines(distinct2), causes(distinct2.slice(0, EXAMPLES.causes)), totals),
    priority(Infinity, interleavedParts(examples, "evidence", EXAMPLES.lines), namings(firstMentions)),
    priority(Infinity, causes(distinct2), namings(distinct2)),
    priority(byteLimit, namings(few), causes(few), interleavedParts([...distinct2, ...few], "evidence"), remarks)
  ];
}
function planLog(lines, characters, budget) {
  const { failures, suspects, reported } = findIncidents(lines);
  const clusters = clustersOf(failures);
  const summary = summaryOf(lines);
  const tables = planTables(findTables(lines));
  const { warnings, areAnswer } = warningsToFix(suspects, failures, lines);
  if (summary.green && !areAnswer && areExpectedErrors(clusters, lines)) {
    const rare2 = planRareLines(lines, reported, true);
    const closing = [...endPriorities(summary, [], budget), ...greenPriorities(clusters, summary)];
    return {
      priorities: [...closing, ...rare2.priorities, ...tables.priorities],
      counted: [...rare2.counted, ...tables.counted]
    };
  }
  const list = listingOf([...clusters, ...clustersOf(warnings)], budget);
  const troubled = failures.length + warnings.length > 0 || suspects.some(({ headline: { kind } }) => kind === "suspect") || lines.some(({ kind }) => kind === "total");
  const { needed, useful, spare } = troubled ? byteLimitsFor(characters, list) : QUIET;
  const { distinct: distinct2, few } = list;
  const messages = [...distinct2, ...few, ...list.many];
  const quotations = messages.map(({ quotation }) => quotation);
  const rare = planRareLines(lines, reported, summary.green, failures.length > 0 ? useful : void 0);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  const detailOf = (incidents, most) => interleavedParts(incidents, "detail", most);
  const priorities = [
    ...endPriorities(summary, distinct2.slice(0, 1), budget),
    ...failurePriorities(list, summary, needed),
    priority(Infinity, namings(list.firstInFiles)),
    priority(needed, labelsOf(messages)),
    priority(useful, headlines(likely), detailOf(distinct2, FIRST_DETAIL), mentionsOf(distinct2, lines)),
    priority(
      Infinity,
      list.laterMentions.map((series) => series.flatMap(({ naming }) => naming))
    ),
    priority(needed, differencesOf(list)),
    priority(characters <= needed ? needed : 0, quotations),
    unbroken(
      Infinity,
      areAnswer && characters <= budget.bytes ? [...namings(inOrder([...failures, ...warnings])), lines] : []
    ),
    priority(useful, interleavedParts(likely, "evidence"), detailOf(few, FIRST_DETAIL)),
    priority(useful, detailOf(distinct2, MAX_DETAIL), detailOf(likely, FIRST_DETAIL)),
    priority(spare, headlines(hints), interleavedParts(hints, "evidence"), interleavedParts(distinct2, "libraryFrames")),
    priority(spare, troubled && failures.length === 0 ? examplesOf(lines) : []),
    ...rare.priorities,
    ...tables.priorities
  ];
  return { priorities, counted: [...rare.counted, ...tables.counted, ...list.counted] };
}
var FIRST_DETAIL, MAX_DETAIL, FIRST_HINTS, TRACED_FAILURES, MAX_MENTIONS, EXAMPLES, EVIDENCE_OF_A_LISTED_FAILURE, MARKER_BYTES, REMARKS, GREEN_ERRORS, QUIET;
var init_priorities = __esm({
  "src/fold/priorities.ts"() {
    "use strict";
    init_annotate();
    init_choose();
    init_clusters();
    init_groups();
    init_incidents();
    init_labels();
    init_lists();
    init_rare();
    init_summary();
    init_tables();
    init_wording();
    FIRST_DETAIL = 25;
    MAX_DETAIL = 80;
    FIRST_HINTS = 8;
    TRACED_FAILURES = 10;
    MAX_MENTIONS = 6;
    EXAMPLES = { causes: 10, failures: 4, lines: 6 };
    EVIDENCE_OF_A_LISTED_FAILURE = 3;
    MARKER_BYTES = 14;
    REMARKS = { bytes: 0.4, lines: 0.05 };
    GREEN_ERRORS = 4;
    QUIET = { needed: 2500, useful: 1500, spare: 0 };
  }
});

// src/fold/sampler.ts
var LINE_OVERHEAD, START_QUOTA, FAILURE_QUOTA, RARE_LINE_QUOTA, END_LINES2, WIDE, NARROW, MAX_FAILURES_PER_TEMPLATE, MAX_FAILURES_PER_LAYOUT, MAX_WIDE_WINDOWS, MAX_RARE_LINES_PER_LAYOUT, Counter, LogSampler;
var init_sampler = __esm({
  "src/fold/sampler.ts"() {
    "use strict";
    init_clip();
    init_hashes();
    init_line_kind();
    LINE_OVERHEAD = 100;
    START_QUOTA = 15e5;
    FAILURE_QUOTA = 25e5;
    RARE_LINE_QUOTA = 5e5;
    END_LINES2 = 512;
    WIDE = { before: 30, after: 120 };
    NARROW = { before: 3, after: 12 };
    MAX_FAILURES_PER_TEMPLATE = 130;
    MAX_FAILURES_PER_LAYOUT = 400;
    MAX_WIDE_WINDOWS = 20;
    MAX_RARE_LINES_PER_LAYOUT = 30;
    Counter = class {
      constructor() {
        this.slots = new Int32Array(1 << 17);
      }
      add(hash) {
        const at = hash >>> 16 << 1;
        this.slots[at + 1] = this.count(hash) + 1;
        this.slots[at] = hash;
        return this.slots[at + 1];
      }
      count(hash) {
        const at = hash >>> 16 << 1;
        return this.slots[at] === hash ? this.slots[at + 1] : 0;
      }
    };
    LogSampler = class {
      constructor() {
        this.held = [];
        this.recent = [];
        this.signatures = new Counter();
        this.values = new Counter();
        this.heldFailures = /* @__PURE__ */ new Map();
        this.newFailures = new Counter();
        this.rareLines = new Counter();
        this.start = { left: START_QUOTA };
        this.forFailures = { left: FAILURE_QUOTA };
        this.forRepeats = { left: FAILURE_QUOTA };
        this.forRareLines = { left: RARE_LINE_QUOTA };
        this.quota = this.start;
        this.holdUntil = 0;
        this.lineCount = 0;
        this.characters = 0;
      }
      add({ text: text2, cut, end }) {
        const number = ++this.lineCount;
        this.characters += text2.length + cut + 1;
        this.recent[number % END_LINES2] = { number, text: text2, cut, end };
        this.inspect(text2.length > LONGEST_LINE ? text2.slice(0, LONGEST_LINE) : text2);
        if (this.start.left > 0) this.hold(number, this.start);
        else if (number <= this.holdUntil) this.hold(number, this.quota);
      }
      sample() {
        const { lineCount: lineCount2, characters } = this;
        const first = Math.max(1, lineCount2 - END_LINES2 + 1);
        const lines = this.held.filter(({ number }) => number < first);
        for (let number = first; number <= lineCount2; number++) lines.push(this.recent[number % END_LINES2]);
        return { lines, lineCount: lineCount2, characters };
      }
      inspect(text2) {
        const { template, layout, statuses, values } = hashesOf(text2);
        const signature = mixHash(template, statuses);
        const seen = this.signatures.add(signature);
        const hasNewValues = this.values.add(mixHash(template, values)) === 1 && seen > 1 && this.start.left <= 0;
        if (hasNewValues && this.forRareLines.left > 0 && this.rareLines.add(template) <= MAX_RARE_LINES_PER_LAYOUT) {
          this.open(NARROW, this.forRareLines);
        }
        if (seen > MAX_FAILURES_PER_TEMPLATE || this.newFailures.count(layout) >= MAX_FAILURES_PER_LAYOUT) return;
        if (reportsFailure(text2)) this.holdFailure(signature, layout);
        else if (seen === 1 && this.forRareLines.left > 0 && this.rareLines.add(layout) <= MAX_RARE_LINES_PER_LAYOUT) {
          this.open(NARROW, this.forRareLines);
        }
      }
      /** Repeated failures have a quota of their own, so that they cannot use up the space for new ones. */
      holdFailure(signature, layout) {
        const held = this.heldFailures.get(signature) ?? 0;
        const quota = held === 0 ? this.forFailures : this.forRepeats;
        if (held >= MAX_FAILURES_PER_TEMPLATE || quota.left <= 0) return;
        this.heldFailures.set(signature, held + 1);
        const alike = held === 0 ? this.newFailures.add(layout) : held;
        this.open(alike <= MAX_WIDE_WINDOWS && quota.left > FAILURE_QUOTA / 3 ? WIDE : NARROW, quota);
        quota.left -= LINE_OVERHEAD;
      }
      open({ before, after: after2 }, quota) {
        const from = Math.max(this.lineCount - before, (this.held.at(-1)?.number ?? 0) + 1);
        for (let number = from; number < this.lineCount; number++) this.hold(number, quota);
        if (this.lineCount + after2 <= this.holdUntil) return;
        this.holdUntil = this.lineCount + after2;
        this.quota = quota;
      }
      hold(number, quota) {
        const { text: text2, cut, end } = this.recent[number % END_LINES2];
        this.held.push({ number, text: copyOf(text2), cut, end });
        quota.left -= Math.min(text2.length, LONGEST_LINE) + LINE_OVERHEAD;
      }
    };
  }
});

// src/fold/fold.ts
var fold_exports = {};
__export(fold_exports, {
  Fold: () => Fold,
  foldOutput: () => foldOutput,
  foldText: () => foldText
});
function mayBeWhole({ lines, lineCount: lineCount2, characters }, isLog) {
  return lines.length === lineCount2 && (!isLog || lineCount2 <= SHORT.lines && characters <= SHORT.characters);
}
function planFor(lines, isLog, characters, budget) {
  return isLog ? planLog(annotate(lines), characters, budget) : planContent(annotate(lines), budget.bytes);
}
function foldText(text2, budget) {
  const sampler = new LogSampler();
  eachVisibleLine(text2, (line) => sampler.add({ text: line, cut: 0 }));
  const sample2 = sampler.sample();
  const { lines, characters } = sample2;
  const isLog = isMostlyLog(lines);
  const whole = priority(Infinity, mayBeWhole(sample2, isLog) ? [lines] : []);
  return choose(lines, [whole, ...planFor(lines, isLog, characters, budget).priorities], budget);
}
function renderWithin(lines, { priorities, counted: counted2 }, budget) {
  for (let { bytes } = budget; bytes > 0; ) {
    const output = renderFold(lines, choose(lines, priorities, { ...budget, bytes }), counted2);
    const excess = byteLength(output) - budget.bytes;
    if (excess <= 0) return output;
    bytes -= Math.max(excess, budget.bytes - bytes);
  }
  return renderFold(lines, [], []);
}
function clipLines(lines, isLog, maxBytes) {
  const share = Math.max(maxBytes * SHARE2.line, SHORTEST_CLIP);
  const held = isLog ? 0 : lines.reduce((sum, { text: text2 }) => sum + byteLength(text2) + 1, 0);
  return lines.map((line) => {
    if (isLog || !/^\s*[[{]/.test(line.text)) return clipToBytes(clip(line, LONGEST_LINE), share);
    return clipToBytes(line, Math.max(share, maxBytes * SHARE2.all - held + byteLength(line.text)));
  });
}
function withEnding(lines, maxBytes) {
  const last = lines.findLast(isWritten);
  return lines.map((line) => line === last ? withLastWords(line, Math.ceil(maxBytes * SHARE2.ending)) : line);
}
function render(sample2, limits, lastFeed) {
  const { lines, lineCount: lineCount2, characters } = sample2;
  const { maxLines, maxBytes, maxContentLines = Infinity } = limits;
  const isLog = isMostlyLog(lines);
  const budget = {
    lines: isLog ? maxLines : maxContentLines,
    bytes: maxBytes,
    markerBytes: byteLength(renderGap(lineCount2)),
    bytesOf: (line) => byteLength(renderLine(line))
  };
  if (mayBeWhole(sample2, isLog) && lineCount2 <= budget.lines && characters <= maxBytes + 1) {
    const whole = withEnding(lines, maxBytes).map(renderLine).join("").replace(/\n$/, lastFeed);
    if (byteLength(whole) <= maxBytes) return whole;
  }
  const clipped3 = withEnding(clipLines(lines, isLog, maxBytes), maxBytes);
  return renderWithin(clipped3, planFor(clipped3, isLog, characters, budget), budget);
}
function foldOutput(text2, limits) {
  const fold = new Fold();
  fold.open().write(text2);
  return fold.take(limits);
}
var SHORT, LONG_LINE_CHARACTERS, SHARE2, SHORTEST_CLIP, Fold;
var init_fold = __esm({
  "src/fold/fold.ts"() {
    "use strict";
    init_bytes();
    init_annotate();
    init_choose();
    init_classify();
    init_clip();
    init_content();
    init_line_ends();
    init_markers();
    init_priorities();
    init_sampler();
    init_terminal();
    SHORT = { lines: 80, characters: 8e3 };
    LONG_LINE_CHARACTERS = 64e3;
    SHARE2 = { line: 0.2, ending: 0.05, all: 0.8 };
    SHORTEST_CLIP = 80;
    Fold = class {
      constructor() {
        this.sampler = new LogSampler();
        this.inputs = [];
        this.lacksLastFeed = false;
      }
      /** Opens a stream. Several may be open at once: their lines are not mixed up. */
      open() {
        const terminal = new Terminal((line) => this.add(line));
        const lineEnds = new LineEnds((text2) => terminal.write(text2));
        const end = () => {
          lineEnds.flush();
          this.lacksLastFeed = terminal.end() || this.lacksLastFeed;
        };
        const input = { write: (piece) => lineEnds.write(piece), end };
        this.inputs.push(input);
        return input;
      }
      /** The fold of what the streams have been given since the last call. They stay open. */
      take(limits) {
        for (const input of this.inputs) input.end();
        const output = render(this.sampler.sample(), limits, this.lacksLastFeed ? "" : "\n");
        [this.sampler, this.lacksLastFeed] = [new LogSampler(), false];
        return output;
      }
      add(line) {
        this.sampler.add(this.sampler.characters < LONG_LINE_CHARACTERS ? line : clip(line, LONGEST_LINE));
      }
    };
  }
});

// src/skeleton/render.ts
function isClipped(text2) {
  return text2.length > LONG_LINE;
}
function clipped2(text2) {
  if (!isClipped(text2)) return text2;
  const start = firstWords(text2, CLIPPED_TO);
  return `${start} \u22EF +${text2.length - start.length} chars`;
}
function numbered(line, text2, width) {
  return `${String(line).padStart(width)}\u2502${text2}`;
}
function renderLine2(line, text2, width) {
  return numbered(line, clipped2(text2), width);
}
function renderMarker(from, to, definitions, width) {
  const lines = from === to ? `1 line (${from})` : `${to - from + 1} lines (${from}-${to})`;
  const hidden = definitions === 0 ? "" : `, ${definitions} definition${definitions === 1 ? "" : "s"}`;
  return `${" ".repeat(width)}\u2502 \u22EF ${lines}${hidden}`;
}
function lineBytes(source, line, width) {
  const start = source.starts[line];
  const end = source.end(line);
  return width + 4 + (end - start > LONG_LINE ? byteLength(clipped2(source.line(line))) : byteLength(source.text, start, end));
}
function markerBytes(from, to, definitions, width) {
  const lines = digitsOf(from) + (from === to ? 9 : digitsOf(to - from + 1) + digitsOf(to) + 10);
  return width + 9 + lines + (definitions === 0 ? 0 : digitsOf(definitions) + (definitions === 1 ? 13 : 14));
}
var LONG_LINE, CLIPPED_TO, MARKERS;
var init_render = __esm({
  "src/skeleton/render.ts"() {
    "use strict";
    init_bytes();
    init_source();
    init_words();
    LONG_LINE = 300;
    CLIPPED_TO = 240;
    MARKERS = /\u22ef (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g;
  }
});

// src/skeleton/log.ts
var log_exports = {};
__export(log_exports, {
  foldedLog: () => foldedLog
});
function foldedLog({ text: text2, count: count2 }, budget) {
  const width = digitsOf(count2);
  const kept = foldText(text2, {
    lines: budget.maxLines,
    bytes: budget.maxBytes,
    // No marker has more digits than this one.
    markerBytes: markerBytes(count2, 2 * count2, 0, width),
    bytesOf: ({ number, text: text3 }) => byteLength(renderLine2(number, text3, width)) + 1
  });
  const markerFor = (from, to) => from > to ? [] : [renderMarker(from, to, 0, width)];
  const rows = kept.flatMap(({ number, text: text3 }, index) => [
    ...markerFor((kept[index - 1]?.number ?? 0) + 1, number - 1),
    renderLine2(number, text3, width)
  ]);
  const last = kept.at(-1);
  const spans = spansOfLines(kept.flatMap(({ number, text: text3 }) => isClipped(text3) ? [] : number));
  return { text: last ? [...rows, ...markerFor(last.number + 1, count2)].join("\n") : "", shown: kept.length, spans };
}
var init_log = __esm({
  "src/skeleton/log.ts"() {
    "use strict";
    init_fold();
    init_bytes();
    init_source();
    init_spans();
    init_render();
  }
});

// src/skeleton/conflicts.ts
var conflicts_exports = {};
__export(conflicts_exports, {
  conflictMarkersOf: () => conflictMarkersOf,
  hidesAny: () => hidesAny
});
function conflictMarkersOf(source) {
  const found = [];
  const lengths = /* @__PURE__ */ new Set();
  for (let line = 1; line <= source.count; line++) {
    const sign = source.text.charCodeAt(source.starts[line]);
    if (sign !== LESS && sign !== GREATER && sign !== BAR && sign !== EQUALS) continue;
    const text2 = source.line(line);
    const signs = MARKER.exec(text2)?.slice(1).find(Boolean);
    if (!signs) continue;
    found.push({ line, signs });
    if (/^[<>]+ .*[^<>]$/.test(text2)) lengths.add(signs.length);
  }
  if (lengths.size === 0 || !LABELLED_MARKER.test(source.text)) return [];
  return found.flatMap(({ line, signs }) => lengths.has(signs.length) ? line : []);
}
function hidesAny(markers, shown) {
  return markers.some((line) => !covers(shown, { first: line, last: line }));
}
var MARKER, LABELLED_MARKER;
var init_conflicts = __esm({
  "src/skeleton/conflicts.ts"() {
    "use strict";
    init_chars();
    init_spans();
    MARKER = /^(?:(<{7,32}|>{7,32}|\|{7,32})(?: |$)|(={7,32})\s*$)/;
    LABELLED_MARKER = /^(?:<{7,32}|>{7,32}) [^\s<>]/m;
  }
});

// src/outline/code/grammar.ts
function declare(role, name, opener) {
  return { role, name: name.text, line: name.line, opener };
}
function words(list) {
  return new Set(list.split(" "));
}
var STATEMENT, LANDMARK, IMPORT, ANNOTATION;
var init_grammar = __esm({
  "src/outline/code/grammar.ts"() {
    "use strict";
    STATEMENT = { role: "statement" };
    LANDMARK = { role: "statement", isLandmark: true };
    IMPORT = { role: "import" };
    ANNOTATION = { role: "annotation" };
  }
});

// src/outline/scan/layout.ts
var BLANK2, CODE2, CONTINUED, COMMENT, DIRECTIVE, INERT, Layout;
var init_layout = __esm({
  "src/outline/scan/layout.ts"() {
    "use strict";
    init_chars();
    BLANK2 = 0;
    CODE2 = 1;
    CONTINUED = 2;
    COMMENT = 3;
    DIRECTIVE = 4;
    INERT = 5;
    Layout = class {
      constructor(source, cursor) {
        /** The last run of lines that `nextCode` skipped. Each of many nested blocks may end at the same long comment. */
        this.skippedFrom = 0;
        this.skippedTo = 0;
        const size = source.count + 2;
        const buffer = new ArrayBuffer(size * 13);
        this.source = source;
        this.text = source.text;
        this.cursor = cursor;
        this.indents = new Int32Array(buffer, 0, size);
        this.from = new Int32Array(buffer, size * 4, size);
        this.to = new Int32Array(buffer, size * 8, size);
        this.kinds = new Uint8Array(buffer, size * 12, size);
        this.groups = new Array(size);
      }
      firstChar(line) {
        return this.text.charCodeAt(this.from[line]);
      }
      lastChar(line) {
        return this.text.charCodeAt(this.to[line] - 1);
      }
      code(line) {
        return this.text.slice(this.from[line], this.to[line]);
      }
      hasWords(line) {
        return hasLetters(this.text, this.from[line], this.to[line]);
      }
      /** The first line of code from `line` on, or `limit + 1`. */
      nextCode(line, limit) {
        if (line > limit || this.kinds[line] === CODE2) return line;
        let next = line === this.skippedFrom ? Math.min(this.skippedTo, limit + 1) : line;
        while (next <= limit && this.kinds[next] !== CODE2) next++;
        this.skippedFrom = line;
        this.skippedTo = next;
        return next;
      }
      previousCode(line) {
        let previous = line - 1;
        while (previous > 1 && this.kinds[previous] !== CODE2 && this.kinds[previous] !== CONTINUED) previous--;
        return previous;
      }
      /** The line on which every bracket and string that `line` opens has closed, and those opened on the way. */
      reach(line, limit) {
        let end = line;
        while (end < limit) {
          const group = this.groups[end];
          if (group !== void 0 && group.endLine > end) end = group.endLine;
          else if (this.kinds[end + 1] === CONTINUED) end++;
          else return end;
        }
        return limit;
      }
      /** The last line of the code after `line` that is indented deeper than `indent`. */
      blockEnd(line, indent, limit) {
        let end = line;
        let next = this.nextCode(end + 1, limit);
        while (next <= limit && this.indents[next] > indent) {
          end = this.reach(next, limit);
          next = this.nextCode(end + 1, limit);
        }
        return end;
      }
    };
  }
});

// src/outline/scan/brackets.ts
var MAX_DEPTH, MAX_SKIPPED, NEXT_INDENT, Brackets;
var init_brackets = __esm({
  "src/outline/scan/brackets.ts"() {
    "use strict";
    init_chars();
    MAX_DEPTH = 1e3;
    MAX_SKIPPED = 16;
    NEXT_INDENT = /[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y;
    Brackets = class {
      constructor(layout, repairs) {
        this.depth = 0;
        /** The indentation of the statement that the current line is part of. */
        this.indent = 0;
        /** The offsets of the open brackets, and the groups of those that earlier lines opened. */
        this.offsets = [];
        this.groups = [];
        this.layout = layout;
        this.repairs = repairs;
      }
      open(at) {
        if (this.depth < MAX_DEPTH) this.offsets[this.depth] = at;
        this.depth++;
      }
      close(at, code2, line) {
        if (this.depth <= MAX_DEPTH) {
          const partner = this.repairs ? this.likelyPartner(at, code2, line) : this.depth - 1;
          if (partner < 0 || !this.pairs(partner, code2)) {
            this.layout.cursor.damaged = true;
            return;
          }
          this.unwind(partner + 1, line - 1);
        }
        const group = --this.depth < this.groups.length ? this.groups.pop() : void 0;
        if (group === void 0) return;
        group.close = at;
        group.endLine = line;
        if (group.indent < this.indent) this.indent = group.indent;
      }
      /** Brackets still open at the end of their line become groups. The rest need no record. */
      endLine(line) {
        let outer;
        while (this.groups.length < this.depth && this.groups.length < MAX_DEPTH) {
          const open2 = this.offsets[this.groups.length];
          const group = { open: open2, close: open2, line, endLine: line, indent: this.indent, inner: void 0 };
          if (outer) outer.inner = group;
          else this.layout.groups[line] = group;
          this.groups.push(group);
          outer = group;
        }
      }
      endFile() {
        if (this.depth > 0) this.layout.cursor.damaged = true;
        if (this.repairs) this.unwind(0, this.layout.source.count);
      }
      /** Gives up on the brackets above `depth`. None of them goes on past the line `limit`. */
      unwind(depth, limit) {
        while (this.depth > depth) this.abandon(limit);
      }
      pairs(index, closer) {
        return closerOf(this.layout.text.charCodeAt(this.offsets[index])) === closer;
      }
      /** A closer that starts its line prefers the opener at its own indentation. */
      likelyPartner(at, code2, line) {
        const { layout, groups } = this;
        const indent = at === layout.from[line] ? layout.indents[line] : -1;
        let nearest = -1;
        for (let index = this.depth - 1; index >= 0 && index >= this.depth - MAX_SKIPPED; index--) {
          if (!this.pairs(index, code2)) continue;
          if (indent < 0 || groups[index].indent === indent) return index;
          if (nearest < 0) nearest = index;
          if (groups[index].indent < indent) break;
        }
        if (nearest < 0 || code2 !== CLOSE_BRACE || indent < groups[nearest].indent) return nearest;
        NEXT_INDENT.lastIndex = at;
        const following = NEXT_INDENT.exec(layout.text)?.[1].replaceAll("	", "        ").length ?? 0;
        return following > groups[nearest].indent ? -1 : nearest;
      }
      /** Ends the innermost bracket, which has no closer, where the lines indented under it end. */
      abandon(limit) {
        const group = --this.depth < this.groups.length ? this.groups.pop() : void 0;
        if (group === void 0) return;
        const { layout } = this;
        const from = group.inner ? Math.min(limit, group.inner.endLine) : group.line;
        group.endLine = Math.max(group.line, layout.blockEnd(from, group.indent, limit));
        group.close = Math.max(group.open, layout.source.starts[group.endLine + 1] - 2);
      }
    };
  }
});

// src/outline/scan/cursor.ts
var LITERAL, OPENER, CLOSER, WORD, NO_MATCH, MAX_NESTING, Cursor;
var init_cursor = __esm({
  "src/outline/scan/cursor.ts"() {
    "use strict";
    init_chars();
    LITERAL = 1;
    OPENER = 2;
    CLOSER = 4;
    WORD = 8;
    NO_MATCH = -1;
    MAX_NESTING = 100;
    Cursor = class {
      constructor(text2, lexicon) {
        /** The literal that `literalEnd` last matched. */
        this.literal = void 0;
        /** A literal was left open, or the brackets do not pair up. */
        this.damaged = false;
        /** The heredocs opened on this line, if any. Each takes the line's end and returns the end of its body. */
        this.heredocs = void 0;
        /** How many brackets are open. The lexer sets it, and a directive may lower it. */
        this.depth = 0;
        /** What `depth` was at each `#if` that is still open. */
        this.branches = [];
        this.nesting = 0;
        /** The latest run of comments: the end of the code ahead of it, and its own end. */
        this.codeEnd = 0;
        this.commentEnd = -1;
        this.text = text2;
        this.lexicon = lexicon;
        this.rescanBudget = 3 * text2.length + 1e4;
      }
      /** The end of the string or comment that starts here. */
      literalEnd(at) {
        if (this.rescanBudget < 0 || this.nesting > MAX_NESTING) return NO_MATCH;
        const { text: text2 } = this;
        const candidates = this.lexicon.literals[text2.charCodeAt(at)];
        for (let i = 0; i < candidates.length; i++) {
          const literal = candidates[i];
          const { open: open2 } = literal;
          let matched = 1;
          while (matched < open2.length && text2.charCodeAt(at + matched) === open2.charCodeAt(matched)) matched++;
          if (matched < open2.length) continue;
          this.nesting++;
          const end = literal.end(this, at);
          this.nesting--;
          if (end === NO_MATCH) continue;
          this.literal = literal;
          if (literal.kind !== "text") {
            this.codeEnd = this.before(at);
            this.commentEnd = this.trim(end);
          }
          return end;
        }
        return NO_MATCH;
      }
      /** The offset past the closer of the bracket that opens here. */
      groupEnd(at, limit = this.text.length) {
        const { text: text2 } = this;
        const { classes, plain } = this.lexicon;
        let depth = 1;
        for (let i = at + 1; i < limit; i++) {
          if (!this.heredocs) i = pastRun(plain, text2, i);
          if (i >= limit) break;
          const code2 = text2.charCodeAt(i);
          if (code2 === FEED && this.heredocs) i = this.heredocsEnd(i);
          const kind = classes[code2];
          const end = kind & LITERAL ? this.literalEnd(i) : NO_MATCH;
          if (end !== NO_MATCH) i = end - 1;
          else if (this.rescanBudget < 0 && this.nesting > 0) break;
          else if (kind & OPENER) depth++;
          else if (kind & CLOSER && --depth === 0) return i + 1;
        }
        this.damaged = true;
        return limit;
      }
      heredocsEnd(lineEnd) {
        const { heredocs = [] } = this;
        this.heredocs = void 0;
        return heredocs.reduce((end, bodyEnd) => bodyEnd(end), lineEnd);
      }
      /** The offset past the last code ahead of `at`, with spaces and comments left out. */
      before(at) {
        const end = this.trim(at);
        return end === this.commentEnd ? this.codeEnd : end;
      }
      lineEnd(at) {
        const feed = this.text.indexOf("\n", at);
        return feed < 0 ? this.text.length : feed;
      }
      /** Called for a literal that never closes. The lexer then uses indentation to find where code starts again. */
      unclosed() {
        this.damaged = true;
        return this.text.length;
      }
      /** Called when the text from `from` to `reached` was scanned and turned out to be no literal. */
      giveUp(from, reached) {
        this.rescanBudget -= reached - from;
        return NO_MATCH;
      }
      /** Called for a literal that ran to `reached`, but is taken to stop at `at`. */
      cutShort(at, reached) {
        this.giveUp(at, reached);
        this.commentEnd = -1;
      }
      trim(at) {
        let end = at;
        while (end > 0 && this.text.charCodeAt(end - 1) <= SPACE) end--;
        return end;
      }
    };
  }
});

// src/outline/scan/lexicon.ts
function plainPattern(literals, brackets) {
  const opens = literals.map(({ open: open2 }) => open2);
  const strings = literals.flatMap(
    ({ open: open2, simpleForm }, i) => simpleForm && opens.indexOf(open2) === i ? simpleForm : []
  );
  const firsts2 = opens.map((open2) => open2[0]).join("");
  const ordinary = `[^\\n${escaped(firsts2 + brackets)}]*`;
  const opensNothing = `(?![${escaped(brackets)}]|${opens.map(escaped).join("|")})[${escaped(firsts2)}]`;
  const harmless = [...strings, opensNothing].join("|");
  const flat = `${ordinary}(?:(?:${harmless})${ordinary})${REPEATS2}`;
  const pairs = (brackets.match(/../g) ?? []).filter((pair) => !firsts2.includes(pair[0]) && !firsts2.includes(pair[1])).map((pair) => `|${escaped(pair[0])}${flat}${escaped(pair[1])}`);
  return new RegExp(`${ordinary}(?:(?:${harmless}${pairs.join("")})${ordinary})${REPEATS2}(?:\\n *)?`, "y");
}
function lexiconOf(syntax) {
  const known = lexicons.get(syntax);
  if (known) return known;
  const classes = new Uint8Array(65536).fill(WORD, 256);
  for (let code2 = 0; code2 < 256; code2++) if (isWordChar(code2)) classes[code2] = WORD;
  const literals = new Array(128);
  for (const literal of syntax.literals) {
    const first = literal.open.charCodeAt(0);
    classes[first] |= LITERAL;
    literals[first] = [...literals[first] ?? [], literal];
  }
  const { brackets = "(){}[]" } = syntax;
  for (let i = 0; i < brackets.length; i++) classes[brackets.charCodeAt(i)] |= i % 2 ? CLOSER : OPENER;
  const lexicon = { classes, literals, plain: plainPattern(syntax.literals, brackets) };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
var REPEATS2, lexicons;
var init_lexicon = __esm({
  "src/outline/scan/lexicon.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    REPEATS2 = "{0,32}";
    lexicons = /* @__PURE__ */ new Map();
  }
});

// src/outline/scan/lex.ts
function lex(source, syntax) {
  const layout = new Lexer(source, syntax, false).run();
  return layout.cursor.damaged ? new Lexer(source, syntax, true).run() : layout;
}
var TAB_WIDTH, INSIDE, DECLARATION, Lexer;
var init_lex = __esm({
  "src/outline/scan/lex.ts"() {
    "use strict";
    init_chars();
    init_brackets();
    init_cursor();
    init_layout();
    init_lexicon();
    TAB_WIDTH = 8;
    INSIDE = { text: CONTINUED, comment: COMMENT, directive: INERT };
    DECLARATION = /(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y;
    Lexer = class {
      constructor(source, syntax, repairs) {
        /** The kind of the lines that lie inside the literal last entered. */
        this.inside = CONTINUED;
        /** The offset up to which the next line is already known to be spaces. */
        this.indentedTo = 0;
        this.layout = new Layout(source, new Cursor(source.text, lexiconOf(syntax)));
        this.brackets = new Brackets(this.layout, repairs);
        this.repairs = repairs;
      }
      run() {
        const { layout, brackets } = this;
        const { text: text2, cursor, kinds, indents, from, to } = layout;
        const { starts, count: count2 } = layout.source;
        const { classes, plain } = cursor.lexicon;
        let resume = -1;
        for (let line = 1; line <= count2; line++) {
          const start = starts[line];
          const end = starts[line + 1] - 1;
          if (resume > end) {
            kinds[line] = this.inside;
            continue;
          }
          const resumes = resume >= start;
          let at = resumes ? resume : Math.max(start, this.indentedTo);
          let indent = resumes ? 0 : at - start;
          let code2 = 0;
          for (; at < end; at++) {
            code2 = text2.charCodeAt(at);
            if (code2 > SPACE) break;
            if (code2 === SPACE) indent++;
            else if (code2 === TAB) indent += TAB_WIDTH;
          }
          from[line] = at;
          indents[line] = indent;
          if (at === end) {
            kinds[line] = resumes ? this.inside : BLANK2;
            if (resumes) to[line] = resume;
            continue;
          }
          if (!resumes) brackets.indent = indent;
          if ((classes[code2] & (LITERAL | CLOSER)) === 0) at = pastRun(plain, text2, at);
          if (at > end && !resumes && text2.charCodeAt(end - 1) > SPACE) {
            kinds[line] = CODE2;
            to[line] = end;
            this.indentedTo = at;
            continue;
          }
          resume = this.scanLine(line, at, resumes && this.inside === CONTINUED ? CONTINUED : CODE2);
          if (cursor.damaged && !this.repairs) return layout;
        }
        brackets.endFile();
        return layout;
      }
      /** Scans a line from `first` on. Returns where scanning resumes: past the line's end if a literal goes on. */
      scanLine(line, first, firstKind) {
        const { layout, brackets } = this;
        const { text: text2, cursor } = layout;
        const { classes, plain } = cursor.lexicon;
        const end = layout.source.starts[line + 1] - 1;
        let kind = firstKind;
        let at = first;
        for (; at < end; at = end - at > 2 ? pastRun(plain, text2, at + 1) : at + 1) {
          const code2 = text2.charCodeAt(at);
          const role = classes[code2];
          if (role & LITERAL) {
            cursor.depth = brackets.depth;
            const literalEnd = cursor.literalEnd(at);
            if (literalEnd !== NO_MATCH) {
              if (cursor.literal?.kind === "directive") {
                kind = DIRECTIVE;
                brackets.unwind(cursor.depth, line - 1);
              }
              if (literalEnd > end) return this.leave(line, kind, at, literalEnd);
              at = literalEnd - 1;
              continue;
            }
          }
          if (role & OPENER) brackets.open(at);
          else if (role & CLOSER) brackets.close(at, code2, line);
        }
        this.indentedTo = at;
        this.record(line, kind, cursor.before(end));
        if (!cursor.heredocs) return end;
        this.inside = CONTINUED;
        const bodyEnd = cursor.heredocsEnd(end);
        return bodyEnd < text2.length ? bodyEnd : this.repaired(line, bodyEnd);
      }
      /** Finishes a line on which a literal opens at `at` and does not close. */
      leave(line, kind, at, literalEnd) {
        const { cursor } = this.layout;
        this.inside = INSIDE[cursor.literal?.kind ?? "text"];
        this.record(line, kind, this.inside === CONTINUED ? at + 1 : cursor.before(literalEnd));
        return this.repaired(line, literalEnd);
      }
      record(line, kind, codeEnd2) {
        const { layout } = this;
        layout.to[line] = codeEnd2;
        layout.kinds[line] = kind === CODE2 && codeEnd2 <= layout.from[line] ? COMMENT : kind;
        this.brackets.endLine(line);
      }
      /** In a damaged file, a literal stops ahead of the first line that indentation shows to be code again. */
      repaired(line, literalEnd) {
        if (!this.repairs || this.inside === INERT) return literalEnd;
        const { text: text2, source, cursor } = this.layout;
        const depth = this.brackets.indent;
        for (let next = line + 1; next <= source.count && source.starts[next] < literalEnd; next++) {
          let at = source.starts[next];
          let indent = 0;
          for (; text2[at] === " " || text2[at] === "	"; at++) indent += text2[at] === " " ? 1 : TAB_WIDTH;
          if (indent <= depth && (matchesAt(DECLARATION, text2, at) || indent < depth && text2[at] === "}")) {
            cursor.cutShort(at, literalEnd);
            return source.starts[next] - 1;
          }
        }
        return literalEnd;
      }
    };
  }
});

// src/outline/scan/tokens.ts
function tokenAt(tokens, index) {
  return index >= 0 && index < tokens.length ? tokens[index] : NONE;
}
function textAt(tokens, index) {
  return index >= 0 && index < tokens.length ? tokens[index].text : "";
}
function indexOf2(tokens, text2, from = 0) {
  for (let index = from; index < tokens.length; index++) if (tokens[index].text === text2) return index;
  return -1;
}
function pastGenerics(tokens, index) {
  const { reach } = tokenAt(tokens, index);
  return index + reach > tokens.length ? index + 1 : index + reach;
}
function pastAnnotation(tokens, index) {
  let next = index + 2;
  const touches = () => tokenAt(tokens, next).at === tokenAt(tokens, next - 1).end;
  while (touches() && /^(?:\.|::?)$/.test(textAt(tokens, next))) next += 2;
  if (touches()) next = pastGenerics(tokens, next);
  while (touches() && (textAt(tokens, next) === "(" || textAt(tokens, next) === "[")) next++;
  return Math.min(next, tokens.length);
}
function operatorLength(code2, next) {
  if (next === GREATER) return code2 === EQUALS || code2 === DASH ? 2 : 1;
  if (next === EQUALS) return code2 === EQUALS || code2 === BANG || code2 === LESS ? 2 : 1;
  return code2 === COLON && next === COLON ? 2 : 1;
}
function codeEnd({ kinds, to }, line, limit) {
  return kinds[line] === CODE2 || kinds[line] === CONTINUED ? Math.min(to[line], limit) : 0;
}
function tokenize(layout, firstLine, from, to) {
  const { text: text2, cursor } = layout;
  const { starts, count: count2 } = layout.source;
  const { classes } = cursor.lexicon;
  const tokens = [];
  let openAngles;
  let line = firstLine;
  let at = from;
  let lineEnd = codeEnd(layout, line, to);
  while (tokens.length < MAX_TOKENS) {
    if (at >= lineEnd) {
      if (at >= to || ++line > count2 || starts[line] >= to) break;
      if (at < layout.from[line]) at = layout.from[line];
      lineEnd = codeEnd(layout, line, to);
      continue;
    }
    const code2 = text2.charCodeAt(at);
    let end = at + 1;
    if (code2 <= SPACE) {
      at = end;
      continue;
    }
    const role = classes[code2];
    const literalEnd = role & LITERAL ? cursor.literalEnd(at) : NO_MATCH;
    let group;
    if (literalEnd !== NO_MATCH) {
      end = literalEnd;
      if (end > to) cursor.giveUp(to, end);
      if (cursor.literal?.kind === "text") tokens.push({ text: '"', at, end, line, isWord: false, group, reach: 0 });
    } else if (role & OPENER) {
      for (group = layout.groups[line]; group !== void 0 && group.open < at; ) group = group.inner;
      if (group?.open !== at) group = void 0;
      end = group ? group.close + 1 : cursor.groupEnd(at, layout.to[line]);
      tokens.push({ text: text2[at], at, end, line, isWord: false, group, reach: 0 });
      if (group) {
        line = group.endLine;
        lineEnd = codeEnd(layout, line, to);
      }
    } else if (role & WORD) {
      while (end < to && classes[text2.charCodeAt(end)] & WORD) end++;
      tokens.push({ text: text2.slice(at, end), at, end, line, isWord: true, group, reach: 0 });
    } else {
      end = at + operatorLength(code2, text2.charCodeAt(end));
      const operator = end === at + 1 ? text2[at] : text2.slice(at, end);
      const reach = code2 === LESS && end === at + 1 ? 1 : 0;
      tokens.push({ text: operator, at, end, line, isWord: false, group, reach });
      if (reach) {
        openAngles ??= [];
        openAngles.push(tokens.length - 1);
      }
      const opened = code2 === GREATER ? openAngles?.pop() : void 0;
      if (opened !== void 0) tokens[opened].reach = tokens.length - opened;
    }
    at = end < lineEnd && text2.charCodeAt(end) === SPACE ? end + 1 : end;
  }
  cursor.heredocs = void 0;
  return tokens;
}
function tokensInside(layout, { line, at, end }) {
  return tokenize(layout, line, at + 1, end - 1);
}
var NONE, MAX_TOKENS;
var init_tokens2 = __esm({
  "src/outline/scan/tokens.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_layout();
    NONE = { text: "", at: 0, end: 0, line: 0, isWord: false, group: void 0, reach: 0 };
    MAX_TOKENS = 4e3;
  }
});

// src/outline/statement-text.ts
function textBetween({ layout }, from, to) {
  return layout.text.slice(from, Math.max(from, Math.min(to, from + MAX_HEAD_LENGTH)));
}
function headOf(statement, index = 0) {
  const { tokens } = statement;
  return index < tokens.length ? textBetween(statement, tokens[index].at, tokens[tokens.length - 1].end) : "";
}
function unquoted(statement, token) {
  if (token.isWord) return token.text;
  return textBetween(statement, token.at + 1, token.end - 1).replace(/^["']|["']$/g, "");
}
function readKnownCall(statement, roles, at = 0) {
  const { layout, tokens } = statement;
  const role = roles.get(tokenAt(tokens, at).text);
  const opener = tokenAt(tokens, at + 1);
  if (!role || opener.text !== "(" || !opener.group) return void 0;
  const title = tokenAt(tokensInside(layout, opener), 0);
  return { role, name: title.text === '"' ? unquoted(statement, title) : title.text, line: title.line, opener };
}
var MAX_HEAD_LENGTH;
var init_statement_text = __esm({
  "src/outline/statement-text.ts"() {
    "use strict";
    init_tokens2();
    MAX_HEAD_LENGTH = 240;
  }
});

// src/outline/code/blocks.ts
function closedBlock(layout, closing, head, end) {
  const { count: count2 } = layout.source;
  const indent = layout.indents[head];
  for (let last = end; ; ) {
    const next = layout.nextCode(last + 1, count2);
    const found = closing && next <= count2 && layout.indents[next] === indent && matchAt(closing, layout.text, layout.from[next]);
    if (!found) return { last, isClosed: false };
    if (!found[1]) return { last: next, isClosed: true };
    last = layout.blockEnd(next, indent, count2);
  }
}
var MAX_SKIPPED2, Blocks;
var init_blocks = __esm({
  "src/outline/code/blocks.ts"() {
    "use strict";
    init_chars();
    init_layout();
    init_statement_text();
    MAX_SKIPPED2 = 16;
    Blocks = class {
      constructor(layout, grammar) {
        /** The line that closes the block which each line opens, or 0. Most files never need it. */
        this.closers = void 0;
        this.layout = layout;
        this.grammar = grammar;
      }
      /** Whether a line of a body is at the margin and opens nothing, so that the lines indented after it are not its own. */
      isAtMargin(line, { parent }) {
        const { indents } = this.layout;
        return this.closers !== void 0 && parent !== void 0 && indents[line] <= indents[parent.line] && !this.opens(line);
      }
      opens(line) {
        return this.grammar.opening?.test(this.layout.code(line).slice(0, MAX_HEAD_LENGTH)) ?? false;
      }
      /** The last line of a definition's body, which by its indentation is `indentedEnd`. */
      bodyEnd({ line, end: headEnd }, { role, opener }, indentedEnd) {
        const { layout } = this;
        const { closing } = this.grammar;
        if (!closing || role === "statement" || role === "member" || role === "import" || opener?.group) return indentedEnd;
        if (matchesAt(closing, layout.text, layout.from[line])) return indentedEnd;
        if (closedBlock(layout, closing, line, indentedEnd).isClosed) return indentedEnd;
        if (!this.opens(line) && !this.opens(headEnd)) return indentedEnd;
        this.closers ??= this.paired();
        const closer = this.closers[headEnd] || this.closers[line];
        const isOwn2 = closer > indentedEnd && layout.indents[closer] === layout.indents[line];
        return isOwn2 ? layout.previousCode(closer) : indentedEnd;
      }
      closes(line) {
        const { closing } = this.grammar;
        const found = closing && matchAt(closing, this.layout.text, this.layout.from[line]);
        return found ? !found[1] : false;
      }
      /** A closer prefers an opener at its own indentation, since `opening` knows only the common forms. */
      paired() {
        const { kinds, indents, source } = this.layout;
        const closers = new Int32Array(source.count + 1);
        const open2 = [];
        for (let line = 1; line <= source.count; line++) {
          if (kinds[line] !== CODE2) continue;
          if (open2.length > 0 && this.closes(line)) {
            const nearest = open2.slice(-MAX_SKIPPED2).reverse();
            const skipped2 = nearest.findIndex((opener2) => indents[opener2] === indents[line]);
            const [opener] = open2.splice(-1 - Math.max(0, skipped2));
            closers[opener] = line;
          }
          if (this.opens(line)) open2.push(line);
        }
        return closers;
      }
    };
  }
});

// src/outline/code/docs.ts
function docstringOf(layout, { signatureEnd, end }) {
  const first = layout.nextCode(signatureEnd + 1, end);
  if (first > end || !matchesAt(DOCSTRING, layout.text, layout.from[first])) return void 0;
  return lineRange(first, layout.reach(first, end));
}
function looksLikeCode({ text: text2, source }, line) {
  const ending = text2.charCodeAt(source.end(line) - 1);
  return ending === OPEN_BRACE || ending === CLOSE_BRACE || ending === SEMICOLON;
}
function commentAbove(layout, line, docs) {
  const { kinds, text: text2, from } = layout;
  let first = line;
  let plain = line;
  while (kinds[first - 1] === COMMENT) {
    first--;
    const isLineComment = from[first] > 0 || first === 1 ? matchesAt(LINE_COMMENT, text2, from[first]) : false;
    if (isLineComment && plain === first + 1) plain = first;
    else if (text2.startsWith("/*", from[first]) && from[first] >= layout.source.starts[first]) {
      if (matchesAt(MARKED, text2, from[first])) return lineRange(first, plain - 1);
      if (docs === "any" && plain === line) plain = first;
      break;
    }
  }
  const lines = lineRange(plain, line - 1);
  const marked = lines.filter((each) => matchesAt(MARKED, text2, from[each]) && text2[from[each] + 1] !== "*");
  if (marked.length > 0 || docs === "marked") return marked;
  return lines.some((each) => looksLikeCode(layout, each)) ? [] : lines;
}
function isFirstCode(layout, line) {
  if (layout.kinds[line] !== CODE2) return false;
  const before = layout.kinds[layout.previousCode(line)];
  return before !== CODE2 && before !== CONTINUED;
}
function commentAcrossBlank(layout, line) {
  const { kinds, text: text2, from } = layout;
  if (kinds[line - 1] !== BLANK2 || kinds[line - 2] !== COMMENT || isFirstCode(layout, line)) return [];
  const lines = commentAbove(layout, line - 1, "marked");
  return lines.at(-1) === line - 2 && matchesAt(DOC_BLOCK, text2, from[lines[0]]) ? lines : [];
}
function docOf(layout, entry, docs) {
  const docstring = docs === "docstring" ? docstringOf(layout, entry) : void 0;
  if (docstring) return docstring;
  for (let line = entry.start; line <= entry.line; line++) {
    if (layout.kinds[line] !== CODE2 || layout.kinds[line - 1] !== COMMENT) continue;
    const lines = commentAbove(layout, line, docs);
    if (lines.length > 0) return lines;
  }
  return commentAcrossBlank(layout, entry.start);
}
var DOCSTRING, MARKED, DOC_BLOCK, LINE_COMMENT;
var init_docs = __esm({
  "src/outline/code/docs.ts"() {
    "use strict";
    init_chars();
    init_source();
    init_layout();
    DOCSTRING = /[ru]?["']/iy;
    MARKED = /\/\*[*!]|\/\/\/|#'/y;
    DOC_BLOCK = /\/\*\*\r?\n/y;
    LINE_COMMENT = /\/\/|#|--(?!\[)/y;
  }
});

// src/outline/outline.ts
function entryAt(kind, name, place, line, end = line) {
  const { parent, depth, inLongBody } = place;
  return { kind, name, parent, depth, inLongBody, start: line, line, signatureEnd: line, end };
}
function inside(parent) {
  return { parent, depth: parent.depth + 1, inLongBody: parent.inLongBody };
}
function compareLevels(a, b) {
  return Number(a.inLongBody) - Number(b.inLongBody) || a.depth - b.depth;
}
var LONG_BODY, TOP_LEVEL;
var init_outline = __esm({
  "src/outline/outline.ts"() {
    "use strict";
    LONG_BODY = 120;
    TOP_LEVEL = { parent: void 0, depth: 0, inLongBody: false };
  }
});

// src/outline/code/directive.ts
function directiveAt(layout, line, place) {
  const match = matchAt(DIRECTIVE2, layout.text, layout.from[line]);
  if (!match) return void 0;
  const [, isImport, name = "", after2] = match;
  if (after2 !== void 0 && after2 !== "(") return void 0;
  let end = line;
  while (layout.kinds[end + 1] === INERT || layout.source.line(end).endsWith("\\")) {
    if (end === layout.source.count) break;
    end++;
  }
  if (isImport) return { list: "imports", entry: entryAt("import", name, place, line, end) };
  if (after2) return { list: "definitions", entry: entryAt("function", name, place, line, end) };
  return { list: "members", entry: entryAt(name ? "constant" : "landmark", name, place, line, end) };
}
var DIRECTIVE2;
var init_directive = __esm({
  "src/outline/code/directive.ts"() {
    "use strict";
    init_chars();
    init_outline();
    init_layout();
    DIRECTIVE2 = /#[ \t]*(?:(include|import|:)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my;
  }
});

// src/outline/code/landmarks.ts
function rankByLength(lines) {
  let rank = 0;
  while (rank < LENGTH_STEPS.length && lines < LENGTH_STEPS[rank]) rank++;
  return rank;
}
function isInMainFunction({ source }, { parent }) {
  let outer = parent;
  while (outer && outer.kind !== "function") outer = outer.parent;
  return outer !== void 0 && (outer.end - outer.line) * 2 > source.count;
}
function stretchEnd({ layout, tokens, line }, end) {
  return LABELS.has(tokens[0].text) ? layout.blockEnd(end, layout.indents[line], layout.source.count) : end;
}
function isMainBranch(statement, end) {
  const { layout, tokens, scope, line } = statement;
  if (scope.kind !== "local") return false;
  const first = tokens[0].text;
  if (LABELS.has(first)) return isInMainFunction(layout, scope);
  if (end - line < BRANCH_LINES) return false;
  const isArm = tokens.some(({ text: text2 }, index) => (text2 === "=>" || text2 === "->") && tokens[index + 1]?.text === "{");
  return (BRANCHES.has(first) || end > statement.end || isArm) && isInMainFunction(layout, scope);
}
function isLaterBranch({ layout, scope, line }, block) {
  if (block.line === line || !matchesAt(NEXT_BRANCH, layout.text, layout.from[block.line])) return false;
  const length = block.endLine - block.line;
  return length >= LANDMARK_LINES || length >= BRANCH_LINES - 1 && isInMainFunction(layout, scope);
}
var LANDMARK_LINES, BRANCH_LINES, LENGTH_STEPS, LABELS, BRANCHES, NEXT_BRANCH;
var init_landmarks = __esm({
  "src/outline/code/landmarks.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    LANDMARK_LINES = 16;
    BRANCH_LINES = 3;
    LENGTH_STEPS = [64, 32, 16, 8];
    LABELS = words("case default");
    BRANCHES = words("if else for foreach while do loop switch select match when guard try catch finally");
    NEXT_BRANCH = /\}?\s*(?:else|elseif|catch|finally)\b/y;
  }
});

// src/outline/code/scopes.ts
function scopeOf(kind, wants, place, keyword = "") {
  return { kind, wants, parent: place.parent, depth: place.depth, inLongBody: place.inLongBody, keyword };
}
function containerScope(role, container) {
  const kind = BODY_KINDS[role];
  return scopeOf(kind, BODY_WANTS[kind], inside(container));
}
function longBodyScope(parent, outer) {
  return scopeOf("local", "landmarks", { parent, depth: outer.depth + 1, inLongBody: true });
}
function scopeWithin(contents, outer, parent, isLong4) {
  const { kind, depth, inLongBody } = outer;
  const place = { parent, depth: contents === "data" ? depth + 1 : depth, inLongBody };
  switch (contents) {
    case "block":
      return scopeOf(kind === "top" || kind === "type" ? kind : "local", "landmarks", place);
    case "module":
      return scopeOf("top", isLong4 ? "members" : "landmarks", place);
    case "class":
      return scopeOf("type", "members", place);
    case "closure":
      return isLong4 ? longBodyScope(parent, outer) : void 0;
    case "data":
      return scopeOf("data", isLong4 ? "rows" : "landmarks", place);
  }
}
function kindOf(role, scope) {
  switch (role) {
    case "import":
      return "import";
    case "function":
    case "factory":
    case "accessor":
      return "function";
    case "member":
    case "holder":
      if (scope.kind === "local") return "landmark";
      return scope.kind === "top" ? "constant" : "field";
    case "action":
    case "statement":
    case "annotation":
      return scope.kind === "list" || scope.kind === "data" ? "field" : "landmark";
    default:
      return "container";
  }
}
var BODY_KINDS, BODY_WANTS;
var init_scopes = __esm({
  "src/outline/code/scopes.ts"() {
    "use strict";
    init_outline();
    BODY_KINDS = { type: "type", record: "list", namespace: "top", suite: "local" };
    BODY_WANTS = { type: "members", list: "entries", top: "members", local: "landmarks" };
  }
});

// src/outline/code/walk.ts
function entryOfPart(kind, part, place, within) {
  const line = clamp(part.line, within.line, within.end);
  return entryAt(kind, part.name, place, line, clamp(part.end, line, within.end));
}
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
var MAX_NESTING2, SAMPLE_ROWS, PLAIN_ROW, isLong, Walker;
var init_walk = __esm({
  "src/outline/code/walk.ts"() {
    "use strict";
    init_chars();
    init_outline();
    init_layout();
    init_tokens2();
    init_blocks();
    init_directive();
    init_grammar();
    init_landmarks();
    init_scopes();
    MAX_NESTING2 = 48;
    SAMPLE_ROWS = 6;
    PLAIN_ROW = /[\d{"'-][^({>\n]{0,400}\n/y;
    isLong = (first, last) => last - first > LONG_BODY;
    Walker = class {
      constructor(layout, grammar) {
        this.definitions = [];
        this.members = [];
        this.imports = [];
        this.nesting = 0;
        this.accessors = 0;
        this.layout = layout;
        this.grammar = grammar;
        this.blocks = new Blocks(layout, grammar);
        this.walk(1, layout.source.count, layout.text.length, scopeOf("top", "members", TOP_LEVEL));
      }
      /** The statements on lines `first` to `last`, whose text stops at the offset `stop`. */
      walk(first, last, stop, scope) {
        if (this.nesting >= MAX_NESTING2) return;
        this.nesting++;
        const { layout, grammar } = this;
        let firstAnnotation = 0;
        let rows = 0;
        for (let line = first; line <= last; line++) {
          if (layout.kinds[line] === DIRECTIVE && scope.kind !== "local") this.addDirective(line, scope);
          if (layout.kinds[line] !== CODE2 || layout.from[line] >= stop) continue;
          const headEnd = this.headEnd(line, last, scope);
          const hasBlock = grammar.opensBlock?.(layout, line, headEnd) && !this.blocks.isAtMargin(line, scope);
          let end = hasBlock ? layout.blockEnd(headEnd, layout.indents[line], last) : headEnd;
          if (rows >= SAMPLE_ROWS && end === line && this.isPlainRow(line)) continue;
          const tokens = tokenize(layout, line, layout.from[line], Math.min(stop, layout.to[headEnd] || stop));
          if (tokens.length > 0) {
            const statement = { layout, scope, tokens, line, end: headEnd };
            const declaration = grammar.read(statement);
            const { role } = declaration;
            if (role === "annotation") {
              firstAnnotation ||= line;
              end = headEnd;
            } else {
              if (grammar.opening && hasBlock) end = this.blocks.bodyEnd(statement, declaration, end);
              end = clamp(declaration.end ?? end, line, last);
              const isSurplusRow = scope.wants === "rows" && end === line && ++rows > SAMPLE_ROWS;
              this.add(statement, declaration, firstAnnotation || line, end, isSurplusRow);
              firstAnnotation = 0;
              if (role === "holder" && declaration.others) end = this.addOthers(statement, declaration.others, end);
            }
          }
          line = end;
        }
        this.nesting--;
      }
      /** The last line of the statement that starts at `first`, short of any indented block. */
      headEnd(first, limit, scope) {
        const { layout, grammar } = this;
        let last = layout.reach(first, limit);
        while (grammar.continues) {
          const next = layout.nextCode(last + 1, limit);
          if (next > limit || isCloser(layout.firstChar(next)) || !grammar.continues(layout, first, last, next, scope))
            break;
          last = layout.reach(next, limit);
        }
        return last;
      }
      /** Past the sample, such a row is not even read: a table may have thousands. */
      isPlainRow(line) {
        const { layout } = this;
        return layout.lastChar(line) === COMMA && matchesAt(PLAIN_ROW, layout.text, layout.from[line]);
      }
      addDirective(line, scope) {
        const found = directiveAt(this.layout, line, scope);
        if (found) this[found.list].push(found.entry);
      }
      add(statement, declaration, start, end, isSurplusRow) {
        const { scope } = statement;
        const wantsAny = scope.wants === "entries" || scope.wants === "rows" || scope.inLongBody;
        if (declaration === STATEMENT && end === statement.line && !wantsAny) return;
        const { role, name = "", opener } = declaration;
        const line = clamp(declaration.line ?? 0, statement.line, end);
        const signatureEnd = opener ? this.signatureEnd(opener) : statement.end;
        const entry = entryAt(kindOf(role, scope), name, scope, line, end);
        entry.start = start;
        entry.signatureEnd = clamp(signatureEnd, line, end);
        switch (role) {
          case "import":
            if (scope.kind !== "local") this.imports.push(entry);
            break;
          case "member":
          case "statement":
          case "annotation": {
            const isListed = !isSurplusRow && this.addIfWanted(statement, declaration, entry);
            this.explore(statement, role, end, isListed ? entry : scope.parent);
            break;
          }
          case "accessor":
            this.accessors++;
            break;
          case "action":
            entry.depth++;
            this.definitions.push(entry);
            break;
          case "holder":
            this.addHolder(statement, declaration, entry);
            break;
          case "factory":
            this.addFactory(statement, declaration, entry);
            break;
          case "function":
            this.addDefinition(declaration, entry);
            if (isLong(signatureEnd, end)) this.enter(statement, declaration, end, longBodyScope(entry, scope));
            else if (this.grammar.isNestedDefinition) this.walkNested((opener?.line ?? statement.end) + 1, entry, scope);
            break;
          default:
            this.addDefinition(declaration, entry);
            this.enter(statement, declaration, end, containerScope(role, entry));
        }
      }
      /** Returns where the last of them ends. */
      addOthers(statement, others, firstEnd) {
        let end = firstEnd;
        for (const other of others) {
          const line = clamp(other.line ?? end, end, statement.end);
          end = clamp(other.end ?? line, line, statement.end);
          this.add(statement, other, line, end, false);
        }
        return end;
      }
      addDefinition({ alias }, entry) {
        this.definitions.push(entry);
        if (alias) this.definitions.push(entryAt(entry.kind, alias.text, entry, alias.line, entry.end));
      }
      /** A holder is a container if its body has a definition, and otherwise a member. */
      addHolder(statement, declaration, entry) {
        const { scope } = statement;
        const { opener, keyword, functions } = declaration;
        const found = this.definitions.length + this.accessors;
        if (functions) {
          for (const part of functions) this.definitions.push(entryOfPart("function", part, inside(entry), entry));
        }
        if (opener?.group) {
          const body = scopeOf("top", scope.wants, { ...scope, parent: entry }, keyword);
          this.enter(statement, declaration, entry.end, body);
        } else {
          this.explore(statement, "holder", entry.end, entry);
        }
        if (this.definitions.length + this.accessors > found) {
          entry.kind = "container";
          entry.signatureEnd = entry.line;
          this.definitions.push(entry);
        } else if (keyword) {
          this.addMember(entry);
        } else {
          this.addIfWanted(statement, declaration, entry);
        }
      }
      /** A factory is a container if the object that it returns has a function. Its parameters are not looked into. */
      addFactory(statement, { opener }, entry) {
        const found = this.definitions.push(entry);
        for (const { group } of statement.tokens) {
          if (group && group.close > (opener?.at ?? 0)) this.exploreGroup(statement, "factory", group, entry);
        }
        if (this.definitions.length > found) entry.kind = "container";
      }
      /** Walks the few statements of a short function that the grammar asks for. Its body starts at `first`. */
      walkNested(first, parent, outer) {
        const { layout, grammar } = this;
        const last = parent.end;
        for (let line = first; line <= last; line++) {
          if (layout.kinds[line] !== CODE2) continue;
          if (grammar.isNestedDefinition?.(layout, line, first, last)) {
            const scope = longBodyScope(parent, outer);
            const headEnd = this.headEnd(line, last, scope);
            const end = layout.blockEnd(headEnd, layout.indents[line], last);
            this.walk(line, end, layout.text.length, scope);
            line = end;
          } else {
            line = layout.reach(line, last);
          }
        }
      }
      /** A body that opens on a line of its own, as a brace may, leaves the signature on the line before. */
      signatureEnd({ at, line }) {
        return at === this.layout.from[line] && line > 1 ? this.layout.previousCode(line) : line;
      }
      /** Lists a statement that is no definition, if its scope wants it. Returns whether it did. */
      addIfWanted(statement, { role, isLandmark: isLandmark2 }, entry) {
        const { scope, line } = statement;
        if (scope.inLongBody) entry.end = stretchEnd(statement, entry.end);
        const length = entry.end - line;
        const isWanted = isLandmark2 || length >= LANDMARK_LINES || scope.wants === "entries" || scope.wants === "rows" || scope.wants === "members" && (role === "member" || role === "holder") || scope.inLongBody && isMainBranch(statement, entry.end);
        if (!isWanted) return false;
        if (scope.inLongBody) {
          entry.depth += rankByLength(isLandmark2 ? length + LANDMARK_LINES - 1 : length);
        }
        return this.addMember(entry);
      }
      addLandmark(part, { scope, line, end }, parent) {
        const place = { parent, depth: scope.depth + rankByLength(part.end - part.line), inLongBody: true };
        this.members.push(entryOfPart("landmark", part, place, { line, end }));
      }
      /** A record that opens with a bare bracket is known by its first line with words. Returns whether it has one. */
      addMember(entry) {
        let { line } = entry;
        while (line <= entry.end && !(this.layout.kinds[line] === CODE2 && this.layout.hasWords(line))) line++;
        if (line > entry.end) return false;
        entry.line = line;
        entry.signatureEnd = line;
        this.members.push(entry);
        return true;
      }
      /** Walks the body of a definition: its brackets, or else the lines under its signature. */
      enter(statement, { opener, secondBody }, end, scope) {
        const { layout } = this;
        const headEnd = statement.end;
        if (opener?.group) this.walkGroup(opener.group, scope);
        if (secondBody) this.walkGroup(secondBody, scope);
        if (end <= headEnd && (!opener || opener.group || opener.text === "{")) return;
        const first = (end > headEnd || !opener ? headEnd : opener.line) + 1;
        const isFlat = layout.indents[layout.nextCode(first, end)] <= layout.indents[statement.line];
        if (!(isFlat && statement.scope.inLongBody)) this.walk(first, end, layout.text.length, scope);
      }
      /** Looks for definitions in a statement that is none itself: in an `if`, an object, or a long callback. */
      explore(statement, role, end, parent) {
        if (end === statement.line) return;
        const { inLongBody } = statement.scope;
        for (const { group } of statement.tokens) {
          if (!group || group.line > end) continue;
          if (inLongBody && isLaterBranch(statement, group)) {
            this.addLandmark({ name: "", line: group.line, end: group.endLine }, statement, parent);
          }
          this.exploreGroup(statement, role, group, parent);
        }
        if (inLongBody && this.grammar.landmarksIn && end - statement.line >= LANDMARK_LINES) {
          for (const part of this.grammar.landmarksIn(statement)) this.addLandmark(part, statement, parent);
        }
        if (end > statement.end) {
          const contents = role === "member" ? "closure" : "block";
          const scope = scopeWithin(contents, statement.scope, parent, isLong(statement.end, end));
          if (scope) this.walk(statement.end + 1, end, this.layout.text.length, scope);
        }
      }
      exploreGroup(statement, role, group, parent, isOwn2 = true) {
        const contents = this.grammar.contents?.(statement, group, role, isOwn2) ?? this.plainContents(group, role);
        const scope = contents && scopeWithin(contents, statement.scope, parent, isLong(group.line, group.endLine));
        if (scope) this.walkGroup(group, scope, (inner) => this.exploreGroup(statement, role, inner, parent, false));
      }
      plainContents(group, role) {
        const isBrace = this.layout.text.charCodeAt(group.open) === OPEN_BRACE;
        if (role !== "member" && (isBrace || group.inner || role === "holder")) return isBrace ? "block" : "data";
        return isLong(group.line, group.endLine) ? "data" : void 0;
      }
      /** Groups that open on the same line as this one come first, then the statements on the lines after them. */
      walkGroup(group, scope, visit = (inner) => this.walkGroup(inner, scope)) {
        if (this.nesting >= MAX_NESTING2) return;
        this.nesting++;
        let line = group.line;
        for (let inner = group.inner; inner && inner.open < group.close; ) {
          visit(inner);
          line = inner.endLine;
          inner = line > inner.line ? this.layout.groups[line] : void 0;
        }
        this.nesting--;
        this.walk(line + 1, group.endLine, group.close, scope);
      }
    };
  }
});

// src/outline/code/outline.ts
function parametersOf(layout, { line, signatureEnd }) {
  const lines = [];
  let next = layout.nextCode(line + 1, signatureEnd);
  for (; next < signatureEnd; next = layout.nextCode(layout.reach(next, signatureEnd) + 1, signatureEnd)) {
    if (!isCloser(layout.firstChar(next))) lines.push(next);
  }
  return lines;
}
function code(description2) {
  const { syntax, continues: continues18, opensBlock: opensBlock3, opening, closing, read: read21, contents, isNestedDefinition, landmarksIn, docs } = description2;
  const grammar = {
    syntax,
    continues: continues18,
    opensBlock: opensBlock3,
    opening,
    closing,
    read: read21,
    contents,
    isNestedDefinition,
    landmarksIn,
    docs
  };
  return (source) => {
    const layout = lex(source, syntax);
    const { definitions, members, imports } = new Walker(layout, grammar);
    return {
      definitions,
      members,
      imports,
      isCode: (line) => layout.kinds[line] === CODE2,
      indents: layout.indents,
      docOf: (entry) => docOf(layout, entry, docs),
      endOf: (entry) => closedBlock(layout, closing, entry.line, entry.end).last,
      parametersOf: (entry) => parametersOf(layout, entry)
    };
  };
}
var init_outline2 = __esm({
  "src/outline/code/outline.ts"() {
    "use strict";
    init_chars();
    init_layout();
    init_lex();
    init_blocks();
    init_docs();
    init_walk();
  }
});

// src/outline/scan/literals.ts
function lineComment(open2) {
  return comment(open2, (cursor, at) => cursor.lineEnd(at));
}
function through(cursor, from, close) {
  const found = cursor.text.indexOf(close, from);
  return found < 0 ? cursor.unclosed() : found + close.length;
}
function blockComment(open2, close) {
  return comment(open2, (cursor, at) => through(cursor, at + open2.length, close));
}
function wordBefore(text2, end) {
  let start = end;
  while (start > 0 && isWordChar(text2.charCodeAt(start - 1))) start--;
  return text2.slice(start, end);
}
function startsLine(text2, at) {
  let before = at - 1;
  while (before >= 0 && text2.charCodeAt(before) !== FEED && text2.charCodeAt(before) <= SPACE) before--;
  return before < 0 || text2.charCodeAt(before) === FEED;
}
function terminatorEnd(cursor, from, tag, alone) {
  const { text: text2 } = cursor;
  for (let at = text2.indexOf(tag, from); at >= 0; at = text2.indexOf(tag, at + tag.length)) {
    const end = at + tag.length;
    const stops = alone ? end === text2.length || "\r\n".includes(text2[end]) : !isWordChar(text2.charCodeAt(end));
    if (stops && startsLine(text2, at)) return end;
  }
  return cursor.unclosed();
}
function heredoc(opening) {
  return text("<<", (cursor, at) => {
    opening.lastIndex = at;
    const tag = opening.exec(cursor.text)?.findLast(Boolean);
    if (!tag) return NO_MATCH;
    cursor.heredocs ??= [];
    cursor.heredocs.push((lineEnd) => terminatorEnd(cursor, lineEnd, tag, true));
    return opening.lastIndex;
  });
}
function patternEnd(cursor, at) {
  const { text: text2 } = cursor;
  let inClass = false;
  let end = at + 1;
  for (; end < text2.length && text2[end] !== "\n"; end++) {
    const char = text2[end];
    if (char === "\\") end++;
    else if (char === "[" || char === "]") inClass = char === "[";
    else if (char === "/" && !inClass) return end + 1;
  }
  return cursor.giveUp(at, end);
}
var text, comment, C_COMMENTS, NESTING_COMMENTS, ONE_CHARACTER, CHARACTER, ESCAPE;
var init_literals = __esm({
  "src/outline/scan/literals.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    text = (open2, end, simpleForm) => ({
      open: open2,
      kind: "text",
      end,
      simpleForm
    });
    comment = (open2, end) => ({
      open: open2,
      kind: "comment",
      end,
      simpleForm: void 0
    });
    C_COMMENTS = [lineComment("//"), blockComment("/*", "*/")];
    NESTING_COMMENTS = [
      lineComment("//"),
      comment("/*", (cursor, at) => {
        const marks = /\/\*|\*\//g;
        marks.lastIndex = at;
        let depth = 0;
        for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
          depth += mark[0] === "/*" ? 1 : -1;
          if (depth === 0) return marks.lastIndex;
        }
        return cursor.unclosed();
      })
    ];
    ONE_CHARACTER = /'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy;
    CHARACTER = text("'", ({ text: text2 }, at) => {
      if (text2.charCodeAt(at + 2) === APOSTROPHE && text2.charCodeAt(at + 1) !== BACKSLASH) return at + 3;
      return matchesAt(ONE_CHARACTER, text2, at) ? ONE_CHARACTER.lastIndex : NO_MATCH;
    });
    ESCAPE = text("\\", ({ text: text2 }, at) => {
      const feed = text2[at + 1] === "\r" ? at + 2 : at + 1;
      return Math.min(text2.length, text2[feed] === "\n" ? feed + 1 : at + 2);
    });
  }
});

// src/outline/languages/indented.ts
var indented_exports = {};
__export(indented_exports, {
  outline: () => outline
});
function read2({ layout, line, scope }) {
  const head = headAt(layout, line);
  const nameIn2 = (form) => form.exec(head)?.[1];
  const type = nameIn2(TYPE);
  if (type) return { role: "type", name: type };
  if (CONTROL.test(head) || scope.kind === "type" && VARIANT.test(head)) return STATEMENT;
  const name = nameIn2(FUNCTION) ?? nameIn2(SIGNATURE);
  if (name) return { role: "function", name };
  if (scope.kind === "local") return STATEMENT;
  const prototype = scope.kind === "type" ? nameIn2(PROTOTYPE) : void 0;
  const other = prototype ?? nameIn2(WRAPPED_SIGNATURE) ?? nameIn2(EQUATION) ?? (layout.indents[line] === 0 && nameIn2(SECTION));
  if (other) return { role: "function", name: other };
  if (IMPORTS.test(head)) return IMPORT;
  return CONSTANT.test(head) ? { role: "member" } : STATEMENT;
}
function continues(layout, first, last, next) {
  if (layout.code(next) === "{") return first === last;
  const isOpen = headAt(layout, first).endsWith("(") && last - first < MAX_SIGNATURE_LINES;
  return isOpen && layout.indents[next] > layout.indents[first] && /[,(]$/.test(headAt(layout, last));
}
var HEAD_LENGTH, MAX_SIGNATURE_LINES, MODIFIERS, pattern, TYPE, FUNCTION, SIGNATURE, WRAPPED_SIGNATURE, PROTOTYPE, EQUATION, VARIANT, CONTROL, IMPORTS, CONSTANT, SECTION, headAt, leading, outline;
var init_indented = __esm({
  "src/outline/languages/indented.ts"() {
    "use strict";
    init_grammar();
    init_outline2();
    init_cursor();
    init_literals();
    HEAD_LENGTH = 240;
    MAX_SIGNATURE_LINES = 40;
    MODIFIERS = "(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|mutable|async|override|inline) )*";
    pattern = (source) => new RegExp(`^${MODIFIERS}(?:${source})`);
    TYPE = pattern(
      '(?:class|module|interface|struct|enum|trait|namespace|contract|service|describe) ("[^"]*"|[A-Z_][\\w.:]*)'
    );
    FUNCTION = pattern(
      '\\(?(?:def|defn-?|defun|defmacro|function|func|fun|fn|sub|proc|procedure|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|[A-Z]|$))'
    );
    SIGNATURE = /^(?:[\w<>?,.[\]* ]+ )?([\w.:$-]+)(?:<[^()]*>)? *\((?!(?:.*,)? *(?:\(|function)).*\) *(?:: [^=]*)?\{/;
    WRAPPED_SIGNATURE = /^[\w<>?,.[\]* ]+ ([\w.]+)\((?:[^()]*,)?$/;
    PROTOTYPE = /^[\w<>?,.[\]* ]+ ([\w.]+)\(.*\);?$/;
    EQUATION = /^([\w.!]+)\(.*\) += /;
    VARIANT = /^[A-Z][A-Z\d_]+\(.*\) *\{$/;
    CONTROL = /^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/;
    IMPORTS = /^(?:import|use|using|require|include|package|source|open) .*[^.]$/;
    CONSTANT = /^(?:(?:const|final|static|local|export|let|var) [^=(]*[=;]|[A-Z_]+ *[:?+]?=)/;
    SECTION = /^\[([\w .:"-]+)\]$/;
    headAt = (layout, line) => layout.text.slice(layout.from[line], Math.min(layout.to[line], layout.from[line] + HEAD_LENGTH));
    leading = (open2, close) => comment(open2, (cursor, at) => {
      if (!startsLine(cursor.text, at)) return NO_MATCH;
      return close ? through(cursor, at + open2.length, close) : cursor.lineEnd(at);
    });
    outline = code({
      syntax: {
        literals: [
          leading("/*", "*/"),
          leading("<!--", "-->"),
          ...["//", "#", "--", ";;", "% "].map((open2) => leading(open2)),
          ...['"""', "'''"].map((quote) => text(quote, (cursor, at) => through(cursor, at + 3, quote))),
          heredoc(/<<[-~]?["']?([A-Z_]{2,})\b/y)
        ],
        brackets: ""
      },
      continues,
      opensBlock: () => true,
      opening: /^(?![)\]}])(?:.*\{$|(?:function|macro|if|for|while)\b(?!.*(?:\bend|[;:}])$))/,
      closing: /([)\]}].*[{(]\r?$|(?:rescue|else)\b)|end\w*\b|[)\]}]/my,
      read: read2,
      docs: "any"
    });
  }
});

// src/outline/code/endings.ts
function hasLineBetween(layout, last, next, kind) {
  for (let line = last + 1; line < next; line++) if (layout.kinds[line] === kind) return true;
  return false;
}
function untilSemicolon(layout, first, last, next, scope) {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON || ending === OPEN_BRACE) return false;
  const opening = layout.firstChar(next);
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || opening === GREATER || scope.kind !== "list" && scope.kind !== "data";
  if (opening === OPEN_BRACE) return ending !== CLOSE_BRACE || layout.groups[next] !== void 0;
  if (ending === CLOSE_BRACE) return opening === COMMA || opening === DOT || opening === EQUALS;
  return isDeeper || !hasLineBetween(layout, last, next, BLANK2);
}
function untilLineBreak(layout, first, last, next) {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON) return false;
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || layout.firstChar(next) === GREATER;
  switch (layout.firstChar(next)) {
    case OPEN_BRACE:
      return ending !== CLOSE_BRACE;
    case DOT:
      return isDeeper || ending === CLOSE_BRACE;
    case QUESTION:
    case COLON:
    case EQUALS:
    case GREATER:
    case BAR:
    case AMPERSAND:
      return true;
  }
  if (ending === EQUALS || ending === BAR || ending === AMPERSAND) return true;
  if (ending === PLUS || ending === CLOSE_BRACE) return isDeeper && ending === PLUS;
  if (!isDeeper) return matchesAt(CLAUSE, layout.text, layout.from[next]);
  return !hasLineBetween(layout, last, next, BLANK2) && !hasLineBetween(layout, last, next, DIRECTIVE);
}
var CLAUSE;
var init_endings = __esm({
  "src/outline/code/endings.ts"() {
    "use strict";
    init_chars();
    init_layout();
    CLAUSE = /(?:where|extends|implements|(?:async )?(?:(?:re)?throws(?:\(\w+\))?|->))\s+[\w@([{-]/y;
  }
});

// src/outline/code/script-values.ts
function bodyAfter(tokens, at) {
  for (let index = at + 1; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text: text2 } = tokens[index];
    if (text2 === "{" && !TYPE_FOLLOWS.has(tokens[index - 1].text)) return tokens[index];
    if (text2 === ";") break;
  }
  return void 0;
}
function arrowAfter(tokens, parameters) {
  let arrow = parameters + 1;
  if (textAt(tokens, arrow) === ":" && tokens[parameters].text === "(") {
    while (arrow < tokens.length && tokens[arrow].text !== "=>" && tokens[arrow].text !== ",") {
      arrow = Math.max(arrow + 1, pastGenerics(tokens, arrow));
    }
  }
  if (textAt(tokens, arrow) !== "=>") return void 0;
  const body = tokenAt(tokens, arrow + 1);
  const curried = body.isWord || body.text === "(" ? arrowAfter(tokens, arrow + 1) : void 0;
  return curried ?? (body.text === "{" ? body : tokens[arrow]);
}
function functionAt(layout, tokens, at, wrapping = 0) {
  const start = pastGenerics(tokens, textAt(tokens, at) === "async" && textAt(tokens, at + 1) !== "=>" ? at + 1 : at);
  const token = tokenAt(tokens, start);
  if (token.text === "function") {
    const body = bodyAfter(tokens, start);
    return body && isCalledOrAccessed(tokens, tokens.indexOf(body) + 1) ? void 0 : body;
  }
  if (!token.isWord && token.text !== "(") return void 0;
  const arrow = arrowAfter(tokens, start);
  if (arrow || token.isWord || wrapping >= MAX_WRAPPING || isCalledOrAccessed(tokens, start + 1)) return arrow;
  return functionAt(layout, tokensInside(layout, token), 0, wrapping + 1);
}
function isCalledOrAccessed(tokens, after2) {
  return textAt(tokens, after2) === "(" || textAt(tokens, after2) === ".";
}
function callbackIn(layout, tokens, at, wrapping = 0) {
  let call = -1;
  for (let index = at; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text: text2 } = tokens[index];
    if (text2 === "," || text2 === ";" || text2 === "as") break;
    if (text2 === "(" && index > at) call = index;
  }
  if (call < 0 || wrapping >= MAX_WRAPPING) return void 0;
  const inside2 = tokensInside(layout, tokens[call]);
  for (let index = 0; index < inside2.length; index++) {
    if (index > 0 && inside2[index - 1].text !== ",") continue;
    const body = functionAt(layout, inside2, index) ?? callbackIn(layout, inside2, index, wrapping + 1);
    if (body) return body;
  }
  return void 0;
}
function readFunctionValue(statement, value, found) {
  const { layout, tokens, line, end } = statement;
  const { opener } = found;
  if (!opener || end === line) return found;
  if (opener.text === "{") {
    const { at } = tokens[value];
    const isStore = opener.at - at < STORE_HEAD_LENGTH && STORE.test(layout.text.slice(at, opener.at));
    return isStore ? { ...found, role: "suite" } : found;
  }
  const returned = matchAt(RETURNED, layout.text, opener.at);
  if (!returned) return found;
  if (!returned[1]) return { ...found, role: "factory" };
  return { ...found, role: "type", opener: bodyAfter(tokenize(layout, opener.line, opener.end, layout.to[end]), 0) };
}
var MAX_WRAPPING, TYPE_FOLLOWS, RETURNED, STORE, STORE_HEAD_LENGTH;
var init_script_values = __esm({
  "src/outline/code/script-values.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    MAX_WRAPPING = 4;
    TYPE_FOLLOWS = /* @__PURE__ */ new Set([":", "|", "&", "=>", "?", "is", "keyof", "extends", "readonly"]);
    RETURNED = /=>\s*(?:\(\s*\{|(class)\s)/y;
    STORE = /\(set, _?get\b|\(\s*\(set\)|^(?:create|define)\w*Store\b/;
    STORE_HEAD_LENGTH = 400;
  }
});

// src/outline/code/tests.ts
function titleAt(text2, { at }) {
  return matchAt(TITLE2, text2, at)?.[2];
}
function isSuite(word) {
  return SUITES.has(word);
}
function isTest(word) {
  return TESTS.has(word);
}
function isHttpMethod(word) {
  return HTTP_METHOD.test(word);
}
function startsSubtest({ text: text2, from }, line) {
  return matchesAt(SUBTEST, text2, from[line]);
}
function roleOf(word) {
  if (SUITES.has(word) || TITLED_SUITES.test(word)) return "suite";
  return TESTS.has(word) || TITLED_TESTS.test(word) || isHttpMethod(word) ? "function" : void 0;
}
function endsInBlock({ layout, tokens, end }) {
  const last = tokens.length - 1;
  const { text: text2 } = tokens[last];
  if (text2 === "{") return !/^(?:[:,]|=>)$/.test(textAt(tokens, last - 1));
  return text2 === "do" || text2 === "|" && layout.code(end).includes(" do ");
}
function holdsClosure({ text: text2 }, { at, end }) {
  return CLOSURE.test(text2.slice(at, Math.min(end, at + ARGUMENTS_LENGTH)));
}
function blockOf(statement, index) {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  if (tokens[index].text === '"') return endsInBlock(statement) ? last : void 0;
  const after2 = textAt(tokens, index + 2) === "config" ? index + 4 : index + 1;
  const mark = textAt(tokens, after2);
  if (mark === "{" || mark === "do" || mark === ":" && tokens[after2] === last) return tokens[after2];
  return holdsClosure(layout, tokens[index]) ? tokens[index] : void 0;
}
function readCall(statement, word, index) {
  const { layout, tokens, scope } = statement;
  const name = titleAt(layout.text, tokens[index]);
  if (name === void 0) return void 0;
  const isInSuite = scope.kind === "local" && scope.parent?.kind === "container";
  const block = blockOf(statement, index);
  if (block && scope.inLongBody && statement.end === statement.line && isHttpMethod(word)) return { ...LANDMARK, name };
  const role = isInSuite && TABLE_ROW2.test(word) ? "function" : block && roleOf(word);
  if (role || block === tokens[index] && scope.kind === "top") {
    const line = tokens[index].group ? tokenAt(tokensInside(layout, tokens[index]), 0).line : tokens[index].line;
    const opener = block ?? tokens[index];
    return { role: role ?? "function", name, line, opener: "({".includes(opener.text) ? opener : void 0 };
  }
  const isRoute = index > 1 && isHttpMethod(word) && (name.startsWith("/") || tokens[0].text === "Route");
  return isRoute && (scope.kind === "top" || isInSuite) ? { ...LANDMARK, name } : void 0;
}
function readTitledCall(statement, from = 0) {
  const { layout, tokens } = statement;
  let firstTitle;
  for (let index = from; tokenAt(tokens, index).isWord; index++) {
    const word = tokens[index].text;
    const next = textAt(tokens, index + 1);
    if (next === "(" || next === '"') {
      index++;
      firstTitle ??= titleAt(layout.text, tokens[index]);
      const group = word === "group" && blockOf(statement, index);
      if (group) return { role: "suite", name: firstTitle ?? word, opener: group.group && group };
      const found = readCall(statement, word, index);
      if (found) return found;
    }
    if (!SEPARATORS.has(textAt(tokens, ++index))) break;
  }
  return void 0;
}
function readStringSpec(statement) {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  if (textAt(tokens, 1) === "(") return readCall(statement, titleAt(layout.text, tokens[0]) ?? "", 1);
  const verb = textAt(tokens, 2) === "config" ? 4 : 1;
  const isSpec = /^(?:should|Should|must|can|[wW]hen|in|ignore|[-{">])$/.test(textAt(tokens, verb));
  if (!isSpec || last.text !== "{") return void 0;
  const isLeaf = tokens[verb] === last || /^(?:in|ignore)$/.test(textAt(tokens, tokens.length - 2));
  const title = isLeaf && tokens.findLast(({ text: text2 }) => text2 === '"') || tokens[0];
  return { role: isLeaf ? "function" : "suite", name: titleAt(layout.text, title), opener: last };
}
function readUntitled(statement) {
  const { layout, tokens, line, end } = statement;
  const call = textAt(tokens, 1) === "." ? 2 : 0;
  const word = textAt(tokens, call);
  if (!SUITES.has(word) && !TESTS.has(word)) return void 0;
  const last = tokens[tokens.length - 1];
  const title = titleAt(layout.text, tokens.find(({ text: text2 }) => text2 === '"') ?? tokenAt(tokens, call + 1));
  const hasBlock = last.text === "{" || endsInBlock(statement);
  if (hasBlock ? textAt(tokens, call + 1) === "=" : title === void 0 || end === line) return void 0;
  const opener = last.text === "{" ? last : tokenAt(tokens, call + 1).group?.inner && tokens[call + 1];
  return { role: SUITES.has(word) ? "suite" : "function", name: title ?? textAt(tokens, call + 1), opener };
}
function readTest(statement) {
  if (statement.tokens[0].text === '"') return readStringSpec(statement);
  return readTitledCall(statement) ?? readUntitled(statement);
}
var SUITES, TESTS, TITLED_SUITES, TITLED_TESTS, TABLE_ROW2, HTTP_METHOD, SEPARATORS, TITLE2, CLOSURE, ARGUMENTS_LENGTH, SUBTEST;
var init_tests = __esm({
  "src/outline/code/tests.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    init_grammar();
    SUITES = words(
      "describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpec"
    );
    TESTS = words("it fit xit test specify scenario should bench property Run");
    TITLED_SUITES = /^(?:[FPX]?(?:Describe(?:Table(?:Subtree)?)?|Context|When)|[fx]?(?:context|feature|[gG]iven|[wW]hen|[aA]nd)|Feature|Convey|(?:AND_)?(?:GIVEN|WHEN)|TEST_SUITE|[rR]oute|Group)$/;
    TITLED_TESTS = /^(?:[FPX]?(?:It|Specify)|[fx]?(?:test|should|scenario|expect|[tT]hen)|Scenario|(?:AND_)?THEN|SECTION|SUBCASE)$/;
    TABLE_ROW2 = /^[FPX]?Entry$/;
    HTTP_METHOD = /^(?:map)?(?:get|post|put|patch|delete|head|options|any|all)$|^(?:HandleFunc|webSocket)$/i;
    SEPARATORS = words(". :: ->");
    TITLE2 = /\(?\s*@?(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y;
    CLOSURE = /\b(?:function|func|fn) ?\(|[=-]>\s*\{|\^ ?[({]/;
    ARGUMENTS_LENGTH = 600;
    SUBTEST = /(?:\w+\.Run|describe|context|it|Convey|SECTION|SUBCASE|GIVEN|(?:AND_)?(?:WHEN|THEN)) ?\( ?@?"/y;
  }
});

// src/outline/code/script-calls.ts
function readTitledCall2({ layout, tokens, scope }, at) {
  const call = tokens.findLastIndex((token) => token.text === "(");
  if (call <= at) return STATEMENT;
  const name = titleAt(layout.text, tokens[call]);
  const isKnown = isSuite(tokens[at].text) || isTest(tokens[at].text);
  if (!isKnown && (name === void 0 || scope.kind === "data")) return STATEMENT;
  const opener = isKnown || tokens[call].group ? callbackIn(layout, tokens, call - 1) : void 0;
  if (!opener) {
    const isRoute = isHttpMethod(textAt(tokens, call - 1)) && matchesAt(PATH_AND_HANDLER, layout.text, tokens[call].at);
    return isRoute && scope.kind === "top" ? { ...LANDMARK, name } : STATEMENT;
  }
  const holdsTests = tokens.some((token) => isSuite(token.text));
  const line = name === void 0 ? tokens[call].line : tokenAt(tokensInside(layout, tokens[call]), 0).line;
  return { role: holdsTests ? "suite" : "function", name, line, opener };
}
function chainedRoutes({ layout, tokens, line, end }) {
  if (end === line) return void 0;
  let routes;
  let path;
  for (let call = indexOf2(tokens, "(", 2); call >= 0; call = indexOf2(tokens, "(", call + 1)) {
    if (tokens[call - 2].text !== ".") continue;
    const method = tokens[call - 1];
    const last = tokens[call].group?.endLine ?? method.line;
    const title = method.text === "route" && titleAt(layout.text, tokens[call]);
    if (title) {
      path = { name: title, line: method.line, end: last };
      routes ??= [];
      routes.push(path);
    } else if (path && isHttpMethod(method.text)) {
      path.end = last;
      routes?.push({ name: method.text, line: method.line, end: last });
    } else if (method.line > line && matchesAt(PATH_AND_HANDLER, layout.text, tokens[call].at)) {
      if (!isHttpMethod(method.text)) continue;
      routes ??= [];
      routes.push({ name: titleAt(layout.text, tokens[call]) ?? "", line: method.line, end: last });
    }
  }
  return routes;
}
function callsHook({ tokens }) {
  const value = tokens[0].text === "const" || tokens[0].text === "let" ? indexOf2(tokens, "=") + 1 : 0;
  return HOOK.test(textAt(tokens, textAt(tokens, value + 1) === "." ? value + 2 : value));
}
var HOOK, PATH_AND_HANDLER;
var init_script_calls = __esm({
  "src/outline/code/script-calls.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    init_grammar();
    init_script_values();
    init_tests();
    HOOK = /^use[A-Z]/;
    PATH_AND_HANDLER = /\(\s*(["'`])[/*][^\n]{0,200}?\1\s*,/y;
  }
});

// src/outline/code/script.ts
function pastDecorators(tokens, from) {
  let at = from;
  while (textAt(tokens, at) === "@") at = pastAnnotation(tokens, at);
  return at;
}
function readBinding(statement, name, line, value, mayBeWrapped) {
  const { layout, tokens } = statement;
  if (textAt(tokens, value) === "class") return { role: "type", name, line, opener: bodyAfter(tokens, value) };
  const functions = chainedRoutes(statement);
  if (functions) return { role: "holder", name, line, functions };
  const opener = functionAt(layout, tokens, value) ?? (mayBeWrapped && tokenAt(tokens, value).isWord && textAt(tokens, value) !== "function" ? callbackIn(layout, tokens, value) : void 0);
  if (opener) return readFunctionValue(statement, value, { role: "function", name, line, opener });
  if (textAt(tokens, value) === "require") return IMPORT;
  return { role: statement.end > statement.line ? "holder" : "member", name, line };
}
function namesBoundBy({ text: text2 }, pattern2) {
  const inner = text2.slice(pattern2.at, Math.min(pattern2.end, pattern2.at + PATTERN_LENGTH));
  return inner.match(/(?<=[{[,:.]\s{0,20})[\w$]+(?=\s{0,20}[,}\]=])/g)?.join(", ") ?? "";
}
function readVariable(statement, at) {
  const { tokens, layout, scope } = statement;
  const name = tokenAt(tokens, at);
  let value = at + 1;
  while (value < tokens.length && tokens[value].text !== "=" && tokens[value].text !== ",") {
    value = Math.max(value + 1, pastGenerics(tokens, value));
  }
  let comma = value;
  while (comma < tokens.length && !(tokens[comma].text === "," && tokens[comma].end === layout.to[tokens[comma].line])) {
    comma = Math.max(comma + 1, pastGenerics(tokens, comma));
  }
  const end = tokenAt(tokens, comma).line;
  const own = end > 0 && end < statement.end ? { ...statement, tokens: tokens.slice(0, comma), end } : statement;
  const mayBeWrapped = scope.kind !== "local" || /^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(textAt(tokens, value + 1));
  const found = readBinding(
    own,
    name.isWord ? name.text : namesBoundBy(layout, name),
    name.line,
    value + 1,
    mayBeWrapped && name.isWord
  );
  return own === statement ? found : { ...found, end };
}
function readAssignment(statement, at) {
  const { tokens } = statement;
  let name = "";
  let line = statement.line;
  let value = -1;
  let target = "";
  for (let index = at; index < tokens.length; index++) {
    const { text: text2, isWord: isWord2 } = tokens[index];
    if (text2 === "=") {
      name ||= target;
      line = tokenAt(tokens, index - 1).line;
      value = index + 1;
      target = "";
    } else if (text2 === "." || text2 === "#" || text2 === "[" || isWord2 && !tokenAt(tokens, index - 1).isWord) {
      if (isWord2 && text2 !== "prototype") target += target ? `.${text2}` : text2;
    } else {
      break;
    }
  }
  if (value < 0) return void 0;
  const found = readBinding(statement, name, line, value, false);
  return found.role === "member" && name.startsWith("this.") ? STATEMENT : found;
}
function readClass(tokens, at) {
  const name = tokenAt(tokens, at + 1);
  return declare("type", name.isWord && name.text !== "extends" ? name : tokens[at], bodyAfter(tokens, at));
}
function readCalls(statement, at) {
  const functions = chainedRoutes(statement);
  return functions ? { role: "holder", name: statement.tokens[at].text, functions } : readTitledCall2(statement, at);
}
function readProperty(statement, name, line, value) {
  const { layout, tokens } = statement;
  const start = tokenAt(tokens, value);
  if (matchesAt(ENDPOINT, layout.text, start.at)) {
    return { role: "function", name, line, opener: tokens[indexOf2(tokens, "(", value)] };
  }
  const call = tokens.findLastIndex((token) => token.text === "(");
  const mayBeWrapped = tokenAt(tokens, call).group !== void 0 && WRAPPERS.test(textAt(tokens, call - 1));
  return orAccessor(statement, readBinding(statement, name, line, value, mayBeWrapped));
}
function readTypeAlias(tokens, at) {
  const equals = indexOf2(tokens, "=", pastGenerics(tokens, at + 2));
  const literal = tokens.slice(equals).find((token) => token.group && token.text === "{");
  return declare("record", tokens[at + 1], literal?.line === tokenAt(tokens, equals).line ? literal : tokens[equals]);
}
function readStatement(statement) {
  const { tokens, layout } = statement;
  let at = pastDecorators(tokens, 0);
  if (at >= tokens.length) return ANNOTATION;
  while (MODIFIERS2.has(textAt(tokens, at))) at = pastDecorators(tokens, at + 1);
  if (textAt(tokens, at) === "await" && textAt(tokens, at + 1) === "using") at++;
  const word = textAt(tokens, at);
  const next = tokenAt(tokens, at + 1);
  const isExport = tokens[0].text === "export";
  const isList = /^[{*]$/.test(word === "type" ? next.text : word);
  if (isExport && isList && textAt(tokens, at - 1) !== "default") return IMPORT;
  switch (word) {
    case "import":
      return next.text === "(" || next.text === "." ? STATEMENT : IMPORT;
    case "function": {
      const name = tokenAt(tokens, next.text === "*" ? at + 2 : at + 1);
      return declare("function", name.isWord ? name : tokens[at], bodyAfter(tokens, at));
    }
    case "class":
      return readClass(tokens, at);
    case "const":
    case "let":
    case "var":
      if (next.text !== "enum") return next.text ? readVariable(statement, at + 1) : STATEMENT;
      return declare("record", tokenAt(tokens, at + 2), bodyAfter(tokens, at));
    case "global":
      if (next.text === "{") return declare("namespace", tokens[at], next);
  }
  if (next.isWord || next.text === '"') {
    if (word === "using") return readVariable(statement, at + 1);
    if (word === "type") return readTypeAlias(tokens, at);
    if (word === "interface") return declare("type", next, bodyAfter(tokens, at));
    if (word === "enum") return declare("record", next, bodyAfter(tokens, at));
    if (word === "namespace" || word === "module") return declare("namespace", next, bodyAfter(tokens, at));
  }
  if (isExport) return readBinding(statement, "default", statement.line, at, true);
  if (CONTROL2.has(word) || word === "") return STATEMENT;
  if (word === "require") return IMPORT;
  if (word === "return" && next.text === "class") return readClass(tokens, at + 1);
  if (word === "return" && statement.scope.kind === "top") {
    const opener = functionAt(layout, tokens, at + 1);
    if (opener) return declare("function", tokenAt(tokens, at + 2), opener);
  }
  return readAssignment(statement, at) ?? readCalls(statement, at);
}
function readMember(statement) {
  const { tokens, scope, layout } = statement;
  let at = pastDecorators(tokens, 0);
  if (at >= tokens.length) return ANNOTATION;
  while (MEMBER_MODIFIERS.has(textAt(tokens, at)) && !"(<:=?;,!".includes(textAt(tokens, at + 1))) at++;
  while (textAt(tokens, at) === "*" || textAt(tokens, at) === "#") at++;
  const key = tokenAt(tokens, at);
  const name = key.text === '"' || key.text === "[" ? layout.text.slice(key.at + 1, key.end - 1) : key.text;
  const after2 = textAt(tokens, at + 1) === "?" || textAt(tokens, at + 1) === "!" ? at + 2 : at + 1;
  const mark = textAt(tokens, after2);
  const line = key.line || statement.line;
  if (scope.kind === "data") {
    if (mark === ":") return readProperty(statement, name, line, after2 + 1);
    const opener = (mark === "(" || mark === "<") && name !== "function" ? bodyAfter(tokens, at) : void 0;
    const isMethod = opener && (key.isWord || key.text === '"' || key.text === "[") && indexOf2(tokens, "=>") < 0;
    return isMethod ? orAccessor(statement, { role: "function", name, line, opener }) : STATEMENT;
  }
  if (key.text === "{") return STATEMENT;
  if (mark === "(" || mark === "<") return { role: "function", name, line, opener: bodyAfter(tokens, at) };
  const equals = indexOf2(tokens, "=", after2);
  return equals < 0 ? { role: "member", name, line } : readBinding(statement, name, line, equals + 1, true);
}
function orAccessor({ scope, layout, tokens }, found) {
  const isNameless = found.role === "function" && scope.inLongBody && matchesAt(ACCESSOR, layout.text, tokens[0].at);
  return isNameless ? { role: "accessor" } : found;
}
function withoutLeadingComma(statement) {
  const { tokens } = statement;
  return tokens.length > 1 && tokens[0].text === "," ? { ...statement, tokens: tokens.slice(1) } : statement;
}
function scriptContinues(layout, first, last, next) {
  if (layout.firstChar(next) === DOT && matchesAt(CHAINED, layout.text, layout.from[next])) return true;
  const isNextVariable = layout.firstChar(next) === COMMA && matchesAt(VARIABLES, layout.text, layout.from[first]);
  return !isNextVariable && untilLineBreak(layout, first, last, next);
}
function readScript(whole) {
  const statement = withoutLeadingComma(whole);
  const { kind } = statement.scope;
  if (kind === "list") return declare("member", statement.tokens[0]);
  if (kind === "type" || kind === "data") return readMember(statement);
  const found = readStatement(statement);
  return statement.scope.inLongBody && callsHook(statement) ? { ...found, isLandmark: true } : found;
}
function startsClass({ text: text2, from }, line, _first, last) {
  return line < last && matchesAt(NESTED_CLASS, text2, from[line]);
}
function isObjectLiteral({ text: text2, cursor }, group) {
  const before = cursor.before(group.open);
  return "(,=:[?|&.".includes(text2[before - 1]) || /\b(return|default|yield)$/.test(text2.slice(Math.max(0, before - 8), before));
}
function scriptContents({ layout, tokens, scope }, group, role, isOwn2) {
  if (layout.text.charCodeAt(group.open) !== OPEN_BRACE) return "data";
  const first = tokens[0].text;
  if (scope.kind === "data" && first === "{") return "data";
  if (isOwn2 && role === "statement" && scope.kind !== "data" && CONTROL2.has(first)) return "block";
  if (isObjectLiteral(layout, group)) return "data";
  const head = layout.text.slice(Math.max(layout.from[group.line], group.open - CLASS_HEAD_LENGTH), group.open);
  if (scope.kind !== "local" && !scope.inLongBody && CLASS_HEAD.test(head)) return "class";
  const isWrapper = "(!;".includes(first) || first === "define" || matchesAt(CALLED_AT_ONCE, layout.text, group.close);
  return isWrapper && scope.kind !== "local" && !scope.inLongBody && (scope.kind !== "data" || first !== "(") ? "module" : "closure";
}
var MODIFIERS2, MEMBER_MODIFIERS, CONTROL2, ACCESSOR, ENDPOINT, WRAPPERS, PATTERN_LENGTH, NESTED_CLASS, CLASS_HEAD, CLASS_HEAD_LENGTH, CHAINED, VARIABLES, CALLED_AT_ONCE;
var init_script = __esm({
  "src/outline/code/script.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    init_endings();
    init_grammar();
    init_script_calls();
    init_script_values();
    MODIFIERS2 = words("export default declare abstract async");
    MEMBER_MODIFIERS = words(
      "public private protected static readonly override abstract declare async get set accessor"
    );
    CONTROL2 = words("if else for while do switch try catch finally with case default {");
    ACCESSOR = /(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y;
    ENDPOINT = /(?:b|build|builder)\.(?:query|mutation|infiniteQuery) ?[<(]/y;
    WRAPPERS = /^(?:debounce|throttle|memoize|once|action|flow|thunk|computed|asyncThunk|reducer|query|mutation|subscription)$/;
    PATTERN_LENGTH = 2e3;
    NESTED_CLASS = /(?:return |const \w+ = |abstract )?class [\w{]/y;
    CLASS_HEAD = /\bclass(?: [\w$]+)?(?: extends [^{]+)? *$/;
    CLASS_HEAD_LENGTH = 200;
    CHAINED = /\.[A-Za-z_$]/y;
    VARIABLES = /(?:export )?(?:var|let|const) |,/y;
    CALLED_AT_ONCE = /\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y;
  }
});

// src/outline/code/script-markup.ts
function indentOf({ text: text2, starts }, line) {
  matchesAt(INDENT, text2, starts[line]);
  return INDENT.lastIndex - starts[line];
}
function blocksOf(source, element) {
  const blocks = [];
  let open2;
  let line = element.line;
  for (; line <= source.count && source.starts[line] < element.end; line++) {
    const indent = indentOf(source, line);
    const at = source.starts[line] + indent;
    if (at >= source.end(line)) continue;
    const deepestKept = matchesAt(PART_END, source.text, at) ? indent : indent - 1;
    for (; open2 && open2.indent > deepestKept; open2 = open2.outer) open2.end = line - 1;
    if (open2?.indent === indent) continue;
    open2 = { line, indent, outer: open2, end: line };
    blocks.push(open2);
  }
  for (; open2; open2 = open2.outer) open2.end = line - 1;
  return blocks;
}
function labelLine(source, { line, indent, end }) {
  const { text: text2, starts } = source;
  if (text2.startsWith("{/*", starts[line - 1] + indent)) return line - 1;
  if (!matchesAt(BARE_TAG, text2, starts[line] + indent)) return void 0;
  for (let next = line + 1; next <= Math.min(end, line + ATTRIBUTE_LINES); next++) {
    if (matchesAt(NAMING_ATTRIBUTE, text2, starts[next] + indentOf(source, next))) return next;
  }
  return void 0;
}
function markupParts({ layout, tokens }) {
  const { source, text: text2 } = layout;
  const parts = [];
  for (const token of tokens) {
    if (token.text !== '"' || text2[token.at] !== "<") continue;
    for (const block of blocksOf(source, token)) {
      const { line, end, outer, indent } = block;
      if (outer && outer.end - outer.line <= LONG_ELEMENT || end - line < SHORTEST_PART) continue;
      const start = matchAt(PART_START, text2, source.starts[line] + indent);
      if (!start) continue;
      parts.push({ name: start[1] ?? start[2] ?? "", line, end });
      const label = labelLine(source, block);
      if (label) parts.push({ name: "", line: label, end });
    }
  }
  return parts;
}
var LONG_ELEMENT, SHORTEST_PART, ATTRIBUTE_LINES, INDENT, PART_START, PART_END, BARE_TAG, NAMING_ATTRIBUTE;
var init_script_markup = __esm({
  "src/outline/code/script-markup.ts"() {
    "use strict";
    init_chars();
    LONG_ELEMENT = 40;
    SHORTEST_PART = 4;
    ATTRIBUTE_LINES = 6;
    INDENT = /[ \t]*/y;
    PART_START = /<([A-Za-z][\w.]*)|\{(?!\/\*)(?=.*\w)|(\w+)=\{/y;
    PART_END = /<\/|\/?>|[)\]}]/y;
    BARE_TAG = /<[\w.]+\r?\n/y;
    NAMING_ATTRIBUTE = /(?:id|name|title|label|heading|header|value|path|data-testid)=/y;
  }
});

// src/outline/scan/quotes.ts
function closedBy(close, { multiline = false, raw = false, hole = "" } = {}) {
  const stops = `${close}${hole.charAt(0)}${raw ? "" : "\\"}${multiline ? "" : "\n"}`;
  const ordinary = new RegExp(`[^${escaped(stops)}]*`, "y");
  return (cursor, from) => {
    const { text: text2 } = cursor;
    for (let at = pastRun(ordinary, text2, from); at < text2.length; at = pastRun(ordinary, text2, at + 1)) {
      if (text2.startsWith(close, at)) return at + close.length;
      const code2 = text2.charCodeAt(at);
      if (code2 === FEED) return at;
      if (hole !== "" && text2.startsWith(hole, at)) {
        if (hole.length === 1 && text2[at + 1] === hole) at++;
        else at = cursor.groupEnd(at + hole.length - 1) - 1;
      } else if (code2 === BACKSLASH && !raw) {
        at += text2.startsWith("\r\n", at + 1) ? 2 : 1;
      }
    }
    return multiline ? cursor.unclosed() : text2.length;
  };
}
function quoted(quote, quoting) {
  const end = closedBy(quote, quoting);
  const simpleForm = quote.length === 1 ? simpleString(quote, quoting?.hole?.charAt(0)) : void 0;
  return text(quote, (cursor, at) => end(cursor, at + quote.length), simpleForm);
}
function simpleString(quote, special = "") {
  return `${escaped(quote)}[^${escaped(`${quote}${special}\\
`)}]+${escaped(quote)}`;
}
function closedByThreeQuotes(hole) {
  const firstThree = closedBy('"""', { multiline: true, raw: true, hole });
  return (cursor, from) => {
    let end = firstThree(cursor, from);
    while (cursor.text[end] === '"') end++;
    return end;
  };
}
var init_quotes = __esm({
  "src/outline/scan/quotes.ts"() {
    "use strict";
    init_chars();
    init_literals();
  }
});

// src/outline/languages/ecmascript.ts
function expectsValue(cursor, at) {
  const { text: text2 } = cursor;
  const end = cursor.before(at);
  if (end === 0) return true;
  if (isWordChar(text2.charCodeAt(end - 1))) {
    const word = wordBefore(text2, end);
    return BEFORE_A_VALUE.test(word) && text2[end - word.length - 1] !== ".";
  }
  const char = text2[end - 1];
  if (char === ")")
    return text2[at] === "/" && text2[at + 1] !== " " && CONDITION.test(text2.slice(Math.max(0, end - 120), end));
  if (char === "+" || char === "-") return text2[end - 2] !== char;
  if (char === "!") return !/[\w)\]]/.test(text2[end - 2] ?? "") || text2.endsWith("return!", end);
  return !"]\"'`<".includes(char);
}
var BEFORE_A_VALUE, CONDITION, HASHBANG, PATTERN, script;
var init_ecmascript = __esm({
  "src/outline/languages/ecmascript.ts"() {
    "use strict";
    init_chars();
    init_outline2();
    init_script();
    init_script_markup();
    init_cursor();
    init_literals();
    init_quotes();
    BEFORE_A_VALUE = /^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/;
    CONDITION = /\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;
    HASHBANG = comment("#!", (cursor, at) => at === 0 ? cursor.lineEnd(at) : NO_MATCH);
    PATTERN = text("/", (cursor, at) => expectsValue(cursor, at) ? patternEnd(cursor, at) : NO_MATCH);
    script = (...more) => code({
      syntax: {
        literals: [
          ...C_COMMENTS,
          HASHBANG,
          quoted('"'),
          quoted("'"),
          quoted("`", { multiline: true, hole: "${" }),
          PATTERN,
          ...more
        ]
      },
      continues: scriptContinues,
      read: readScript,
      contents: scriptContents,
      isNestedDefinition: startsClass,
      landmarksIn: markupParts,
      docs: "lines"
    });
  }
});

// src/outline/languages/typescript.ts
var typescript_exports = {};
__export(typescript_exports, {
  outline: () => outline2
});
var outline2;
var init_typescript = __esm({
  "src/outline/languages/typescript.ts"() {
    "use strict";
    init_ecmascript();
    outline2 = script();
  }
});

// src/outline/languages/jsx.ts
function tagEnd(cursor, at) {
  const { text: text2 } = cursor;
  let generics = 0;
  for (let i = at + 1; i < text2.length; i++) {
    const code2 = text2.charCodeAt(i);
    if (code2 <= SPACE || isWordChar(code2)) continue;
    const char = text2[i];
    if (char === ">" && text2[i - 1] !== "=" && generics-- === 0) return i + 1;
    if (char === "<") generics++;
    else if (char === "{") i = cursor.groupEnd(i) - 1;
    else if (char === '"' || char === "'") i = Math.max(i, text2.indexOf(char, i + 1));
    else if (char === "/" && (text2[i + 1] === "/" || text2[i + 1] === "*")) i = Math.max(i, cursor.literalEnd(i) - 1);
    else if (generics === 0 && !"-.:=/>".includes(char)) return -i;
  }
  return -text2.length;
}
function elementEnd(cursor, at) {
  const { text: text2, damaged } = cursor;
  let depth = 0;
  let i = at;
  while (i >= 0 && i < text2.length && text2[i] !== "}" && text2[i] !== ">") {
    if (text2[i] === "{") {
      i = cursor.groupEnd(i);
    } else if (text2[i] === "<") {
      const closes = text2[i + 1] === "/";
      i = tagEnd(cursor, i);
      if (i > 0 && text2[i - 2] !== "/") depth++;
      if (i > 0 && closes) depth -= text2[i - 2] === "/" ? 1 : 2;
      if (i > 0 && depth === 0) return i;
    } else {
      i++;
    }
  }
  cursor.damaged = damaged;
  cursor.giveUp(at, Math.abs(i));
  return NO_MATCH;
}
var init_jsx = __esm({
  "src/outline/languages/jsx.ts"() {
    "use strict";
    init_chars();
    init_cursor();
  }
});

// src/outline/languages/javascript.ts
var javascript_exports = {};
__export(javascript_exports, {
  outline: () => outline3
});
var TAG_START, ELEMENT, outline3;
var init_javascript = __esm({
  "src/outline/languages/javascript.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    init_ecmascript();
    init_jsx();
    TAG_START = /<[A-Za-z_$>]/y;
    ELEMENT = text(
      "<",
      (cursor, at) => matchesAt(TAG_START, cursor.text, at) && expectsValue(cursor, at) ? elementEnd(cursor, at) : NO_MATCH
    );
    outline3 = script(ELEMENT);
  }
});

// src/outline/code/keywords.ts
function pastAttribute(tokens, at, clause) {
  if (tokens[at].text === clause && textAt(tokens, at + 1) === "(") {
    return /^(?:[\w@]|$)/.test(textAt(tokens, at + 2)) ? at + 2 : at;
  }
  if (tokens[at].text === "@") return textAt(tokens, at + 1) === "[" ? at + 2 : pastAnnotation(tokens, at);
  return tokens[at].text === "#" && textAt(tokens, at + 1) === "[" ? at + 2 : at;
}
function continuesOperator(name, next) {
  return SYMBOL.test(next) && (SYMBOL.test(name) || /.[a-z]_$/.test(name) && /^[-+=!~]$/.test(next));
}
function nameAfter(statement, keyword) {
  const { tokens } = statement;
  let index = pastGenerics(tokens, keyword + 1);
  if (index === keyword + 2 || SYMBOL.test(textAt(tokens, keyword + 2))) index = keyword + 1;
  if (textAt(tokens, index) === "&" && tokenAt(tokens, index + 1).isWord) index++;
  let name = textAt(tokens, index) === '"' ? unquoted(statement, tokens[index]) : textAt(tokens, index);
  while (tokenAt(tokens, index + 1).at === tokenAt(tokens, index).end && continuesOperator(name, textAt(tokens, index + 1))) {
    name += tokens[++index].text;
  }
  for (; ; ) {
    let dot = pastGenerics(tokens, index + 1);
    if (textAt(tokens, dot) === "?") dot++;
    const mark = textAt(tokens, dot);
    if (mark !== "." && mark !== "::" && mark !== "\\" || !tokenAt(tokens, dot + 1).isWord) return { name, index };
    index = dot + 1;
    name += `.${tokens[index].text}`;
  }
}
function openerOf(tokens, from, expressionBody) {
  for (let index = from; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text: text2 } = tokens[index];
    if (text2 === "{") return tokens[index];
    if (text2 === "=" && expressionBody) {
      const block = tokens[indexOf2(tokens, "{", index)];
      return block?.line === tokens[index].line ? block : tokens[index];
    }
  }
  return void 0;
}
function keywordReader(vocabulary) {
  const { refine: refine10, clause, expressionBodies = false } = vocabulary;
  const roles = new Map(ROLES.flatMap((role) => vocabulary[role]?.split(" ").map((word) => [word, role]) ?? []));
  const modifiers = words(vocabulary.modifiers ?? "-");
  const nameless = words(vocabulary.nameless ?? "-");
  function keywordIndex(tokens) {
    let at = 0;
    while (at < tokens.length) {
      let next = pastAttribute(tokens, at, clause);
      if (next === at) {
        const { text: text2 } = tokens[at];
        if (!modifiers.has(text2)) break;
        next = at + 1;
        if ('(["'.includes(textAt(tokens, next) || " ") && tokenAt(tokens, next + 1).isWord) next++;
        const following = textAt(tokens, next);
        const isName = textAt(tokens, next + 1) === "(" && !nameless.has(following);
        if (roles.has(text2) && (isName || !(roles.has(following) || modifiers.has(following)))) break;
      }
      at = next;
    }
    return at;
  }
  function read21(statement, at) {
    const { tokens, scope } = statement;
    const keyword = scope.keyword || textAt(tokens, at);
    const role = roles.get(keyword);
    if (role === void 0 && scope.kind === "list" && tokenAt(tokens, at).isWord)
      return { ...STATEMENT, name: keyword };
    if (role === void 0) {
      const isAnnotation = at >= tokens.length && (!tokens[0].isWord || tokens[0].text === clause);
      return isAnnotation ? ANNOTATION : readTest(statement) ?? STATEMENT;
    }
    if (role === "import") return IMPORT;
    const { name, index } = nameless.has(keyword) ? { name: keyword, index: at } : nameAfter(statement, scope.keyword ? -1 : at);
    if (name === "" || index === at + 1 && role !== "function" && "=.,:".includes(name)) return STATEMENT;
    if (name === "{" && role === "namespace") return { role, name: keyword, opener: tokens[index] };
    const opener = openerOf(tokens, index + 1, role === "function" && expressionBodies);
    const isEnum = role === "type" && textAt(tokens, at - 1) === "enum";
    return { role: isEnum ? "record" : role, name, line: tokens[index].line, opener };
  }
  return (statement) => {
    const at = keywordIndex(statement.tokens);
    const found = read21(statement, at);
    return refine10 ? refine10(statement, at, found) : found;
  };
}
function readAssignment2({ tokens }, at) {
  const name = tokenAt(tokens, at);
  const mark = textAt(tokens, at + 1);
  const assigns = mark === "=" || mark === ":" && at + 2 < tokens.length || mark === "," && indexOf2(tokens, "=") > 0;
  return name.isWord && assigns ? { role: "member", name: name.text, line: name.line } : STATEMENT;
}
function asAccessor({ tokens, scope }, found) {
  if (found.role !== "member" || !found.opener?.group || scope.kind === "local") return found;
  const assigned = tokens[indexOf2(tokens, "=")];
  return assigned && assigned.at < found.opener.at ? found : { ...found, role: "function" };
}
var SYMBOL, ROLES;
var init_keywords = __esm({
  "src/outline/code/keywords.ts"() {
    "use strict";
    init_tokens2();
    init_statement_text();
    init_grammar();
    init_tests();
    SYMBOL = /^[-+*/\\%&|^~!=<>?:]+$/;
    ROLES = ["function", "type", "record", "namespace", "member", "import"];
  }
});

// src/outline/languages/python.ts
var python_exports = {};
__export(python_exports, {
  outline: () => outline4
});
function string(quote) {
  const multiline = quote.length > 1;
  const plainEnd2 = closedBy(quote, { multiline });
  const formattedEnd = closedBy(quote, { multiline, hole: "{" });
  return text(
    quote,
    (cursor, at) => {
      const from = at + quote.length;
      const end = plainEnd2(cursor, from);
      const prefix = wordBefore(cursor.text, at);
      if (prefix === "" || !/^r?[ft]r?$/i.test(prefix)) return end;
      const body = cursor.text.slice(from, end).replace(/\{\{|\}\}/g, "");
      return body.split("{").length > body.split("}").length ? formattedEnd(cursor, from) : end;
    },
    multiline ? void 0 : simpleString(quote, "{")
  );
}
function refine(statement, at, found) {
  const { tokens } = statement;
  if (tokens[0].text === "@") return ANNOTATION;
  if (found.role === "function" && textAt(tokens, at) === "type" && !tokens[at + 1].isWord) return STATEMENT;
  if (found.role !== "statement") return { ...found, opener: void 0 };
  if (textAt(tokens, 1) === "__name__") return { role: "member" };
  return CLAUSES.has(tokens[0].text) ? STATEMENT : readAssignment2(statement, 0);
}
function isReturnedClass(layout, line, _first, last) {
  if (!layout.text.startsWith("return ", layout.from[last])) return false;
  const name = matchAt(CLASS, layout.text, layout.from[line])?.[1];
  return name !== void 0 && layout.code(last).slice(0, RETURN_LENGTH).split(/\W+/).includes(name);
}
var CLASS, RETURN_LENGTH, CLAUSES, outline4;
var init_python = __esm({
  "src/outline/languages/python.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_keywords();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    CLASS = /class (\w+)/y;
    RETURN_LENGTH = 120;
    CLAUSES = words("else try finally except lambda");
    outline4 = code({
      syntax: { literals: [lineComment("#"), ...['"""', "'''", '"', "'"].map(string), ESCAPE] },
      opensBlock: (layout, _first, last) => layout.lastChar(last) === COLON,
      read: keywordReader({ function: "def type", type: "class", import: "import from", modifiers: "async lazy", refine }),
      isNestedDefinition: isReturnedClass,
      docs: "docstring"
    });
  }
});

// src/outline/languages/go.ts
var go_exports = {};
__export(go_exports, {
  outline: () => outline5
});
function readFunction({ tokens, layout }) {
  const [, receiver, name] = tokens;
  if (receiver.isWord) return declare("function", receiver, bodyOf2(tokens));
  if (!name?.isWord || !"([".includes(textAt(tokens, 3) || " ")) return { role: "statement" };
  const owner = RECEIVER.exec(layout.text.slice(receiver.at, Math.min(receiver.end, receiver.at + 200)))?.[1];
  return { ...declare("function", name, bodyOf2(tokens)), name: `${owner}.${name.text}` };
}
function refine2(statement, _at, found) {
  const { tokens, scope } = statement;
  const [first] = tokens;
  if (scope.kind === "list" || scope.kind === "type") {
    const isMethod = scope.kind === "type" && textAt(tokens, 1) === "(";
    return declare(isMethod ? "function" : "member", first);
  }
  if (!scope.keyword && tokenAt(tokens, 1).group && /^(import|const|var|type)$/.test(first.text)) {
    return { role: "holder", opener: tokens[1], keyword: first.text };
  }
  if (first.text === "func" && tokens.length > 1) return readFunction(statement);
  if (found.role === "record") return indexOf2(tokens, "interface") > 0 ? { ...found, role: "type" } : found;
  const value = indexOf2(tokens, "=") + 1;
  if (found.name === "_") return readTitledCall(statement, value) ?? found;
  if (value === 0 || textAt(tokens, value) !== "func" || tokens.at(-1)?.text === "(") return found;
  return { role: "function", name: found.name ?? first.text, opener: bodyOf2(tokens) };
}
var RECEIVER, bodyOf2, continues2, outline5;
var init_go = __esm({
  "src/outline/languages/go.ts"() {
    "use strict";
    init_grammar();
    init_keywords();
    init_outline2();
    init_tests();
    init_literals();
    init_quotes();
    init_tokens2();
    RECEIVER = /(\w+)(?:\[.*\])?\s*\)$/;
    bodyOf2 = (tokens) => tokens.find(({ text: text2 }, i) => text2 === "{" && !/^(struct|interface)$/.test(textAt(tokens, i - 1)));
    continues2 = (layout, first, last, next) => layout.indents[next] > layout.indents[first] && "+|&=.,".includes(layout.text[layout.to[last] - 1]);
    outline5 = code({
      syntax: { literals: [...C_COMMENTS, quoted('"'), quoted("`", { multiline: true, raw: true }), CHARACTER] },
      continues: continues2,
      read: keywordReader({ function: "func", record: "type", member: "const var", import: "import package", refine: refine2 }),
      isNestedDefinition: startsSubtest,
      docs: "any"
    });
  }
});

// src/outline/languages/rust.ts
var rust_exports = {};
__export(rust_exports, {
  outline: () => outline6
});
function implemented(tokens, at) {
  let name = tokens[at];
  for (let index = pastGenerics(tokens, at + 1); index < tokens.length; index = pastGenerics(tokens, index + 1)) {
    const token = tokens[index];
    if (token.text === "{" || token.text === "where") break;
    if (token.isWord || token.text === "(" || token.text === "[") name = token;
  }
  return name;
}
function refine3({ tokens, scope }, at, found) {
  const keyword = textAt(tokens, at);
  if (keyword === "impl") return declare("type", implemented(tokens, at), tokens[indexOf2(tokens, "{", at)]);
  if (keyword === "macro_rules") return declare("function", tokenAt(tokens, at + 2), tokens[at + 3]);
  if (keyword === "#") return IMPORT;
  if (found.role === "member" && (found.name === "mut" || found.name === "ref"))
    return { ...found, name: textAt(tokens, at + 2) };
  if (found.name === "r" && textAt(tokens, at + 2) === "#") return { ...found, name: textAt(tokens, at + 3) };
  if (found.role === "member" && found.name === "_") return { ...found, role: "holder" };
  if (found.role !== "statement" || scope.kind === "list" || scope.kind === "data") return found;
  const isMacroCall = scope.kind !== "local" && indexOf2(tokens, "!", at) > 0;
  const opener = tokens.findLast((token, index) => token.group && index >= at);
  if ((keyword === "{" || keyword === '"') && at > 0) return { role: "holder", opener };
  return isMacroCall ? { role: "holder", name: keyword, line: tokens[at]?.line, opener } : found;
}
var stringEnd, STRING, continues3, outline6;
var init_rust = __esm({
  "src/outline/languages/rust.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_keywords();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    stringEnd = closedBy('"', { multiline: true });
    STRING = text(
      '"',
      (cursor, at) => {
        let hashes = at;
        while (cursor.text[hashes - 1] === "#") hashes--;
        const isRaw = /^[bc]?r$/.test(wordBefore(cursor.text, hashes));
        return isRaw ? through(cursor, at + 1, `"${"#".repeat(at - hashes)}`) : stringEnd(cursor, at + 1);
      },
      `(?<!#)${simpleString('"')}`
    );
    continues3 = (layout, first, last, next, scope) => scope.kind === "local" && layout.lastChar(last) === COMMA ? layout.indents[next] > layout.indents[first] || layout.firstChar(next) === OPEN_BRACE : untilSemicolon(layout, first, last, next, scope);
    outline6 = code({
      syntax: { literals: [...NESTING_COMMENTS, STRING, CHARACTER] },
      continues: continues3,
      read: keywordReader({
        function: "fn type macro",
        type: "trait impl",
        record: "struct enum union",
        namespace: "mod",
        member: "const static",
        import: "use crate",
        modifiers: "pub async gen unsafe safe extern const default final auto",
        refine: refine3
      }),
      docs: "marked"
    });
  }
});

// src/outline/code/prefixes.ts
function pastTerm(tokens, from) {
  if (textAt(tokens, from) === "requires") return from + (textAt(tokens, from + 1) === "(" ? 3 : 2);
  let at = textAt(tokens, from) === "::" ? from + 1 : from;
  while (tokenAt(tokens, at).isWord) {
    at = pastGenerics(tokens, at + 1);
    if (textAt(tokens, at) !== "::") return at;
    at++;
  }
  return at + 1;
}
function pastConstraint(tokens, keyword) {
  let at = pastTerm(tokens, keyword + 1);
  while (/^(?:[&|]|and|or)$/.test(textAt(tokens, at))) at = pastTerm(tokens, at + (tokens[at].isWord ? 1 : 2));
  return at;
}
function pastPrefix(tokens) {
  let at = 0;
  for (; ; ) {
    const text2 = textAt(tokens, at);
    const next = textAt(tokens, at + 1);
    if (text2 === "@" && next !== "interface") at = pastAnnotation(tokens, at);
    else if (text2 === "template") at = pastGenerics(tokens, at + 1);
    else if (text2 === "requires" && textAt(tokens, at - 1) === ">") at = pastConstraint(tokens, at);
    else if (text2 === "[" || text2 === ";" || text2 === "export" && tokenAt(tokens, at + 1).isWord) at++;
    else if (next === ":" && /^(public|private|protected)$/.test(text2) && at + 2 < tokens.length) at += 2;
    else return at;
  }
}
var init_prefixes = __esm({
  "src/outline/code/prefixes.ts"() {
    "use strict";
    init_tokens2();
  }
});

// src/outline/code/declarators.ts
function qualifiedName(tokens, index) {
  let name = tokens[index].text;
  let at = index - 1;
  if (textAt(tokens, at) === "~") name = `${tokens[at--].text}${name}`;
  while (textAt(tokens, at) === "::") {
    if (textAt(tokens, --at) === ">") while (at >= 0 && tokens[at--].text !== "<") ;
    name = `${textAt(tokens, at--)}.${name}`;
  }
  return name;
}
function functionName({ layout, tokens }, index) {
  const { text: text2, end } = tokens[index];
  const next = tokenAt(tokens, index + 1);
  if (text2 === "operator") {
    const parameters = tokenAt(tokens, indexOf2(tokens, "(", index + 2));
    return qualifiedName(tokens, index) + layout.text.slice(end, Math.max(end, parameters.at)).trimEnd();
  }
  if (next.text !== "(" || !TEST_MACRO.test(text2)) return qualifiedName(tokens, index);
  const names = tokensInside(layout, next).flatMap((token) => token.isWord ? token.text : []);
  return titleAt(layout.text, next) ?? (names.join(".") || text2);
}
function bodyOf3(tokens, from) {
  for (let index = from; index < tokens.length; index++) {
    const { text: text2 } = tokens[index];
    const next = textAt(tokens, index + 1);
    if (text2 === "=>" || text2 === "{" && next !== "," && next !== "{") return tokens[index];
    if (text2 === ";" && next !== "{") break;
  }
  return void 0;
}
function partsOf(statement, from, { types, isC }) {
  const { tokens } = statement;
  const parts = { keyword: -1, callable: -1, macro: -1, lastWord: -1, stop: from };
  for (let index = from; index < tokens.length; parts.stop = ++index) {
    const { text: text2, isWord: isWord2 } = tokens[index];
    if (text2 === "=" || text2 === "{" || text2 === ";" || text2 === "=>") break;
    if (text2 === ":" && parts.keyword >= 0) break;
    if (text2 === "@" && textAt(tokens, index + 1) !== "interface") index = pastAnnotation(tokens, index) - 1;
    else if (text2 === "<") index = pastGenerics(tokens, index) - 1;
    const isModifier = (text2 === "partial" || text2 === "required") && /^[A-Z?[]/.test(textAt(tokens, index + 2));
    if (!isWord2 || isModifier && !isC && textAt(tokens, index + 1) === "(") continue;
    let next = pastGenerics(tokens, index + 1);
    if (isC && textAt(tokens, next) === "[" && statement.layout.text[tokens[next].at + 1] === "[") next++;
    if (types.has(text2) && parts.keyword < 0 && (isC || tokenAt(tokens, index + 1).isWord)) {
      parts.keyword = index;
      if (!isC) break;
    } else if (text2 === "operator" && indexOf2(tokens, "(", index) > 0) {
      parts.callable = index;
      break;
    } else if (textAt(tokens, next) !== "(" || NOT_A_NAME.has(text2) || startsDeclarator(statement, next)) {
      if (!NOT_A_NAME.has(text2)) parts.lastWord = index;
    } else if (isC && (isMacro(text2) || isDigit(statement.layout.text.charCodeAt(tokens[next].at + 1)))) {
      parts.macro = index;
    } else {
      parts.callable = index;
      break;
    }
  }
  return parts;
}
function startsDeclarator({ tokens, layout }, index) {
  const next = textAt(tokens, index + 1);
  return (next === "(" || next === "[") && /^\(\s*(\w+\s*)?[*^&)]/.test(layout.text.substr(tokens[index].at, 80));
}
function typeName(tokens, keyword, brace, { types, isC }) {
  let name = keyword + 1;
  if (types.has(textAt(tokens, name))) name++;
  if (textAt(tokens, name) === "[") name++;
  if (textAt(tokens, name) === ":") return tokens[keyword];
  for (let next = name + 1; isC && next < brace && !":<".includes(tokens[next].text); next++) {
    if (tokens[next].isWord && !AFTER_A_NAME.has(tokens[next].text) && !isMacro(tokens[next].text)) name = next;
  }
  return name === brace ? tokens[keyword] : tokenAt(tokens, name);
}
function dottedName(tokens, first) {
  let name = first.text;
  for (let dot = tokens.indexOf(first) + 1; textAt(tokens, dot) === "."; dot += 2)
    name += `.${textAt(tokens, dot + 1)}`;
  return name;
}
function innerName({ layout, tokens }, from) {
  const parens = indexOf2(tokens, "(", from);
  if (parens < 0 || /typeof|decltype/.test(textAt(tokens, parens - 1))) return void 0;
  return tokensInside(layout, tokens[parens]).findLast((token) => token.isWord);
}
function readFunction2(statement, from, name) {
  const { tokens, scope } = statement;
  const opener = bodyOf3(tokens, name + 1);
  const isCall = name === from || ".->".includes(textAt(tokens, name - 1)) || textAt(tokens, name - 1) === "new";
  if (scope.kind === "local" || scope.kind === "data") {
    if (!opener || isCall && textAt(tokens, name - 1) !== ">") return STATEMENT;
  } else if (name === from && isMacro(tokens[name].text)) {
    const declares = opener !== void 0 || scope.kind === "type" && indexOf2(tokens, ";") > 0;
    if (scope.kind === "list" || !declares) return declare("member", tokens[name]);
  }
  return { role: "function", name: functionName(statement, name), line: tokens[name].line, opener };
}
function declaratorReader({
  types,
  imports: importWords,
  isC = false
}) {
  const imports = words(importWords);
  const rules = { types: new Map(Object.entries(types)), isC };
  return (statement) => {
    const { tokens, scope } = statement;
    const from = pastPrefix(tokens);
    if (from >= tokens.length) return ANNOTATION;
    const first = tokens[from].text;
    if (CONTROL3.has(first) || first === "{") return STATEMENT;
    const isAlias = isC && (first === "concept" || imports.has(first)) && textAt(tokens, from + 2) === "=";
    if (isAlias) return declare("function", tokens[from + 1], first === "concept" ? bodyOf3(tokens, from) : void 0);
    if (imports.has(first)) return scope.kind === "local" ? STATEMENT : IMPORT;
    if (isC && first === "export" && textAt(tokens, from + 1) === "{")
      return { role: "holder", opener: tokens[from + 1] };
    const titled = statement.end > statement.line ? readTitledCall(statement, from) : void 0;
    if (titled) return titled;
    const { keyword, callable, macro, lastWord, stop } = partsOf(statement, from, rules);
    const brace = indexOf2(tokens, "{", stop);
    const isTypedef = isC && (first === "typedef" || textAt(tokens, from + 1) === "typedef");
    if (keyword >= 0 && callable < 0 && (!isC || brace >= 0 && textAt(tokens, stop) !== "=")) {
      const role = types[tokens[keyword].text];
      const name2 = typeName(tokens, keyword, brace, rules);
      const alias = isTypedef ? tokens.slice(brace).find((token) => token.isWord && !/^__/.test(token.text)) : void 0;
      const text2 = role === "namespace" ? dottedName(tokens, name2) : name2.text;
      return { role, name: text2, line: name2.line, opener: tokens[brace], alias };
    }
    if (isTypedef) {
      const name2 = callable >= 0 ? tokens[callable] : innerName(statement, from) ?? tokenAt(tokens, lastWord);
      return declare(brace < 0 ? "function" : "record", name2, tokens[brace]);
    }
    if (first === "extern" && textAt(tokens, from + 2) === "{") return { role: "holder", opener: tokens[from + 2] };
    if (first === "friend" && callable < 0) return STATEMENT;
    if (callable >= 0) return readFunction2(statement, from, callable);
    const stopsAt = textAt(tokens, stop);
    const endsWithMacro = lastWord < macro || macro > from && isMacro(tokens[lastWord].text);
    const isPrototype = endsWithMacro && (stopsAt !== "=" || macro === from);
    if (macro >= 0 && (stopsAt === "{" || isPrototype)) return readFunction2(statement, from, macro);
    const parens = indexOf2(tokens, "(", from);
    const name = parens >= 0 && parens < stop && textAt(tokens, parens + 1) === "(" && innerName(statement, from);
    if (name)
      return declare(
        /[*^]/.test(statement.layout.text.slice(tokens[parens].at, name.at)) ? "member" : "function",
        name,
        tokens[brace]
      );
    if (lastWord < 0 || stopsAt === "{" && first === "static" && stop === from + 1) return STATEMENT;
    const isAccessor = stopsAt === "{" && !isC && scope.kind === "type" && tokens[stop].group !== void 0;
    return isAccessor ? declare("function", tokens[lastWord], tokens[stop]) : declare("member", tokens[lastWord]);
  };
}
var CONTROL3, NOT_A_NAME, AFTER_A_NAME, MACRO, TEST_MACRO, isMacro;
var init_declarators = __esm({
  "src/outline/code/declarators.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    init_grammar();
    init_prefixes();
    init_tests();
    CONTROL3 = words(
      "if else for foreach while do switch case return throw try catch finally goto break continue yield await assert lock static_assert _Static_assert"
    );
    NOT_A_NAME = words(
      "__attribute__ __attribute __declspec alignas _Alignas decltype typeof typeof_unqual __typeof__ __typeof_unqual__ _BitInt noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe extern new void int char const"
    );
    AFTER_A_NAME = words("final trivially_relocatable_if_eligible replaceable_if_eligible");
    MACRO = /^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/;
    TEST_MACRO = /^(?:[A-Z]+_)*(?:TEST(?:_F|_P|_CASE)?|SCENARIO)$/;
    isMacro = (word) => MACRO.test(word);
  }
});

// src/outline/code/nested.ts
function returnedClass(start) {
  return ({ text: text2, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text2, from[line]);
}
function withAnonymousClass(statement, field, start) {
  const { tokens, scope, layout, end } = statement;
  if (scope.kind === "local" || field.role !== "member") return field;
  const offset = layout.text.slice(tokens[0].at, layout.to[end]).search(start);
  if (offset < 0) return field;
  const value = indexOf2(tokens, "=") + 1;
  const opener = tokenAt(tokens, value).at === tokens[0].at + offset ? tokens[indexOf2(tokens, "{", value)] : void 0;
  return { ...field, role: "holder", opener };
}
var FACTORY_LINES;
var init_nested = __esm({
  "src/outline/code/nested.ts"() {
    "use strict";
    init_chars();
    init_tokens2();
    FACTORY_LINES = 40;
  }
});

// src/outline/code/variants.ts
function readVariants({ tokens, scope }) {
  if (scope.kind !== "list") return void 0;
  const found = [];
  for (let at = 0; at < tokens.length; at++) {
    while (textAt(tokens, at) === "@") at = pastAnnotation(tokens, at);
    const name = tokenAt(tokens, at++);
    if (!name.isWord || BLOCK_KEYWORDS.has(name.text) || name.text === scope.parent?.name) break;
    if (textAt(tokens, at) === "(") at++;
    const body = textAt(tokens, at) === "{" ? tokens[at++] : void 0;
    if (body?.group) found.push({ ...declare("holder", name, body), end: body.group.endLine });
    if (textAt(tokens, at) !== ",") break;
  }
  return found[0] && { ...found[0], others: found.slice(1) };
}
var BLOCK_KEYWORDS;
var init_variants = __esm({
  "src/outline/code/variants.ts"() {
    "use strict";
    init_tokens2();
    init_grammar();
    BLOCK_KEYWORDS = words("static init constructor companion");
  }
});

// src/outline/languages/java.ts
var java_exports = {};
__export(java_exports, {
  outline: () => outline7
});
function read3(statement) {
  const found = readVariants(statement) ?? readJava(statement);
  const isCall = found.role === "function" && !found.opener && matchesAt(CALL, statement.layout.text, statement.tokens[0].at);
  if (statement.tokens[0].text === "new" || isCall && statement.scope.kind !== "list") return STATEMENT;
  return withAnonymousClass(statement, isCall ? { ...found, role: "member" } : found, ANONYMOUS_CLASS);
}
var CALL, ANONYMOUS_CLASS, readJava, outline7;
var init_java = __esm({
  "src/outline/languages/java.ts"() {
    "use strict";
    init_chars();
    init_declarators();
    init_endings();
    init_grammar();
    init_nested();
    init_outline2();
    init_variants();
    init_literals();
    init_quotes();
    CALL = /[\w$.]+\(/y;
    ANONYMOUS_CLASS = /\bnew [^;{]{1,300}\)\s*\{/;
    readJava = declaratorReader({
      types: { class: "type", interface: "type", record: "type", enum: "record" },
      imports: "import package"
    });
    outline7 = code({
      syntax: { literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), CHARACTER] },
      continues: untilSemicolon,
      read: read3,
      isNestedDefinition: returnedClass(/return new [^\n;]{1,300}\{\r?\n/y),
      docs: "lines"
    });
  }
});

// src/outline/languages/kotlin.ts
var kotlin_exports = {};
__export(kotlin_exports, {
  outline: () => outline8
});
function refine4(statement, at, found) {
  const { tokens, layout } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === "object" && textAt(tokens, at - 1) === "companion" && !tokens[at + 1]?.isWord) {
    return { ...declare("type", tokens[at], tokens[indexOf2(tokens, "{", at)]), name: "Companion" };
  }
  if (keyword === "{" && textAt(tokens, at - 1) === "companion")
    return { role: "type", name: "Companion", opener: tokens[at] };
  const tests = found.role === "type" && tokens.find(({ at: at2, group }) => group && matchesAt(BLOCK_ARGUMENT, layout.text, at2));
  if (tests) return { ...found, opener: tests, secondBody: found.opener?.group };
  if (keyword === "init") return { role: "holder", name: keyword };
  if (found.role !== "member") return readVariants(statement) ?? found;
  return withAnonymousClass(
    statement,
    indexOf2(tokens, "by") < 0 ? asAccessor(statement, found) : found,
    ANONYMOUS_OBJECT
  );
}
var BLOCK_ARGUMENT, ANONYMOUS_OBJECT, BARE_CLASS, CONSTRUCTOR, continues4, rawEnd, twoDollarsEnd, templateEnd, outline8;
var init_kotlin = __esm({
  "src/outline/languages/kotlin.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_keywords();
    init_nested();
    init_outline2();
    init_variants();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    BLOCK_ARGUMENT = /\(\s*\{/y;
    ANONYMOUS_OBJECT = /\bobject\s*[:{]/;
    BARE_CLASS = /(?:[@\w]+ ){0,8}class \w+(?:<.*>)? *(?:\/\/|$)/my;
    CONSTRUCTOR = /(?:@[\w.]+(?:\([^()]*\))?\s+|(?:public|private|protected|internal|actual)\s+){0,8}constructor\b/y;
    continues4 = (layout, first, last, next) => untilLineBreak(layout, first, last, next) || matchesAt(BARE_CLASS, layout.text, layout.from[first]) && matchesAt(CONSTRUCTOR, layout.text, layout.from[next]);
    rawEnd = closedByThreeQuotes();
    twoDollarsEnd = closedBy('"', { hole: "$${" });
    templateEnd = closedByThreeQuotes("${");
    outline8 = code({
      syntax: {
        literals: [
          ...NESTING_COMMENTS,
          text('"""', (cursor, at) => (cursor.text[at - 1] === "$" ? rawEnd : templateEnd)(cursor, at + 3)),
          text('$$"', (cursor, at) => cursor.text.startsWith('""', at + 3) ? NO_MATCH : twoDollarsEnd(cursor, at + 3)),
          quoted('"', { hole: "${" }),
          quoted("`", { raw: true }),
          CHARACTER
        ]
      },
      continues: continues4,
      read: keywordReader({
        function: "fun constructor typealias",
        type: "class interface object",
        member: "val var",
        import: "import package",
        modifiers: "public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit suspend operator infix tailrec external expect actual fun",
        clause: "context",
        nameless: "constructor",
        expressionBodies: true,
        refine: refine4
      }),
      // The body of `fun make() = object : Cart {` holds the overrides itself.
      isNestedDefinition: returnedClass(/return object\b|override fun /y),
      docs: "lines"
    });
  }
});

// src/outline/scan/directives.ts
function directiveEnd(cursor, at) {
  let from = at;
  for (; ; ) {
    const end = cursor.lineEnd(from);
    const line = cursor.text.slice(from, end);
    const comment2 = line.lastIndexOf("/*");
    if (comment2 >= 0 && !line.includes("*/", comment2) && !/"|\/\//.test(line)) {
      from = through(cursor, from + comment2 + 2, "*/");
    } else if (end < cursor.text.length && line.trimEnd().endsWith("\\")) {
      from = end + 1;
    } else {
      return end;
    }
  }
}
function branchEnd(cursor, from, orElse) {
  const marks = /\n[ \t]*#[ \t]*(if|el|endif)/g;
  marks.lastIndex = from;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    if (mark[1] === "if") depth++;
    else if (mark[1] === "endif" ? depth-- === 0 : orElse && depth === 0) return mark.index;
  }
  cursor.giveUp(from, cursor.text.length);
  return from;
}
var DIRECTIVE3, DIRECTIVES;
var init_directives = __esm({
  "src/outline/scan/directives.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    DIRECTIVE3 = /#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|embed|pragma|region|error|warning|line|nullable|:)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
    DIRECTIVES = {
      open: "#",
      kind: "directive",
      end(cursor, at) {
        const match = startsLine(cursor.text, at) && matchAt(DIRECTIVE3, cursor.text, at);
        if (!match) return NO_MATCH;
        const [, name, isDisabled] = match;
        const end = directiveEnd(cursor, at);
        if (name.startsWith("if")) {
          cursor.branches.push(cursor.depth);
          return isDisabled ? branchEnd(cursor, end, true) : end;
        }
        if (name === "endif") cursor.branches.pop();
        const leftOpen = name.startsWith("el") ? cursor.depth - (cursor.branches.at(-1) ?? cursor.depth) : 0;
        if (leftOpen === 0) return end;
        const branch = cursor.text.slice(end, branchEnd(cursor, end, true));
        cursor.giveUp(0, branch.length);
        const opensAsMany = leftOpen === branch.split(/[{(]/).length - branch.split(/[})]/).length;
        if (leftOpen < 0 || !opensAsMany) return branchEnd(cursor, end, false);
        cursor.depth -= leftOpen;
        return end;
      }
    };
  }
});

// src/outline/languages/swift.ts
var swift_exports = {};
__export(swift_exports, {
  outline: () => outline9
});
function refine5(statement, at, found) {
  const { tokens, layout, scope } = statement;
  const last = tokens[tokens.length - 1];
  if (textAt(tokens, at) === "#" && last.text === "{" && scope.kind !== "local") {
    const name = titleAt(layout.text, tokenAt(tokens, at + 2)) ?? textAt(tokens, at + 1);
    return { role: "function", name, line: tokens[at].line, opener: last };
  }
  if (textAt(tokens, at) !== "case") return asAccessor(statement, found);
  const others = tokens.filter((token, index) => token.isWord && textAt(tokens, index - 1) === ",");
  return scope.kind === "local" ? STATEMENT : { ...found, name: [found.name, ...others.map(({ text: text2 }) => text2)].join(", ") };
}
var RAW_OPENING, RAW, PATTERN2, outline9;
var init_swift = __esm({
  "src/outline/languages/swift.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_keywords();
    init_outline2();
    init_tests();
    init_cursor();
    init_directives();
    init_literals();
    init_quotes();
    init_tokens2();
    RAW_OPENING = /(#{1,20})("""(?=\s)|"|\/)/y;
    RAW = text("#", (cursor, at) => {
      const opening = matchAt(RAW_OPENING, cursor.text, at);
      return opening ? through(cursor, RAW_OPENING.lastIndex, opening[2] + opening[1]) : NO_MATCH;
    });
    PATTERN2 = text(
      "/",
      (cursor, at) => "=(,:".includes(cursor.text[cursor.before(at) - 1]) && !" ),".includes(cursor.text[at + 1]) ? patternEnd(cursor, at) : NO_MATCH
    );
    outline9 = code({
      syntax: {
        literals: [
          ...NESTING_COMMENTS,
          quoted('"""', { multiline: true, hole: "\\(" }),
          quoted('"', { hole: "\\(" }),
          quoted("`", { raw: true }),
          RAW,
          PATTERN2,
          DIRECTIVES
        ]
      },
      continues: untilLineBreak,
      read: keywordReader({
        function: "func init deinit subscript typealias associatedtype macro operator precedencegroup",
        type: "class struct enum protocol extension actor",
        member: "let var case",
        import: "import",
        modifiers: "public private fileprivate internal open package final static class override required convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consuming",
        nameless: "init deinit subscript",
        refine: refine5
      }),
      isNestedDefinition: startsSubtest,
      docs: "lines"
    });
  }
});

// src/outline/languages/scala.ts
var scala_exports = {};
__export(scala_exports, {
  outline: () => outline10
});
function string2(quote, endWith) {
  const [plainEnd2, interpolatedEnd2] = [endWith(), endWith("${")];
  return text(
    quote,
    (cursor, at) => (isWordChar(cursor.text.charCodeAt(at - 1)) ? interpolatedEnd2 : plainEnd2)(cursor, at + quote.length)
  );
}
function opensBlock(layout, first, last) {
  const ending = layout.text.slice(Math.max(layout.from[last], layout.to[last] - 5), layout.to[last]);
  return /(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(ending) || matchesAt(EXTENSION, layout.text, layout.from[first]);
}
function continues5(layout, first, last, next) {
  if (layout.firstChar(next) !== OPEN_BRACE && opensBlock(layout, first, last)) return false;
  return untilLineBreak(layout, first, last, next) && !matchesAt(DECLARATION2, layout.text, layout.from[next]);
}
function refine6(statement, at, found) {
  const { tokens, scope } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === "case" && scope.kind !== "list") return STATEMENT;
  if (keyword === "given") {
    const opener = tokens[indexOf2(tokens, "{", at)];
    return { role: indexOf2(tokens, "=") < 0 ? "type" : "function", name: textAt(tokens, at + 1), opener };
  }
  if (found.role === "member") return withAnonymousClass(statement, found, ANONYMOUS_CLASS2);
  if (keyword === "package") {
    return "{:".includes(tokens[tokens.length - 1].text) ? found : { role: "import" };
  }
  return keyword === "extension" && !"([".includes(textAt(tokens, at + 1) || " ") ? STATEMENT : found;
}
var MODIFIERS3, DECLARATION2, ANONYMOUS_CLASS2, EXTENSION, outline10;
var init_scala = __esm({
  "src/outline/languages/scala.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_keywords();
    init_nested();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    MODIFIERS3 = "private protected override final sealed abstract implicit lazy case inline transparent opaque open into infix package";
    DECLARATION2 = new RegExp(
      `(?:${MODIFIERS3.replaceAll(" ", "|")}|def|val|var|type|class|trait|object)[ [](?!val )`,
      "y"
    );
    ANONYMOUS_CLASS2 = /\bnew [^{]{0,300}(?:\{|:$)/m;
    EXTENSION = /extension *[([]/y;
    outline10 = code({
      syntax: {
        literals: [
          ...NESTING_COMMENTS,
          string2('"""', closedByThreeQuotes),
          string2('"', (hole) => closedBy('"', { hole })),
          quoted("`", { raw: true }),
          CHARACTER
        ]
      },
      continues: continues5,
      opensBlock,
      closing: /end\b/y,
      read: keywordReader({
        function: "def type",
        type: "class trait object extension",
        record: "enum",
        namespace: "package",
        member: "val var case",
        import: "import export",
        modifiers: MODIFIERS3,
        nameless: "extension",
        expressionBodies: true,
        refine: refine6
      }),
      // The body of `def make = new Cart {` holds the overrides itself.
      isNestedDefinition: returnedClass(/new [^\n]{1,300}\{\r?\n|override def /y),
      docs: "lines"
    });
  }
});

// src/outline/languages/csharp.ts
var csharp_exports = {};
__export(csharp_exports, {
  outline: () => outline11
});
function readAlias({ tokens }) {
  const equals = indexOf2(tokens, "=");
  const isAlias = /^(?:using|unsafe)$/.test(textAt(tokens, equals - 2));
  const definesType = isAlias && tokens.slice(equals).some(({ text: text2 }) => "([<*?".includes(text2));
  return definesType ? declare("function", tokens[equals - 1]) : IMPORT;
}
function read4(statement) {
  const { tokens, scope } = statement;
  const found = readDeclarator(statement);
  if (found.role === "import") return readAlias(statement);
  const isExtension = found.name === "extension" && scope.kind === "type" && tokens[pastPrefix(tokens)].text === "extension";
  return isExtension ? { ...found, role: "type" } : found;
}
var VERBATIM, plainEnd, verbatimEnd, interpolatedEnd, bothEnd, STRING2, readDeclarator, outline11;
var init_csharp = __esm({
  "src/outline/languages/csharp.ts"() {
    "use strict";
    init_declarators();
    init_endings();
    init_grammar();
    init_outline2();
    init_prefixes();
    init_directives();
    init_literals();
    init_quotes();
    init_tokens2();
    VERBATIM = { multiline: true, raw: true };
    plainEnd = closedBy('"');
    verbatimEnd = closedBy('"', VERBATIM);
    interpolatedEnd = closedBy('"', { hole: "{" });
    bothEnd = closedBy('"', { ...VERBATIM, hole: "{" });
    STRING2 = text(
      '"',
      (cursor, at) => {
        const { text: text2 } = cursor;
        const prefix = /[$@]*$/.exec(text2.slice(Math.max(0, at - 2), at))?.[0] ?? "";
        const isVerbatim = prefix.includes("@");
        let opened = at;
        while (text2[opened] === '"') opened++;
        if (opened - at >= 3 && !isVerbatim) return through(cursor, opened, text2.slice(at, opened));
        if (!isVerbatim) return (prefix === "" ? plainEnd : interpolatedEnd)(cursor, at + 1);
        let end = at;
        while (text2[end] === '"') end = (prefix.includes("$") ? bothEnd : verbatimEnd)(cursor, end + 1);
        return end;
      },
      `(?<![@$])${simpleString('"')}`
    );
    readDeclarator = declaratorReader({
      types: {
        class: "type",
        struct: "type",
        interface: "type",
        record: "type",
        union: "type",
        enum: "record",
        namespace: "namespace"
      },
      imports: "using global"
    });
    outline11 = code({
      syntax: { literals: [...C_COMMENTS, STRING2, CHARACTER, lineComment("#!"), DIRECTIVES] },
      continues: untilSemicolon,
      read: read4,
      docs: "lines"
    });
  }
});

// src/outline/languages/objective-c.ts
function endsDirective(layout, first, next) {
  if (matchesAt(MEMBER, layout.text, layout.from[next])) return true;
  if (layout.firstChar(first) !== AT || !matchesAt(DIRECTIVE4, layout.text, layout.from[first])) return false;
  return layout.firstChar(next) !== OPEN_BRACE && !"<:".includes(layout.text[layout.from[next]]);
}
function sectionEnd({ layout, end }) {
  const { count: count2 } = layout.source;
  let last = end;
  for (let line = layout.nextCode(end + 1, count2); line <= count2; line = layout.nextCode(last + 1, count2)) {
    if (matchesAt(SECTION_MARK, layout.text, layout.from[line])) return layout.code(line) === "@end" ? line : last;
    last = layout.reach(line, count2);
  }
  return last;
}
function readObjectiveC(statement) {
  const { tokens, scope } = statement;
  if (scope.kind === "local" || scope.kind === "data") return void 0;
  const brace = () => indexOf2(tokens, "{");
  if (tokens[0].text === "-" || tokens[0].text === "+") {
    return declare("function", tokenAt(tokens, textAt(tokens, 1) === "(" ? 2 : 1), tokens[brace()]);
  }
  if (tokens[0].text !== "@") return void 0;
  switch (textAt(tokens, 1)) {
    case "interface":
    case "implementation":
    case "protocol":
      if (tokens[tokens.length - 1].text === ";") return IMPORT;
      return { ...declare("type", tokenAt(tokens, 2), tokens[brace()]), end: sectionEnd(statement) };
    case "import":
    case "class":
      return IMPORT;
    case "end":
      return STATEMENT;
    default:
      return declare("member", propertyName(statement));
  }
}
function propertyName({ layout, tokens }) {
  const block = tokens.find(({ at }) => layout.text.startsWith("(^", at));
  return (block ? tokensInside(layout, block) : tokens).findLast((token) => token.isWord) ?? tokens[0];
}
var SECTION_MARK, DIRECTIVE4, MEMBER;
var init_objective_c = __esm({
  "src/outline/languages/objective-c.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_tokens2();
    SECTION_MARK = /@(?:end|interface|implementation|protocol)\b/y;
    DIRECTIVE4 = /@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y;
    MEMBER = /[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y;
  }
});

// src/outline/languages/c.ts
var c_exports = {};
__export(c_exports, {
  outline: () => outline12
});
function continues6(layout, first, last, next, scope) {
  if (scope.kind !== "local" && matchesAt(CATCH, layout.text, layout.from[next])) return true;
  if (!untilSemicolon(layout, first, last, next, scope) || endsDirective(layout, first, next)) return false;
  const { text: text2, from, indents } = layout;
  const ending = layout.lastChar(last);
  if (ending === COLON) return !matchesAt(LABEL, text2, from[first]);
  if (matchesAt(LABEL, text2, from[next])) return false;
  if (ending !== CLOSE_PAREN || layout.firstChar(next) === OPEN_BRACE || indents[next] > indents[first]) return true;
  return !isWordChar(layout.firstChar(next)) || !isMacro(matchAt(CALL2, text2, from[first])?.[1] ?? "");
}
var RAW_OPENING2, LABEL, CALL2, CATCH, stringEnd2, STRING3, readC, outline12;
var init_c = __esm({
  "src/outline/languages/c.ts"() {
    "use strict";
    init_chars();
    init_declarators();
    init_endings();
    init_outline2();
    init_tests();
    init_directives();
    init_literals();
    init_quotes();
    init_objective_c();
    RAW_OPENING2 = /R"([^\s()\\"]{0,16})\(/y;
    LABEL = /(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y;
    CALL2 = /(\w+) *\(/y;
    CATCH = /catch *\(/y;
    stringEnd2 = closedBy('"');
    STRING3 = text(
      '"',
      (cursor, at) => {
        const raw = cursor.text[at - 1] === "R" && matchAt(RAW_OPENING2, cursor.text, at - 1);
        return raw ? through(cursor, RAW_OPENING2.lastIndex, `)${raw[1]}"`) : stringEnd2(cursor, at + 1);
      },
      `(?<!R)${simpleString('"')}`
    );
    readC = declaratorReader({
      types: { class: "type", struct: "type", union: "type", enum: "record", namespace: "namespace" },
      imports: "using import",
      isC: true
    });
    outline12 = code({
      syntax: { literals: [...C_COMMENTS, STRING3, CHARACTER, DIRECTIVES] },
      continues: continues6,
      read: (statement) => readObjectiveC(statement) ?? readC(statement),
      isNestedDefinition: startsSubtest,
      docs: "any"
    });
  }
});

// src/outline/languages/ruby-literals.ts
function expectsValue2(cursor, at) {
  const { text: text2 } = cursor;
  if (startsLine(text2, at)) return true;
  const end = cursor.before(at);
  if (!isWordChar(text2.charCodeAt(end - 1)))
    return !`)]}"'.$`.includes(text2[end - 1]) && !(text2[end - 1] === ":" && end === at);
  const word = wordBefore(text2, end);
  return BEFORE_A_VALUE2.test(word) || word !== "def" && end < at && !" =".includes(text2[at + 1]);
}
function operand(quote) {
  const end = closedBy(quote, INTERPOLATED);
  return text(quote, (cursor, at) => expectsValue2(cursor, at) ? end(cursor, at + 1) : NO_MATCH);
}
var INTERPOLATED, PERCENT, CHARACTER2, BEFORE_A_VALUE2, PERCENT_LITERAL, RUBY_LITERALS;
var init_ruby_literals = __esm({
  "src/outline/languages/ruby-literals.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    init_quotes();
    INTERPOLATED = { multiline: true, hole: "#{" };
    PERCENT = /%([qQwWiIrsx]?)([^\w\s])/y;
    CHARACTER2 = /\?(?:\\.|[^\w\s])(?!\w)/y;
    BEFORE_A_VALUE2 = /^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;
    PERCENT_LITERAL = text("%", (cursor, at) => {
      const opening = matchAt(PERCENT, cursor.text, at);
      if (!opening || !expectsValue2(cursor, at)) return NO_MATCH;
      const [{ length }, , open2] = opening;
      const close = ")]}>"["([{<".indexOf(open2)] ?? open2;
      let depth = 1;
      for (let i = at + length; i < cursor.text.length; i++) {
        const char = cursor.text[i];
        if (char === "\\") i++;
        else if (char === close && --depth === 0) return i + 1;
        else if (char === open2) depth++;
      }
      return cursor.giveUp(at, cursor.text.length);
    });
    RUBY_LITERALS = [
      lineComment("#"),
      comment(
        "=begin",
        (cursor, at) => startsLine(cursor.text, at) ? terminatorEnd(cursor, at, "=end", false) : NO_MATCH
      ),
      comment("__END__", ({ text: text2 }, at) => startsLine(text2, at) ? text2.length : NO_MATCH),
      // `$"` and `$'` are special variables, and open no string.
      text("$", ({ text: text2 }, at) => "\"'`/\\".includes(text2[at + 1] ?? " ") ? at + 2 : NO_MATCH),
      quoted('"', INTERPOLATED),
      quoted("'", { multiline: true }),
      operand("`"),
      operand("/"),
      text(
        "?",
        (cursor, at) => matchesAt(CHARACTER2, cursor.text, at) && expectsValue2(cursor, at) ? CHARACTER2.lastIndex : NO_MATCH
      ),
      PERCENT_LITERAL,
      heredoc(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),
      ESCAPE
    ];
  }
});

// src/outline/languages/ruby.ts
var ruby_exports = {};
__export(ruby_exports, {
  outline: () => outline13
});
function namesGiven({ layout, tokens, end }, call) {
  const names = [];
  let found = matchAt(FIRST_NAME, layout.text, tokenAt(tokens, call).end);
  while (found && found.index < layout.to[end]) {
    names.push(found[1] ?? found[2] ?? found[3]);
    found = matchAt(NEXT_NAME, layout.text, found.index + found[0].length);
  }
  return names;
}
function refine7(statement, at, found) {
  const { tokens, layout, scope } = statement;
  const first = tokens[0].text;
  const def = tokens.find(({ text: text2, isWord: isWord2 }) => text2 === "def" || !isWord2);
  const method = def?.isWord && matchAt(METHOD_NAME, layout.text, def.at)?.[1];
  if (method) return { role: "function", name: method, line: def.line };
  if (found.name?.startsWith("<")) return { role: "type", name: tokens[tokens.length - 1].text };
  if (found.role !== "statement") return textAt(tokens, at + 1) === ":" ? STATEMENT : { ...found, opener: void 0 };
  if (scope.kind === "local" || scope.kind === "data") return STATEMENT;
  const brace = indexOf2(tokens, "{");
  const hasBlock = indexOf2(tokens, "do") > 0 || brace > 0 && textAt(tokens, brace - 1) !== "=";
  if (hasBlock && TASKS.test(first)) {
    return { role: first === "namespace" ? "namespace" : "function", name: namesGiven(statement, 0)[0] ?? first };
  }
  if (textAt(tokens, 1) === "=") return { role: hasBlock ? "holder" : "member", name: first };
  const isMacro2 = scope.kind === "type" && tokens[0].isWord && !/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.test(first);
  if (!isMacro2) return STATEMENT;
  return {
    role: hasBlock ? "holder" : "member",
    name: [first, ...namesGiven(statement, tokenAt(tokens, at).isWord ? at : 0)].join(", ")
  };
}
var METHOD_NAME, FIRST_NAME, NEXT_NAME, OPENING, TASKS, opensBlock2, outline13;
var init_ruby = __esm({
  "src/outline/languages/ruby.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_keywords();
    init_outline2();
    init_tokens2();
    init_ruby_literals();
    METHOD_NAME = /def\s+((?:\w+\.)?[^\s(;]+)/y;
    FIRST_NAME = /[ (]+(?::(\w+[?!=]?)|:?["']([^"'\n]{1,200})["']|(\w+):)/y;
    NEXT_NAME = /,\s*:(\w+[?!=]?)/y;
    OPENING = /^(?!.*\bend$)(?:(?:\w+ )*def (?![^\s(]+(?:\(.*\) *| +)=(?: |$))|(?:.*= )?(?:class|module|if|unless|case|while|until|for|begin)(?:[ (]|$)|.* do(?: *\|.*\|)?$)/;
    TASKS = /^(task|namespace|define_method|define_singleton_method)$/;
    opensBlock2 = (layout, first) => !/^(private|protected|public)$/.test(layout.code(first));
    outline13 = code({
      syntax: { literals: RUBY_LITERALS },
      continues: (layout, _first, last, _next, scope) => layout.lastChar(last) === COMMA && scope.kind !== "data",
      opensBlock: opensBlock2,
      opening: OPENING,
      closing: /(?:end|(rescue|else|ensure|private|protected|public))\b/y,
      read: keywordReader({
        function: "def",
        type: "class module",
        import: "require require_relative gem",
        modifiers: "private protected public",
        refine: refine7
      }),
      docs: "lines"
    });
  }
});

// src/outline/languages/php.ts
var php_exports = {};
__export(php_exports, {
  outline: () => outline14
});
function pageEnd({ text: text2 }, from) {
  const tag = text2.indexOf("<?", from);
  if (tag < 0) return text2.length;
  return tag + (text2.slice(tag, tag + 5).toLowerCase() === "<?php" ? 5 : 2);
}
function lineCommentEnd({ text: text2 }, at) {
  return matchesAt(LINE_COMMENT2, text2, at) ? LINE_COMMENT2.lastIndex : NO_MATCH;
}
function refine8({ tokens, scope }, at, found) {
  if (found.role === "function" && found.name === "(") return STATEMENT;
  if (textAt(tokens, at) === "case" && scope.kind !== "list") return STATEMENT;
  if (textAt(tokens, at) === "const") return declare("member", tokens[Math.max(at, indexOf2(tokens, "=") - 1)]);
  if (found.role !== "statement") return found;
  if (textAt(tokens, at) === "define") return { role: "member" };
  const variable = tokens.find((token) => token.text.startsWith("$"));
  if (!variable || scope.kind !== "type") return found;
  const last = tokens[tokens.length - 1];
  return last.text === "{" && last.group ? declare("function", variable, last) : declare("member", variable);
}
var HEREDOC, LINE_COMMENT2, DECLARATION3, continues7, outline14;
var init_php = __esm({
  "src/outline/languages/php.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_keywords();
    init_nested();
    init_outline2();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    HEREDOC = /<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y;
    LINE_COMMENT2 = /[^\n]*?(?=\?>|\n|$)/y;
    DECLARATION3 = /(?:function|class|final|abstract) /y;
    continues7 = (layout, first, last, next, scope) => untilSemicolon(layout, first, last, next, scope) && (!matchesAt(DECLARATION3, layout.text, layout.from[next]) || layout.lastChar(last) !== COLON && next === last + 1);
    outline14 = code({
      syntax: {
        literals: [
          comment("//", lineCommentEnd),
          comment("#", (cursor, at) => cursor.text[at + 1] === "[" ? NO_MATCH : lineCommentEnd(cursor, at)),
          blockComment("/*", "*/"),
          comment("?>", pageEnd),
          text("<<<", (cursor, at) => {
            const tag = matchAt(HEREDOC, cursor.text, at)?.[1];
            return tag ? terminatorEnd(cursor, HEREDOC.lastIndex, tag, false) : NO_MATCH;
          }),
          comment("<", (cursor, at) => cursor.before(at) === 0 ? pageEnd(cursor, at) : NO_MATCH),
          quoted("'", { multiline: true }),
          quoted('"', { multiline: true }),
          quoted("`", { multiline: true })
        ]
      },
      continues: continues7,
      read: keywordReader({
        function: "function",
        type: "class interface trait",
        record: "enum",
        namespace: "namespace",
        member: "const case",
        import: "use require require_once include include_once",
        modifiers: "public private protected static abstract final readonly var",
        refine: refine8
      }),
      isNestedDefinition: returnedClass(/return new class\b/y),
      docs: "lines"
    });
  }
});

// src/outline/languages/dart.ts
var dart_exports = {};
__export(dart_exports, {
  outline: () => outline15
});
function string3(quote) {
  const multiline = quote.length > 1;
  const plainEnd2 = closedBy(quote, { multiline, hole: "${" });
  const rawEnd2 = closedBy(quote, { multiline, raw: true });
  return text(
    quote,
    (cursor, at) => (wordBefore(cursor.text, at) === "r" ? rawEnd2 : plainEnd2)(cursor, at + quote.length)
  );
}
function readType(tokens, keyword) {
  let name = keyword + 1;
  while (/^(?:class|type|const)$/.test(textAt(tokens, name))) name++;
  const isNameless = !tokenAt(tokens, name).isWord || tokens[name].text === "on";
  const role = tokens[keyword].text === "enum" ? "record" : "type";
  return declare(role, tokens[isNameless ? keyword : name], tokens[indexOf2(tokens, "{", name)]);
}
function openerAfter(tokens, name) {
  const last = tokens[tokens.length - 1];
  const mark = tokens.slice(name).find(({ text: text2 }) => text2 === "=>" || text2 === ":");
  return last.text === "{" ? last : mark;
}
function nameSearch(tokens, from) {
  let index = from;
  for (; index < tokens.length && !"=;,:{".includes(tokens[index].text); index = pastGenerics(tokens, index + 1)) {
    const { text: text2, isWord: isWord2 } = tokens[index];
    if (text2 === "get" && tokenAt(tokens, index + 1).isWord) return { index: index + 1, isFunction: true };
    if (text2 === "operator" && !"=;,".includes(textAt(tokens, index + 1) || ";")) return { index, isFunction: true };
    const hasParameters = isWord2 && textAt(tokens, pastGenerics(tokens, index + 1)) === "(";
    if (hasParameters && !NOT_A_NAME2.has(text2)) return { index, isFunction: true };
  }
  return { index, isFunction: false };
}
function readFunction3({ tokens, scope }, from, index) {
  const opener = openerAfter(tokens, index);
  if (scope.kind === "local" && (!opener || opener.text === ":")) return STATEMENT;
  const isVariant = !opener && (index === from || tokens[from + 1].text === ".");
  if (scope.kind === "list" && isVariant) return declare("member", tokens[from]);
  let name = tokens[index].text;
  if (name === "operator")
    for (const { text: text2 } of tokens.slice(index + 1, indexOf2(tokens, "(", index))) name += text2 === "[" ? "[]" : text2;
  return { role: "function", name, line: tokens[index].line, opener };
}
function read5(statement) {
  const { tokens, scope } = statement;
  if (scope.kind === "data") return STATEMENT;
  let from = 0;
  while (textAt(tokens, from) === "@") from = pastAnnotation(tokens, from);
  if (from >= tokens.length) return ANNOTATION;
  const first = tokens[from].text;
  if (CONTROL4.has(first) || !tokens[from].isWord && first !== "(") return STATEMENT;
  if (scope.kind === "top") {
    let keyword = from;
    while (TYPE_MODIFIERS.has(textAt(tokens, keyword))) keyword++;
    if (TYPES.has(textAt(tokens, keyword))) return readType(tokens, keyword);
    if (IMPORTS2.has(first)) return IMPORT;
  }
  const test = scope.kind === "local" && readKnownCall(statement, TESTS2);
  if (test) return test;
  const { index, isFunction } = nameSearch(tokens, from);
  if (isFunction) return readFunction3(statement, from, index);
  const name = first === "typedef" ? tokens[from + 1] : tokens[index - 1];
  if (!name?.isWord || scope.kind === "local") return STATEMENT;
  return declare(first === "typedef" ? "function" : "member", name);
}
var TYPE_MODIFIERS, TYPES, IMPORTS2, CONTROL4, NOT_A_NAME2, TESTS2, outline15;
var init_dart = __esm({
  "src/outline/languages/dart.ts"() {
    "use strict";
    init_endings();
    init_grammar();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    TYPE_MODIFIERS = words("abstract base final interface sealed augment");
    TYPES = words("class mixin enum extension");
    IMPORTS2 = words("import export part library");
    CONTROL4 = words("if else for while do switch case default try catch finally return throw await yield assert");
    NOT_A_NAME2 = words("Function static final const late var external abstract covariant typedef");
    TESTS2 = /* @__PURE__ */ new Map([
      ["group", "suite"],
      ["test", "function"],
      ["testWidgets", "function"]
    ]);
    outline15 = code({
      syntax: { literals: [...NESTING_COMMENTS, ...['"""', "'''", '"', "'"].map(string3)] },
      continues: untilSemicolon,
      read: read5,
      docs: "lines"
    });
  }
});

// src/outline/languages/zig.ts
var zig_exports = {};
__export(zig_exports, {
  outline: () => outline16
});
function continues8(layout, first, last, next) {
  if (layout.lastChar(last) === SEMICOLON) return false;
  return layout.indents[next] > layout.indents[first] || /^(?:else\b|\{)/.test(layout.code(next));
}
function nameAt(statement, at) {
  const { tokens } = statement;
  return unquoted(statement, tokenAt(tokens, textAt(tokens, at) === "@" ? at + 1 : at));
}
function containerAt(tokens, at) {
  const keyword = /^(?:extern|packed)$/.test(textAt(tokens, at)) ? at + 1 : at;
  return CONTAINERS.has(textAt(tokens, keyword)) ? tokens[indexOf2(tokens, "{", keyword)] : void 0;
}
function readVariable2(statement, at) {
  const { tokens } = statement;
  const name = nameAt(statement, at + 1);
  const value = indexOf2(tokens, "=") + 1;
  if (/^@(?:import|cImport)\(/.test(headOf(statement, value))) return IMPORT;
  const opener = containerAt(tokens, value);
  if (opener) return { role: "type", name, opener };
  const isErrorSet = textAt(tokens, value) === "error" && textAt(tokens, value + 1) === "{";
  if (isErrorSet) return { role: "record", name, opener: tokens[value + 1] };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
function read6(statement) {
  const { tokens, scope } = statement;
  let at = 0;
  while (MODIFIERS4.has(textAt(tokens, at))) at++;
  const keyword = textAt(tokens, at);
  const last = tokens[tokens.length - 1];
  const body = last.text === "{" ? last : void 0;
  if (keyword === "fn" && textAt(tokens, at + 1) !== "(") {
    const makesType = textAt(tokens, tokens.length - 2) === "type";
    return { role: body && makesType ? "namespace" : "function", name: nameAt(statement, at + 1), opener: body };
  }
  if (keyword === "test" && body) {
    return { role: "function", name: tokens.length > 2 ? nameAt(statement, at + 1) : "test", opener: body };
  }
  if (keyword === "const" || keyword === "var") return readVariable2(statement, at);
  if (keyword === "usingnamespace") return IMPORT;
  const returned = keyword === "return" && scope.kind === "top" && containerAt(tokens, at + 1);
  if (returned) return { role: "holder", opener: returned };
  const isField = tokenAt(tokens, at).isWord && ":,=".includes(textAt(tokens, at + 1)) && scope.kind !== "data";
  return isField ? declare("member", tokens[at]) : STATEMENT;
}
var MODIFIERS4, CONTAINERS, NEXT_STRING_LINE, LINES_STRING, outline16;
var init_zig = __esm({
  "src/outline/languages/zig.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    MODIFIERS4 = words('pub export extern inline noinline threadlocal comptime packed "');
    CONTAINERS = words("struct enum union opaque");
    NEXT_STRING_LINE = /\n[ \t]*\\\\/y;
    LINES_STRING = text("\\\\", (cursor, at) => {
      let end = cursor.lineEnd(at);
      while (matchesAt(NEXT_STRING_LINE, cursor.text, end)) end = cursor.lineEnd(end + 1);
      return end;
    });
    outline16 = code({
      syntax: { literals: [lineComment("//"), LINES_STRING, quoted('"'), CHARACTER] },
      continues: continues8,
      read: read6,
      docs: "lines"
    });
  }
});

// src/outline/block-docs.ts
function withBlockDocs(outliner, opening, markup) {
  return (source) => {
    const outline45 = outliner(source);
    function docOf3(entry) {
      let first = 0;
      for (let line = entry.start - 1; line > 0 && !outline45.isCode(line); line--) {
        if (opening.test(source.line(line))) first = line;
      }
      if (first === 0) return outline45.docOf?.(entry) ?? [];
      return lineRange(first, entry.start - 1).filter((line) => !markup?.test(source.line(line)));
    }
    return { ...outline45, docOf: docOf3 };
  };
}
var init_block_docs = __esm({
  "src/outline/block-docs.ts"() {
    "use strict";
    init_source();
  }
});

// src/outline/languages/elixir.ts
var elixir_exports = {};
__export(elixir_exports, {
  outline: () => outline17
});
function heredocEnd(cursor, from, quotes) {
  let end = through(cursor, from, quotes);
  while (end < cursor.text.length && !startsLine(cursor.text, end - 3)) end = through(cursor, end, quotes);
  return end;
}
function sigilEnd(cursor, at) {
  const [opening, lowerCase, delimiter] = matchAt(SIGIL_OPENING, cursor.text, at) ?? [];
  if (!opening) return NO_MATCH;
  const from = at + opening.length;
  return SIGIL_ENDS.get(delimiter)?.[lowerCase ? 0 : 1](cursor, from) ?? heredocEnd(cursor, from, delimiter);
}
function continues9(layout, first, last, next) {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.firstChar(first) === AT) return true;
  if (/\bdo$/.test(layout.code(last)) || layout.code(next).startsWith("do:")) return false;
  return /^(?:when|and|or)\b/.test(layout.code(next)) || /(?:,|\band|\bor|\bwhen)$/.test(layout.code(last));
}
function readAttribute(statement) {
  const name = textAt(statement.tokens, 1);
  if (TYPES2.has(name)) return { role: "function", name: nameAt2(statement, 2) };
  return ANNOTATIONS.has(name) ? ANNOTATION : { role: "member", name };
}
function read7(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (scope.kind === "data" || !(first === "@" || tokens[0].isWord) || /^[:=.]/.test(headOf(statement).slice(first.length))) {
    return STATEMENT;
  }
  if (first === "@") return readAttribute(statement);
  if (MODULES.has(first)) return { role: "type", name: nameAt2(statement, 1) };
  if (FUNCTIONS.has(first)) return { role: "function", name: nameAt2(statement, 1) ?? textAt(tokens, 1) };
  const hasBlock = tokens[tokens.length - 1].text === "do";
  const title = tokenAt(tokens, 1).text === '"' ? unquoted(statement, tokens[1]) : void 0;
  if (first === "describe" && hasBlock) return { role: "suite", name: title };
  if (TESTS3.has(first) && (hasBlock || title)) return { role: "function", name: title };
  if (IMPORTS3.has(first)) return IMPORT;
  if (scope.kind === "local" || CONTROL5.has(first) || textAt(tokens, 1) === "=") return STATEMENT;
  const name = title ?? (textAt(tokens, 1) === ":" ? nameAt2(statement, 2) : void 0) ?? first;
  return { role: hasBlock && !first.startsWith("setup") ? "type" : "member", name };
}
var MODULES, FUNCTIONS, TYPES2, ANNOTATIONS, IMPORTS3, TESTS3, CONTROL5, NAME3, SIGIL_OPENING, DOC, SIGIL_ENDS, CHARACTER3, DOC_COMMENT, nameAt2, everyClause, outline17;
var init_elixir = __esm({
  "src/outline/languages/elixir.ts"() {
    "use strict";
    init_chars();
    init_block_docs();
    init_grammar();
    init_outline2();
    init_outline();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    MODULES = words("defmodule defprotocol defimpl");
    FUNCTIONS = words("def defp defmacro defmacrop defguard defguardp defdelegate defn defnp");
    TYPES2 = words("type typep opaque callback macrocallback");
    ANNOTATIONS = words("spec impl doc typedoc deprecated tag since");
    IMPORTS3 = words("alias import require use");
    TESTS3 = words("test property feature");
    CONTROL5 = words("if unless else case cond for with try quote end rescue catch after");
    NAME3 = /^[(\s]*([\p{L}\d_.]+[?!]?)/u;
    SIGIL_OPENING = /~(?:([a-z])|[A-Z][A-Z\d]*)("""|'''|["'/|([{<])/y;
    DOC = /@(?:module|type)?doc +(?=["~])/y;
    SIGIL_ENDS = new Map(
      ['""', "''", "//", "||", "()", "[]", "{}", "<>"].map(([open2, close]) => [
        open2,
        [closedBy(close, { multiline: true, hole: "#{" }), closedBy(close, { multiline: true })]
      ])
    );
    CHARACTER3 = text(
      "?",
      ({ text: text2 }, at) => isWordChar(text2.charCodeAt(at - 1)) ? NO_MATCH : Math.min(text2.length, at + (text2[at + 1] === "\\" ? 3 : 2))
    );
    DOC_COMMENT = comment(
      "@",
      (cursor, at) => matchesAt(DOC, cursor.text, at) ? cursor.literalEnd(DOC.lastIndex) : NO_MATCH
    );
    nameAt2 = (statement, index) => NAME3.exec(headOf(statement, index))?.[1];
    everyClause = withBlockDocs(
      code({
        syntax: {
          literals: [
            lineComment("#"),
            DOC_COMMENT,
            ...['"""', "'''"].map((quotes) => text(quotes, (cursor, at) => heredocEnd(cursor, at + 3, quotes))),
            ...['"', "'"].map((quote) => quoted(quote, { multiline: true, hole: "#{" })),
            text("~", sigilEnd),
            CHARACTER3
          ]
        },
        continues: continues9,
        opensBlock: () => true,
        opening: /\bdo$|\bfn(?:$|\b.*->$)/,
        closing: /(?:end|(rescue|catch|else|after))\b/y,
        read: read7,
        docs: "any"
      }),
      /^\s*@(?:type)?doc /
    );
    outline17 = (source) => {
      const found = everyClause(source);
      const definitions = found.definitions.map((entry, index, all) => {
        const isLaterClause = index > 0 && entry.name === all[index - 1].name && entry.end - entry.line <= LONG_BODY;
        return isLaterClause ? { ...entry, depth: entry.depth + 1 } : entry;
      });
      return { ...found, definitions };
    };
  }
});

// src/outline/languages/haskell-literals.ts
var SYMBOL2, LINE_COMMENT3, STRING_PIECE, QUASI_QUOTE, BLOCK_COMMENT, STRING4, QUOTATION, HASKELL_LITERALS;
var init_haskell_literals = __esm({
  "src/outline/languages/haskell-literals.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    SYMBOL2 = "[-!#$%&*+./<=>?@\\\\^|~:]";
    LINE_COMMENT3 = new RegExp(`(?<!${SYMBOL2})--+(?!${SYMBOL2})|(?<!${SYMBOL2})--[|^] `, "y");
    STRING_PIECE = /[^"\\\n]*(?:\\\s+\\|\\.)?/y;
    QUASI_QUOTE = /\[[a-z_A-Z][\w.']{0,60}\|(?![^\n|]{0,60}<-)/y;
    BLOCK_COMMENT = comment("{-", (cursor, at) => {
      const marks = /\{-|-\}/g;
      marks.lastIndex = at;
      let depth = 0;
      for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
        depth += mark[0] === "{-" ? 1 : -1;
        if (depth === 0) return marks.lastIndex;
      }
      return cursor.unclosed();
    });
    STRING4 = text('"', ({ text: text2 }, at) => {
      let end = at + 1;
      while (matchesAt(STRING_PIECE, text2, end) && STRING_PIECE.lastIndex > end) end = STRING_PIECE.lastIndex;
      return text2[end] === '"' ? end + 1 : end;
    });
    QUOTATION = text("[", (cursor, at) => {
      const opening = matchAt(QUASI_QUOTE, cursor.text, at);
      if (!opening) return NO_MATCH;
      const close = cursor.text.indexOf("|]", at + opening[0].length);
      return close < 0 ? cursor.giveUp(at, cursor.text.length) : close + 2;
    });
    HASKELL_LITERALS = [
      comment("--", (cursor, at) => matchesAt(LINE_COMMENT3, cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH),
      BLOCK_COMMENT,
      // A line for the C preprocessor.
      comment("#", (cursor, at) => at === 0 || cursor.text[at - 1] === "\n" ? cursor.lineEnd(at) : NO_MATCH),
      STRING4,
      // A name may end in a prime.
      text("'", (cursor, at) => isWordChar(cursor.text.charCodeAt(at - 1)) ? NO_MATCH : CHARACTER.end(cursor, at)),
      QUOTATION
    ];
  }
});

// src/outline/languages/haskell.ts
var haskell_exports = {};
__export(haskell_exports, {
  outline: () => outline18
});
function continues10(layout, first, last, next) {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.code(first).startsWith("import ")) return true;
  if (layout.firstChar(next) === OPEN_BRACE && /^(?:data|newtype) /.test(layout.code(first))) return true;
  return !HEAD_IS_OVER.test(layout.code(last)) && !/^(?:[=|]\s|where\b)/.test(layout.code(next));
}
function binderOf(head) {
  const clause = head.slice(0, MAX_HEAD_LENGTH).replace(BINDER_PREFIX, "");
  return (INFIX_PATTERN.exec(clause) ?? BINDER.exec(clause))?.slice(1).find(Boolean);
}
function clausesEnd({ layout, line, end }, name) {
  const { count: count2 } = layout.source;
  const indent = layout.indents[line];
  let last = layout.blockEnd(end, indent, count2);
  for (; ; ) {
    const next = layout.nextCode(last + 1, count2);
    if (next > count2 || layout.indents[next] !== indent || binderOf(layout.code(next)) !== name) return last;
    last = layout.blockEnd(layout.reach(next, count2), indent, count2);
  }
}
function subjectOf(statement) {
  const { tokens } = statement;
  const stop = tokens.findIndex(({ text: text2 }) => text2 === "=" || text2 === "where" || text2 === "::");
  const head = stop < 0 ? tokens : tokens.slice(0, stop);
  let from = head.findLastIndex(({ text: text2 }) => text2 === "=>") + 1 || 1;
  while (/^(?:family|instance|data)$/.test(textAt(head, from))) from++;
  if (from >= head.length) return { subject: "", line: statement.line };
  const subject = textBetween(statement, head[from].at, head[head.length - 1].end);
  return { subject: subject.replace(/\s+/g, " "), line: head[from].line };
}
function listOpener(tokens, bracket) {
  const opener = tokens[indexOf2(tokens, bracket)];
  return opener && { ...opener, at: opener.at + 1 };
}
function isDefinedBelow({ layout, end }) {
  const next = layout.nextCode(end + 1, layout.source.count);
  return next <= layout.source.count && /^[=|]\s/.test(layout.code(next));
}
function readBinding2(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  const name = binderOf(headOf(statement, first === "foreign" ? Math.max(0, indexOf2(tokens, "::") - 1) : 0));
  const mark = tokens.find(({ text: text2 }) => text2 === "::" || text2 === "=" || text2 === "|");
  if (name === void 0 || !(mark || first === "pattern" || isDefinedBelow(statement))) return STATEMENT;
  if (scope.kind === "local" && !LOCAL_SIGNATURE.test(headOf(statement))) return STATEMENT;
  return { role: "function", name, opener: mark?.text === "::" ? void 0 : mark, end: clausesEnd(statement, name) };
}
function read8(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (scope.kind === "data") return STATEMENT;
  if (scope.kind === "list") {
    const name = tokens.find(({ isWord: isWord2 }) => isWord2);
    return name && name.text !== "deriving" && name.text !== "where" ? declare("member", name) : STATEMENT;
  }
  if (first === "import") return IMPORT;
  const test = scope.kind === "local" && textAt(tokens, 1) === '"' && TESTS4.get(first);
  if (test) return { role: test, name: unquoted(statement, tokens[1]), opener: tokens[1] };
  if (first === "module") {
    const name = /^module\s+([\w.]*)/.exec(headOf(statement))?.[1];
    return { role: "record", name, opener: listOpener(tokens, "("), end: statement.end };
  }
  if (first === "class" || first === "instance") {
    const { subject, line } = subjectOf(statement);
    return { role: "type", name: first === "class" ? subject.split(" ")[0] : subject, line };
  }
  if (DATA.has(first)) {
    if (textAt(tokens, 1) === "role") return STATEMENT;
    return { role: "record", name: subjectOf(statement).subject.split(" ")[0], opener: listOpener(tokens, "{") };
  }
  return NO_DEFINITION.has(first) ? STATEMENT : readBinding2(statement);
}
var DATA, NO_DEFINITION, TESTS4, PARENTHESES, ARGUMENT, BINDER, INFIX_PATTERN, BINDER_PREFIX, LOCAL_SIGNATURE, HEAD_IS_OVER, outline18;
var init_haskell = __esm({
  "src/outline/languages/haskell.ts"() {
    "use strict";
    init_chars();
    init_block_docs();
    init_grammar();
    init_outline2();
    init_tokens2();
    init_statement_text();
    init_haskell_literals();
    DATA = words("data newtype type");
    NO_DEFINITION = words("infix infixl infixr where deriving");
    TESTS4 = /* @__PURE__ */ new Map([
      ["describe", "suite"],
      ["context", "suite"],
      ["it", "function"],
      ["prop", "function"]
    ]);
    PARENTHESES = "\\((?:[^()]|\\([^()]*\\))*\\)";
    ARGUMENT = `(?:[\\w']+@)?(?:[\\w']+|${PARENTHESES}|\\[[^\\]]*\\])`;
    BINDER = new RegExp(
      `^\\((${SYMBOL2}+)\\)|^~?${ARGUMENT}\\s+(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL2}+)\\s)|^([\\p{L}_][\\p{L}\\d_'#]*)`,
      "u"
    );
    INFIX_PATTERN = new RegExp(
      `^[A-Z](?:[\\w\\s'.{}[\\]]|${PARENTHESES})*?\\s(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL2}+)\\s)`
    );
    BINDER_PREFIX = /^(?:pattern\s+(?=[A-Z(]|\w+ :[^:])|default\s+)/;
    LOCAL_SIGNATURE = /^[a-z_][\w']*\s+::(?!.*<-)/;
    HEAD_IS_OVER = /(?:^|\s)(?:=|where)(?:\s|$)/;
    outline18 = withBlockDocs(
      code({
        syntax: { literals: HASKELL_LITERALS },
        continues: continues10,
        opensBlock: () => true,
        read: read8,
        docs: "any"
      }),
      /^\s*(?:--|\{-) ?\|/
    );
  }
});

// src/outline/languages/long-brackets.ts
function longBracketEnd(cursor, at) {
  const opening = matchAt(OPENING2, cursor.text, at);
  return opening ? through(cursor, at + opening[0].length, `]${opening[1]}]`) : NO_MATCH;
}
function longBrackets(mark) {
  const commentEnd2 = (cursor, at) => {
    const end = longBracketEnd(cursor, at + mark.length);
    return end === NO_MATCH ? cursor.lineEnd(at) : end;
  };
  return [comment(mark, commentEnd2), text("[", longBracketEnd)];
}
var OPENING2;
var init_long_brackets = __esm({
  "src/outline/languages/long-brackets.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    OPENING2 = /\[(=*)\[/y;
  }
});

// src/outline/languages/lua.ts
var lua_exports = {};
__export(lua_exports, {
  outline: () => outline19
});
function readAssignment3(statement, equals) {
  const { tokens, layout, scope } = statement;
  const target = textBetween(statement, tokens[tokens[0].text === "local" ? 1 : 0].at, tokens[equals].at);
  const name = target.match(/[^\s"'[\].,]+/g)?.join(".");
  const value = textAt(tokens, equals + 1);
  if (value === "function" || /^(?:or|and)$/.test(textAt(tokens, indexOf2(tokens, "function", equals) - 1))) {
    return { role: "function", name };
  }
  if (value === "require") return scope.kind === "data" ? STATEMENT : IMPORT;
  const call = tokens.findLast(({ text: text2, group }) => text2 === "(" && group);
  const wrapsFunction = scope.kind === "top" && call && indexOf2(tokensInside(layout, call), "function") >= 0;
  if (wrapsFunction) return { role: "function", name, opener: call };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
function read9(statement) {
  const { tokens } = statement;
  const name = FUNCTION2.exec(headOf(statement))?.[1];
  if (name) return { role: "function", name: name.replace(":", ".") };
  const first = tokens[0].text;
  if (first === "return" && textAt(tokens, 1) === "function" && statement.scope.kind === "top") {
    return { role: "function", name: "return" };
  }
  if (first === "require") return IMPORT;
  if (KEYWORD.test(first) || first === "function") return STATEMENT;
  const equals = indexOf2(tokens, "=");
  if (equals > 0) return readAssignment3(statement, equals);
  if (first === "local" && tokens[tokens.length - 1].text !== "do") return { role: "member", name: textAt(tokens, 1) };
  return readKnownCall(statement, TESTS5) ?? STATEMENT;
}
var FUNCTION2, KEYWORD, TESTS5, continues11, outline19;
var init_lua = __esm({
  "src/outline/languages/lua.ts"() {
    "use strict";
    init_grammar();
    init_outline2();
    init_quotes();
    init_tokens2();
    init_statement_text();
    init_long_brackets();
    FUNCTION2 = /^(?:(?:local|global|export)\s+)?function\s+([\w.:]+)/;
    KEYWORD = /^(?:if|elseif|else|for|while|repeat|until|do|return|end)$/;
    TESTS5 = /* @__PURE__ */ new Map([
      ["describe", "suite"],
      ["context", "suite"],
      ["it", "function"],
      ["test", "function"]
    ]);
    continues11 = (layout, _first, last) => layout.text[layout.to[last] - 1] === "=";
    outline19 = code({
      syntax: { literals: [...longBrackets("--"), quoted('"'), quoted("'")] },
      continues: continues11,
      opensBlock: (layout, _first, last) => !",;}".includes(layout.text[layout.to[last] - 1]),
      opening: /^(?!.*\bend\W*$)(?:if\b|.*(?:\bfunction\b[\w .:]*[(<]|\bdo$))/,
      closing: /end\b/y,
      read: read9,
      contents: () => "data",
      docs: "any"
    });
  }
});

// src/outline/languages/perl-literals.ts
function delimitedEnd(cursor, at) {
  const { text: text2 } = cursor;
  const open2 = text2[at];
  const close = CLOSERS[open2] ?? open2;
  let depth = 1;
  for (let next = at + 1; next < text2.length; next++) {
    const char = text2[next];
    if (char === "\\") next++;
    else if (char === close && --depth === 0) return next + 1;
    else if (char === open2) depth++;
  }
  return cursor.giveUp(at, text2.length);
}
function operatorBefore(text2, end) {
  const word = wordBefore(text2, end);
  const start = end - word.length;
  return /(?:[@%&*#/}\\-]|->|::|\bsub +)$/.test(text2.slice(Math.max(0, start - 8), start)) ? "" : word;
}
function quoteOperatorEnd(cursor, at) {
  const { text: text2 } = cursor;
  const end = text2[at - 1] === " " && !"#,:".includes(text2[at]) ? at - 1 : at;
  if (!"qwrxmsy".includes(text2[end - 1] ?? " ")) return NO_MATCH;
  const operator = QUOTE_OPERATOR.exec(operatorBefore(text2, end));
  if (!operator || text2.startsWith("::", at)) return NO_MATCH;
  const first = delimitedEnd(cursor, at);
  if (first === NO_MATCH || !operator[1]) return first;
  return delimitedEnd(cursor, CLOSERS[text2[at]] ? pastRun(SPACES, text2, first) : first - 1);
}
var CLOSERS, QUOTE_OPERATOR, BEFORE_A_PATTERN, POD_END, END_OF_CODE, SPACES, PATTERN3, startsColumn, skipped, POD, PERL_LITERALS;
var init_perl_literals = __esm({
  "src/outline/languages/perl-literals.ts"() {
    "use strict";
    init_chars();
    init_cursor();
    init_literals();
    init_quotes();
    CLOSERS = { "(": ")", "[": "]", "{": "}", "<": ">" };
    QUOTE_OPERATOR = /^(?:q[qwrx]?|m|(s|tr|y))$/;
    BEFORE_A_PATTERN = /^(?:split|if|elsif|unless|while|until|and|or|not|xor|return|grep|map|when|like|unlike)$/;
    POD_END = /\n=cut\b.*/g;
    END_OF_CODE = /__(?:END|DATA)__\b/y;
    SPACES = /\s*/y;
    PATTERN3 = text("/", (cursor, at) => {
      const end = cursor.before(at);
      const opens = isWordChar(cursor.text.charCodeAt(end - 1)) ? BEFORE_A_PATTERN.test(operatorBefore(cursor.text, end)) : "~(,=!&|?:;{[".includes(cursor.text[end - 1] ?? ";");
      return opens ? delimitedEnd(cursor, at) : NO_MATCH;
    });
    startsColumn = (text2, at) => at === 0 || text2[at - 1] === "\n";
    skipped = (open2, end) => ({ open: open2, kind: "directive", end });
    POD = skipped("=", ({ text: text2 }, at) => {
      if (!startsColumn(text2, at) || !/[a-z]/.test(text2[at + 1] ?? "")) return NO_MATCH;
      POD_END.lastIndex = Math.max(0, at - 1);
      return POD_END.test(text2) ? POD_END.lastIndex : text2.length;
    });
    PERL_LITERALS = [
      // `$#list`, `$"` and `$]` are variables, and open or close nothing.
      ...[..."#\"'`/([]"].map((mark) => text(`$${mark}`, (_cursor, at) => at + 2)),
      heredoc(/<<~?(?: *"([^"\n]+)"| *'([^'\n]+)'|\\?([A-Za-z_]\w*))/y),
      ...[...`([{</|!#,'"~%^@:`].map((mark) => text(mark, quoteOperatorEnd)),
      lineComment("#"),
      POD,
      skipped(
        "__",
        ({ text: text2 }, at) => startsColumn(text2, at) && matchesAt(END_OF_CODE, text2, at) ? text2.length : NO_MATCH
      ),
      ...['"', "'", "`"].map((quote) => quoted(quote, { multiline: true })),
      PATTERN3
    ];
  }
});

// src/outline/languages/perl.ts
var perl_exports = {};
__export(perl_exports, {
  outline: () => outline20
});
function packageEnd({ layout, end }) {
  const { count: count2 } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count2); next <= count2; next = layout.nextCode(last + 1, count2)) {
    if (/^(?:package\s|class\s|role\s|\})/.test(layout.code(next))) break;
    last = layout.reach(next, count2);
  }
  return last;
}
function readPackage(statement) {
  const opener = statement.tokens[indexOf2(statement.tokens, "{")];
  const isBlock = opener === statement.tokens[0];
  const tokens = isBlock ? tokenize(statement.layout, opener.line, opener.at + 1, statement.layout.to[opener.line]) : statement.tokens;
  if (!PACKAGE.test(textAt(tokens, 0)) || !tokenAt(tokens, 1).isWord) return void 0;
  const name = /^[\w:]*/.exec(headOf({ ...statement, tokens }, 1))?.[0];
  return { role: "namespace", name, line: tokens[1].line, opener, end: opener ? void 0 : packageEnd(statement) };
}
function continues12(layout, first, last, next, scope) {
  const startsBlock = layout.lastChar(last) === CLOSE_BRACE && layout.firstChar(next) === OPEN_BRACE;
  return !startsBlock && untilSemicolon(layout, first, last, next, scope);
}
function readBoundSub(statement) {
  const { tokens } = statement;
  const sub = indexOf2(tokens, "sub");
  if (sub < 2 || !/^=>?$/.test(tokens[sub - 1].text)) return void 0;
  const key = tokens[sub - 2];
  const name = key.isWord ? key.text.replace("$", "") : unquoted(statement, key);
  return { role: "function", name, opener: tokens[indexOf2(tokens, "{", sub)] };
}
function read10(statement) {
  const { tokens } = statement;
  const head = headOf(statement);
  const opener = tokens[indexOf2(tokens, "{")];
  const sub = SUB.exec(head)?.[1];
  if (sub) return { role: "function", name: sub, opener };
  const found = readPackage(statement);
  if (found) return found;
  const declared = DECLARED.exec(head);
  if (declared) return { role: "member", name: declared[1] };
  if (IMPORTS4.test(head)) return IMPORT;
  const bound = readBoundSub(statement);
  if (bound) return bound;
  const variable = VARIABLE.exec(head)?.[1];
  return variable ? { role: statement.end > statement.line ? "holder" : "member", name: variable } : STATEMENT;
}
var SUB, PACKAGE, VARIABLE, DECLARED, IMPORTS4, TARGET_TOKENS, outline20;
var init_perl = __esm({
  "src/outline/languages/perl.ts"() {
    "use strict";
    init_chars();
    init_endings();
    init_grammar();
    init_outline2();
    init_tokens2();
    init_statement_text();
    init_perl_literals();
    SUB = /^(?:(?:my|our|state|async) +)?(?:sub|method|fun)\s+([\w:]+)/;
    PACKAGE = /^(?:package|class|role)$/;
    VARIABLE = /^(?:(?:my|our|state|field|Readonly\S*|const) +)+\(?\s*[$@%]([\w:]+)/;
    DECLARED = /^(?:use constant|has)\b[\s({['"+]*(\w*)/;
    IMPORTS4 = /^(?:use|no|require|extends|with)\s/;
    TARGET_TOKENS = 16;
    outline20 = code({
      syntax: { literals: PERL_LITERALS },
      continues: continues12,
      read: read10,
      contents: ({ layout, tokens }, { open: open2 }) => {
        const isValue = tokens.slice(0, TARGET_TOKENS).some(({ text: text2, at }) => at < open2 && /^=>?$/.test(text2));
        return layout.text[open2] === "{" && !isValue ? "block" : "data";
      },
      docs: "any"
    });
  }
});

// src/outline/languages/r.ts
var r_exports = {};
__export(r_exports, {
  outline: () => outline21
});
function continues13(layout, first, last, next) {
  const ending = layout.text[layout.to[last] - 1];
  if ("+-*/%>=~&|".includes(ending)) return true;
  if (ending === ",") return false;
  const startsBody = layout.firstChar(next) === OPEN_BRACE || layout.indents[next] > layout.indents[first];
  return ending === ")" && startsBody || /^else\b/.test(layout.code(next));
}
function pastAssignment(tokens, from) {
  let at = from;
  while (tokenAt(tokens, at).isWord || at < tokens.length && '."@[:'.includes(tokens[at].text)) at++;
  if (at === from) return 0;
  if (textAt(tokens, at) === "=") return at + 1;
  while (textAt(tokens, at) === "<") at++;
  return textAt(tokens, at) === "-" && textAt(tokens, at - 1) === "<" ? at + 1 : 0;
}
function read11(statement) {
  const { tokens } = statement;
  const from = tokens[0].text === "," ? 1 : 0;
  if (KEYWORD2.test(textAt(tokens, from)) && textAt(tokens, from + 1) !== ".") return STATEMENT;
  let value = pastAssignment(tokens, from);
  if (value === 0) {
    if (IMPORTS5.test(tokens[0].text)) return IMPORT;
    return readKnownCall(statement, TITLED, textAt(tokens, 1) === "::" ? 2 : 0) ?? STATEMENT;
  }
  const name = textBetween(statement, tokens[from].at, tokens[value - 1].end).replace(/\s*(?:=|<<?-)$/, "").replace(/["'`]/g, "");
  while (!KEYWORD2.test(textAt(tokens, value)) && pastAssignment(tokens, value)) value = pastAssignment(tokens, value);
  const isFunction = /^(?:function|\\)$/.test(textAt(tokens, value)) && textAt(tokens, value + 1) === "(";
  if (isFunction) return { role: "function", name, opener: tokens[value + 2] };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
var RAW_OPENING3, CLOSERS2, KEYWORD2, IMPORTS5, TITLED, rawString, outline21;
var init_r = __esm({
  "src/outline/languages/r.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_outline2();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    RAW_OPENING3 = /(?<=\b[rR])(["'])(-*)([([{])/y;
    CLOSERS2 = { "(": ")", "[": "]", "{": "}" };
    KEYWORD2 = /^(?:if|else|for|while|repeat|function)$/;
    IMPORTS5 = /^(?:library|require|requireNamespace|source)$/;
    TITLED = new Map([
      ["describe", "suite"],
      ["setRefClass", "suite"],
      ..."test_that it setClass setGeneric setMethod setReplaceMethod setValidity".split(" ").map((word) => [word, "function"])
    ]);
    rawString = (quote) => text(quote, (cursor, at) => {
      const [opening, , dashes, bracket] = matchAt(RAW_OPENING3, cursor.text, at) ?? [];
      return opening ? through(cursor, at + opening.length, `${CLOSERS2[bracket]}${dashes}${quote}`) : NO_MATCH;
    });
    outline21 = code({
      syntax: {
        literals: [
          lineComment("#"),
          ...['"', "'"].flatMap((quote) => [rawString(quote), quoted(quote, { multiline: true })]),
          quoted("`")
        ]
      },
      continues: continues13,
      read: read11,
      contents: ({ layout }, { open: open2 }) => layout.text.charCodeAt(open2) === OPEN_BRACE ? "block" : "data",
      docs: "any"
    });
  }
});

// src/outline/languages/powershell.ts
var powershell_exports = {};
__export(powershell_exports, {
  outline: () => outline22
});
function continues14(layout, _first, last, next) {
  const ending = layout.text[layout.to[last] - 1];
  return ending === "|" || ending === "=" || layout.firstChar(next) === OPEN_BRACE && ending !== "}";
}
function read12(statement) {
  const { tokens, scope } = statement;
  let at = 0;
  while (/^(?:\[|hidden|static)$/i.test(textAt(tokens, at))) at++;
  if (at === tokens.length) return ANNOTATION;
  const head = headOf(statement, at);
  const opener = tokens[indexOf2(tokens, "{")];
  const variable = VARIABLE2.exec(head)?.[1];
  if (variable)
    return { role: opener && textAt(tokens, indexOf2(tokens, "{") - 1) === "=" ? "holder" : "member", name: variable };
  if (scope.kind === "list") return declare("member", tokens[at]);
  if (/^param\s*\(/i.test(head))
    return declare(scope.kind === "top" && !scope.parent ? "record" : "member", tokens[at], tokens[at + 1]);
  if (!opener) return IMPORTS6.test(head) ? IMPORT : STATEMENT;
  if (scope.kind === "type" && textAt(tokens, at + 1) === "(") return declare("function", tokens[at], opener);
  const name = FUNCTION3.exec(head)?.[1];
  if (name) return { role: "function", name, opener };
  const type = TYPE2.exec(head);
  if (type) return { role: type[1] ? "record" : "type", name: type[2], opener };
  const test = TEST.exec(head);
  if (!test) return STATEMENT;
  const title = unquoted(statement, tokens.find(({ text: text2 }) => text2 === '"') ?? tokenAt(tokens, 1));
  const body = tokens.findLast(({ text: text2 }) => text2 === "{") ?? opener;
  const isLeaf = test[1] && !/^[ \t]*function /im.test(statement.layout.text.slice(body.at, body.end));
  return { role: isLeaf ? "function" : "suite", name: title, opener: body };
}
var FUNCTION3, TYPE2, TEST, IMPORTS6, VARIABLE2, IN_DOUBLE_QUOTES, COMMENT2, BACKTICK, hereString, DOUBLE_QUOTED, outline22;
var init_powershell = __esm({
  "src/outline/languages/powershell.ts"() {
    "use strict";
    init_chars();
    init_block_docs();
    init_grammar();
    init_outline2();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    FUNCTION3 = /^(?:function|filter|workflow|configuration)\s+(?:(?:global|script|local|private):)?([^\s({=]+)/i;
    TYPE2 = /^(?:class|(enum))\s+(\w+)/i;
    TEST = /^(?:describe|context|(it))\s+[^\s=]/i;
    IMPORTS6 = /^(?:using|import-module|\.)\s/i;
    VARIABLE2 = /^\$(?:\w+:)?(\w+)\s*(?:=|,|;|$)/;
    IN_DOUBLE_QUOTES = /["`]|\$\(/g;
    COMMENT2 = comment("#", (cursor, at) => /[\w/]/.test(cursor.text[at - 1] ?? "") ? NO_MATCH : cursor.lineEnd(at));
    BACKTICK = text("`", ({ text: text2 }, at) => Math.min(text2.length, at + (text2.startsWith("\r\n", at + 1) ? 3 : 2)));
    hereString = (quote) => text(
      `@${quote}`,
      (cursor, at) => /^[ \t]*\r?\n/.test(cursor.text.slice(at + 2, at + 80)) ? through(cursor, at, `
${quote}@`) : NO_MATCH
    );
    DOUBLE_QUOTED = text('"', (cursor, at) => {
      for (let next = at + 1; ; ) {
        IN_DOUBLE_QUOTES.lastIndex = next;
        const mark = IN_DOUBLE_QUOTES.exec(cursor.text);
        if (!mark) return cursor.unclosed();
        if (mark[0] === '"') return mark.index + 1;
        next = mark[0] === "`" ? mark.index + 2 : cursor.groupEnd(mark.index + 1);
      }
    });
    outline22 = withBlockDocs(
      code({
        syntax: {
          literals: [
            blockComment("<#", "#>"),
            COMMENT2,
            hereString('"'),
            hereString("'"),
            DOUBLE_QUOTED,
            quoted("'", { multiline: true, raw: true }),
            BACKTICK
          ]
        },
        continues: continues14,
        read: read12,
        docs: "any"
      }),
      /^\s*<#/,
      /^\s*\.[A-Za-z]+\s*$/
    );
  }
});

// src/outline/data/sections.ts
function sectionsOf(headings, lastLine) {
  const endByLevel = new Array(7).fill(lastLine);
  const ends = new Array(headings.length);
  for (let index = headings.length - 1; index >= 0; index--) {
    const { level, line } = headings[index];
    ends[index] = Math.max(line, endByLevel[level]);
    endByLevel.fill(line - 1, level);
  }
  let previous;
  return headings.map(({ name, level, line }, index) => {
    let parent = previous;
    while (parent && parent.depth >= level) parent = parent.parent;
    previous = entryAt("section", name, { parent, depth: level, inLongBody: false }, line, ends[index]);
    return previous;
  });
}
var init_sections = __esm({
  "src/outline/data/sections.ts"() {
    "use strict";
    init_outline();
  }
});

// src/outline/markup/elements.ts
function attribute(names) {
  const pattern2 = new RegExp(`(?:^|\\s)(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"']+))`, "i");
  return ({ attributes }) => pattern2.exec(attributes)?.slice(1).find(Boolean);
}
function markupOf(source, dialect, from = 0) {
  const reader = new Reader(source, dialect);
  reader.read(from);
  return { elements: reader.elements, isHidden: (line) => reader.hidden[line] === 1 };
}
var MAX_UNCLOSED, OPENING_TAG, CLOSING_TAG, BLOCK, HIDDEN, HIDDEN_ENDS, TAG_MARKS, CODE_MARKS, Reader;
var init_elements = __esm({
  "src/outline/markup/elements.ts"() {
    "use strict";
    init_chars();
    init_source();
    MAX_UNCLOSED = 64;
    OPENING_TAG = /<([\p{L}_][\p{L}\d_.:-]*)(?=[\s/>])/uy;
    CLOSING_TAG = /<\/([^\s<>]+)\s*>|\{\/(\w+)\}/y;
    BLOCK = /\{(#\w+)/y;
    HIDDEN = /<(?:!--|!\[CDATA\[|\?|%)|\{\{/y;
    HIDDEN_ENDS = {
      "<!--": "-->",
      "<![CDATA[": "]]>",
      "<?": "?>",
      "<%": "%>",
      "{{": "}}"
    };
    TAG_MARKS = /=\s*(?:"[^"]*"|'[^']*')|[>{]/g;
    CODE_MARKS = /"(?:[^"\\\n]|\\.){0,2000}"|(?<!\w)'(?:[^'\\\n]|\\.){0,2000}'|`[^`]*`|(?<![:\\])\/\/.*|[{}]/g;
    Reader = class {
      constructor(source, dialect) {
        this.elements = [];
        /** The closing marks that the rest of the text lacks, so that none is searched for twice. */
        this.missing = /* @__PURE__ */ new Set();
        this.source = source;
        this.dialect = dialect;
        this.hidden = new Uint8Array(source.count + 2);
      }
      read(from) {
        const { text: text2 } = this.source;
        const prose = this.dialect.code === "mustaches" || this.dialect.code === "braces" ? /[^<{]*/y : /[^<]*/y;
        for (let at = pastRun(prose, text2, from); at < text2.length; at = pastRun(prose, text2, at)) at = this.step(at);
        while (this.innermost) this.close(this.innermost, text2.length, this.source.count);
      }
      /** Reads what starts at `at`, and returns the offset past it. */
      step(at) {
        const { text: text2 } = this.source;
        const opening = matchAt(OPENING_TAG, text2, at);
        if (opening) return this.openTag(opening[1], at);
        const closing = matchAt(CLOSING_TAG, text2, at);
        if (closing) return this.closeTag(closing[1] ?? `#${closing[2]}`, at, at + closing[0].length);
        if (text2[at] === "{" && this.dialect.code === "braces") return this.code(at);
        const hidden = matchAt(HIDDEN, text2, at)?.[0];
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
        const { text: text2 } = this.source;
        const end = this.codeEnd(at);
        const block = matchAt(BLOCK, text2, at)?.[1];
        if (block) this.open(block, at, text2.slice(at + 1 + block.length, end - 1), end);
        return this.hide(at, end);
      }
      codeEnd(at) {
        const { text: text2 } = this.source;
        let depth = 0;
        CODE_MARKS.lastIndex = at;
        for (let mark = !this.missing.has("}") && CODE_MARKS.exec(text2); mark; mark = CODE_MARKS.exec(text2)) {
          if (mark[0] === "{") depth++;
          else if (mark[0] === "}" && --depth === 0) return CODE_MARKS.lastIndex;
        }
        this.missing.add("}");
        return at + 1;
      }
      /** The offset past the `>` of a tag. */
      tagEnd(from) {
        const { text: text2 } = this.source;
        const hasCode = this.dialect.code === "attributes" || this.dialect.code === "braces";
        TAG_MARKS.lastIndex = from;
        for (let mark = TAG_MARKS.exec(text2); mark; mark = TAG_MARKS.exec(text2)) {
          if (mark[0] === ">") return TAG_MARKS.lastIndex;
          if (mark[0] === "{" && hasCode) TAG_MARKS.lastIndex = this.codeEnd(mark.index);
        }
        return text2.length;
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
        const { text: text2 } = source;
        const end = this.hide(at, this.tagEnd(at + 1 + tag.length));
        const kind = dialect.code ? tag : tag.toLowerCase();
        while (this.innermost && dialect.endedBy?.get(this.innermost.tag.toLowerCase())?.has(kind)) {
          this.close(this.innermost, at, lineAt(source, at) - 1);
        }
        const element = this.open(tag, at, text2.slice(at + 1 + tag.length, end - 1), end);
        if (text2[end - 2] === "/" || dialect.empty?.has(kind)) this.close(element, end, lineAt(source, end - 1));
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
  }
});

// src/outline/markup/page.ts
function languageIn(element, { script: script2 = "javascript" }) {
  const lang = langOf(element)?.toLowerCase();
  if (element.tag.toLowerCase() === "style") return STYLES.get(lang ?? "css");
  if (!SCRIPT_TYPE.test(typeOf(element) ?? "module")) return void 0;
  return lang && Object.hasOwn(SCRIPTS, lang) ? SCRIPTS[lang] : script2;
}
function headingOf(source, { tag, from, to, line }) {
  const start = pastRun(NO_TEXT, source.text, from);
  const text2 = source.text.slice(start, Math.min(to, start + 5 * MAX_NAME));
  const name = text2.replace(/<[^<>]*>?/g, "").replace(/\s+/g, " ").trim().slice(0, MAX_NAME);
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
var BELOW_HEADINGS, MAX_NAME, HEADING, PARTS, NO_TEXT, SCRIPT_TYPE, SCRIPTS, STYLES, idOf, langOf, typeOf, relOf, HTML;
var init_page = __esm({
  "src/outline/markup/page.ts"() {
    "use strict";
    init_chars();
    init_source();
    init_grammar();
    init_landmarks();
    init_sections();
    init_outline();
    init_elements();
    BELOW_HEADINGS = 4;
    MAX_NAME = 200;
    HEADING = /^h[1-6]$/i;
    PARTS = words("title header nav main section article aside footer form dialog table slot");
    NO_TEXT = /(?:\s+|<!--[^>]*>|<[^<>]*>){0,40}/y;
    SCRIPT_TYPE = /^(?:module|text\/babel|(?:text|application)\/(?:x-)?(?:java|ecma|type)script)$/i;
    SCRIPTS = { ts: "typescript", typescript: "typescript", tsx: "tsx" };
    STYLES = new Map([
      ..."css postcss pcss".split(" ").map((lang) => [lang, "css"]),
      ["scss", "scss"],
      ["less", "scss"]
    ]);
    idOf = attribute("id");
    langOf = attribute("lang");
    typeOf = attribute("type");
    relOf = attribute("rel");
    HTML = {
      empty: words("area base br col embed hr img input link meta param source track wbr"),
      raw: words("script style textarea xmp"),
      endedBy: new Map([
        ["p", words("p h1 h2 h3 h4 h5 h6 div ul ol dl pre table form section")],
        ...["dt", "dd"].map((tag) => [tag, words("dt dd")]),
        ...["td", "th"].map((tag) => [tag, words("td th tr")]),
        ...["li", "tr", "option"].map((tag) => [tag, words(tag)])
      ])
    };
  }
});

// src/outline/languages/html.ts
var html_exports = {};
__export(html_exports, {
  outline: () => outline23
});
var outline23;
var init_html = __esm({
  "src/outline/languages/html.ts"() {
    "use strict";
    init_page();
    outline23 = (source) => pageOf(source, { dialect: HTML, isDocument: true });
  }
});

// src/outline/languages/vue.ts
var vue_exports = {};
__export(vue_exports, {
  outline: () => outline24
});
var outline24;
var init_vue = __esm({
  "src/outline/languages/vue.ts"() {
    "use strict";
    init_page();
    outline24 = (source) => pageOf(source, { dialect: { ...HTML, code: "mustaches" } });
  }
});

// src/outline/languages/svelte.ts
var svelte_exports = {};
__export(svelte_exports, {
  outline: () => outline25
});
function withoutLabels(script2) {
  return script2.replace(REACTIVE_LABEL, (_, margin, brace) => brace ? `${margin}do {` : margin);
}
function outline25(source) {
  const page = pageOf(source, { dialect: { ...HTML, code: "braces" } });
  return { ...page, embedded: page.embedded.map((stretch) => ({ ...stretch, text: withoutLabels(stretch.text) })) };
}
var REACTIVE_LABEL;
var init_svelte = __esm({
  "src/outline/languages/svelte.ts"() {
    "use strict";
    init_page();
    REACTIVE_LABEL = /^([ \t]*)\$: *(\{)?/gm;
  }
});

// src/outline/languages/astro.ts
var astro_exports = {};
__export(astro_exports, {
  outline: () => outline26
});
function outline26(source) {
  const [opening, closing] = source.text.matchAll(FENCE);
  if (!closing || source.text.slice(0, opening.index).trim() !== "") return pageOf(source, RULES);
  const [from, to] = [opening.index + 3, closing.index];
  const [first, last] = [lineAt(source, from), lineAt(source, to)];
  const fence = entryAt("container", "frontmatter", TOP_LEVEL, first, last);
  const page = pageOf(source, RULES, to);
  return {
    ...page,
    definitions: [fence, ...page.definitions],
    embedded: [
      { language: "typescript", text: source.text.slice(from, to), first, last, depth: 1, isDetail: false },
      ...page.embedded
    ]
  };
}
var RULES, FENCE;
var init_astro = __esm({
  "src/outline/languages/astro.ts"() {
    "use strict";
    init_source();
    init_page();
    init_outline();
    RULES = { dialect: { ...HTML, code: "attributes" }, script: "typescript" };
    FENCE = /^---[ \t]*\r?$/gm;
  }
});

// src/outline/languages/xml.ts
var xml_exports = {};
__export(xml_exports, {
  outline: () => outline27
});
function outline27(source) {
  const { elements, isHidden } = markupOf(source, {});
  const definitions = [];
  const members = [];
  const holders = /* @__PURE__ */ new Map();
  const textOf2 = ({ from, to }) => source.text.slice(from, Math.min(to, from + MAX_NAME2)).trim();
  for (const element of elements) {
    const { tag, parent, depth, line, end } = element;
    const holder = holders.get(parent);
    const place = holder ? inside(holder) : TOP_LEVEL;
    const name = nameOf3(element);
    const isNamedPart = name !== void 0 && end > line && parent !== void 0 && parent.end - parent.line > LONG_BODY;
    let entry;
    if (parent && depth > 1 && (tag === "artifactId" || tag === "id" && parent.tag === "profile")) {
      definitions.push({
        ...entryAt("key", textOf2(element), place, line, Math.max(end, parent.end)),
        start: parent.line
      });
    } else if (depth <= 1 || tag === "Target" || isNamedPart) {
      entry = entryAt("key", name ?? tag, place, line, end);
      definitions.push(entry);
    } else if (depth === 2 ? parent?.tag !== "dependencies" : end - line >= LANDMARK_LINES) {
      entry = entryAt("key", name ?? tag, place, line, end);
      members.push(entry);
    }
    holders.set(element, entry ?? holder);
  }
  return {
    definitions,
    members,
    imports: [],
    isCode: (line) => !isHidden(line) && /^\s*<[^!?/]/.test(source.line(line))
  };
}
var MAX_NAME2, nameOf3;
var init_xml = __esm({
  "src/outline/languages/xml.ts"() {
    "use strict";
    init_landmarks();
    init_elements();
    init_outline();
    MAX_NAME2 = 200;
    nameOf3 = attribute("(?:\\w+:)?(?:name|id|key)|Include");
  }
});

// src/outline/languages/graphql.ts
var graphql_exports = {};
__export(graphql_exports, {
  outline: () => outline28
});
function continues15(layout, first, last, next, scope) {
  const opening = layout.text[layout.from[next]];
  if (scope.kind !== "top") return "@:(".includes(opening);
  if (layout.lastChar(last) === CLOSE_BRACE) return false;
  return "{@|&=".includes(opening) || layout.indents[next] > layout.indents[first];
}
function read13({ tokens, scope }) {
  if (scope.kind !== "top") {
    const isRootField = scope.kind === "list" && ROOT_TYPE.test(scope.parent?.name ?? "");
    return tokens[0].isWord ? declare(isRootField ? "function" : "member", tokens[0]) : STATEMENT;
  }
  const at = tokens[0].text === "extend" ? 1 : 0;
  const keyword = textAt(tokens, at);
  if (!TYPES3.has(keyword) && !OPERATIONS.has(keyword)) return STATEMENT;
  const name = tokenAt(tokens, keyword === "directive" ? at + 2 : at + 1);
  const opener = tokens[indexOf2(tokens, keyword === "union" ? "=" : "{")];
  return declare(TYPES3.has(keyword) ? "record" : "function", name.isWord ? name : tokens[at], opener);
}
var TYPES3, OPERATIONS, ROOT_TYPE, description, outline28;
var init_graphql = __esm({
  "src/outline/languages/graphql.ts"() {
    "use strict";
    init_chars();
    init_block_docs();
    init_grammar();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    TYPES3 = words("type interface input enum union scalar schema directive");
    OPERATIONS = words("query mutation subscription fragment");
    ROOT_TYPE = /^(?:root_?)?(?:query|mutation|subscription)s?(?:_?root)?(?:_?type)?$/i;
    description = (string4) => ({ ...string4, kind: "comment" });
    outline28 = withBlockDocs(
      code({
        syntax: { literals: [lineComment("#"), description(quoted('"""', { multiline: true })), description(quoted('"'))] },
        continues: continues15,
        read: read13,
        docs: "any"
      }),
      /^\s*"/
    );
  }
});

// src/outline/languages/protobuf.ts
var protobuf_exports = {};
__export(protobuf_exports, {
  outline: () => outline29
});
function refine9({ tokens, scope }, _at, found) {
  if (scope.kind === "data" || scope.kind === "local" || tokens[0].text === "option") return STATEMENT;
  const equals = indexOf2(tokens, "=");
  const isField = scope.kind !== "top" && equals > 0 && !(found.opener && found.opener.at < tokens[equals].at);
  return isField ? declare("member", tokens[equals - 1]) : found;
}
var outline29;
var init_protobuf = __esm({
  "src/outline/languages/protobuf.ts"() {
    "use strict";
    init_endings();
    init_grammar();
    init_keywords();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    outline29 = code({
      syntax: { literals: [...C_COMMENTS, quoted('"'), quoted("'")] },
      continues: untilSemicolon,
      read: keywordReader({
        function: "rpc",
        type: "message service extend oneof",
        record: "enum",
        import: "import package syntax edition",
        modifiers: "export local",
        refine: refine9
      }),
      contents: () => "data",
      docs: "any"
    });
  }
});

// src/outline/languages/prisma.ts
var prisma_exports = {};
__export(prisma_exports, {
  outline: () => outline30
});
var outline30;
var init_prisma = __esm({
  "src/outline/languages/prisma.ts"() {
    "use strict";
    init_grammar();
    init_keywords();
    init_outline2();
    init_literals();
    init_quotes();
    outline30 = code({
      syntax: { literals: [...C_COMMENTS, quoted('"')] },
      read: keywordReader({
        record: "model view type enum datasource generator",
        refine: ({ tokens, scope }, _at, found) => scope.kind === "top" ? found : declare("member", tokens[0])
      }),
      docs: "any"
    });
  }
});

// src/outline/languages/hcl.ts
var hcl_exports = {};
__export(hcl_exports, {
  outline: () => outline31
});
function read14(statement) {
  const { tokens, scope } = statement;
  const attribute2 = ATTRIBUTE.exec(headOf(statement))?.[1];
  if (attribute2) return { role: "member", name: attribute2 };
  const brace = indexOf2(tokens, "{");
  const isBlock = brace > 0 && tokens.slice(0, brace).every(({ isWord: isWord2, text: text2 }) => isWord2 || text2 === '"' || text2 === "-");
  if (!isBlock || scope.kind === "data") return STATEMENT;
  const opener = tokens[brace];
  const parts = textBetween(statement, tokens[0].at, opener.at).match(/[^\s"]+/g) ?? [];
  const name = parts.join(".");
  if (scope.kind === "local" || scope.kind === "type" && parts.length === 1) return { role: "member", name };
  return { role: HOLDERS.has(tokens[0].text) ? "type" : "function", name, opener };
}
var HOLDERS, ATTRIBUTE, outline31;
var init_hcl = __esm({
  "src/outline/languages/hcl.ts"() {
    "use strict";
    init_grammar();
    init_outline2();
    init_literals();
    init_quotes();
    init_tokens2();
    init_statement_text();
    HOLDERS = words("locals terraform job group build");
    ATTRIBUTE = /^"?([\w-]+)"?\s*=(?![=>])/;
    outline31 = code({
      syntax: {
        literals: [lineComment("#"), ...C_COMMENTS, quoted('"', { hole: "${" }), heredoc(/<<-?([A-Za-z_][\w-]*)/y)]
      },
      read: read14,
      docs: "any"
    });
  }
});

// src/outline/languages/make.ts
var make_exports = {};
__export(make_exports, {
  outline: () => outline32
});
function recipeEnd({ layout, end }) {
  const { count: count2 } = layout.source;
  let last = end;
  let depth = 0;
  let depthAtLast = 0;
  for (let line = layout.nextCode(end + 1, count2); line <= count2; line = layout.nextCode(line + 1, count2)) {
    const directive = isRecipe(layout, line) ? void 0 : matchAt(WITHIN_RECIPE, layout.text, layout.from[line]);
    if (directive === null) break;
    if (directive?.[1]) depth++;
    if (directive?.[2]) depth = Math.max(0, depth - 1);
    if (directive && depth >= depthAtLast) continue;
    last = layout.reach(line, count2);
    depthAtLast = depth;
  }
  return last;
}
function read15(statement) {
  const { layout, scope, line, tokens } = statement;
  if (scope.kind === "local" || isRecipe(layout, line)) return STATEMENT;
  const head = headOf(statement);
  const macro = DEFINE.exec(head)?.[1];
  if (macro) return { role: "function", name: macro, opener: tokens[0] };
  const variable = VARIABLE3.exec(head)?.[1];
  if (variable) return { role: "member", name: variable };
  const directive = DIRECTIVE5.exec(head);
  if (directive) return directive[1] ? IMPORT : STATEMENT;
  const name = RULE.exec(head)?.[1].split(/\s/)[0];
  if (!name || /^\.[A-Z_]+$/.test(name)) return STATEMENT;
  return { role: "function", name, opener: tokens[0], end: recipeEnd(statement) };
}
var DEFINE, VARIABLE3, DIRECTIVE5, RULE, RECIPE, WITHIN_RECIPE, isRecipe, DEFINE_BLOCK, outline32;
var init_make = __esm({
  "src/outline/languages/make.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_outline2();
    init_cursor();
    init_literals();
    init_statement_text();
    DEFINE = /^define\s+([^\s=:]+)/;
    VARIABLE3 = /^(?:(?:export|override) +)*([^\s:=?+!]+)\s*(?::{1,3}|[?+!])?=/;
    DIRECTIVE5 = /^(?:ifn?(?:eq|def)|else|endif|vpath|(-?include))(?![\w:-])/;
    RULE = /^((?:[^:=$]|\$\((?:[^()]|\([^()]*\))*\)|\$\{[^{}]*\})+):/;
    RECIPE = /(?:@\w+@)*\t/y;
    WITHIN_RECIPE = /(?:[.!] *)?(?:(if(?:n?(?:eq|def|make))?)|else|elif|(endif))(?![\w.-]| *[:=])|\$\((?:error|warning|info) /iy;
    isRecipe = ({ text: text2, source }, line) => matchesAt(RECIPE, text2, source.starts[line]);
    DEFINE_BLOCK = text(
      "define ",
      (cursor, at) => startsLine(cursor.text, at) && cursor.text[at - 1] !== "	" ? terminatorEnd(cursor, at, "endef", false) : NO_MATCH
    );
    outline32 = code({
      syntax: { literals: [lineComment("#"), DEFINE_BLOCK, ESCAPE], brackets: "" },
      opensBlock: (layout, _first, last) => isRecipe(layout, layout.nextCode(last + 1, layout.source.count)),
      read: read15,
      docs: "any"
    });
  }
});

// src/outline/languages/cmake.ts
var cmake_exports = {};
__export(cmake_exports, {
  outline: () => outline33
});
function read16(statement) {
  const [, written = "", name] = COMMAND.exec(headOf(statement)) ?? [];
  const command = written.toLowerCase();
  if (CALLABLES.has(command)) return { role: "function", name };
  if (statement.scope.kind !== "top") return STATEMENT;
  if (TARGETS.has(command)) return { role: "function", name, opener: statement.tokens[1] };
  if (VARIABLES2.has(command)) return { role: "member", name };
  return IMPORTS7.has(command) ? IMPORT : STATEMENT;
}
var COMMAND, CALLABLES, TARGETS, VARIABLES2, IMPORTS7, outline33;
var init_cmake = __esm({
  "src/outline/languages/cmake.ts"() {
    "use strict";
    init_grammar();
    init_outline2();
    init_literals();
    init_quotes();
    init_statement_text();
    init_long_brackets();
    COMMAND = /^(\w+)\s*\(\s*"?([^\s")]*)/;
    CALLABLES = words("function macro");
    TARGETS = words("project add_executable add_library add_custom_target");
    VARIABLES2 = words("set option cmake_dependent_option");
    IMPORTS7 = words("include find_package add_subdirectory");
    outline33 = code({
      syntax: { literals: [...longBrackets("#"), quoted('"', { multiline: true }), ESCAPE], brackets: "()" },
      opensBlock: (layout, first) => /^(?:function|macro|if|else|elseif|foreach|while|block)\s*\(/i.test(layout.code(first)),
      opening: /^(?:function|macro)\s*\(/i,
      closing: /end(?:function|macro)\b/iy,
      read: read16,
      docs: "any"
    });
  }
});

// src/outline/languages/dockerfile.ts
var dockerfile_exports = {};
__export(dockerfile_exports, {
  outline: () => outline34
});
function stageEnd({ layout, end }) {
  const { count: count2 } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count2); next <= count2; next = layout.nextCode(last + 1, count2)) {
    if (layout.lastChar(last) !== BACKSLASH && FROM.test(layout.code(next))) break;
    last = layout.reach(next, count2);
  }
  return last;
}
function read17(statement) {
  const head = headOf(statement);
  const [, image, stage] = FROM.exec(head) ?? [];
  if (image) return { role: "type", name: stage ?? image, end: stageEnd(statement) };
  return { role: "member", name: VARIABLE4.exec(head)?.[1] ?? statement.tokens[0].text };
}
var FROM, VARIABLE4, outline34;
var init_dockerfile = __esm({
  "src/outline/languages/dockerfile.ts"() {
    "use strict";
    init_chars();
    init_outline2();
    init_cursor();
    init_literals();
    init_statement_text();
    FROM = /^from\s+(?:--\S+\s+)*(\S+)(?:\s+as\s+(\S+))?/i;
    VARIABLE4 = /^(?:arg|env)\s+(\w+)/i;
    outline34 = code({
      syntax: {
        literals: [
          comment("#", (cursor, at) => startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH),
          heredoc(/(?<!<)<<-?["']?([A-Za-z_]\w*)/y)
        ],
        brackets: ""
      },
      continues: (layout, _first, last) => layout.lastChar(last) === BACKSLASH,
      read: read17,
      docs: "any"
    });
  }
});

// src/outline/languages/css.ts
var css_exports = {};
__export(css_exports, {
  outline: () => outline35,
  stylesheet: () => stylesheet
});
function continues16(layout, _first, last) {
  const ending = layout.lastChar(last);
  return ending !== SEMICOLON && ending !== CLOSE_BRACE;
}
function read18({ layout, tokens, line, scope }) {
  const opener = tokens.find((token) => token.text === "{");
  const head = layout.text.slice(tokens[0].at, Math.min(opener?.at ?? layout.to[line], tokens[0].at + 200)).trim();
  const isAtRule = tokens[0].text === "@" && textAt(tokens, 2) !== ":";
  if (/^(\$|--)/.test(head) || !isAtRule && head.startsWith("@")) return { role: "member", name: head.split(":")[0] };
  if (!opener && !(isAtRule && scope.depth === 0 && scope.kind === "top")) return { role: "statement" };
  const callable = CALLABLE.exec(head)?.[1];
  if (callable) return { role: "function", name: callable, opener };
  const name = head.replace(/\s+/g, " ").replace(/ ?;$/, "");
  if (isAtRule && tokens.some((token) => token.text === "{" && token !== opener)) return { role: "holder", name };
  return { role: isAtRule || head.startsWith(":root") ? "type" : "function", name, opener };
}
var BARE_URL, URL, CALLABLE, stylesheet, outline35;
var init_css = __esm({
  "src/outline/languages/css.ts"() {
    "use strict";
    init_chars();
    init_outline2();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    BARE_URL = /(?<=url)\([^"'()\n]*\)/iy;
    URL = text("(", ({ text: text2 }, at) => matchesAt(BARE_URL, text2, at) ? BARE_URL.lastIndex : NO_MATCH);
    CALLABLE = /^@(?:mixin|function|keyframes)\s+([\w-]+)/;
    stylesheet = (...more) => code({ syntax: { literals: [blockComment("/*", "*/"), URL, ESCAPE, ...more] }, continues: continues16, read: read18, docs: "any" });
    outline35 = stylesheet(quoted('"'), quoted("'"));
  }
});

// src/outline/languages/scss.ts
var scss_exports = {};
__export(scss_exports, {
  outline: () => outline36
});
var outline36;
var init_scss = __esm({
  "src/outline/languages/scss.ts"() {
    "use strict";
    init_literals();
    init_quotes();
    init_css();
    outline36 = stylesheet(
      lineComment("//"),
      quoted('"', { hole: "#{" }),
      quoted("'", { hole: "#{" }),
      text("#{", (cursor, at) => cursor.groupEnd(at + 1))
    );
  }
});

// src/outline/languages/shell.ts
var shell_exports = {};
__export(shell_exports, {
  outline: () => outline37
});
function expansionEnd(cursor, at, open2, close) {
  const { text: text2 } = cursor;
  let depth = 0;
  for (let i = at + 1; i < text2.length; i++) {
    const char = text2[i];
    if (char === open2 && (open2 === "(" || depth === 0)) depth++;
    else if (char === close && --depth === 0) return i + 1;
    else if (char === "\n" && cursor.heredocs) i = cursor.heredocsEnd(i);
    else if ((open2 === "(" ? "\\\"'`$#<" : '\\"$').includes(char)) i = Math.max(i, cursor.literalEnd(i) - 1);
    else if (char === "'" && text2[i + 2] === "'") i += 2;
  }
  return cursor.unclosed();
}
function read19({ layout, line, tokens }) {
  const { text: text2, from } = layout;
  const header = matchAt(FUNCTION4, text2, from[line]) ?? matchAt(TITLE3, text2, from[line]);
  if (header) {
    const opener = tokens[indexOf2(tokens, "{")];
    return { role: "function", name: header[1] ?? header[2], opener: opener ?? tokens[tokens.length - 1] };
  }
  const variable = layout.indents[line] === 0 && matchAt(VARIABLE5, text2, from[line]);
  if (variable) return { role: "member", name: variable[1] ?? variable[2] };
  return matchesAt(SOURCE2, text2, from[line]) ? IMPORT : STATEMENT;
}
var FUNCTION4, VARIABLE5, TITLE3, SOURCE2, ARITHMETIC, STRING5, escapingEnd, isHeader2, outline37;
var init_shell = __esm({
  "src/outline/languages/shell.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_outline2();
    init_cursor();
    init_literals();
    init_quotes();
    init_tokens2();
    FUNCTION4 = /function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y;
    VARIABLE5 = /(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y;
    TITLE3 = /(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y;
    SOURCE2 = /(?:source|\.) /y;
    ARITHMETIC = /\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;
    STRING5 = text('"', (cursor, at) => {
      const { text: text2 } = cursor;
      for (let i = at + 1; i < text2.length; i++) {
        const char = text2[i];
        if (char === '"') return i + 1;
        if (char === "\\") i++;
        else if (char === "`" || char === "$" && text2[i + 1] !== "'") i = Math.max(i, cursor.literalEnd(i) - 1);
      }
      return cursor.unclosed();
    });
    escapingEnd = closedBy("'", { multiline: true });
    isHeader2 = (layout, line) => matchesAt(FUNCTION4, layout.text, layout.from[line]);
    outline37 = code({
      syntax: {
        literals: [
          comment("#", (cursor, at) => at === 0 || /[\s;&]/.test(cursor.text[at - 1]) ? cursor.lineEnd(at) : NO_MATCH),
          text("$((", ({ text: text2 }, at) => matchesAt(ARITHMETIC, text2, at + 1) ? ARITHMETIC.lastIndex : NO_MATCH),
          text("((", ({ text: text2 }, at) => matchesAt(ARITHMETIC, text2, at) ? ARITHMETIC.lastIndex : NO_MATCH),
          text("$(", (cursor, at) => expansionEnd(cursor, at, "(", ")")),
          text("${", (cursor, at) => expansionEnd(cursor, at, "{", "}")),
          text("$'", (cursor, at) => escapingEnd(cursor, at + 2)),
          STRING5,
          quoted("'", { multiline: true, raw: true }),
          quoted("`", { multiline: true }),
          text("<<<", (_cursor, at) => at + 3),
          heredoc(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
          ESCAPE
        ],
        brackets: "{}"
      },
      continues: (layout, first, last, next) => first === last && "{(".includes(layout.text[layout.from[next]]) && isHeader2(layout, first) && !layout.code(first).endsWith("}"),
      opensBlock: () => true,
      opening: /\($/,
      closing: /\)/y,
      read: read19,
      docs: "any"
    });
  }
});

// src/outline/languages/sql.ts
var sql_exports = {};
__export(sql_exports, {
  outline: () => outline38
});
function insertsAlike({ text: text2, from }, first, next) {
  const head = matchAt(INSERT_HEAD, text2, from[first])?.[0];
  return head !== void 0 && text2.startsWith(head, from[next]);
}
function continues17(layout, first, last, next, { kind }) {
  const { text: text2, from, indents } = layout;
  const isDeeper = indents[next] > indents[first];
  if (kind === "list") return layout.lastChar(last) !== COMMA && isDeeper;
  if (insertsAlike(layout, first, next)) return true;
  if (layout.kinds[last] === CONTINUED && text2.startsWith("\\.", layout.source.starts[last])) return false;
  const isRoutine = () => matchesAt(ROUTINE, text2, from[first]);
  if (layout.lastChar(last) !== SEMICOLON) {
    if (matchesAt(NEW_STATEMENT, text2, from[next])) return isDeeper && isRoutine();
    return isDeeper || !matchesAt(CHANGE, text2, from[next]) || matchesAt(HOLDS_CHANGES, text2, from[first]);
  }
  return (isDeeper ? indents[last] > indents[first] : matchesAt(BLOCK_WORD, text2, from[next])) && isRoutine();
}
function blocksOpenedBy(tokens) {
  let opened = 0;
  for (const [index, { text: text2 }] of tokens.entries()) {
    if (/^end\$*$/i.test(text2)) opened -= Number(!/^(?:if|loop|while|repeat)$/i.test(textAt(tokens, index + 1)));
    else if (/^begin$/i.test(text2))
      opened += Number(!/^(?:tran|transaction|distributed)$/i.test(textAt(tokens, index + 1)));
    else if (/^case$/i.test(text2)) opened += Number(!/^end$/i.test(textAt(tokens, index - 1)));
  }
  return opened;
}
function routineEnd({ layout, tokens, end }) {
  if (tokens.some(({ text: text3 }, index) => text3 === '"' && /^as$/i.test(textAt(tokens, index - 1)))) return end;
  const { text: text2, from, to, source } = layout;
  let depth = blocksOpenedBy(tokens);
  let last = end;
  for (let line = layout.nextCode(end + 1, source.count); line <= source.count; ) {
    if (matchesAt(BATCH_END, text2, from[line])) return layout.previousCode(line);
    if (matchesAt(NEXT_OBJECT, text2, from[line])) break;
    const reached = layout.reach(line, source.count);
    if (depth > 0) {
      depth += blocksOpenedBy(tokenize(layout, line, from[line], to[reached]));
      if (depth <= 0) last = reached;
    }
    line = layout.nextCode(reached + 1, source.count);
  }
  return last;
}
function nameAt3({ text: text2 }, { at, line }) {
  return line > 0 && matchAt(NAME4, text2, at)?.[0].replace(/["`[\]]|,$/g, "") || "";
}
function readChange({ tokens, layout }, verb) {
  let at = verb + 1;
  while (BEFORE_TARGET.has(textAt(tokens, at).toLowerCase())) at++;
  return { role: "action", name: nameAt3(layout, tokenAt(tokens, at)), line: tokens[verb].line, opener: tokens[verb] };
}
function readAlteration(statement) {
  const { tokens } = statement;
  const { name } = readChange(statement, 0);
  const drop = tokens.find(({ text: text2 }, index) => /^drop$/i.test(text2) && !KEEPS_DATA.test(textAt(tokens, index + 1)));
  return drop ? { role: "action", name, line: drop.line, opener: drop } : { role: "member", name };
}
function read20(statement) {
  const { tokens, layout, scope } = statement;
  const word = (index) => textAt(tokens, index).toLowerCase();
  if (scope.kind === "list") return { role: "statement", name: nameAt3(layout, tokens[0]) };
  if (scope.kind !== "top") return STATEMENT;
  if (word(0) === "alter") return word(1) === "table" ? readAlteration(statement) : STATEMENT;
  const verb = word(0) === "with" ? tokens.findIndex((_, index) => CHANGES.has(word(index))) : 0;
  if (CHANGES.has(word(verb)) && word(verb + 1) !== "(" && word(verb - 1) !== "for") return readChange(statement, verb);
  if (word(0) !== "create") return STATEMENT;
  let kind = 1;
  while (BEFORE_KIND.has(word(kind))) kind++;
  if (word(kind + 1) === "=")
    kind = Math.max(
      kind,
      tokens.findIndex(({ text: text2 }) => /^(view|function|procedure|trigger|event)$/i.test(text2))
    );
  let at = kind + 1;
  while (BEFORE_NAME.has(word(at))) at++;
  const { line } = tokenAt(tokens, at);
  const name = nameAt3(layout, tokenAt(tokens, at));
  const columns = tokens.find(({ group }) => group);
  if (columns && /^(table|type)$/.test(word(kind))) return { role: "record", name, line, opener: columns };
  const opener = tokens.find(({ text: text2 }, index) => index > at && BODY_OPENERS.has(text2.toLowerCase()));
  const end = /^(?:function|proc|procedure|trigger|package)$/.test(word(kind)) ? routineEnd(statement) : void 0;
  return { role: "function", name, line, opener, end };
}
var BEFORE_KIND, BEFORE_NAME, CHANGES, BEFORE_TARGET, BODY_OPENERS, DOLLAR_TAG, NEW_STATEMENT, ROUTINE, BATCH_END, NEXT_OBJECT, CHANGE, HOLDS_CHANGES, INSERT_HEAD, KEEPS_DATA, NAME4, BLOCK_WORD, STRING6, DOLLAR_QUOTED, COPIED_ROWS, outline38;
var init_sql = __esm({
  "src/outline/languages/sql.ts"() {
    "use strict";
    init_chars();
    init_grammar();
    init_outline2();
    init_cursor();
    init_layout();
    init_literals();
    init_quotes();
    init_tokens2();
    BEFORE_KIND = words(
      "or replace alter unique temp temporary unlogged materialized recursive constraint default foreign event trusted procedural global local virtual clustered nonclustered"
    );
    BEFORE_NAME = words("if not exists concurrently class family body");
    CHANGES = words("drop delete truncate update insert replace merge copy");
    BEFORE_TARGET = words(
      "into from only ignore or replace table view materialized index function procedure trigger type schema sequence database if exists concurrently"
    );
    BODY_OPENERS = words("as is begin return select");
    DOLLAR_TAG = /\$(?:[A-Za-z_]\w*)?\$/y;
    NEW_STATEMENT = /(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy;
    ROUTINE = /create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy;
    BATCH_END = /(?:go|(?<=;\s{1,9})\/)[ \t]*\r?$/imy;
    NEXT_OBJECT = /create\s+(?!temp|table\s+#)|delimiter\s/iy;
    CHANGE = /(?:insert\s|delete\s|truncate\s|update\s+(?!set\b))/iy;
    HOLDS_CHANGES = /(?:create|alter|with|merge|explain|prepare)\b/iy;
    INSERT_HEAD = /insert(?: ignore| or \w+)?(?: into)? [^\s(;]{1,200}[\s(]/iy;
    KEEPS_DATA = /^(?:constraint|default|not|index|key|foreign|primary|identity|expression)$/i;
    NAME4 = /[^\s(;]{1,200}/y;
    BLOCK_WORD = /(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy;
    STRING6 = text("'", (cursor, at) => {
      const { text: text2 } = cursor;
      const escapes = /^\We$/i.test(text2.slice(Math.max(0, at - 2), at));
      for (let i = at + 1; i < text2.length; i++) {
        if (text2[i] === "\\" && (escapes || text2[i + 1] === "\\" || /^'(?:\w|'[,)])/.test(text2.substr(i + 1, 3)))) i++;
        else if (text2[i] === "'" && text2[++i] !== "'") return i;
      }
      return cursor.unclosed();
    });
    DOLLAR_QUOTED = text("$", (cursor, at) => {
      const tag = matchAt(DOLLAR_TAG, cursor.text, at)?.[0];
      const isDelimiter = isWordChar(cursor.text.charCodeAt(at - 1)) || /(delimiter|end|;)\s*$/i.test(cursor.text.slice(Math.max(0, at - 12), at));
      return tag && !isDelimiter ? through(cursor, at + tag.length, tag) : NO_MATCH;
    });
    COPIED_ROWS = text(
      ";",
      (cursor, at) => /^from stdin$/i.test(cursor.text.slice(Math.max(0, at - 10), at)) ? through(cursor, at, "\n\\.") : NO_MATCH
    );
    outline38 = code({
      syntax: {
        literals: [
          lineComment("--"),
          NESTING_COMMENTS[1],
          ...["\\", "# "].map(
            (open2) => comment(open2, (cursor, at) => startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)
          ),
          STRING6,
          quoted('"', { raw: true }),
          quoted("`", { raw: true }),
          DOLLAR_QUOTED,
          COPIED_ROWS
        ],
        brackets: "()"
      },
      continues: continues17,
      read: read20,
      docs: "any"
    });
  }
});

// src/outline/languages/markdown.ts
var markdown_exports = {};
__export(markdown_exports, {
  outline: () => outline39
});
function lineWhere(source, from, holds) {
  let line = from;
  while (line < source.count && !holds(source.line(line))) line++;
  return line;
}
function rawBlockEnd(source, line) {
  const at = source.starts[line];
  const matter = line === 1 && matchAt(FRONT_MATTER, source.text, 0)?.[1];
  if (matter && source.text.includes(`
${matter}`)) return lineWhere(source, 2, (text2) => text2.startsWith(matter));
  const html = matchAt(RAW_HTML, source.text, at);
  if (html)
    return lineWhere(
      source,
      line,
      (text2) => text2.toLowerCase().includes(html[1] ? `</${html[1].toLowerCase()}>` : "-->")
    );
  const [, margin, fence] = matchAt(FENCE2, source.text, at) ?? [];
  if (!fence) return void 0;
  const closes = (text2) => {
    const indent = text2.length - text2.trimStart().length;
    return indent < margin.length + 4 && text2.startsWith(fence, indent) && /^(`+|~+)$/.test(text2.trim());
  };
  const leaves = (text2) => margin.length > 3 && /^\S/.test(text2);
  const end = lineWhere(source, line + 1, (text2) => closes(text2) || leaves(text2));
  return end <= source.count && !closes(source.line(end)) && leaves(source.line(end)) ? end - 1 : end;
}
function outline39(source) {
  const { text: text2, starts, count: count2 } = source;
  const headings = [];
  const paragraphs = /* @__PURE__ */ new Set();
  let paragraph = 0;
  for (let line = 1; line <= count2; line++) {
    const at = starts[line];
    const rawEnd2 = rawBlockEnd(source, line);
    const heading = matchAt(HEADING2, text2, at);
    const underline = matchAt(UNDERLINE, text2, at);
    if (heading) {
      headings.push({ name: source.line(line).slice(heading[0].length).trim(), level: heading[1].length, line });
    } else if (underline && paragraph > 0) {
      headings.push({ name: source.line(paragraph).trim(), level: underline[1] ? 1 : 2, line: paragraph });
    }
    if (rawEnd2 || heading || underline || matchesAt(BLANK3, text2, at)) paragraph = 0;
    else if (matchesAt(OTHER_BLOCK, text2, at)) paragraph = -1;
    else if (paragraph === 0 && !matchesAt(INDENTED, text2, at)) paragraph = line;
    if (paragraph === line) paragraphs.add(line);
    line = rawEnd2 ?? line;
  }
  return {
    definitions: sectionsOf(headings, count2),
    members: [],
    imports: [],
    isCode: (line) => paragraphs.has(line)
  };
}
var HEADING2, UNDERLINE, FENCE2, RAW_HTML, FRONT_MATTER, BLANK3, OTHER_BLOCK, INDENTED;
var init_markdown = __esm({
  "src/outline/languages/markdown.ts"() {
    "use strict";
    init_chars();
    init_sections();
    HEADING2 = / {0,3}(#{1,6})(?=\s|$)/y;
    UNDERLINE = / {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y;
    FENCE2 = /([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y;
    RAW_HTML = / {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy;
    FRONT_MATTER = /(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y;
    BLANK3 = /[ \t]*(?:\r?\n|$)/y;
    OTHER_BLOCK = / {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my;
    INDENTED = / {4}|\t/y;
  }
});

// src/outline/data/titles.ts
function valueAt(source, line) {
  return VALUE.exec(source.line(line).slice(0, LONGEST_LINE2).trimEnd())?.[1] ?? "";
}
function titlesIn(source, childrenOf3, rootHoldsTasks) {
  const titleOf = ({ line }) => ({ name: valueAt(source, line), line });
  function kindAndName(keys) {
    const kind = keys.find(({ name: name2 }) => name2 === "kind");
    const metadata = kind && keys.find(({ name: name2 }) => name2 === "metadata");
    if (!metadata) return [];
    const name = childrenOf3(metadata).find(({ name: name2 }) => name2 === "name") ?? metadata;
    return [titleOf(kind), titleOf(name)];
  }
  function taskName(keys) {
    const candidates = keys.length === 1 ? [...keys, ...childrenOf3(keys[0])] : keys;
    const title = candidates.find(({ name = "" }) => TITLE_KEY.test(name));
    return title ? [titleOf(title)] : [];
  }
  return {
    of(record2, list) {
      const isTask = list === void 0 ? rootHoldsTasks : LISTS_OF_TASKS.test(list);
      if (!isTask && list !== "items") return [];
      const keys = childrenOf3(record2);
      const titles = kindAndName(keys);
      return titles.length > 0 || !isTask ? titles : taskName(keys);
    },
    holdsMore: (record2) => childrenOf3(record2).some(({ name = "" }) => LISTS_OF_TASKS.test(name))
  };
}
var LISTS_OF_TASKS, TITLE_KEY, VALUE, LONGEST_LINE2;
var init_titles = __esm({
  "src/outline/data/titles.ts"() {
    "use strict";
    LISTS_OF_TASKS = /^(?:steps|stages|jobs|(?:pre_|post_)?tasks|handlers|block|rescue|always)$/;
    TITLE_KEY = /^(?:name|displayName|label|job|stage)$/;
    VALUE = /:[ \t]+["']?(.*?)["']?,?$/;
    LONGEST_LINE2 = 300;
  }
});

// src/outline/data/lockfiles.ts
function requestsOf(project) {
  return childrenOf(project).flatMap((list) => DEPENDENCIES.test(list.name) ? childrenOf(list) : []);
}
function withVersion(key, field = "version") {
  const version = child(key, field);
  return version ? [key.line, version.line] : [key.line];
}
function resolved(projects, resolve4) {
  const packages = projects.flatMap((project) => requestsOf(project).flatMap((each) => resolve4(each, project) ?? []));
  return [...packages.map((key) => withVersion(key)), ...projects.flatMap(requestsOf).map(withHolders)];
}
function npm(packages) {
  const projects = childrenOf(packages).filter(({ name }) => !name.includes("node_modules/"));
  return resolved(
    projects,
    ({ name }, project) => child(packages, `${project.name}/node_modules/${name}`) ?? child(packages, `node_modules/${name}`)
  );
}
function firstNpm(root) {
  const packages = childrenOf(child(root, "dependencies"));
  const required = /* @__PURE__ */ new Set();
  const all = [...packages];
  for (const key of all) {
    const nested = child(key, "dependencies");
    for (const { name } of childrenOf(child(key, "requires"))) if (!child(nested, name)) required.add(name);
    for (const inner of childrenOf(nested)) all.push(inner);
  }
  return packages.filter(({ name }) => !required.has(name)).map((key) => withVersion(key));
}
function bun(workspaces, packages) {
  return resolved(
    childrenOf(workspaces),
    ({ name }, project) => project.name && child(packages, `${child(project, "name")?.value()}/${name}`) || child(packages, name)
  );
}
function pnpm(projects) {
  return projects.flatMap(requestsOf).map((key) => [...key.holders(), ...withVersion(key)]);
}
function yarn(root) {
  const byRequest = new Map(
    childrenOf(root).flatMap((key) => key.name.split(", ").map((each) => [each, key]))
  );
  const byName = new Map(childrenOf(root).map((key) => [key.name.slice(0, key.name.indexOf("@", 1)), key]));
  const projects = childrenOf(root).filter(({ name }) => name.includes("@workspace:"));
  return resolved(
    projects,
    ({ name, value }) => byRequest.get(`${name}@${value()}`) ?? byRequest.get(`${name}@npm:${value()}`) ?? byName.get(name)
  );
}
function markedDirect(packages, mark, version) {
  const isDirect = (key) => /^direct/i.test(child(key, mark)?.value() ?? "");
  return packages.filter(isDirect).map((key) => [...key.holders(), ...withVersion(key, version)]);
}
function highlightsOf(root) {
  const [packages, workspaces, importers, specifiers, format] = [
    "packages",
    "workspaces",
    "importers",
    "specifiers",
    "lockfileVersion"
  ].map((name) => child(root, name));
  if (child(root, "__metadata")) return yarn(root);
  if (format) {
    if (workspaces) return bun(workspaces, packages);
    if (Number.parseFloat(format.value()) >= 5) return pnpm(importers ? childrenOf(importers) : [root]);
    return packages ? npm(packages) : firstNpm(root);
  }
  if (child(root, "sdks")) return markedDirect(childrenOf(packages), "dependency", "version");
  if (!child(root, "version")) return [];
  if (specifiers) return childrenOf(specifiers).map(withHolders);
  return markedDirect(childrenOf(child(root, "dependencies")).flatMap(childrenOf), "type", "resolved");
}
function ownDependencies(source, roots, nodesIn) {
  function keyOf2(name, line, outer, nodes) {
    let children;
    const innerKey = (node) => keyOf2(node.name ?? "", node.line, key, () => nodesIn(node));
    const key = {
      name,
      line,
      holders: () => outer?.line ? withHolders(outer) : [],
      value: () => valueAt(source, line),
      children: () => children ??= new Map(nodes().map((node) => [node.name ?? "", innerKey(node)]))
    };
    return key;
  }
  if (!roots.some(({ name = "" }) => FORMAT_KEY.test(name))) return [];
  return highlightsOf(keyOf2("", 0, void 0, () => roots));
}
var FORMAT_KEY, DEPENDENCIES, childrenOf, child, withHolders;
var init_lockfiles = __esm({
  "src/outline/data/lockfiles.ts"() {
    "use strict";
    init_titles();
    FORMAT_KEY = /^(?:lockfileVersion|__metadata|sdks|version)$/;
    DEPENDENCIES = /^(?:dependencies|(?:dev|optional|peer)Dependencies)$/;
    childrenOf = (key) => [...key?.children().values() ?? []];
    child = (key, name) => key?.children().get(name);
    withHolders = (key) => [...key.holders(), key.line];
  }
});

// src/outline/data/tree.ts
function outlineTree(roots, childrenOf3, isCode, titles) {
  const definitions = [];
  const members = [];
  function dissimilarRecords(items) {
    const known = new Set(childrenOf3(items[0]).map(({ name }) => name));
    const unlike = items.filter((item) => {
      const names = childrenOf3(item).map(({ name }) => name);
      const shared = names.filter((name) => known.has(name)).length;
      return shared * 2 < known.size + names.length - shared;
    });
    return unlike.length * 2 > items.length ? items : [];
  }
  function addTitles(record2, list, depth) {
    let innermost;
    for (const { name, line } of titles?.of(record2, list?.name) ?? []) {
      const place = { parent: innermost ?? list, depth, inLongBody: depth > 0 };
      innermost = { ...entryAt("key", name, place, line, record2.end), start: record2.line };
      definitions.push(innermost);
    }
    return innermost;
  }
  function add(children, parent, keysAreDefinitions) {
    const depth = parent ? parent.depth + 1 : 0;
    const list = (node, isDefinition) => {
      const place = { parent, depth, inLongBody: isDefinition && depth > 0 };
      const entry = entryAt("key", node.name ?? "", place, node.line, node.end);
      (isDefinition ? definitions : members).push(entry);
      return { node, entry };
    };
    const keys = children.filter(({ name }) => name !== void 0).map((key) => list(key, keysAreDefinitions));
    const items = [];
    const titled = [];
    for (const node of children.filter(({ name }) => name === void 0)) {
      const entry = addTitles(node, parent, depth);
      if (!entry) items.push(node);
      else if (titled.length === 0 || node.isDocument || titles?.holdsMore(node)) titled.push({ node, entry });
    }
    if (items.length === 0) return [...keys, ...titled];
    const records = items.filter(({ line, end }) => end > line);
    const areFew = records.length <= FEW_RECORDS;
    const others = titled.length > 0 ? items : areFew ? records : dissimilarRecords(records);
    const listed = [.../* @__PURE__ */ new Set([items[0], ...records.slice(0, 1), ...others])].map((item) => list(item, depth === 0));
    return [...keys, ...titled, ...listed.filter(({ node }) => node === records[0] || areFew && isLong2(node))];
  }
  let level = add(roots, void 0, true);
  for (let depth = 1; depth < MAX_DEPTH2 && level.length > 0; depth++) {
    const isFull = members.length > ENOUGH_MEMBERS;
    level = level.flatMap(({ node, entry }) => {
      const isMain = isLong2(node) || node.isDocument === true;
      const isWanted = node.end > node.line && (isMain || !isFull);
      return isWanted ? add(childrenOf3(node), entry, isMain) : [];
    });
  }
  return { definitions, members, imports: [], isCode };
}
var ENOUGH_MEMBERS, MAX_DEPTH2, FEW_RECORDS, isLong2;
var init_tree = __esm({
  "src/outline/data/tree.ts"() {
    "use strict";
    init_outline();
    ENOUGH_MEMBERS = 2e3;
    MAX_DEPTH2 = 24;
    FEW_RECORDS = 12;
    isLong2 = ({ line, end }) => end - line > LONG_BODY;
  }
});

// src/outline/scan/indents.ts
function indentsOf(source) {
  const { text: text2, starts, count: count2 } = source;
  const indents = new Int32Array(count2 + 2).fill(-1);
  for (let line = 1; line <= count2; line++) {
    let width = 0;
    for (let at = starts[line]; at < starts[line + 1] - 1 && indents[line] < 0; at++) {
      const code2 = text2.charCodeAt(at);
      if (code2 > SPACE) indents[line] = width;
      width++;
    }
  }
  return indents;
}
var init_indents = __esm({
  "src/outline/scan/indents.ts"() {
    "use strict";
    init_chars();
  }
});

// src/outline/languages/yaml.ts
var yaml_exports = {};
__export(yaml_exports, {
  outline: () => outline40
});
function outline40(source) {
  const reader = new Reader2(source);
  const childrenOf3 = ({ inside: inside2, end }) => inside2 ? reader.nodes(inside2.line, end, inside2.column) : [];
  const roots = reader.roots();
  const tree = outlineTree(roots, childrenOf3, (line) => reader.isKey(line), titlesIn(source, childrenOf3, true));
  return { ...tree, highlights: () => ownDependencies(source, roots, childrenOf3) };
}
var KEY, NO_VALUE, ITEM, TEMPLATE, NEW_DOCUMENT, Reader2;
var init_yaml = __esm({
  "src/outline/languages/yaml.ts"() {
    "use strict";
    init_chars();
    init_lockfiles();
    init_titles();
    init_tree();
    init_indents();
    KEY = /("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]{0,40}:(?=\s|$)/y;
    NO_VALUE = /(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y;
    ITEM = /-(?: +|(?=\s|$))/y;
    TEMPLATE = /\{[{%](.*\| *n?indent )?/y;
    NEW_DOCUMENT = /(?:---|\.\.\.)(?:\s|$)|%/y;
    Reader2 = class {
      constructor(source) {
        this.source = source;
        this.indents = indentsOf(source);
        for (let line = 1; line <= source.count; line++) {
          if (source.text[source.starts[line] + this.indents[line]] === "#") this.indents[line] = -1;
        }
      }
      isKey(line) {
        return this.indents[line] >= 0 && matchesAt(KEY, this.source.text, this.source.starts[line] + this.indents[line]);
      }
      /** The keys and items of every document. A document that is a Kubernetes object is one record instead. */
      roots() {
        const { text: text2, starts, count: count2 } = this.source;
        const documents = [];
        let first = 1;
        for (let line = 1; line <= count2 + 1; line++) {
          if (line <= count2 && !(this.indents[line] === 0 && matchesAt(NEW_DOCUMENT, text2, starts[line]))) continue;
          documents.push(this.nodes(first, line - 1));
          first = line + 1;
        }
        return documents.flatMap((nodes) => {
          if (!["kind", "metadata"].every((key) => nodes.some(({ name }) => name === key))) return nodes;
          const { line } = nodes[0];
          return { name: void 0, line, end: nodes[nodes.length - 1].end, inside: { line }, isDocument: true };
        });
      }
      nodes(first, last, firstColumn) {
        const nodes = [];
        for (let line = first; line <= last; line++) {
          const column = (line === first ? firstColumn : void 0) ?? this.indents[line];
          if (column < 0) continue;
          const node = this.nodeAt(line, column, last);
          if (node) nodes.push(node);
          line = node?.end ?? line;
        }
        return nodes;
      }
      nodeAt(line, column, last) {
        const { text: text2, starts } = this.source;
        const at = starts[line] + column;
        if (matchesAt(ITEM, text2, at)) {
          const content = ITEM.lastIndex;
          const end2 = this.blockEnd(line, column, last, false);
          if (matchesAt(NO_VALUE, text2, at + 1))
            return { name: void 0, line: Math.min(line + 1, end2), end: end2, inside: { line: line + 1 } };
          const inside2 = matchesAt(KEY, text2, content) ? { line, column: content - starts[line] } : void 0;
          return { name: void 0, line, end: end2, inside: inside2 };
        }
        const key = matchAt(KEY, text2, at);
        if (!key) return void 0;
        const isOpen = matchesAt(NO_VALUE, text2, KEY.lastIndex);
        const end = this.blockEnd(line, column, last, isOpen);
        return { name: key[1].replace(/^["']|["']$/g, ""), line, end, inside: isOpen ? { line: line + 1 } : void 0 };
      }
      /** The items of a list may stand at the column of their key, and so may the bracket that closes a value. */
      blockEnd(line, column, last, takesItems) {
        const { text: text2, starts } = this.source;
        let end = line;
        for (let next = line + 1; next <= last; next++) {
          const indent = this.indents[next];
          if (indent < 0) continue;
          const at = starts[next] + indent;
          const template = indent <= column && matchAt(TEMPLATE, text2, at);
          if (template) {
            if (template[1]) end = next;
            continue;
          }
          if (indent < column) break;
          if (indent === column && !isCloser(text2.charCodeAt(at)) && !(takesItems && matchesAt(ITEM, text2, at))) break;
          end = next;
        }
        return end;
      }
    };
  }
});

// src/outline/data/toml-lockfiles.ts
function packagesOf(layout, tables) {
  const packages = [];
  const stringOf = ({ line }) => layout.code(line).split('"')[1] ?? "";
  for (const { line, keys } of tables) {
    const header = layout.code(line);
    if (OPTIONAL_LISTS.test(header)) for (const key of keys) packages.at(-1)?.lists.push(key);
    if (header !== "[[package]]") continue;
    const [name, version, source] = ["name", "version", "source"].map((each) => keys.find((key) => key.name === each));
    if (!name) continue;
    packages.push({
      name: stringOf(name),
      version: version ? stringOf(version) : "",
      lines: version && version.line > name.line ? [name.line, version.line] : [name.line],
      isProject: !source || PROJECT_SOURCE.test(layout.code(source.line)),
      lists: keys.filter((key) => key.name === "dependencies")
    });
  }
  return packages;
}
function ownPackages(layout, tables) {
  const packages = packagesOf(layout, tables);
  if (packages.every(({ isProject }) => isProject)) return [];
  const wanted = /* @__PURE__ */ new Set();
  const requests = [];
  for (const { lines, lists } of packages.filter(({ isProject }) => isProject)) {
    for (const { line: head, end } of lists) {
      for (const line of lineRange(head + 1, end)) {
        const [, name, version] = REQUEST.exec(layout.code(line)) ?? [];
        if (!name) continue;
        wanted.add(`${name} ${version}`);
        requests.push([lines[0], head, line].sort((a, b) => a - b));
      }
    }
  }
  const own = packages.filter(({ name, version }) => wanted.has(`${name} `) || wanted.has(`${name} ${version}`));
  return [...own.map(({ lines }) => lines), ...requests];
}
var OPTIONAL_LISTS, PROJECT_SOURCE, REQUEST;
var init_toml_lockfiles = __esm({
  "src/outline/data/toml-lockfiles.ts"() {
    "use strict";
    init_source();
    OPTIONAL_LISTS = /^\[package\.(?:optional|dev)-dependencies\]/;
    PROJECT_SOURCE = /\b(?:editable|virtual) =/;
    REQUEST = /^(?:\{ name = )?"([^" ]+)(?: |", version = ")?([^" ,]*)/;
  }
});

// src/outline/languages/toml.ts
var toml_exports = {};
__export(toml_exports, {
  outline: () => outline41
});
function tablesOf(layout) {
  const { count: count2 } = layout.source;
  const tables = [{ line: 0, end: 0, keys: [] }];
  for (let line = layout.nextCode(1, count2); line <= count2; ) {
    const end = layout.reach(line, count2);
    const key = layout.firstChar(line) !== OPEN_BRACKET && matchAt(KEY2, layout.text, layout.from[line]);
    if (key === false) tables.push({ line, end, keys: [] });
    const table = tables[tables.length - 1];
    if (key) table.keys.push({ name: key[1], line, end });
    table.end = end;
    line = layout.nextCode(end + 1, count2);
  }
  return tables;
}
function outline41(source) {
  const layout = lex(source, SYNTAX);
  const definitions = [];
  const members = [];
  const lists = /* @__PURE__ */ new Set();
  const tables = tablesOf(layout);
  for (const { line, end, keys } of tables) {
    const header = line > 0 ? layout.code(line) : "";
    const name = header.replace(/^\[+|\]{1,2}$/g, "").trim();
    const isRecord = header.startsWith("[[");
    const isRepeat = lists.has(name);
    const isPartOfRecord = name.includes(".") && lists.has(name.split(".")[0]);
    const title = isRecord ? keys.find((key) => key.name === "name") : void 0;
    if (isRecord || isPartOfRecord) lists.add(name);
    let parent;
    if (title) {
      const titleText = matchAt(KEY2, layout.text, layout.from[title.line])?.[2] ?? name;
      parent = entryAt("section", titleText, TOP_LEVEL, title.line, end);
      definitions.push(parent);
    }
    if (line > 0 && !(isRepeat && title?.line === line + 1)) {
      parent = entryAt("section", name, { ...TOP_LEVEL, depth: Number(isPartOfRecord) }, line, end);
      definitions.push(parent);
    }
    const inLongBody = !isRecord && !isPartOfRecord && end - line > LONG_BODY;
    for (const key of keys) {
      const entry = entryAt("key", key.name, { parent, depth: 1, inLongBody }, key.line, key.end);
      if (inLongBody) definitions.push(entry);
      else if (!isRepeat || isRecord && key.name === "version") members.push(entry);
    }
  }
  const highlights = () => ownPackages(layout, tables);
  return { definitions, members, imports: [], highlights, isCode: (line) => layout.kinds[line] === CODE2 };
}
var SYNTAX, KEY2;
var init_toml = __esm({
  "src/outline/languages/toml.ts"() {
    "use strict";
    init_chars();
    init_toml_lockfiles();
    init_outline();
    init_layout();
    init_lex();
    init_literals();
    init_quotes();
    SYNTAX = {
      literals: [
        lineComment("#"),
        quoted('"""', { multiline: true }),
        quoted("'''", { multiline: true, raw: true }),
        quoted('"'),
        quoted("'", { raw: true })
      ]
    };
    KEY2 = /([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;
  }
});

// src/outline/languages/json.ts
var json_exports = {};
__export(json_exports, {
  outline: () => outline42
});
function keyAt({ text: text2, from }, line) {
  const key = matchAt(KEY3, text2, from[line]);
  return key ? key[1] ?? key[2] ?? key[3] : void 0;
}
function childrenOf2(layout, outer) {
  let group = outer;
  while (group?.inner) group = group.inner;
  if (!group) return [];
  const { endLine } = group;
  const isObject = layout.text.charCodeAt(group.open) === OPEN_BRACE;
  const children = [];
  for (let first = layout.nextCode(group.line + 1, endLine); first <= endLine; ) {
    if (first === endLine && isCloser(layout.firstChar(first))) break;
    const end = layout.reach(first, endLine);
    const name = isObject ? keyAt(layout, first) : void 0;
    let line = first;
    while (!isObject && line < end && !layout.hasWords(line)) line++;
    if (!isObject || name !== void 0)
      children.push({ name, line, end, group: first < end ? layout.groups[first] : void 0 });
    first = layout.nextCode(end + 1, endLine);
  }
  return children;
}
function outline42(source) {
  const layout = lex(source, SYNTAX2);
  const first = layout.nextCode(1, source.count);
  const roots = childrenOf2(layout, layout.groups[first]);
  const name = roots.length > 0 ? keyAt(layout, first) : void 0;
  if (name !== void 0) roots.unshift({ name, line: first, end: first, group: void 0 });
  const children = ({ group }) => childrenOf2(layout, group);
  const tree = outlineTree(roots, children, (line) => layout.kinds[line] === CODE2, titlesIn(source, children, false));
  return { ...tree, highlights: () => ownDependencies(source, roots, children) };
}
var SYNTAX2, KEY3;
var init_json = __esm({
  "src/outline/languages/json.ts"() {
    "use strict";
    init_chars();
    init_lockfiles();
    init_titles();
    init_tree();
    init_layout();
    init_lex();
    init_literals();
    init_quotes();
    SYNTAX2 = { literals: [...C_COMMENTS, quoted('"'), quoted("'")] };
    KEY3 = /[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;
  }
});

// src/outline/languages/gemfile-lock.ts
var gemfile_lock_exports = {};
__export(gemfile_lock_exports, {
  outline: () => outline43
});
function sectionEnd2({ text: text2, starts, count: count2 }, title) {
  let end = title;
  while (end < count2 && text2[starts[end + 1]] === " ") end++;
  return end;
}
function ownGems(source, definitions) {
  const list = definitions.find(({ name }) => name === "DEPENDENCIES");
  if (!list) return [];
  const requests = lineRange(list.line + 1, list.end);
  const wanted = new Set(requests.map((line) => /[\w.-]+/.exec(source.line(line))?.[0]));
  const gems = definitions.filter(({ name }) => wanted.has(name));
  return [...gems.map(({ line }) => [line]), ...requests.map((line) => [list.line, line])];
}
function outline43(source) {
  const { text: text2, starts, count: count2 } = source;
  let place = TOP_LEVEL;
  const definitions = [];
  for (let line = 1; line <= count2; line++) {
    const found = matchAt(LOCKED_GEM, text2, starts[line]);
    if (found?.[1]) {
      const section = entryAt("section", found[1], TOP_LEVEL, line, sectionEnd2(source, line));
      definitions.push(section);
      place = inside(section);
    } else if (found) {
      definitions.push(entryAt("key", found[2], place, line));
    }
  }
  return { definitions, members: [], imports: [], highlights: () => ownGems(source, definitions), isCode: () => false };
}
var LOCKED_GEM;
var init_gemfile_lock = __esm({
  "src/outline/languages/gemfile-lock.ts"() {
    "use strict";
    init_chars();
    init_source();
    init_outline();
    LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;
  }
});

// src/outline/languages/plain.ts
var plain_exports = {};
__export(plain_exports, {
  outline: () => outline44
});
function outline44() {
  return { definitions: [], members: [], imports: [], isCode: () => false };
}
var init_plain = __esm({
  "src/outline/languages/plain.ts"() {
    "use strict";
  }
});

// src/outline/embedded.ts
var embedded_exports = {};
__export(embedded_exports, {
  withEmbedded: () => withEmbedded
});
function sourceOf2({ count: count2 }, stretches) {
  let line = 1;
  let kept = "";
  for (const { text: text2, first, last } of stretches) {
    kept += "\n".repeat(first - line) + text2;
    line = last;
  }
  const padded = new Source(kept + "\n".repeat(count2 + 1 - line));
  return padded.count > count2 ? new Source(padded.text.slice(0, padded.starts[count2 + 1])) : padded;
}
function withEmbedded(source, page, outliners) {
  const lists = { definitions: [...page.definitions], members: [...page.members], imports: [...page.imports] };
  const outlineByLine = new Array(source.count + 1).fill(page);
  const outlineByEntry = /* @__PURE__ */ new Map();
  for (const [language, outliner] of outliners) {
    const stretches = page.embedded?.filter((stretch) => stretch.language === language) ?? [];
    const outline45 = outliner(sourceOf2(source, stretches));
    const stretchByLine = new Array(source.count + 1);
    for (const stretch of stretches) {
      stretchByLine.fill(stretch, stretch.first, stretch.last + 1);
      outlineByLine.fill(outline45, stretch.first + 1, stretch.last);
    }
    const moved2 = /* @__PURE__ */ new Map();
    const deepened = (entry, depth) => {
      const known = moved2.get(entry);
      if (known) return known;
      const copy = { ...entry, parent: entry.parent && deepened(entry.parent, depth), depth: depth + entry.depth };
      moved2.set(entry, copy);
      outlineByEntry.set(copy, outline45);
      return copy;
    };
    for (const list of ["definitions", "members", "imports"]) {
      for (const entry of outline45[list]) {
        const stretch = stretchByLine[entry.line];
        if (!stretch) continue;
        lists[stretch.isDetail && list === "definitions" ? "members" : list].push(deepened(entry, stretch.depth));
      }
    }
  }
  const ownerOf = (entry) => outlineByEntry.get(entry) ?? page;
  return {
    ...lists,
    isCode: (line) => (outlineByLine[line] ?? page).isCode(line),
    docOf: (entry) => ownerOf(entry).docOf?.(entry) ?? [],
    endOf: (entry) => ownerOf(entry).endOf?.(entry) ?? entry.end,
    parametersOf: (entry) => ownerOf(entry).parametersOf?.(entry) ?? []
  };
}
var init_embedded = __esm({
  "src/outline/embedded.ts"() {
    "use strict";
    init_source();
  }
});

// src/outline/languages/registry.ts
var registry_exports = {};
__export(registry_exports, {
  LANGUAGES: () => LANGUAGES,
  languageOf: () => languageOf,
  languagesIn: () => languagesIn,
  outlineOf: () => outlineOf
});
function listing(key, word) {
  return word ? LANGUAGES.find((language) => language[key]?.includes(word) && language[key].split(" ").includes(word)) : void 0;
}
function languageOf(path, text2) {
  const suffix = suffixOf(path);
  return listing("fileNames", baseName(path).toLowerCase()) ?? listing("suffixes", suffix) ?? listing("interpreters", INTERPRETER.exec(text2.slice(0, 200))?.[1].toLowerCase()) ?? (suffix === "" && SHELL_FUNCTION.test(text2) ? listing("interpreters", "sh") : void 0) ?? OTHER;
}
function languagesIn({ embedded = [] }) {
  return LANGUAGES.filter(({ name }) => embedded.some(({ language }) => language === name));
}
async function outlineOf(path, source) {
  const page = (await languageOf(path, source.text).load()).outline(source);
  if (!page.embedded) return page;
  const loading = languagesIn(page).map(async ({ name, load: load2 }) => [name, (await load2()).outline]);
  const { withEmbedded: withEmbedded2 } = await Promise.resolve().then(() => (init_embedded(), embedded_exports));
  return withEmbedded2(source, page, new Map(await Promise.all(loading)));
}
var OTHER, LANGUAGES, INTERPRETER, SHELL_FUNCTION;
var init_registry = __esm({
  "src/outline/languages/registry.ts"() {
    "use strict";
    init_paths();
    OTHER = { name: "other", load: () => Promise.resolve().then(() => (init_indented(), indented_exports)) };
    LANGUAGES = [
      {
        name: "typescript",
        suffixes: "ts mts cts",
        interpreters: "deno tsx ts-node",
        load: () => Promise.resolve().then(() => (init_typescript(), typescript_exports))
      },
      { name: "tsx", suffixes: "tsx", load: () => Promise.resolve().then(() => (init_javascript(), javascript_exports)) },
      {
        name: "javascript",
        suffixes: "js mjs cjs jsx",
        interpreters: "node nodejs bun",
        load: () => Promise.resolve().then(() => (init_javascript(), javascript_exports))
      },
      {
        name: "python",
        suffixes: "py pyi pyw bzl star",
        fileNames: "sconstruct sconscript build.bazel",
        interpreters: "python pypy uv",
        load: () => Promise.resolve().then(() => (init_python(), python_exports))
      },
      { name: "go", suffixes: "go", load: () => Promise.resolve().then(() => (init_go(), go_exports)) },
      { name: "rust", suffixes: "rs", load: () => Promise.resolve().then(() => (init_rust(), rust_exports)) },
      { name: "java", suffixes: "java", load: () => Promise.resolve().then(() => (init_java(), java_exports)) },
      { name: "kotlin", suffixes: "kt kts", interpreters: "kotlin", load: () => Promise.resolve().then(() => (init_kotlin(), kotlin_exports)) },
      { name: "swift", suffixes: "swift", interpreters: "swift", load: () => Promise.resolve().then(() => (init_swift(), swift_exports)) },
      { name: "scala", suffixes: "scala sc sbt", interpreters: "scala scala-cli", load: () => Promise.resolve().then(() => (init_scala(), scala_exports)) },
      { name: "csharp", suffixes: "cs csx", load: () => Promise.resolve().then(() => (init_csharp(), csharp_exports)) },
      { name: "c", suffixes: "c h", load: () => Promise.resolve().then(() => (init_c(), c_exports)) },
      {
        name: "cpp",
        suffixes: "cc cpp cxx c++ cppm ccm cxxm ixx hh hpp hxx h++ ipp inl tcc cu cuh ino",
        load: () => Promise.resolve().then(() => (init_c(), c_exports))
      },
      { name: "objc", suffixes: "m mm", load: () => Promise.resolve().then(() => (init_c(), c_exports)) },
      {
        name: "ruby",
        suffixes: "rb rake gemspec ru podspec jbuilder rbi",
        fileNames: "gemfile rakefile podfile fastfile vagrantfile guardfile brewfile capfile",
        interpreters: "ruby jruby",
        load: () => Promise.resolve().then(() => (init_ruby(), ruby_exports))
      },
      { name: "php", suffixes: "php phtml", interpreters: "php", load: () => Promise.resolve().then(() => (init_php(), php_exports)) },
      { name: "dart", suffixes: "dart", interpreters: "dart", load: () => Promise.resolve().then(() => (init_dart(), dart_exports)) },
      { name: "zig", suffixes: "zig", load: () => Promise.resolve().then(() => (init_zig(), zig_exports)) },
      { name: "elixir", suffixes: "ex exs", interpreters: "elixir", load: () => Promise.resolve().then(() => (init_elixir(), elixir_exports)) },
      { name: "haskell", suffixes: "hs hsc", interpreters: "runghc runhaskell", load: () => Promise.resolve().then(() => (init_haskell(), haskell_exports)) },
      { name: "lua", suffixes: "lua luau nse", interpreters: "lua luajit", load: () => Promise.resolve().then(() => (init_lua(), lua_exports)) },
      { name: "perl", suffixes: "pl pm t psgi", interpreters: "perl", load: () => Promise.resolve().then(() => (init_perl(), perl_exports)) },
      { name: "r", suffixes: "r", fileNames: ".rprofile", interpreters: "rscript", load: () => Promise.resolve().then(() => (init_r(), r_exports)) },
      { name: "powershell", suffixes: "ps1 psm1", interpreters: "pwsh", load: () => Promise.resolve().then(() => (init_powershell(), powershell_exports)) },
      { name: "html", suffixes: "html htm xhtml ejs erb hbs liquid njk twig", load: () => Promise.resolve().then(() => (init_html(), html_exports)) },
      { name: "vue", suffixes: "vue", load: () => Promise.resolve().then(() => (init_vue(), vue_exports)) },
      { name: "svelte", suffixes: "svelte", load: () => Promise.resolve().then(() => (init_svelte(), svelte_exports)) },
      { name: "astro", suffixes: "astro", load: () => Promise.resolve().then(() => (init_astro(), astro_exports)) },
      {
        name: "xml",
        suffixes: "xml pom csproj fsproj vbproj vcxproj proj props targets xsd xsl xslt wsdl xaml resx",
        load: () => Promise.resolve().then(() => (init_xml(), xml_exports))
      },
      { name: "graphql", suffixes: "graphql graphqls gql", load: () => Promise.resolve().then(() => (init_graphql(), graphql_exports)) },
      { name: "protobuf", suffixes: "proto", load: () => Promise.resolve().then(() => (init_protobuf(), protobuf_exports)) },
      { name: "prisma", suffixes: "prisma", load: () => Promise.resolve().then(() => (init_prisma(), prisma_exports)) },
      { name: "hcl", suffixes: "tf tfvars tofu hcl nomad", load: () => Promise.resolve().then(() => (init_hcl(), hcl_exports)) },
      {
        name: "make",
        suffixes: "mk mak am",
        fileNames: "makefile gnumakefile makefile.in",
        interpreters: "make",
        load: () => Promise.resolve().then(() => (init_make(), make_exports))
      },
      { name: "cmake", suffixes: "cmake", fileNames: "cmakelists.txt", load: () => Promise.resolve().then(() => (init_cmake(), cmake_exports)) },
      {
        name: "dockerfile",
        suffixes: "dockerfile",
        fileNames: "dockerfile containerfile",
        load: () => Promise.resolve().then(() => (init_dockerfile(), dockerfile_exports))
      },
      { name: "css", suffixes: "css pcss", load: () => Promise.resolve().then(() => (init_css(), css_exports)) },
      { name: "scss", suffixes: "scss less", load: () => Promise.resolve().then(() => (init_scss(), scss_exports)) },
      {
        name: "shell",
        suffixes: "sh bash zsh ksh bats",
        fileNames: ".bashrc .bash_profile .bash_aliases .profile .zshrc .zprofile .zshenv pkgbuild",
        interpreters: "sh bash zsh ksh dash ash bats",
        load: () => Promise.resolve().then(() => (init_shell(), shell_exports))
      },
      { name: "sql", suffixes: "sql psql pgsql ddl", load: () => Promise.resolve().then(() => (init_sql(), sql_exports)) },
      { name: "markdown", suffixes: "md markdown mdx mdown", load: () => Promise.resolve().then(() => (init_markdown(), markdown_exports)) },
      {
        name: "yaml",
        suffixes: "yaml yml",
        fileNames: "yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",
        load: () => Promise.resolve().then(() => (init_yaml(), yaml_exports))
      },
      {
        name: "toml",
        suffixes: "toml",
        fileNames: "cargo.lock uv.lock poetry.lock pdm.lock gopkg.lock pipfile",
        load: () => Promise.resolve().then(() => (init_toml(), toml_exports))
      },
      {
        name: "json",
        suffixes: "json jsonc json5 geojson webmanifest har",
        fileNames: "composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelrc",
        load: () => Promise.resolve().then(() => (init_json(), json_exports))
      },
      { name: "gemfile-lock", fileNames: "gemfile.lock", load: () => Promise.resolve().then(() => (init_gemfile_lock(), gemfile_lock_exports)) },
      {
        name: "text",
        suffixes: "txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",
        fileNames: "license licence copying notice authors contributors readme changelog changes news",
        load: () => Promise.resolve().then(() => (init_plain(), plain_exports))
      },
      OTHER
    ];
    INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/i;
    SHELL_FUNCTION = /^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m;
  }
});

// src/skeleton/candidates.ts
function candidatesOf(items, linesOf2) {
  let next = 0;
  return () => next < items.length ? linesOf2(items[next++]) : void 0;
}
function inSequence(first, second) {
  return () => first() ?? second();
}
function showInEvenShares(selection, lists, maxMisses = MAX_MISSES) {
  const open2 = lists.map((next) => ({ next, bytes: 0, misses: 0 }));
  while (open2.length > 0) {
    const list = open2[0];
    const lines = list.next();
    const before = selection.bytes;
    if (lines?.length) list.misses = selection.show(lines) ? 0 : list.misses + 1;
    list.bytes += selection.bytes - before;
    if (lines === void 0 || list.misses >= maxMisses) open2.shift();
    else if (open2.length > 1 && list.bytes > open2[1].bytes) open2.sort((a, b) => a.bytes - b.bytes);
  }
}
function showInOrder(selection, candidates) {
  showInEvenShares(selection, [candidates]);
}
function showInShareOfRoom(selection, share, candidates) {
  const { limit, lines, bytes } = selection;
  selection.limit = {
    maxLines: lines + (limit.maxLines - lines) * share,
    maxBytes: bytes + (limit.maxBytes - bytes) * share
  };
  showInOrder(selection, candidates);
  selection.limit = limit;
}
var MAX_MISSES;
var init_candidates = __esm({
  "src/skeleton/candidates.ts"() {
    "use strict";
    MAX_MISSES = 4;
  }
});

// src/skeleton/constants.ts
function hasValue({ source }, { kind, parent, line }) {
  return kind === "constant" || kind === "field" && parent?.kind === "container" && source.line(line).includes("=");
}
function valueLinesOf({ source, outline: outline45 }, entry) {
  const last = outline45.endOf?.(entry) ?? entry.end;
  const length = source.end(last) - source.starts[entry.line];
  if (last - entry.line >= MAX_LINES || length > MAX_CHARACTERS || !outline45.isCode(last)) return [];
  const isData = (line) => outline45.isCode(line) ? !RUNS_CODE.test(source.line(line)) : BLANK_OR_COMMENT.test(source.line(line));
  return lineRange(entry.line + 1, last).every(isData) ? lineRange(entry.line, last) : [];
}
function constantValues(draft) {
  const constants2 = draft.members.filter(
    (entry) => entry.end > entry.line && entry.end - entry.line < MAX_LINES && hasValue(draft, entry)
  );
  return candidatesOf(constants2, (entry) => valueLinesOf(draft, entry));
}
function showConstantsUsedIn(draft, spans) {
  const { source, selection, members } = draft;
  const bodies = spans.map(({ first, last }) => source.text.slice(source.starts[first], source.end(last)));
  const words2 = new Set(bodies.join("\n").match(/[\w$\u00c0-\uffff]+/g));
  for (const entry of members) {
    const isConstant = entry.kind === "constant" || /^[A-Z][A-Z\d_]+$/.test(entry.name);
    if (!isConstant || !words2.has(entry.name)) continue;
    selection.show(entry.end === entry.line ? [entry.line] : valueLinesOf(draft, entry));
  }
}
var MAX_LINES, MAX_CHARACTERS, BLANK_OR_COMMENT, RUNS_CODE;
var init_constants = __esm({
  "src/skeleton/constants.ts"() {
    "use strict";
    init_source();
    init_candidates();
    MAX_LINES = 16;
    MAX_CHARACTERS = 800;
    BLANK_OR_COMMENT = /^\s*(?:$|\/[/*]|[*#]|--)/;
    RUNS_CODE = /(?:\)|=>|->)\s?\{\s*$|\bdo(?: \|[^|]*\|)?\s*$|^\s*(?:return|if|for|while|let|val|var|const)[ (]/;
  }
});

// src/skeleton/prose.ts
function wordsOf2(source, line) {
  return source.line(line).slice(0, MATCHED_LENGTH).replace(COMMENT_MARK, "");
}
function isProse(source, line) {
  const words2 = wordsOf2(source, line);
  return (hasLetters(words2, 0, words2.length) || /\d/.test(words2)) && !NO_PROSE.test(words2);
}
function firstSentenceOf(source, comment2, maxLines) {
  const lines = [];
  for (const [i, line] of comment2.entries()) {
    if (!isProse(source, line)) continue;
    if (lines.push(line) > maxLines) return [];
    const ending = source.line(line).slice(-MATCHED_LENGTH);
    const next = comment2[i + 1];
    const endsParagraph = next === void 0 || !isProse(source, next) || NEW_PART.test(wordsOf2(source, next));
    if (SENTENCE_END.test(ending) || endsParagraph && !GOES_ON.test(ending)) break;
  }
  return lines;
}
var MATCHED_LENGTH, COMMENT_MARK, NO_PROSE, SENTENCE_END, GOES_ON, NEW_PART;
var init_prose = __esm({
  "src/skeleton/prose.ts"() {
    "use strict";
    init_chars();
    MATCHED_LENGTH = 200;
    COMMENT_MARK = /^\s*(?:\/\/[/!]?|\/\*[*!]?|\*|#+'?|--+|[ru]?(?:"""|'''))?\s*/i;
    NO_PROSE = /^\W*(?:<\/?\w+>\W*$|eslint[- ]|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$|(?:module|type)?doc +(?:~\w)?"{3}\s*$)/;
    SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?\u3002\uff01\uff1f](?:[\s"'`)\]*/]|<\/\w+>)*$/;
    GOES_ON = /[:,]\s*$/;
    NEW_PART = /^(?:[@\\](?!(?:ref|link|[acp])\b)[a-z]|:[a-z][\w ]*:(?!`)|<(?:p|param|typeparam|returns|remarks|exception)\b|- (?:[Pp]arameters?|[Rr]eturns|[Tt]hrows)\b|[A-Z]\w+:\s*$)/;
  }
});

// src/skeleton/module-doc.ts
function commentEnd(source, first, limit) {
  const text2 = source.line(first);
  const block = BLOCK_COMMENT2.exec(text2);
  let last = first;
  if (block) {
    const closer = block[1] ?? "*/";
    if (text2.includes(closer, block[0].length)) return first;
    do
      last++;
    while (last <= limit && !source.line(last).includes(closer));
    return Math.min(last, limit);
  }
  const mark = LINE_COMMENT4.exec(text2)?.[1];
  if (!mark) return void 0;
  while (last < limit && LINE_COMMENT4.exec(source.line(last + 1))?.[1] === mark) last++;
  return last;
}
function paragraphsOf(source, first, last) {
  const paragraphs = [[]];
  for (const line of lineRange(first, last)) {
    if (isProse(source, line)) paragraphs[paragraphs.length - 1].push(line);
    else paragraphs.push([]);
  }
  return paragraphs.filter(({ length }) => length > 0);
}
function descriptionIn(source, comment2) {
  const lines = lineRange(comment2.first, comment2.last);
  const notice = lines.find((line) => COPYRIGHT.test(wordsOf2(source, line)));
  const last = notice ? notice - 1 : comment2.last;
  for (const paragraph of paragraphsOf(source, comment2.first, last)) {
    const texts = paragraph.map((line) => wordsOf2(source, line));
    if (LICENCE.test(texts.join(" "))) break;
    const start = texts.findIndex((text2) => !NOTE.test(text2));
    if (start >= 0 && DESCRIPTION.test(texts[start])) return lineRange(paragraph[start], last);
  }
  return [];
}
function headerComments(source) {
  const limit = Math.min(source.count, HEADER_LINES);
  const comments = [];
  for (let first = 1; first <= limit; first++) {
    if (PREAMBLE.test(source.line(first))) continue;
    const last = commentEnd(source, first, limit);
    if (last === void 0) break;
    comments.push({ first, last });
    first = last;
  }
  return comments;
}
function moduleDocOf(source) {
  const comments = headerComments(source);
  const marked = comments.filter(({ first }) => MARKED_AS_DOC.test(source.line(first)));
  return [...marked, ...comments].map((comment2) => descriptionIn(source, comment2)).find(({ length }) => length) ?? [];
}
var HEADER_LINES, PREAMBLE, LINE_COMMENT4, BLOCK_COMMENT2, MARKED_AS_DOC, DESCRIPTION, COPYRIGHT, LICENCE, NOTE;
var init_module_doc = __esm({
  "src/skeleton/module-doc.ts"() {
    "use strict";
    init_source();
    init_prose();
    HEADER_LINES = 150;
    PREAMBLE = /^\s*(?:$|#!|<\?php\s*$|["']use \w+["'];?\s*$|#\s*(?:ifndef|define|pragma|region|endregion)\b)/;
    LINE_COMMENT4 = /^\s*(\/\/[/!]?|--(?!\[)|#(?![\w[]))/;
    BLOCK_COMMENT2 = /^\s*(?:\/\*|[ru]?("""|'''))/i;
    MARKED_AS_DOC = /^(?:[ru]?(?:"""|''')|\/[/*]!|\/\/ Package )/;
    DESCRIPTION = /^\S+ +\S+(?: +[^\s*]|\.(?!\w))/;
    COPYRIGHT = /^(?:@?copyright|\(c\)|\u00a9|spdx-)/i;
    LICENCE = /copyright|\(c\) *\d|\u00a9|\blicen[cs]e|spdx-|rights reserved|public domain|is (?:a )?part of/i;
    NOTE = /^(?:-\*-|<reference\b|go:|\+build|vim?:|istanbul |coding[:=]|encoding:|frozen_string_literal:|typed:|globals? |[@\\](?!file|module|brief|desc)|(?:authors?|created|written|date|version|\$id)\b)/i;
  }
});

// src/skeleton/docs.ts
function docOf2({ outline: outline45, selection }, entry) {
  return selection.has(entry.line) && outline45.docOf?.(entry) || [];
}
function showModuleDoc({ source, outline: outline45, selection }) {
  if (outline45.docOf) selection.show(firstSentenceOf(source, moduleDocOf(source), MAX_CLASS_SENTENCE_LINES));
}
function showClassDocs(draft) {
  showInShareOfRoom(draft.selection, CLASS_SHARE_OF_ROOM, classSentences(draft));
}
function classSentences(draft) {
  return candidatesOf(
    draft.named.filter(isClass),
    (entry) => firstSentenceOf(draft.source, docOf2(draft, entry), MAX_CLASS_SENTENCE_LINES)
  );
}
function otherSentences(draft) {
  return candidatesOf(
    [...draft.named.filter((entry) => !isClass(entry)), ...draft.members],
    (entry) => firstSentenceOf(draft.source, docOf2(draft, entry), MAX_SENTENCE_LINES)
  );
}
function wholeDocs(draft) {
  return candidatesOf(
    [...draft.named, ...draft.members],
    (entry) => docOf2(draft, entry).filter((line) => isProse(draft.source, line))
  );
}
var MAX_CLASS_SENTENCE_LINES, MAX_SENTENCE_LINES, CLASS_SHARE_OF_ROOM, isClass;
var init_docs2 = __esm({
  "src/skeleton/docs.ts"() {
    "use strict";
    init_candidates();
    init_module_doc();
    init_prose();
    MAX_CLASS_SENTENCE_LINES = 8;
    MAX_SENTENCE_LINES = 4;
    CLASS_SHARE_OF_ROOM = 2 / 3;
    isClass = ({ kind }) => kind === "container";
  }
});

// src/skeleton/selection.ts
function shareOf({ maxLines, maxBytes }, share) {
  return { maxLines: maxLines * share, maxBytes: maxBytes * share };
}
function countBelow(values, value) {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = low + high >> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
var SHOWN, MARKED2, BLOCK_END, Selection;
var init_selection = __esm({
  "src/skeleton/selection.ts"() {
    "use strict";
    init_chars();
    init_source();
    init_render();
    SHOWN = 1;
    MARKED2 = 2;
    BLOCK_END = /^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
    Selection = class {
      constructor(source, definitionLines, limit) {
        this.bytes = 0;
        this.lines = 0;
        /** Which gaps need a marker. A line is shown only if the gaps that it leaves can have theirs. */
        this.needsMarker = () => false;
        this.source = source;
        this.definitions = new Int32Array(source.count + 1);
        for (let i = 0; i < definitionLines.length; i++)
          this.definitions.fill(i + 1, definitionLines[i], definitionLines[i + 1]);
        this.limit = limit;
        this.width = digitsOf(source.count);
        this.flags = new Uint8Array(source.count + 2);
        this.shown = [0, source.count + 1];
      }
      has(line) {
        return this.flags[line] === SHOWN;
      }
      definitionsIn(from, to) {
        return this.definitions[to] - this.definitions[from - 1];
      }
      /** Whether the gap has nothing but blank lines, closers and the edges of comments. */
      isFiller(from, to) {
        const { source } = this;
        for (let line = from; line <= to; line++) {
          let at = source.starts[line];
          const end = source.end(line);
          while (at < end && !isWordChar(source.text.charCodeAt(at))) at++;
          if (at < end && (end - at > 20 || !BLOCK_END.test(source.line(line)))) return false;
        }
        return true;
      }
      gaps() {
        const { shown } = this;
        const gaps = [];
        for (let i = 1; i < shown.length; i++) {
          if (shown[i] > shown[i - 1] + 1) gaps.push({ from: shown[i - 1] + 1, to: shown[i] - 1 });
        }
        return gaps;
      }
      /** The lines that are shown at their full length. */
      spans() {
        const spans = [];
        for (let i = 1; i < this.shown.length - 1; i++) {
          const line = this.shown[i];
          if (isClipped(this.source.line(line))) continue;
          const previous = spans.at(-1);
          if (previous?.last === line - 1) previous.last = line;
          else spans.push({ first: line, last: line });
        }
        return spans;
      }
      /**
       * Shows all of `lines`, which are in order, or none. Returns whether they fit.
       * Lines that take no more room than the marker that they replace always do.
       */
      show(lines, limit = this.limit) {
        if (lines.length > Math.max(this.lines, limit.maxLines)) return false;
        const { bytes, lines: count2 } = this;
        const marked = this.charge(lines);
        if (this.lines > Math.max(count2, limit.maxLines) || this.bytes > Math.max(bytes, limit.maxBytes)) {
          this.bytes = bytes;
          this.lines = count2;
          return false;
        }
        for (let i = 0; i < lines.length; i++) this.add(lines[i]);
        for (let i = 0; i < marked.length; i++) this.flags[marked[i]] = MARKED2;
        return true;
      }
      /** Returns whether the gap now has its marker. */
      mark({ from, to }) {
        if (this.flags[from] === MARKED2) return true;
        const bytes = this.markerBytes(from, to);
        if (this.bytes + bytes > this.limit.maxBytes || this.lines >= this.limit.maxLines) return false;
        this.flags[from] = MARKED2;
        this.spend(bytes, 1);
        return true;
      }
      render() {
        const { shown, source, width } = this;
        const rows = [];
        for (let i = 1; i < shown.length; i++) {
          const from = shown[i - 1] + 1;
          const line = shown[i];
          if (this.flags[from] === MARKED2)
            rows.push(renderMarker(from, line - 1, this.definitionsIn(from, line - 1), width));
          if (line <= source.count) rows.push(renderLine2(line, source.line(line), width));
        }
        return rows.join("\n");
      }
      markerBytes(from, to) {
        return markerBytes(from, to, this.definitionsIn(from, to), this.width);
      }
      /** Counts the cost of showing `lines`. Returns where the gaps start that will then have a marker. */
      charge(lines) {
        const { shown, flags } = this;
        const marked = [];
        for (let i = 0; i < lines.length; ) {
          if (flags[lines[i]] === SHOWN) {
            i++;
            continue;
          }
          const index = countBelow(shown, lines[i]);
          let from = shown[index - 1] + 1;
          const to = shown[index] - 1;
          if (flags[from] === MARKED2) this.spend(-this.markerBytes(from, to), -1);
          for (; i < lines.length && lines[i] <= to; from = lines[i++] + 1) {
            if (this.chargeGap(from, lines[i] - 1)) marked.push(from);
            this.spend(lineBytes(this.source, lines[i], this.width), 1);
          }
          if (this.chargeGap(from, to)) marked.push(from);
        }
        return marked;
      }
      /** Returns whether the gap needs a marker. */
      chargeGap(from, to) {
        if (from > to || !this.needsMarker(from, to)) return false;
        this.spend(this.markerBytes(from, to), 1);
        return true;
      }
      spend(bytes, lines) {
        this.bytes += bytes;
        this.lines += lines;
      }
      /** Records a line as shown, and clears the marker of the gap that held it. */
      add(line) {
        const { shown, flags } = this;
        if (flags[line] === SHOWN) return;
        const index = countBelow(shown, line);
        flags[shown[index - 1] + 1] = 0;
        flags[line] = SHOWN;
        shown.splice(index, 0, line);
      }
    };
  }
});

// src/skeleton/draft.ts
function nameLinesOf({ definitions }) {
  const lines = definitions.map(({ line }) => line).sort((a, b) => a - b);
  return lines.filter((line, i) => i === 0 || line !== lines[i - 1]);
}
function emptyDraft(source, outline45, budget) {
  const nameLines = nameLinesOf(outline45);
  return {
    source,
    outline: outline45,
    budget,
    selection: new Selection(source, nameLines, budget),
    definitions: outline45.definitions.toSorted(outerFirst),
    members: outline45.members.toSorted(outerFirst),
    nameLines,
    conflictMarkers: conflictMarkersOf(source),
    named: [],
    inSignature: new Uint8Array(source.count + 2),
    bodies: [],
    focusBytes: 0,
    isFinished: false
  };
}
function hasWords2(source, line) {
  return hasLetters(source.text, source.starts[line], source.end(line));
}
var outerFirst;
var init_draft = __esm({
  "src/skeleton/draft.ts"() {
    "use strict";
    init_outline();
    init_chars();
    init_conflicts();
    init_selection();
    outerFirst = (a, b) => compareLevels(a, b) || a.line - b.line;
  }
});

// src/skeleton/markers.ts
function markGaps({ selection, inSignature }, needsMarker) {
  const gaps = selection.gaps().filter(({ from, to }) => needsMarker(from, to));
  gaps.sort((a, b) => inSignature[b.from] - inSignature[a.from] || b.to - b.from - (a.to - a.from));
  const allFit = gaps.filter((gap) => !selection.mark(gap)).length === 0;
  if (allFit) selection.needsMarker = needsMarker;
  return allFit;
}
function markLongGaps(draft) {
  const { selection, inSignature, named } = draft;
  for (const { line, signatureEnd } of named) if (signatureEnd > line) inSignature.fill(1, line + 1, signatureEnd + 1);
  const neededBefore = selection.needsMarker;
  const needsMarker = (from, to) => to - from + 1 >= LONG_GAP || inSignature[from] === 1 || neededBefore(from, to);
  if (!markGaps(draft, needsMarker)) draft.isFinished = true;
}
function markShortGaps(draft) {
  const { selection } = draft;
  const neededBefore = selection.needsMarker;
  return markGaps(draft, (from, to) => neededBefore(from, to) || !selection.isFiller(from, to));
}
var LONG_GAP;
var init_markers2 = __esm({
  "src/skeleton/markers.ts"() {
    "use strict";
    LONG_GAP = 10;
  }
});

// src/skeleton/signatures.ts
function decoratorsOf(outline45, { start, line }) {
  return lineRange(start, line - 1).filter((each) => outline45.isCode(each));
}
function showShortSignatures({ selection, outline: outline45, named }) {
  const groups = [];
  for (const entry of named) {
    const { start, line, signatureEnd } = entry;
    if (start < line) groups.push(line - start > LONG_SIGNATURE ? [start] : decoratorsOf(outline45, entry));
    if (signatureEnd > line && !isLong3(entry)) groups.push(restOf(entry));
  }
  groups.sort((a, b) => a.length - b.length);
  showInOrder(
    selection,
    candidatesOf(groups, (lines) => lines)
  );
}
function showLongSignatures({ selection, outline: outline45, named }) {
  const long = named.filter(isLong3);
  const firsts2 = new Map(long.toReversed().map((entry) => [entry.name, entry]));
  for (const isFirst of [true, false]) {
    const entries = long.filter((entry) => firsts2.get(entry.name) === entry === isFirst);
    const parameters = entries.map((entry) => candidatesOf(outline45.parametersOf?.(entry) ?? [], (line) => [line]));
    showInEvenShares(selection, parameters, 1);
  }
  showInOrder(selection, candidatesOf(long, restOf));
}
function isLong3({ line, signatureEnd }) {
  return signatureEnd - line > LONG_SIGNATURE;
}
function restOf({ line, signatureEnd }) {
  return lineRange(line + 1, signatureEnd);
}
var LONG_SIGNATURE;
var init_signatures = __esm({
  "src/skeleton/signatures.ts"() {
    "use strict";
    init_source();
    init_candidates();
    LONG_SIGNATURE = 12;
  }
});

// src/skeleton/details.ts
function showDetails(draft) {
  const { source, outline: outline45, selection, members } = draft;
  showInEvenShares(selection, [
    candidatesOf(members, (entry) => [...decoratorsOf(outline45, entry), entry.line]),
    constantValues(draft),
    inSequence(classSentences(draft), otherSentences(draft)),
    candidatesOf(outline45.imports, ({ line, end }) => end > line && hasWords2(source, end) ? [line, end] : [line])
  ]);
}
function showRemainder(draft) {
  const { outline: outline45, selection } = draft;
  if (!markShortGaps(draft)) return;
  showInEvenShares(selection, [
    wholeDocs(draft),
    candidatesOf(outline45.imports, ({ line, end }) => selection.has(line) ? lineRange(line + 1, end) : [])
  ]);
}
var init_details = __esm({
  "src/skeleton/details.ts"() {
    "use strict";
    init_source();
    init_candidates();
    init_constants();
    init_docs2();
    init_draft();
    init_markers2();
    init_signatures();
  }
});

// src/outline/lookup.ts
function stepsOf(name) {
  return name.replace(/\boperator +(?=\W)/, "operator").replace(".prototype.", ".").replace(/\[(Symbol\.\w+)\]$/, ".$1").split(/::\$?|[.#\\]|(?<=\w):(?=\w)|^\$(?=\w)/).filter(Boolean);
}
function withPaths({ definitions, members }) {
  const enclosing = [];
  const entries = [...definitions, ...members].sort((a, b) => a.line - b.line || b.end - a.end);
  return entries.map((entry) => {
    while (enclosing.length > 0 && enclosing[enclosing.length - 1].entry.end < entry.line) enclosing.pop();
    const named = { entry, path: [...enclosing.at(-1)?.path ?? [], ...stepsOf(entry.name)].slice(-PATH_STEPS) };
    if (entry.end > entry.line) enclosing.push(named);
    return named;
  });
}
function ownNames({ kind, name }) {
  return kind === "section" || kind === "key" ? [name] : name.split(", ");
}
function isHeldBy(path, steps) {
  const outer = path.slice(0, -1);
  return endsIn(outer, steps) || STATIC_SIDE.test(outer.at(-1) ?? "") && endsIn(outer.slice(0, -1), steps);
}
function endsIn(path, steps) {
  return steps.every((step, i) => step === path[path.length - steps.length + i]);
}
function holdsInOrder(path, steps) {
  let found = 0;
  for (const step of path) if (step === steps[found]) found++;
  return found >= steps.length;
}
function entriesNamed(named, name) {
  const outer = stepsOf(name);
  const own = outer.pop();
  const isExact = (entry) => entry.name === name || ownNames(entry).includes(name);
  const endsAlike = (each) => own !== void 0 && stepsOf(each).at(-1) === own;
  const candidates = named.filter(({ entry }) => isExact(entry) || ownNames(entry).some(endsAlike));
  const direct = candidates.filter(({ entry, path }) => isExact(entry) || isHeldBy(path, outer));
  const found = direct.length > 0 ? direct : candidates.filter(({ path }) => holdsInOrder(path.slice(0, -1), outer));
  return found.map(({ entry }) => entry);
}
function spansNamed(outline45, name) {
  const named = withPaths(outline45);
  let found = entriesNamed(named, name);
  if (found.length === 0 && SPELLED_OUT.test(name)) found = entriesNamed(named, name.replace(SPELLED_OUT, ""));
  const definitions = new Set(outline45.definitions);
  const defining = found.filter((entry) => definitions.has(entry) && entry.kind !== "landmark");
  return joined((defining.length > 0 ? defining : found).map((entry) => spanOf(outline45, entry)));
}
function functionAround({ definitions }, line) {
  let innermost;
  for (const entry of definitions) {
    const holdsLine = entry.kind === "function" && entry.start <= line && line <= entry.end;
    if (holdsLine && (!innermost || entry.start > innermost.start)) innermost = entry;
  }
  return innermost;
}
function spanOf(outline45, entry) {
  return {
    first: Math.min(entry.start, outline45.docOf?.(entry)[0] ?? entry.start),
    last: outline45.endOf?.(entry) ?? entry.end
  };
}
var PATH_STEPS, STATIC_SIDE, SPELLED_OUT;
var init_lookup = __esm({
  "src/outline/lookup.ts"() {
    "use strict";
    init_spans();
    PATH_STEPS = 8;
    STATIC_SIDE = /^(?:self|Companion)$/;
    SPELLED_OUT = /(?<=\w)(?:\(\)|<.*>|:(?:\w+:)*)$/;
  }
});

// src/skeleton/focus.ts
function linesWith(source, text2) {
  const wanted = text2.replace(/\r?\n/g, source.text.includes("\r\n") ? "\r\n" : "\n");
  const lines = [];
  let at = source.text.indexOf(wanted);
  while (at >= 0 && lines.length <= MAX_LINES_WITH_STRING) {
    const line = lineAt(source, at);
    lines.push(line);
    at = source.text.indexOf(wanted, source.starts[line + 1]);
  }
  return lines;
}
function linesDefining({ source, outline: outline45 }, name) {
  if (!/^\w+$/.test(name)) return [];
  const declared = String.raw`\b(?:function|def|func|fun|fn) ${name} ?\(`;
  const assigned = String.raw`\b${name} ?:?[=:] ?(?:async )?(?:func(?:tion)?\b|\([^()\n]{0,200}\) ?=>)`;
  const lines = [];
  for (const { index } of source.text.matchAll(new RegExp(`${declared}|${assigned}`, "g"))) {
    const line = lineAt(source, index);
    if (outline45.isCode(line) && lines.push(line) > MAX_LINES_WITH_STRING) break;
  }
  return lines;
}
function functionsAround({ outline: outline45 }, lines) {
  if (lines.length > MAX_LINES_WITH_STRING) return [];
  const functions = new Set(lines.flatMap((line) => functionAround(outline45, line) ?? []));
  return [...functions].map((entry) => spanOf(outline45, entry));
}
function definitionsNamed(draft, name) {
  const { outline: outline45, definitions, members } = draft;
  const ownName = name.split(/::|[.#]/).at(-1) || name;
  const isListed = [definitions, members].some((entries) => entries.some((entry) => entry.name.includes(ownName)));
  const spans = isListed ? spansNamed(outline45, name) : [];
  return spans.length > 0 ? spans : functionsAround(draft, linesDefining(draft, name));
}
function isShortEnough({ definitions }, { first, last }) {
  const outermost = definitions.find(({ line }) => line >= first && line <= last);
  return last - first < (outermost?.kind === "function" ? MAX_FUNCTION_LINES : MAX_CONTAINER_LINES);
}
function bodiesOf(draft, focus) {
  const matches = [
    ...focus.strings.map((text2) => text2.trim() === "" ? [] : functionsAround(draft, linesWith(draft.source, text2))),
    ...focus.names.map((name) => definitionsNamed(draft, name))
  ];
  const precise = matches.filter(({ length }) => length <= MAX_MATCHES).sort((a, b) => a.length - b.length);
  return precise.flat().filter((span) => isShortEnough(draft, span));
}
function showBody({ selection, definitions }, { first, last }, limit) {
  const holders = definitions.filter(({ line, end }) => line < first && last <= end).map(({ line }) => line);
  return selection.show([...new Set(holders.sort((a, b) => a - b)), ...lineRange(first, last)], limit);
}
function showFocus(draft, focus) {
  const { selection, budget } = draft;
  const before = selection.bytes;
  let share = FIRST_BODY_SHARE;
  draft.bodies = focus ? bodiesOf(draft, focus) : [];
  for (const body of draft.bodies) if (showBody(draft, body, shareOf(budget, share))) share = BODIES_SHARE;
  draft.focusBytes = selection.bytes - before;
}
function showRestOfFocus(draft) {
  const { selection, budget, bodies } = draft;
  const before = selection.bytes;
  const shown = bodies.filter((body) => showBody(draft, body, budget));
  showConstantsUsedIn(draft, shown);
  draft.focusBytes += selection.bytes - before;
}
var MAX_MATCHES, MAX_LINES_WITH_STRING, MAX_FUNCTION_LINES, MAX_CONTAINER_LINES, FIRST_BODY_SHARE, BODIES_SHARE;
var init_focus = __esm({
  "src/skeleton/focus.ts"() {
    "use strict";
    init_lookup();
    init_source();
    init_constants();
    init_selection();
    MAX_MATCHES = 3;
    MAX_LINES_WITH_STRING = 12;
    MAX_FUNCTION_LINES = 200;
    MAX_CONTAINER_LINES = 80;
    FIRST_BODY_SHARE = 0.95;
    BODIES_SHARE = 2 / 3;
  }
});

// src/skeleton/huge-gap.ts
function hugeGapOf({ source, selection, named }) {
  if (named.length === 0) return void 0;
  return selection.gaps().find(({ from, to }) => to - from > Math.max(LONG_BODY, source.count / 2));
}
function splitHugeGap(draft) {
  const { selection, source, outline: outline45 } = draft;
  const gap = hugeGapOf(draft);
  const indentOf2 = (line) => source.line(line).search(/\w/);
  for (let quarter = 1; gap && quarter < 4; quarter++) {
    const first = gap.from + Math.floor((gap.to - gap.from) * (quarter - 0.25) / 4);
    const last = first + Math.min(LONG_BODY, gap.to - gap.from >> 3);
    const lines = lineRange(first, last).filter((line) => outline45.isCode(line) && hasWords2(source, line));
    const best = lines.sort((a, b) => indentOf2(a) - indentOf2(b))[0];
    if (best) selection.show([best]);
  }
}
var SPLIT_BYTES;
var init_huge_gap = __esm({
  "src/skeleton/huge-gap.ts"() {
    "use strict";
    init_outline();
    init_source();
    init_draft();
    SPLIT_BYTES = 300;
  }
});

// src/skeleton/landmarks.ts
function showLandmarks({ source, selection, members }) {
  const landmarks = members.filter(({ kind, inLongBody }) => kind === "landmark" && inLongBody);
  const bodies = landmarks.flatMap(({ parent }) => parent ? { first: parent.line, last: parent.end } : []);
  if (lineCount(joined(bodies)) * 2 <= source.count) return;
  landmarks.sort((a, b) => lengthOf(b) - lengthOf(a));
  const lines = candidatesOf(landmarks, ({ line }) => [line]);
  showInShareOfRoom(selection, SHARE_OF_ROOM, lines);
}
var SHARE_OF_ROOM, lengthOf;
var init_landmarks2 = __esm({
  "src/skeleton/landmarks.ts"() {
    "use strict";
    init_spans();
    init_candidates();
    SHARE_OF_ROOM = 2 / 3;
    lengthOf = ({ line, end }) => end - line;
  }
});

// src/skeleton/names.ts
function levelsOf(definitions) {
  const levels = [];
  let previous;
  for (const entry of definitions) {
    if (!previous || compareLevels(previous, entry) !== 0) levels.push([entry.line]);
    else if (previous.line !== entry.line) levels[levels.length - 1].push(entry.line);
    previous = entry;
  }
  return levels;
}
function sample(selection, lines) {
  const room = selection.limit.maxLines - selection.lines;
  const shareLeftOut = 1 - Math.min(1, room / lines.length);
  const fewest = Math.min(FEWEST_STRETCHES, Math.ceil(room / 3));
  const count2 = Math.max(fewest, Math.ceil(room * MARKER_SHARE * shareLeftOut), 1);
  const span = lines[lines.length - 1] - lines[0] + 1;
  let stretches = Array.from({ length: count2 }, () => []);
  for (const line of lines) stretches[Math.floor((line - lines[0]) * count2 / span)].push(line);
  if (count2 > 1) stretches[count2 - 1].reverse();
  for (let round = 0; stretches.length > 0; round++) {
    stretches = stretches.filter((stretch) => round < stretch.length && selection.show([stretch[round]]));
  }
}
function showOuterLevels({ selection, definitions, budget }) {
  const { maxLines, maxBytes } = budget;
  const inner = shareOf(budget, 1 - MARKER_RESERVE);
  const outermost = { maxLines: maxLines - 2, maxBytes: maxBytes - 2 * LONGEST_MARKER_BYTES };
  return levelsOf(definitions).find((level, i) => !selection.show(level, i === 0 ? outermost : inner));
}
function markHiddenDefinitions({ selection, source: { count: count2 } }) {
  selection.needsMarker = (from, to) => selection.definitionsIn(from, to) > 0 || (from === 1 || to === count2) && !selection.isFiller(from, to);
  const weight = (from, to) => from === 1 || to === count2 ? Infinity : selection.definitionsIn(from, to);
  const gaps = selection.gaps().filter(({ from, to }) => selection.needsMarker(from, to));
  for (const gap of gaps.sort((a, b) => weight(b.from, b.to) - weight(a.from, a.to))) selection.mark(gap);
}
function showNames(draft) {
  const { selection, definitions, nameLines } = draft;
  if (!selection.show(nameLines)) {
    const leftOver = showOuterLevels(draft);
    markHiddenDefinitions(draft);
    if (leftOver) sample(selection, leftOver);
  }
  draft.named = definitions.filter(({ line }) => selection.has(line));
}
var MARKER_RESERVE, MARKER_SHARE, FEWEST_STRETCHES, LONGEST_MARKER_BYTES;
var init_names = __esm({
  "src/skeleton/names.ts"() {
    "use strict";
    init_outline();
    init_selection();
    MARKER_RESERVE = 0.1;
    MARKER_SHARE = 0.2;
    FEWEST_STRETCHES = 8;
    LONGEST_MARKER_BYTES = 70;
  }
});

// src/skeleton/choose.ts
function showConflictMarkers({ conflictMarkers, selection, budget }) {
  selection.show(conflictMarkers, shareOf(budget, 1 / 2));
}
function showHighlights({ outline: outline45, selection }) {
  const highlights = candidatesOf(outline45.highlights?.() ?? [], (lines) => lines);
  showInShareOfRoom(selection, HIGHLIGHTS_SHARE, highlights);
}
function stopIfNothingToShow(draft) {
  const { selection, members, outline: outline45 } = draft;
  draft.isFinished = selection.lines + members.length + outline45.imports.length === 0;
}
function limitToShareOfFile(draft) {
  const { source, selection, budget, focusBytes } = draft;
  const share = Math.max(FLOOR_BYTES, Math.min(source.printedLength() * SHARE_OF_FILE, budget.maxBytes));
  const onTop = Math.max(0, focusBytes - share / 2);
  const reserved = hugeGapOf(draft) ? SPLIT_BYTES : 0;
  selection.limit = { maxLines: budget.maxLines, maxBytes: Math.min(budget.maxBytes, share + onTop - reserved) };
}
function allowWholeBudget({ selection, budget }) {
  selection.limit = budget;
}
function choose2(draft, focus) {
  for (const pass of PASSES) if (!draft.isFinished) pass(draft, focus);
}
var PASSES, SHARE_OF_FILE, FLOOR_BYTES, HIGHLIGHTS_SHARE;
var init_choose2 = __esm({
  "src/skeleton/choose.ts"() {
    "use strict";
    init_candidates();
    init_details();
    init_docs2();
    init_focus();
    init_huge_gap();
    init_landmarks2();
    init_markers2();
    init_names();
    init_selection();
    init_signatures();
    PASSES = [
      showConflictMarkers,
      showFocus,
      showHighlights,
      showNames,
      stopIfNothingToShow,
      markLongGaps,
      showRestOfFocus,
      showModuleDoc,
      limitToShareOfFile,
      showShortSignatures,
      showLongSignatures,
      showClassDocs,
      showLandmarks,
      showDetails,
      showRemainder,
      allowWholeBudget,
      splitHugeGap
    ];
    SHARE_OF_FILE = 0.15;
    FLOOR_BYTES = 2e3;
    HIGHLIGHTS_SHARE = 0.95;
  }
});

// src/skeleton/coverage.ts
function unlistedStatements({ source, outline: outline45, entries, indents }) {
  const statements = [];
  let next = 0;
  let listedTo = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      if (entries[next].kind !== "landmark") listedTo = Math.max(listedTo, entries[next].end);
    }
    if (line <= listedTo) {
      line = listedTo;
      continue;
    }
    const head = outline45.isCode(line) ? source.line(line).trim().slice(0, HEAD_LENGTH2) : "";
    if (head === "") continue;
    const indent = indents[line];
    const open2 = statements.at(-1);
    if (open2 && (indent > open2.indent || CLOSER2.test(head) || head === "{" && open2.lines === 1)) open2.lines++;
    else statements.push({ head, indent, lines: 1 });
  }
  return statements;
}
function leavesMuchOut(outlined) {
  const { source, outline: outline45 } = outlined;
  const fewestLines = source.text.startsWith("#!") ? 2 : 1;
  const unexplained = unlistedStatements(outlined).filter(
    ({ head, lines }) => lines >= fewestLines && hasLetters(head, 0, head.length) && !DEFINES_NOTHING.test(head)
  ).reduce((sum, { lines }) => sum + lines, 0);
  if (unexplained < FEWEST_UNEXPLAINED_LINES) return false;
  let codeLines = 0;
  for (let line = 1; line <= source.count; line++) if (outline45.isCode(line)) codeLines++;
  return unexplained > codeLines * MAX_UNEXPLAINED_SHARE;
}
function hasBody(source, { kind, line }) {
  return kind === "function" || kind !== "container" && !isPlainDefinition(source, line);
}
function missesDefinitions({ source, outline: outline45, entries, indents }) {
  const isData = entries[0]?.kind === "key";
  const listed = new Uint8Array(source.count + 1);
  let next = 0;
  let body = { line: 0, end: 0, indent: 0 };
  let missed = 0;
  for (let line = 1; line <= source.count; line++) {
    for (; next < entries.length && entries[next].start <= line; next++) {
      const entry = entries[next];
      if (entry.kind !== "landmark") listed[entry.line] = 1;
      if (entry.end > body.end && hasBody(source, entry))
        body = { line: entry.line, end: entry.end, indent: indents[entry.line] };
    }
    const isInBody = line <= body.end && indents[line] > body.indent && body.line < line;
    if (!isInBody && !listed[line] && (isData || outline45.isCode(line)) && isPlainDefinition(source, line)) missed++;
  }
  return missed >= FEWEST_MISSED_DEFINITIONS && missed * 2 > outline45.definitions.length;
}
function explainsLittle(source, outline45) {
  const { definitions, members, imports, indents = indentsOf(source) } = outline45;
  const entries = definitions.concat(members, imports).sort((a, b) => a.start - b.start || b.end - a.end);
  const outlined = { source, outline: outline45, entries, indents };
  return leavesMuchOut(outlined) || missesDefinitions(outlined);
}
var MAX_UNEXPLAINED_SHARE, FEWEST_UNEXPLAINED_LINES, FEWEST_MISSED_DEFINITIONS, HEAD_LENGTH2, anyOf2, DEFINES_NOTHING, CLOSER2, PLAIN_DEFINITION, isPlainDefinition;
var init_coverage = __esm({
  "src/skeleton/coverage.ts"() {
    "use strict";
    init_indents();
    init_chars();
    MAX_UNEXPLAINED_SHARE = 0.4;
    FEWEST_UNEXPLAINED_LINES = 20;
    FEWEST_MISSED_DEFINITIONS = 5;
    HEAD_LENGTH2 = 200;
    anyOf2 = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");
    DEFINES_NOTHING = anyOf2(
      /^(?:if|then|elif|elsif|else|unless|for|foreach|while|until|do|case|switch|try|catch|except|rescue|finally|with|begin|await|assert|echo|printf?|cat)\b/,
      /^(?:select|insert|update|delete|alter|drop|grant|revoke|comment|copy|set|values)\s/,
      // A call, unless a body follows its parentheses.
      /^[\w$.:>-]+\((?!.*\)\s*(?:->|:-|=[^=>]|=$|when\b))/,
      // An assignment of anything but a function.
      /^(?:export |local )?[\w$.[\]'"-]+\s*[-+|?]?=(?!\s*(?:function|func|fn)\b)/,
      /^[-{["'$\d.@]/,
      // A command, known by a variable, a flag, a path, a pipe or a closing semicolon.
      /\$[\w{(]|\s--?[a-z]|\w\/\w|\s(?:\|\|?|&&)\s|;$/
    );
    CLOSER2 = /^(?:[)\]}]|(?:end|fi|done|esac)\b)/;
    PLAIN_DEFINITION = /[ \t]{0,16}(?:(?:export|public|private|protected|static|async|pub|override|local) ){0,3}(?:def|fn|fun|func|function|sub|class|module|impl|trait) [\w([][^;\n]{0,200}$/my;
    isPlainDefinition = (source, line) => matchesAt(PLAIN_DEFINITION, source.text, source.starts[line]);
  }
});

// src/skeleton/skeleton.ts
var skeleton_exports = {};
__export(skeleton_exports, {
  skeletonOf: () => skeletonOf
});
function skeletonOf(language, source, outline45, budget, focus) {
  const draft = emptyDraft(source, outline45, budget);
  choose2(draft, focus);
  const { selection } = draft;
  const definitions = selection.definitionsIn(1, source.count);
  let shown = source.count;
  let omitted = 0;
  for (const { from, to } of selection.gaps()) {
    shown -= to - from + 1;
    omitted += selection.definitionsIn(from, to);
  }
  const spans = selection.spans();
  const partial = hidesAny(draft.conflictMarkers, spans) || explainsLittle(source, outline45);
  return { language, text: selection.render(), shown, spans, definitions, omitted, partial };
}
var init_skeleton = __esm({
  "src/skeleton/skeleton.ts"() {
    "use strict";
    init_choose2();
    init_conflicts();
    init_coverage();
    init_draft();
  }
});

// src/skeleton/of-file.ts
async function skeletonOfFile(path, source, budget, focus) {
  if (suffixOf(path) === LOG) {
    const [{ foldedLog: foldedLog2 }, conflicts] = await Promise.all([Promise.resolve().then(() => (init_log(), log_exports)), Promise.resolve().then(() => (init_conflicts(), conflicts_exports))]);
    const folded2 = foldedLog2(source, budget);
    const partial = conflicts.hidesAny(conflicts.conflictMarkersOf(source), folded2.spans);
    return { language: LOG, ...folded2, definitions: 0, omitted: 0, partial };
  }
  const { languageOf: languageOf2, outlineOf: outlineOf2 } = await Promise.resolve().then(() => (init_registry(), registry_exports));
  const [outline45, { skeletonOf: skeletonOf2 }] = await Promise.all([outlineOf2(path, source), Promise.resolve().then(() => (init_skeleton(), skeleton_exports))]);
  return skeletonOf2(languageOf2(path, source.text).name, source, outline45, budget, focus);
}
var LOG;
var init_of_file = __esm({
  "src/skeleton/of-file.ts"() {
    "use strict";
    init_paths();
    LOG = "log";
  }
});

// src/shrink/words.ts
function skeletonText(file, lines, skeleton, profile) {
  const { text: text2, omitted, language } = skeleton;
  const which = language === LOG ? "its failures and rare lines, less colour codes," : "exact lines";
  const left = omitted > 0 ? ` ${counted(omitted, "definition")} did not fit.` : "";
  return `${SKELETON_OPENING} ${printable(file.path)} (${counted(lines, "line")}), not a failure: ${which} with their real numbers, the rest left out.${left} ${profile.howToReadRanges} ${profile.howToReadAll(file.size)}

${text2}`;
}
function logEndsText(file, start, end, profile) {
  return `${SKELETON_OPENING} ${printable(file.path)}, not a failure. At ${grouped(file.size)} bytes the log is too large to scan, so this is only its start and its end, and a failure may lie between them. Search it for what you need. ${profile.howToReadRanges}

${start.trimEnd()}
${MIDDLE}
${end.trimEnd()}`;
}
function foldText2(fold, lines, path) {
  return `${fold}

[context-broker folded this output of ${counted(lines, "line")}. All of it is in ${printable(path)}]`;
}
function foldedEndsText(folds, { path, size }) {
  return `${folds.join(`
${MIDDLE}
`)}

[context-broker folded the start and the end of this output of ${grouped(size)} bytes, and a failure may lie between them. All of it is in ${printable(path)}]`;
}
var MIDDLE;
var init_words2 = __esm({
  "src/shrink/words.ts"() {
    "use strict";
    init_conversation();
    init_of_file();
    init_format();
    MIDDLE = "\u22EF the middle, not scanned";
  }
});

// src/shrink/log-ends.ts
async function endsOf(files, { realPath, size }, length) {
  const excerptAt = async (offset) => new TextDecoder().decode(await files.read(realPath, length, offset));
  const [start, end] = await Promise.all([excerptAt(0), excerptAt(Math.max(0, size - length))]);
  return [
    start.slice(0, start.lastIndexOf(breakIn(start)) + 1),
    end.slice(end.indexOf(breakIn(end)) + 1 || end.length)
  ];
}
var breakIn, logFileToEnds;
var init_log_ends = __esm({
  "src/shrink/log-ends.ts"() {
    "use strict";
    init_tokens();
    init_of_file();
    init_paths();
    init_source();
    init_words2();
    breakIn = (text2) => text2.trim().includes("\n") ? "\n" : " ";
    logFileToEnds = async (part, { files, settings, profile }) => {
      if (part.kind !== "file" || part.caps || suffixOf(part.file.path) !== LOG) return void 0;
      const { file } = part;
      const source = await file.source();
      if (source instanceof Source || !source.isTooLarge) return void 0;
      const [start, end] = await endsOf(files, file, Math.floor(settings.maxBytes / 2));
      if ((start + end).includes("\0")) return void 0;
      const text2 = logEndsText(file, start, end, profile);
      const note = "log: its start and its end";
      return { file, text: text2, note, tokens: estimateTokens(text2), baseline: 0, refused: true, spans: [], markers: [] };
    };
  }
});

// src/shrink/fold.ts
var LOG_BYTES, OTHER_BYTES, END_BYTES, cutOutputToFold;
var init_fold2 = __esm({
  "src/shrink/fold.ts"() {
    "use strict";
    init_tokens();
    init_files();
    init_format();
    init_source();
    init_log_ends();
    init_words2();
    LOG_BYTES = 8e3;
    OTHER_BYTES = 4e3;
    END_BYTES = 32 * 1024;
    cutOutputToFold = async (part, { files, settings, profile }) => {
      if (part.kind !== "text" || !part.cut) return void 0;
      const { saved, hostText, failed } = part.cut;
      const [{ isRunLog: isRunLog2 }, { foldOutput: foldOutput2 }] = await Promise.all([Promise.resolve().then(() => (init_classify(), classify_exports)), Promise.resolve().then(() => (init_fold(), fold_exports))]);
      const lines = new Source(part.text).count;
      const isScanned = part.text !== "" && lines <= maxLinesIn(profile.scanBytes);
      const [isLog, isPreview] = [isScanned && isRunLog2(part.text), hostText.length < LOG_BYTES];
      if (!isPreview && (failed || !isLog)) return void 0;
      const texts = isScanned ? [part.text] : await endsOf(files, saved, END_BYTES);
      const limits = { maxLines: settings.foldCap, maxBytes: isLog ? LOG_BYTES : OTHER_BYTES };
      const folds = texts.map((text3) => foldOutput2(text3, limits).trimEnd());
      const text2 = isScanned ? foldText2(folds[0], lines, saved.path) : foldedEndsText(folds, saved);
      const [tokens, baseline] = [estimateTokens(text2), isPreview ? 0 : estimateTokens(hostText)];
      const saving = isPreview ? "" : `, about ${grouped(rounded(baseline - tokens))} tokens saved`;
      const amount = isScanned ? `${grouped(folds[0].split("\n").length)} of ${counted(lines, "line")}` : "its start and its end";
      const note = `fold: ${amount}${saving}`;
      return { file: saved, text: text2, note, tokens, baseline, refused: isPreview, spans: [], markers: [], isFold: true };
    };
  }
});

// src/shrink/focus.ts
function namesIn(prompt) {
  return [...prompt.matchAll(NAME5)].flatMap(({ 0: name, index }) => {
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
  return found.filter((text2) => /[^\w$./()]/.test(text2)).map((text2) => text2.replace(/^\w*(?:Error|Exception): /, ""));
}
function focusOf({ prompt = "", searched = [] }) {
  const start = prompt.slice(0, PROMPT_CHARS);
  return {
    names: [.../* @__PURE__ */ new Set([...searched, ...namesIn(start), ...start.match(PROPER_NAME) ?? []])].slice(0, MOST2),
    strings: stringsIn(start).slice(0, MOST2)
  };
}
var PROMPT_CHARS, MOST2, NAME5, LOOKS_LIKE_CODE, PROPER_NAME, QUOTED, ERROR_MESSAGE, BEFORE_FRAME;
var init_focus2 = __esm({
  "src/shrink/focus.ts"() {
    "use strict";
    PROMPT_CHARS = 4e3;
    MOST2 = 12;
    NAME5 = /(?<![\w$/.])[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*(?![\w$/])/g;
    LOOKS_LIKE_CODE = /[a-z\d][A-Z]|_|[.#:]/;
    PROPER_NAME = /(?<=[a-z] )[A-Z][a-z\d]+(?![\w$/(`]|\.\w)/g;
    QUOTED = /"([^"\n]{8,200})"|\u201c([^\u201d\n]{8,200})\u201d|(?<!\w)'([^'\n]{8,200})'(?!\w)|`([^`\n]{8,200})`/g;
    ERROR_MESSAGE = /^\s*\w*(?:Error|Exception): (.{8,200})$/gm;
    BEFORE_FRAME = /(?:\n\s*at |, line \d+, in )$/;
  }
});

// src/shrink/worth.ts
function isBackingOff({ skeletons, rereads }) {
  return rereads >= REREADS_TO_BACK_OFF && rereads > skeletons / 2;
}
function chanceOfWhole(path, prompt = "") {
  const name = baseName(path);
  if (prompt.includes(name) && LINE_BY_LINE.test(prompt)) return CHANCE_OF_WHOLE.readThrough;
  if (!PROSE.test(suffixOf(path))) return CHANCE_OF_WHOLE.code;
  if (PLAN.test(path.split(/[\\/]/).slice(-3).join("/"))) return CHANCE_OF_WHOLE.readThrough;
  return REFERENCE.test(name) ? CHANCE_OF_WHOLE.code : CHANCE_OF_WHOLE.prose;
}
function estimate(path, baseline, skeleton, situation) {
  const prices = pricesAt(situation);
  const chance = chanceOfWhole(path, situation.prompt);
  const laterReads = chance * baseline + (1 - chance) * Math.min(RANGE_TOKENS, baseline);
  const turn = prices.turn / prices.token;
  return { saved: baseline - skeleton, turn, laterReads, pays: baseline - skeleton > turn + laterReads };
}
function estimateClause({ saved, turn, laterReads, pays }) {
  return `its skeleton saves about ${grouped(saved)} tokens, which is ${pays ? "more" : "no more"} than the ${grouped(turn + laterReads)} that should follow (${grouped(turn)} for one more turn, ${grouped(laterReads)} in later reads)`;
}
var RANGE_TOKENS, CHANCE_OF_WHOLE, PROSE, REFERENCE, PLAN, LINE_BY_LINE, REREADS_TO_BACK_OFF;
var init_worth = __esm({
  "src/shrink/worth.ts"() {
    "use strict";
    init_prices();
    init_format();
    init_paths();
    RANGE_TOKENS = 2500;
    CHANCE_OF_WHOLE = { code: 0.15, prose: 0.6, readThrough: 0.9 };
    PROSE = /^(?:md|mdx|markdown|mdown)$/;
    REFERENCE = /change|history|news|release|reference|api|faq|glossary/i;
    PLAN = /(?<![a-z])(?:plan|spec(?:ification)?|design|proposal|rfc|adr|prd|requirement|task|todo|roadmap)s?(?![a-z])/i;
    LINE_BY_LINE = /(?<![\w./-])(?:review|audit|proofread|translate|rewrite)(?![\w./-])/i;
    REREADS_TO_BACK_OFF = 3;
  }
});

// src/shrink/skeleton.ts
function flawOf(skeleton, source, text2) {
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return { because: "it has no definition to show" };
  if (skeleton.partial) return { because: "its outline is partial, so a skeleton would mislead" };
  return source.printedLength() < 2 * byteLength(text2) ? { because: "its skeleton would save less than half" } : void 0;
}
async function weighSkeleton({ file, caps }, context) {
  const { settings, profile } = context;
  const [source, situation, tally] = await Promise.all([file.source(), context.situation(), tallyOf(context)]);
  if (!(source instanceof Source)) return { because: `it ${source.problem}` };
  const isPriced = settings.weighsPrices && caps !== void 0;
  if (isPriced && isBackingOff(tally))
    return { because: "this session keeps reading files whole after their skeletons" };
  const skeleton = await skeletonOfFile(file.path, source, settings, focusOf(situation));
  const text2 = skeletonText(file, source.count, skeleton, profile);
  const flaw = flawOf(skeleton, source, text2);
  if (flaw) return flaw;
  const [baseline, tokens] = [caps ? readTokens(source, caps) : 0, estimateTokens(text2)];
  const sum = estimate(file.path, baseline, tokens, situation);
  if (isPriced && !sum.pays) return { because: estimateClause(sum) };
  const saving = caps ? `, about ${grouped(rounded(baseline - tokens))} tokens saved` : "";
  const byLength = `it has ${counted(source.count, "line")}, over ${settings.minLines} (CB_MIN_LINES)`;
  return {
    file,
    text: text2,
    tokens,
    baseline,
    refused: !caps,
    spans: skeleton.spans,
    markers: text2.match(MARKERS) ?? [],
    sample: sampleOf(source),
    note: `skeleton: ${grouped(skeleton.shown)} of ${counted(source.count, "line")}${saving}`,
    skeleton,
    reason: isPriced ? `${byLength}, and ${estimateClause(sum)}` : byLength
  };
}
var fileToSkeleton;
var init_skeleton2 = __esm({
  "src/shrink/skeleton.ts"() {
    "use strict";
    init_cost();
    init_tokens();
    init_notes();
    init_sample();
    init_of_file();
    init_render();
    init_bytes();
    init_format();
    init_source();
    init_focus2();
    init_words2();
    init_worth();
    fileToSkeleton = async (part, context) => {
      const answer = part.kind === "file" ? await weighSkeleton(part, context) : void 0;
      return answer && "text" in answer ? answer : void 0;
    };
  }
});

// src/shrink/answers.ts
var answers_exports = {};
__export(answers_exports, {
  answerTo: () => answerTo,
  join: () => join3
});
async function answerTo(part, context) {
  for (const shrinker of SHRINKERS) {
    const answer = await shrinker(part, context);
    if (answer) return answer;
  }
  return void 0;
}
function join3(parts, answers) {
  let text2 = "";
  for (const [i, part] of parts.entries()) {
    const next = answers[i]?.text ?? part.text;
    const runsOn = (answers[i] || answers[i - 1]) && text2 !== "" && !text2.endsWith("\n") && /^\S/.test(next);
    text2 += runsOn ? `
${next}` : next;
  }
  return text2;
}
var SHRINKERS;
var init_answers = __esm({
  "src/shrink/answers.ts"() {
    "use strict";
    init_fold2();
    init_log_ends();
    init_skeleton2();
    SHRINKERS = [fileToSkeleton, logFileToEnds, cutOutputToFold];
  }
});

// src/hosts/claude/hook/transcript.ts
var transcript_exports = {};
__export(transcript_exports, {
  attachmentsIn: () => attachmentsIn,
  conversationIn: () => conversationIn,
  waitForCall: () => waitForCall
});
import { statSync as statSync3 } from "node:fs";
function bytesOf(path) {
  const size = statSync3(path, { throwIfNoEntry: false })?.size;
  return size ? readRange(path, 0, size) : Buffer.alloc(0);
}
function rowsWith(bytes, text2) {
  const lines = [];
  for (let at = bytes.indexOf(text2); at >= 0; ) {
    const end = bytes.indexOf("\n", at) + 1 || bytes.length;
    lines.push(bytes.toString("utf8", bytes.lastIndexOf("\n", at) + 1, end));
    at = bytes.indexOf(text2, end);
  }
  return parseJsonLines(lines.join(""));
}
async function waitForCall(transcript, id) {
  for (let tries = 0; tries < FLUSH.tries; tries++) {
    const bytes = bytesOf(transcript);
    if (bytes.length === 0 || bytes.includes(callKey(id))) return;
    await new Promise((resolve4) => setTimeout(resolve4, FLUSH.everyMs));
  }
}
function conversationIn(transcripts, current, bookmarks) {
  const bytes = transcripts.map(bytesOf).reduce((all, more) => Buffer.concat([all, more]));
  const boundary = bytes.lastIndexOf(BOUNDARY);
  const replyOf = (id) => rowsWith(bytes, callKey(id))[0]?.message?.id;
  const currentReply = replyOf(current);
  const currentTurn = currentReply ? bytes.indexOf(callKey(currentReply)) : Infinity;
  return {
    statusOf(id) {
      const at = bytes.lastIndexOf(callKey(id));
      if (at < 0) return (bookmarks.get(id) ?? -Infinity) > boundary ? "sent" : "gone";
      return at < boundary ? "gone" : at > currentTurn ? "pending" : "sent";
    },
    resultsWith: (text2) => rowsWith(bytes, JSON.stringify(text2).slice(1, -1)).flatMap(({ message }) => typeof message?.content === "object" ? message.content : []).flatMap(({ content }) => typeof content === "string" && content.includes(text2) ? content : [])
  };
}
function attachmentsIn(transcript) {
  const bytes = bytesOf(transcript);
  const from = Math.max(0, bytes.lastIndexOf(BOUNDARY));
  return (path, as) => {
    const key = as === "mention" ? '"type":"file","filename"' : '"type":"nested_memory","path"';
    return bytes.includes(`${key}:${JSON.stringify(path)}`, from);
  };
}
var BOUNDARY, FLUSH, callKey;
var init_transcript = __esm({
  "src/hosts/claude/hook/transcript.ts"() {
    "use strict";
    init_files2();
    init_json_lines();
    BOUNDARY = '"subtype":"compact_boundary"';
    FLUSH = { tries: 20, everyMs: 25 };
    callKey = (id) => `"id":${JSON.stringify(id)}`;
  }
});

// src/hosts/claude/frontmatter.ts
async function described(folders, path) {
  return { path, frontMatter: /^\uFEFF?---\r?\n(.*?)^---/ms.exec(await folders.text(path))?.[1] ?? "" };
}
async function describedUnder(folders, folder, depth = 0) {
  const found = (await folders.list(folder)).map(({ name, isFolder }) => {
    if (name.toLowerCase().endsWith(".md")) return described(folders, `${folder}/${name}`);
    return isFolder && depth < MAX_DEPTH3 ? describedUnder(folders, `${folder}/${name}`, depth + 1) : [];
  });
  return (await Promise.all(found)).flat();
}
async function skillsUnder(folders, folder) {
  const found = (await folders.list(folder)).map(
    ({ name }) => described(folders, `${folder}/${name}/SKILL.md`).catch(() => [])
  );
  return (await Promise.all(found)).flat();
}
function valueUnder(frontMatter, key) {
  return new RegExp(`^["']?${key}["']? *:(.*(?:\\r?\\n(?:[\\s#-].*)?)*)`, "m").exec(frontMatter)?.[1];
}
var MAX_DEPTH3;
var init_frontmatter = __esm({
  "src/hosts/claude/frontmatter.ts"() {
    "use strict";
    MAX_DEPTH3 = 6;
  }
});

// src/hosts/claude/instructions.ts
function globsOf({ frontMatter }) {
  const lines = valueUnder(frontMatter, "paths")?.split("\n");
  return lines?.flatMap(
    (line) => splitGlobs(
      line.replace(/\s#.*|["']/g, "").trim().replace(/^- |^\[(?![\w-]+\][^\s])|\]$/g, "")
    )
  );
}
async function nestedIn(folders, folder) {
  const named = async (place) => (await folders.list(place)).flatMap(
    ({ name }) => /^claude(?:\.local)?\.md$/i.test(name) ? `${place}/${name}` : []
  );
  return (await Promise.all([named(folder), named(`${folder}/.claude`)])).flat();
}
async function scopedIn(folders, claudeFolder, path, isNested) {
  const found = await Promise.all([
    describedUnder(folders, `${claudeFolder}/rules`),
    skillsUnder(folders, `${claudeFolder}/skills`)
  ]);
  const described2 = found.flat();
  if (described2.length === 0) return [];
  const { matchesGlob: matchesGlob2 } = await Promise.resolve().then(() => (init_globs(), globs_exports));
  return described2.flatMap(
    (each) => globsOf(each)?.some((glob) => matchesGlob2(path, glob)) ?? isNested ? each.path : []
  );
}
async function instructionsFor(folders, path, project, configFolders) {
  const nested = foldersAbove(path).filter((folder) => folder.length > project.length && isInside(folder, project));
  const outer = [...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`), ...configFolders];
  const found = await Promise.all([
    ...nested.flatMap((folder) => [nestedIn(folders, folder), scopedIn(folders, `${folder}/.claude`, path, true)]),
    ...[...new Set(outer)].map((folder) => scopedIn(folders, folder, path, false))
  ]);
  return found.flat();
}
var init_instructions = __esm({
  "src/hosts/claude/instructions.ts"() {
    "use strict";
    init_settings();
    init_paths();
    init_frontmatter();
  }
});

// src/hosts/claude/hook-entry.ts
function rootOf(command) {
  const root = command.startsWith(GUARD) && command.endsWith(REST) ? command.slice(GUARD.length, -REST.length) : "";
  return /^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(root) ? root.replace(/^["']|["']$/g, "") : void 0;
}
function isOurHook(command = "") {
  return rootOf(command) !== void 0 || BARE.test(command.trim());
}
var BARE, GUARD, REST;
var init_hook_entry = __esm({
  "src/hosts/claude/hook-entry.ts"() {
    "use strict";
    BARE = /^(?:node +)?(?:(?:"[^"`]*|'[^']*|[^\s"'`;|&]*)[\\/])?cb(?:\.mjs)?["']? +hook$/;
    GUARD = '[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=';
    REST = '; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | node "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0';
  }
});

// src/hosts/claude/permissions.ts
function couldMatch(pattern2, path) {
  const steps = segmentsOf(folded(path));
  const wanted = folded(pattern2).replace(/\{.*\}/s, "*").replace(/^[^/]*:|:\*$/g, "*").split("/");
  return wanted.every((step) => {
    const parts = step.trim().split(WILDCARDS);
    if (/^(?:~|\.{0,2}|[a-z])$/.test(step.trim())) return true;
    return steps.some((each) => parts.length === 1 ? each === parts[0] : parts.every((part) => each.includes(part)));
  });
}
function ruleCouldApply(rule, paths) {
  const [, tool = rule, pattern2 = ""] = RULE2.exec(rule) ?? [];
  const namesRead = /^read\b/i.test(tool) || tool.includes("*") && tool.split("*").every((part) => "Read".includes(part));
  const spellings = [pattern2, pattern2.replaceAll("\\", "/")];
  return namesRead && paths.some((path) => spellings.some((each) => couldMatch(each, path)));
}
function matchesRead(matcher = "") {
  if (matcher.split(/[|,\s]+/).includes("Read") || matcher === "*") return true;
  try {
    return new RegExp(matcher).test("Read");
  } catch {
    return true;
  }
}
function readHooks({ hooks }, event = "PreToolUse") {
  return (hooks?.[event] ?? []).flatMap((entry) => matchesRead(entry.matcher) ? entry.hooks ?? [] : []);
}
function obstacleIn(settings, paths) {
  const { ask = [], deny = [] } = settings.permissions ?? {};
  const rule = [ask, deny].flat().find((each) => ruleCouldApply(each, paths));
  if (rule) return `the rule ${rule} could match it`;
  if (readHooks(settings, "PostToolUse").length > 0) return "a PostToolUse hook watches Read";
  return readHooks(settings).every(({ command }) => isOurHook(command)) ? void 0 : "another PreToolUse hook watches Read";
}
var RULE2, WILDCARDS, folded;
var init_permissions = __esm({
  "src/hosts/claude/permissions.ts"() {
    "use strict";
    init_paths();
    init_hook_entry();
    RULE2 = /^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s;
    WILDCARDS = /\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s;
    folded = (text2) => text2.normalize().toLowerCase();
  }
});

// src/hosts/claude/node/settings.ts
import { existsSync as existsSync3, readdirSync as readdirSync3, readFileSync as readFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
function load(paths) {
  return [...new Set(paths)].filter(existsSync3).map((path) => {
    try {
      return { path, settings: JSON.parse(new TextDecoder().decode(readFileSync2(path)).trim() || "{}") ?? {} };
    } catch {
      throw new Error(`${path} cannot be read as JSON`);
    }
  });
}
function settingsFiles(project) {
  const managed = managedFolder();
  const dropIns = join4(managed, "managed-settings.d");
  return load([
    join4(configFolder(), "settings.json"),
    ...inProject(project),
    join4(configFolder(), "remote-settings.json"),
    join4(managed, "managed-settings.json"),
    ...(existsSync3(dropIns) ? readdirSync3(dropIns) : []).filter((name) => name.endsWith(".json")).map((name) => join4(dropIns, name))
  ]);
}
function enabledPlugins(project) {
  return Object.assign({}, ...settingsFiles(project).map(({ settings }) => settings.enabledPlugins));
}
function settingsAbove(project) {
  return load(parentsOf(project).map((folder) => inProject(folder)[1]));
}
function untrustedFiles(project) {
  const repository = [project, ...parentsOf(project)].find((folder) => existsSync3(join4(folder, ".git")));
  const [config] = load([join4(process.env.CLAUDE_CONFIG_DIR || home(), ".claude.json")]);
  if (config?.settings.projects?.[(repository ?? project).replaceAll("\\", "/")]?.hasTrustDialogAccepted) return [];
  const brought = inProject(project).slice(0, repository ? 2 : 1);
  return brought.filter((path) => path !== join4(configFolder(), "settings.json"));
}
var MANAGED, managedFolder, home, configFolder, inProject, parentsOf;
var init_settings2 = __esm({
  "src/hosts/claude/node/settings.ts"() {
    "use strict";
    init_paths();
    MANAGED = {
      darwin: "/Library/Application Support/ClaudeCode",
      win32: "C:\\Program Files\\ClaudeCode"
    };
    managedFolder = () => MANAGED[process.platform] ?? "/etc/claude-code";
    home = () => process.env.HOME || process.env.USERPROFILE || "";
    configFolder = () => process.env.CLAUDE_CONFIG_DIR || join4(home(), ".claude");
    inProject = (folder) => ["settings.json", "settings.local.json"].map((name) => join4(folder, ".claude", name));
    parentsOf = (folder) => foldersAbove(folder).map((above) => above || "/");
  }
});

// src/hosts/claude/node/access.ts
import { existsSync as existsSync4, realpathSync as realpathSync2 } from "node:fs";
import { resolve } from "node:path";
function additionalFolders(files, project) {
  const untrusted = untrustedFiles(project);
  return files.flatMap(
    ({ path, settings }) => untrusted.includes(path) ? [] : settings.permissions?.additionalDirectories ?? []
  ).map((folder) => resolve(project, folder.replace(/^~(?=[\\/]|$)/, home))).filter(existsSync4);
}
function isWithin(folders, given, realPath) {
  const realFolders = folders.map((folder) => realpathSync2.native(folder));
  const holds = (path, among) => among.some((folder) => isInside(path, folder));
  return holds(realPath, realFolders) && holds(given, [...folders, ...realFolders]);
}
function obstacleTo(path, realPath, project) {
  const files = settingsFiles(project);
  const given = resolve(path);
  const isOpen = isWithin([project], given, realPath) || isWithin([project, ...additionalFolders(files, project)], given, realPath);
  if (!isOpen) return "it is outside the project and its additional directories";
  for (const file of [...files, ...settingsAbove(project)]) {
    const obstacle = obstacleIn(file.settings, [path, given, realPath]);
    if (obstacle) return `${obstacle} (${file.path})`;
  }
  return void 0;
}
var init_access = __esm({
  "src/hosts/claude/node/access.ts"() {
    "use strict";
    init_paths();
    init_permissions();
    init_settings2();
  }
});

// src/hosts/claude/node/folders.ts
import { existsSync as existsSync5, readdirSync as readdirSync4, readFileSync as readFileSync3, statSync as statSync4 } from "node:fs";
var nodeFolders;
var init_folders = __esm({
  "src/hosts/claude/node/folders.ts"() {
    "use strict";
    nodeFolders = {
      async list(folder) {
        if (!existsSync5(folder) || !statSync4(folder).isDirectory()) return [];
        return readdirSync4(folder, { withFileTypes: true }).map((entry) => ({
          name: entry.name,
          isFolder: !entry.isFile()
        }));
      },
      text: async (path) => readFileSync3(path, "utf8")
    };
  }
});

// src/hosts/claude/plugins.ts
async function jsonAt(read21, path) {
  try {
    return JSON.parse((await read21(path)).replace(/^\uFEFF/, "")) ?? {};
  } catch {
    return {};
  }
}
async function hooksUnder(read21, root) {
  const { hooks = [] } = await jsonAt(read21, `${root}/.claude-plugin/plugin.json`);
  const sources = ["hooks/hooks.json", hooks].flat();
  return Promise.all(
    sources.map(
      (each) => typeof each === "string" ? jsonAt(read21, `${root}/${each}`) : { hooks: each.hooks ?? each }
    )
  );
}
async function pluginHooks(read21, configFolder2, enabled, folders = []) {
  const names = Object.keys(enabled).filter((name) => enabled[name] && !name.startsWith("context-broker@"));
  const { plugins = {} } = names.length > 0 ? await jsonAt(read21, `${configFolder2}/plugins/installed_plugins.json`) : {};
  const installed = names.flatMap((name) => [plugins[name] ?? []].flat().map(({ installPath }) => [name, installPath]));
  const found = [];
  for (const [name, root] of [...installed, ...folders.map((folder) => [folder, folder])])
    found.push(...(await hooksUnder(read21, root)).map((settings) => ({ name, settings })));
  return found;
}
var init_plugins = __esm({
  "src/hosts/claude/plugins.ts"() {
    "use strict";
  }
});

// src/hosts/claude/hook/obstacles.ts
var obstacles_exports = {};
__export(obstacles_exports, {
  obstacleToAnswer: () => obstacleToAnswer
});
import { join as join5, resolve as resolve2 } from "node:path";
function watchesRead({ frontMatter }) {
  const hooks = valueUnder(frontMatter, "hooks") ?? "";
  const matchers = [...hooks.matchAll(/matcher["']? *: *["']?([^"'\r\n]*)/g)].map(([, matcher]) => matcher.trim());
  const entries = hooks.match(/hooks["']? *:/g)?.length ?? 0;
  return /(?:Pre|Post)ToolUse/.test(hooks) && (matchers.length < Math.max(1, entries) || matchers.some((each) => !/^[\w| ]+$/.test(each) || matchesRead(each)));
}
async function frontMatterHook({ project, agentType }, configFolders) {
  const folders = /* @__PURE__ */ new Set([
    ...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`),
    ...configFolders
  ]);
  for (const folder of folders) {
    const agents = agentType ? await describedUnder(nodeFolders, `${folder}/agents`) : [];
    const own = agents.filter(
      ({ path, frontMatter }) => `${path}${valueUnder(frontMatter, "name")}`.includes(`${agentType}`)
    );
    const found = [...own, ...await skillsUnder(nodeFolders, `${folder}/skills`)].find(watchesRead);
    if (found) return found;
  }
  return void 0;
}
async function obstacleToAnswer(attempt) {
  const { path, realPath, project, hasReceived } = attempt;
  const obstacle = obstacleTo(path, realPath, project);
  if (obstacle) return obstacle;
  const plugin = (await pluginHooks(nodeFolders.text, configFolder(), enabledPlugins(project))).find(
    ({ settings }) => obstacleIn(settings, [])
  );
  if (plugin) return `a hook of the plugin ${plugin.name} watches Read`;
  const configFolders = [configFolder(), join5(managedFolder(), ".claude")];
  const watcher = await frontMatterHook(attempt, configFolders);
  if (watcher) return `a hook in ${watcher.path} watches Read`;
  for (const each of /* @__PURE__ */ new Set([resolve2(path), realPath])) {
    const pending = (await instructionsFor(nodeFolders, each, project, configFolders)).find(
      (file) => !hasReceived(resolve2(file))
    );
    if (pending) return `the first Read of it brings the instructions in ${pending}`;
  }
  return void 0;
}
var init_obstacles = __esm({
  "src/hosts/claude/hook/obstacles.ts"() {
    "use strict";
    init_paths();
    init_frontmatter();
    init_instructions();
    init_access();
    init_folders();
    init_settings2();
    init_permissions();
    init_plugins();
  }
});

// src/guard/unseen.ts
function unseenLines(source, seen) {
  return without({ first: 1, last: source.count }, seen).filter(
    ({ first, last }) => /[^\s()[\]{};,]/.test(source.text.slice(source.starts[first], source.starts[last + 1]))
  );
}
var init_unseen = __esm({
  "src/guard/unseen.ts"() {
    "use strict";
    init_spans();
  }
});

// src/guard/words.ts
function spanText({ first, last }) {
  if (last >= LAST_LINE) return `${first} to the end`;
  return first === last ? `${first}` : `${first}-${last}`;
}
function lossText({ file, hiddenBy, unseen }) {
  const hid = hiddenBy === "trim" ? "were trimmed from this conversation" : "its skeleton hid";
  const start = `replacing ${printable(file.path)} would lose the`;
  if (!unseen) return `${start} lines that ${hid}, and that you have not read since`;
  const amount = unseen.some(({ last }) => last >= LAST_LINE) ? "lines" : counted(lineCount(unseen), "line");
  const more = unseen.length > LISTED_SPANS ? `, and ${counted(unseen.length - LISTED_SPANS, "more range")}` : "";
  const listed = unseen.slice(0, LISTED_SPANS).map(spanText).join(", ");
  return `${start} ${amount} that ${hid} ${hiddenBy === "trim" ? "or" : "and"} that you have not read: ${listed}${more}`;
}
function overwriteText(call, overwrites, profile) {
  const largest = Math.max(...overwrites.map(({ file }) => file.size));
  return `This ${call} was held, once: ${overwrites.map(lossText).join("; and ")}. Use ${profile.tools.edit} on lines that you have read, or read the rest first. ${profile.howToReadAll(largest)} If you do mean to replace it all, repeat the ${call}.`;
}
function changedFileText(path, { tools }) {
  return `This ${tools.write} was held: ${printable(path)} has been modified since you read it, perhaps by the user or a linter. Read it again before you write it.`;
}
function markerText(path, marker, { tools }) {
  return `This change was held: it would put the marker "${printable(marker)}" into ${printable(path)}. A marker stands for text that you were not shown, which would be lost. Read that text, then use ${tools.edit} with the real text.`;
}
var LISTED_SPANS;
var init_words3 = __esm({
  "src/guard/words.ts"() {
    "use strict";
    init_format();
    init_spans();
    LISTED_SPANS = 12;
  }
});

// src/guard/guard.ts
var guard_exports = {};
__export(guard_exports, {
  guardChanges: () => guardChanges,
  guardCommand: () => guardCommand,
  isGuarded: () => isGuarded
});
async function servedMarkers(context, file) {
  const paths = /* @__PURE__ */ new Set([file.realPath, ...await hiddenFiles(context, "any agent")]);
  const events = (await Promise.all([...paths].map((path) => logOf(context, path)))).flat();
  return new Set(events.flatMap((event) => event.act === "skeleton" ? event.served.markers : []));
}
async function strayMarker(context, file, text2) {
  const stub = text2.includes(STUB_OPENING) ? STUB.exec(text2)?.[0] : void 0;
  const gaps = [...new Set(text2.match(MARKERS))];
  if (!stub && gaps.length === 0) return void 0;
  const [served, conversation, source] = await Promise.all([
    servedMarkers(context, file),
    context.conversation().catch(() => void 0),
    sourceOf(file)
  ]);
  const inherited = conversation?.resultsWith(SKELETON_OPENING).flatMap((result) => result.match(MARKERS) ?? []) ?? [];
  const known = /* @__PURE__ */ new Set([...served, ...inherited]);
  const own = /* @__PURE__ */ new Set([...source?.text.match(MARKERS) ?? [], ...stub && source?.text.includes(stub) ? [stub] : []]);
  return [...gaps.filter((gap) => known.has(gap)), ...stub ? [stub] : []].find((marker) => !own.has(marker));
}
function isGuarded(change) {
  const text2 = newTextOf(change);
  return "overwrites" in change && change.overwrites || text2.includes("\u22EF") || text2.includes(STUB_OPENING);
}
async function judge(context, change, isCommand) {
  const file = await openFile(context, change.path);
  if (await exemption(file, context)) return void 0;
  const marker = await strayMarker(context, file, newTextOf(change));
  if (marker) return { reason: markerText(file.path, marker, context.profile) };
  if ("edits" in change || !change.overwrites || file.kind === "missing") return void 0;
  if (isCommand && suffixOf(file.path) === LOG) return void 0;
  const memory = await memoryFrom(context, await guardedEvents(context, file.realPath));
  if (!isBlind(memory)) return void 0;
  if (!isCommand && memory.hiddenBy === "skeleton" && hasChanged(memory, stampOf(file)))
    return { reason: changedFileText(file.path, context.profile) };
  if (memory.wasWarned) return void 0;
  const [source, seen] = [await sourceOf(file), seenSpans(memory, stampOf(file))];
  const unseen = source ? unseenLines(source, seen) : without(EVERY_LINE, seen);
  return unseen.length > 0 ? { file, hiddenBy: memory.hiddenBy, unseen: seen.length > 0 ? unseen : void 0 } : void 0;
}
async function guard(context, changes, isCommand) {
  const judged = changes.filter(isGuarded).map((change) => judge(context, change, isCommand).catch(() => void 0));
  const verdicts = (await Promise.all(judged)).filter((verdict) => verdict !== void 0);
  const refusal = verdicts.find((verdict) => "reason" in verdict);
  if (refusal || verdicts.length === 0) return refusal;
  const overwrites = verdicts.filter((verdict) => "file" in verdict);
  const reason = overwriteText(isCommand ? "command" : context.profile.tools.write, overwrites, context.profile);
  const stored = await Promise.all(overwrites.map(({ file }) => remember(context, file.realPath, { act: "held" })));
  if (stored.includes(false) && (await context.conversation()).resultsWith(reason).length > 0) return void 0;
  return { reason };
}
function guardChanges(context, changes) {
  return guard(context, changes, false);
}
async function guardCommand(context, line, overwrites) {
  if (!context.settings.shellReads) return void 0;
  const text2 = isGuarded({ path: "", text: line, overwrites: false }) ? line : "";
  return guard(
    context,
    overwrites.map((path) => ({ path, text: text2, overwrites: true })),
    true
  );
}
var newTextOf;
var init_guard = __esm({
  "src/guard/guard.ts"() {
    "use strict";
    init_memory();
    init_notes();
    init_store();
    init_conversation();
    init_eligibility();
    init_files();
    init_of_file();
    init_render();
    init_paths();
    init_spans();
    init_unseen();
    init_words3();
    newTextOf = (change) => "edits" in change ? change.edits.map(({ text: text2 }) => text2).join("\n") : change.text;
  }
});

// src/memory/changes.ts
var changes_exports = {};
__export(changes_exports, {
  noteChanges: () => noteChanges
});
function replacementsIn(text2, edits, outcome) {
  const lines = text2.replaceAll("\r\n", "\n");
  const replacements = edits.map((edit) => {
    const wanted = outcome === "forecast" ? edit.replaced : edit.text;
    const at = lines.indexOf(wanted);
    if (outcome === "amended" || at < 0 || lines.includes(wanted, at + 1)) return void 0;
    const first = feedsIn(lines.slice(0, at)) + 1;
    return { first, last: first + feedsIn(edit.replaced), shift: feedsIn(edit.text) - feedsIn(edit.replaced) };
  });
  return replacements.sort((a, b) => (a?.first ?? 0) - (b?.first ?? 0));
}
async function noteEdits(context, file, edits, outcome) {
  const events = await eventsOf(context, file.realPath);
  const isForecast = outcome === "forecast";
  if (events.length === 0 || isForecast && hasChanged(recallAll(events), stampOf(file))) return;
  const stamp = isForecast ? void 0 : stampOf(file);
  for (const replacement of replacementsIn((await sourceOf(file))?.text ?? "", edits, outcome))
    await remember(context, file.realPath, { act: "edited", replacement, stamp });
}
async function noteChanges(context, changes, outcome) {
  for (const change of changes) {
    const file = await openFile(context, change.path);
    if (await exemption(file, context)) continue;
    const stamp = outcome === "made" ? stampOf(file) : void 0;
    if ("edits" in change) await noteEdits(context, file, change.edits, outcome);
    else await remember(context, file.realPath, { act: outcome === "amended" ? "replaced" : "written", stamp });
  }
}
var feedsIn;
var init_changes = __esm({
  "src/memory/changes.ts"() {
    "use strict";
    init_eligibility();
    init_files();
    init_memory();
    init_store();
    feedsIn = (text2) => text2.split("\n").length - 1;
  }
});

// src/hosts/claude/hook/hook.ts
init_cost();
init_store();
import { readFileSync as readFileSync4, statSync as statSync5, writeFileSync } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/node/context.ts
init_conversation();
init_files();
init_places();
init_settings();
init_files2();

// src/node/store.ts
init_places();
init_chars();
init_json_lines();
import {
  closeSync as closeSync2,
  existsSync as existsSync2,
  fstatSync,
  mkdirSync,
  openSync as openSync2,
  readdirSync as readdirSync2,
  readFileSync,
  readSync as readSync2,
  statSync as statSync2,
  unlinkSync,
  writeSync
} from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
function appendLines(path, rows) {
  mkdirSync(dirname2(path), { recursive: true, mode: 448 });
  const file = openSync2(path, "a+", 384);
  try {
    const { size } = fstatSync(file);
    const last = new Uint8Array([FEED]);
    if (size > 0) readSync2(file, last, 0, 1, size - 1);
    writeSync(file, `${last[0] === FEED ? "" : "\n"}${asJsonLines(rows)}`);
  } finally {
    closeSync2(file);
  }
}
function logsIn(folder) {
  return {
    read: async (name) => existsSync2(join2(folder, name)) ? parseJsonLines(readFileSync(join2(folder, name), "utf8")) : [],
    append: async (name, rows) => appendLines(join2(folder, name), rows),
    names: async () => existsSync2(folder) ? readdirSync2(folder) : []
  };
}
function pruneSome(folder) {
  try {
    for (const name of expiryCandidates(readdirSync2(folder))) {
      const modified = statSync2(join2(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (modified < Date.now() - STATE_LIFETIME) unlinkSync(join2(folder, name));
    }
  } catch {
  }
}

// src/node/context.ts
var randomId = () => Math.random().toString(36).slice(2);
var NOWHERE = {
  folder: async () => void 0,
  write: () => Promise.reject(new Error("this host has no folder for saved texts"))
};
function nodeContext(facts) {
  const places = placesIn(process.env);
  return {
    saved: NOWHERE,
    ...facts,
    situation: once(facts.situation),
    conversation: once(facts.conversation),
    settings: readSettings(process.env).settings,
    now: Date.now(),
    writer: randomId(),
    files: { ...nodeFiles, stat: statOrMissing },
    logs: logsIn(places.state),
    addToLedger: async (row) => appendLines(places.ledger, [row])
  };
}

// src/hosts/claude/hook/hook.ts
init_files();
init_places();

// src/shrink/shrink.ts
init_conversation();
init_files();
init_spans();

// src/shrink/record.ts
init_cost();
init_prices();
init_tokens();
init_memory();
init_notes();
init_store();

// src/session/context.ts
async function book(context, path, booking) {
  const { call, profile, project, now } = context;
  const where = { host: profile.id, session: call.session, agent: call.agent, path, project };
  await context.addToLedger({ v: 2, at: now, ...booking, ...where }).catch(() => {
  });
}

// src/shrink/record.ts
init_eligibility();
init_files();
init_split();
var SAME_TURN_MS = 1500;
function turnsSince(before, now) {
  if (!before) return 1;
  return Number(now.contextTokens ? now.contextTokens !== before.contextTokens : now.at - before.at >= SAME_TURN_MS);
}
async function recordAnswer(answer, context) {
  const { file, spans, tokens, baseline, refused, markers, sample: sample2, isFold } = answer;
  const [{ realPath }, at] = [file, context.now];
  const served = { at, baseline, refused, markers, sample: sample2, isFold };
  const isStored = await remember(context, realPath, { act: "skeleton", served, spans, stamp: stampOf(file) });
  if (!isStored) return isFold === true;
  if (!isFold && await passesUnscanned(file, context)) return false;
  if (!await isFirstWriter(context, realPath)) return true;
  const counted2 = refused ? [] : [{ act: "read", isWhole: false }];
  if (!isFold) await addNotes(context, [{ act: "hidden", path: realPath }, ...counted2]);
  const [cause, prices] = [isFold ? "fold" : "skeleton", pricesAt(await context.situation())];
  await book(context, realPath, { kind: cause, cause, tokens, baseline, servedAt: at, refused, prices });
  return true;
}
async function recordLines({ file, spans, isWhole, isSearch, caps }, context) {
  if (await exemption(file, context)) return;
  const events = await eventsOf(context, file.realPath);
  if (events.length === 0 && !context.profile.canTrim && await isShort(file, context)) return;
  const memory = recallAll(events);
  const { served, outcome } = memory;
  const usage = served && await context.situation();
  const moment = usage && { at: context.now, contextTokens: usage.contextTokens };
  const counted2 = isSearch && hasChanged(memory, stampOf(file)) ? [] : spans;
  await remember(context, file.realPath, { act: "read", spans: counted2, isWhole, moment, stamp: stampOf(file) });
  if (!served || !usage || !moment || !await isFirstWriter(context, file.realPath)) return;
  const source = served.refused ? void 0 : await sourceOf(file);
  const tokens = source ? spans.reduce((sum, span) => sum + readTokens(source, caps, span), 0) : 0;
  if (isWhole && outcome !== "whole" && !served.isFold && !served.refused)
    await addNotes(context, [{ act: "read", isWhole }]);
  await book(context, file.realPath, {
    kind: isWhole ? "whole" : "range",
    cause: served.isFold ? "fold" : "skeleton",
    tokens: isWhole ? Math.max(tokens, served.baseline) : tokens,
    baseline: 0,
    after: outcome,
    servedAt: served.at,
    refused: served.refused,
    turns: turnsSince(memory.lastFollowUp, moment),
    prices: pricesAt(usage)
  });
}
async function recordPrints(files, context) {
  const notes = files.map(({ realPath: path }) => ({ act: "printed", path, call: context.call.id }));
  if (context.profile.canTrim) await addNotes(context, notes);
}
async function recordFetch(path, text2, context) {
  const [usage, earlier] = await Promise.all([context.situation(), notesOf(context, "fetched")]);
  const turn = { at: context.now, contextTokens: usage.contextTokens };
  await addNotes(context, [{ act: "fetched", turn }]);
  const cost = { tokens: estimateTokens(text2), turns: turnsSince(earlier.at(-1)?.turn, turn), prices: pricesAt(usage) };
  await book(context, path, {
    kind: "range",
    cause: "trim",
    baseline: 0,
    servedAt: context.now,
    refused: false,
    ...cost
  });
}

// src/shrink/shrink.ts
init_split();
function openRead(result, context) {
  const { file, range = EVERY_LINE, shown } = result;
  const spans = shown.spans.map(
    (span) => span.last >= (shown.lines ?? LAST_LINE) ? { ...span, last: LAST_LINE } : span
  );
  const isWhole = spans.length > 0 && (covers([range], EVERY_LINE) || covers(spans, EVERY_LINE));
  return {
    async *splits() {
      yield await splitRead(result, context);
    },
    maxChars: Infinity,
    sentLines: async () => [{ file, spans, isWhole, caps: capsOf(result, context) }],
    async fetched() {
      const source = SAVED_TEXT_NAME.test(file.path) && spans.length > 0 && await sourceOf(file);
      if (!source) return void 0;
      const [{ first, last }] = spans;
      return {
        path: file.path,
        text: source.text.slice(source.starts[first], source.starts[Math.min(last, source.count) + 1])
      };
    }
  };
}
async function openShell(result, context) {
  const { printedFiles: printedFiles2, spansPrinted: spansPrinted2, splitOutput: splitOutput2, savedOutput: savedOutput2 } = await Promise.resolve().then(() => (init_output(), output_exports));
  const { intent, failed, savedAt, maxChars } = result;
  const printed = await printedFiles2(intent, context);
  return {
    async *splits() {
      const whole = await savedOutput2(result, context);
      if (savedAt === void 0) yield await splitOutput2(result.text, false, printed, context);
      if (!whole) return;
      const { saved, text: text2 = "" } = whole;
      yield await splitOutput2(text2, true, printed, context);
      const cut = { saved, hostText: result.text, failed };
      if (intent.isRun && context.settings.shellRuns) yield [{ kind: "text", text: text2, cut }];
    },
    maxChars,
    isCommand: true,
    async sentLines(text2 = result.text) {
      const lines = printed.size > 0 ? text2.split("\n").map((line) => line.trimEnd()) : [];
      const sent = [];
      for (const [file, extent] of printed) {
        const spans = await spansPrinted2(file, text2, lines);
        const isWhole = covers(spans, EVERY_LINE);
        if (spans.length > 0)
          sent.push({ file, spans, isWhole, isSearch: extent === "hits", caps: capsOf(result, context) });
      }
      return sent;
    },
    async fetched() {
      const path = intent.prints.find((print) => SAVED_TEXT_NAME.test(print.path))?.path;
      return path ? { path, text: result.text } : void 0;
    }
  };
}
var open = async (result, context) => result.tool === "read" ? openRead(result, context) : openShell(result, context);
async function shrunkFrom(parts, maxChars, context) {
  if (parts.every((part) => part.kind === "text" && !part.cut)) return void 0;
  const { answerTo: answerTo2, join: join6 } = await Promise.resolve().then(() => (init_answers(), answers_exports));
  const answers = [];
  for (const part of parts) answers.push(await answerTo2(part, context));
  if (join6(parts, answers).length > maxChars) return void 0;
  for (const [i, answer] of answers.entries())
    if (answer && !await recordAnswer(answer, context)) answers[i] = void 0;
  const [text2, kept] = [join6(parts, answers), answers.filter((answer) => answer !== void 0)];
  return kept.length > 0 && text2.length <= maxChars ? { text: text2, answers: kept } : void 0;
}
async function record(opened, context, ours) {
  const answered = ours?.answers.map(({ file }) => file) ?? [];
  const unchanged = (await opened.sentLines(ours?.text)).filter(({ file }) => !answered.includes(file));
  for (const sent of unchanged) await recordLines(sent, context);
  if (opened.isCommand)
    await recordPrints([...answered, ...unchanged.flatMap(({ file, isSearch }) => isSearch ? [] : file)], context);
  const fetched = await opened.fetched();
  if (fetched) await recordFetch(fetched.path, fetched.text, context);
}
async function shrink(result, context) {
  if (context.settings.disabled) return void 0;
  const opened = await open(result, context);
  let ours;
  for await (const parts of opened.splits()) {
    ours = await shrunkFrom(parts, opened.maxChars, context);
    if (ours) break;
  }
  await record(opened, context, ours);
  return ours && { text: ours.text, notes: ours.answers.map(({ note }) => note) };
}

// src/hosts/claude/hook/hook.ts
init_paths();

// src/hosts/claude/forecast.ts
init_cost();
init_files();
init_spans();
var FIRST_PAGE = 0.6;
async function forecast(file, caps, range = EVERY_LINE) {
  if (range.last === LAST_LINE && file.size > caps.refusesBytes) return { spans: [] };
  const source = await sourceOf(file);
  if (!source) return { spans: [range] };
  const lines = source.count;
  const fits = file.size + 2 * lines < caps.tokens || readTokens(source, caps, range) < caps.tokens;
  if (fits) return { spans: [range], lines };
  if (range.first > 1 || range.last < LAST_LINE) return { spans: [], lines };
  return {
    spans: [{ first: 1, last: Math.ceil(lines * caps.tokens * FIRST_PAGE / readTokens(source, NO_CAPS)) }],
    lines
  };
}

// src/hosts/claude/profile.ts
init_files();
init_paths();
var READ_TOKENS = 25e3;
var READ_REFUSES_BYTES = 256 * 1024;
var RICH = /^(?:png|jpe?g|gif|webp|pdf|ipynb)$/;
var INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|skill)\.md$/i;
function isInstructions(path) {
  const isMarkdown = /^(?:md|mdx|markdown)$/.test(suffixOf(path));
  return isMarkdown && (INSTRUCTIONS.test(baseName(path)) || segmentsOf(path.toLowerCase()).includes(".claude"));
}
function howToReadAll(bytes) {
  return bytes > READ_REFUSES_BYTES ? "Read refuses this file whole, so always give a limit, such as offset: 1, limit: 500." : "If you then need every line, a further Read with offset: 1 gets the file in full, or its first page if it is past Read's cap.";
}
function claudeProfile(environment) {
  const cap = Number.parseInt(environment.CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS ?? "", 10);
  const tokens = cap > 0 ? cap : READ_TOKENS;
  return {
    id: "claude-code",
    readCaps: { tokens, lines: Infinity, bytes: Infinity, refusesBytes: READ_REFUSES_BYTES, numbersLines: true },
    scanBytes: MAX_FILE_BYTES,
    canTrim: false,
    showsItself: (path) => RICH.test(suffixOf(path)),
    isInstructions,
    tools: { read: "Read", write: "Write", edit: "Edit" },
    // Some models' Edit fails on a file of which they have had only a skeleton.
    howToReadRanges: "Read the ranges you need, or mean to edit, with offset and limit; several fit in one turn.",
    howToReadAll
  };
}

// src/hosts/claude/requests.ts
init_spans();
function readRequest(input) {
  const isPlain = Object.keys(input).every((key) => key === "file_path" || input[key] === void 0);
  const first = Math.max(1, Math.floor(Number(input.offset)) || 1);
  const last = Math.min(LAST_LINE, first - 1 + (Math.floor(Number(input.limit)) || LAST_LINE));
  return { range: isPlain ? void 0 : { first, last }, isUncapped: input.allow_large === true };
}
function changeOf(tool, path, input) {
  if (tool !== "Edit") return { path, text: String(input.content ?? ""), overwrites: true };
  return { path, edits: [{ text: String(input.new_string ?? ""), replaced: String(input.old_string ?? "") }] };
}

// src/hosts/claude/hook/hook.ts
function transcriptOf({ transcript_path: main = "", agent_id: agent }) {
  return agent ? `${main.replace(/\.jsonl$/, "")}/subagents/agent-${agent}.jsonl` : main;
}
async function conversationFor(input, context, path) {
  const { conversationIn: conversationIn2, waitForCall: waitForCall2 } = await Promise.resolve().then(() => (init_transcript(), transcript_exports));
  const { transcript_path: main = "", agent_type: type } = input;
  const { id, agent } = context.call;
  const own = transcriptOf(input);
  const events = (await logOf(context, (await context.files.stat(path)).realPath)).filter(
    (event) => event.agent === agent
  );
  const mayDependOnTurn = input.tool_name === "Write" && events.some(({ act }) => act === "skeleton");
  if (mayDependOnTurn) await waitForCall2(own, id);
  const bookmarks = new Map(events.map(({ call, bookmark = Infinity }) => [call, bookmark]));
  return conversationIn2([...type === "fork" ? [main] : [], own], id, bookmarks);
}
function contextFor(input, path) {
  const { cwd = ".", model } = input;
  const bookmark = statSync5(transcriptOf(input), { throwIfNoEntry: false })?.size ?? 0;
  const context = nodeContext({
    call: { bookmark, id: input.tool_use_id ?? randomId(), session: input.session_id, agent: input.agent_id ?? "" },
    profile: claudeProfile(process.env),
    project: resolve3(process.env.CLAUDE_PROJECT_DIR || cwd),
    situation: async () => ({ model: typeof model === "string" ? model : void 0 }),
    conversation: () => conversationFor(input, context, path)
  });
  return context;
}
async function mayAnswer({ path, realPath }, input, { project }) {
  const [{ obstacleToAnswer: obstacleToAnswer2 }, { attachmentsIn: attachmentsIn2 }] = await Promise.all([
    Promise.resolve().then(() => (init_obstacles(), obstacles_exports)),
    Promise.resolve().then(() => (init_transcript(), transcript_exports))
  ]);
  const wasAttached = attachmentsIn2(transcriptOf(input));
  const hasReceived = (instructions) => wasAttached(instructions, "instructions");
  const attempt = { path, realPath, project, agentType: input.agent_type, hasReceived };
  return !wasAttached(path, "mention") && await obstacleToAnswer2(attempt) === void 0;
}
async function onRead(input, context, path) {
  const file = await openFile(context, path);
  if (file.kind !== "file") return void 0;
  const request = readRequest(input.tool_input);
  const shown = await forecast(file, request.isUncapped ? NO_CAPS : context.profile.readCaps, request.range);
  const mayUseDisk = () => mayAnswer(file, input, context);
  return (await shrink({ tool: "read", file, ...request, shown, mayUseDisk }, context))?.text;
}
async function onChange(input, context, path) {
  const [{ guardChanges: guardChanges2 }, { noteChanges: noteChanges2 }] = await Promise.all([
    Promise.resolve().then(() => (init_guard(), guard_exports)),
    Promise.resolve().then(() => (init_changes(), changes_exports))
  ]);
  const changes = [changeOf(input.tool_name, path, input.tool_input)];
  const hold = await guardChanges2(context, changes);
  if (!hold) await noteChanges2(context, changes, "forecast");
  return hold?.reason;
}
var HANDLERS = /* @__PURE__ */ new Map([
  ["Read", onRead],
  ["Write", onChange],
  ["Edit", onChange]
]);
async function run() {
  try {
    const input = JSON.parse(new TextDecoder().decode(readFileSync4(0)));
    const named = input.tool_input.file_path;
    if (process.env.CB_IN_PROCESS || typeof named !== "string") return 0;
    const path = resolve3(input.cwd ?? ".", expandTilde(named, homeIn(process.env)));
    const reason = await HANDLERS.get(input.tool_name)?.(input, contextFor(input, path), path);
    if (reason === void 0) return 0;
    const output = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
    writeFileSync(1, `${JSON.stringify({ hookSpecificOutput: output })}
`);
    pruneSome(placesIn(process.env).state);
  } catch {
  }
  return 0;
}

// src/hook/main.ts
await run();
