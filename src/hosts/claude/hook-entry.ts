// How to know our own PreToolUse command among a user's hooks: the plugin's, with any path filled in, or `cb hook`.

const BARE = /^(?:node +)?(?:(?:"[^"`]*|'[^']*|[^\s"'`;|&]*)[\\/])?cb(?:\.mjs)?["']? +hook$/;

/** The entry in hooks/hooks.json and the README is this, around the folder's quoted path. A test holds them to it. */
const GUARD = '[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=';
// A bundle that works reads all of its input. Whatever a missing or broken one leaves goes to the fallback.
const REST =
  '; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | node "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0';

export function hookCommand(quotedRoot: string): string {
  return GUARD + quotedRoot + REST;
}

/** The folder of a manual install, as the command spells it. */
export function rootOf(command: string): string | undefined {
  const root = command.startsWith(GUARD) && command.endsWith(REST) ? command.slice(GUARD.length, -REST.length) : '';
  return /^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(root) ? root.replace(/^["']|["']$/g, '') : undefined;
}

export function isOurHook(command = ''): boolean {
  return rootOf(command) !== undefined || BARE.test(command.trim());
}
