// src/outline/languages/javascript.ts
import { matchesAt } from "../../text/chars.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { text } from "../scan/literals.mjs";
import { expectsValue, script } from "./ecmascript.mjs";
import { elementEnd } from "./jsx.mjs";
var TAG_START = /<[A-Za-z_$>]/y;
var ELEMENT = text(
  "<",
  (cursor, at) => matchesAt(TAG_START, cursor.text, at) && expectsValue(cursor, at) ? elementEnd(cursor, at) : NO_MATCH
);
var outline = script(ELEMENT);
export {
  outline
};
