// src/hosts/claude/hook-entry.ts
var BARE = /^(?:node +)?(?:(?:"[^"`]*|'[^']*|[^\s"'`;|&]*)[\\/])?cb(?:\.mjs)?["']? +hook$/;
var GUARD = '[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=';
var REST = '; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | node "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0';
function hookCommand(quotedRoot) {
  return GUARD + quotedRoot + REST;
}
function rootOf(command) {
  const root = command.startsWith(GUARD) && command.endsWith(REST) ? command.slice(GUARD.length, -REST.length) : "";
  return /^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(root) ? root.replace(/^["']|["']$/g, "") : void 0;
}
function isOurHook(command = "") {
  return rootOf(command) !== void 0 || BARE.test(command.trim());
}
export {
  hookCommand,
  isOurHook,
  rootOf
};
