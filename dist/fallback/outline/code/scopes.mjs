// src/outline/code/scopes.ts
import { inside } from "../outline.mjs";
var BODY_KINDS = { type: "type", record: "list", namespace: "top", suite: "local" };
var BODY_WANTS = { type: "members", list: "entries", top: "members", local: "landmarks" };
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
function scopeWithin(contents, outer, parent, isLong) {
  const { kind, depth, inLongBody } = outer;
  const place = { parent, depth: contents === "data" ? depth + 1 : depth, inLongBody };
  switch (contents) {
    case "block":
      return scopeOf(kind === "top" || kind === "type" ? kind : "local", "landmarks", place);
    case "module":
      return scopeOf("top", isLong ? "members" : "landmarks", place);
    case "closure":
      return isLong ? longBodyScope(parent, outer) : void 0;
    case "data":
      return scopeOf("data", isLong ? "rows" : "landmarks", place);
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
export {
  containerScope,
  kindOf,
  longBodyScope,
  scopeOf,
  scopeWithin
};
