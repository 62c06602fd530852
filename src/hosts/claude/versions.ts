// Releases of Claude Code.

/** The first whose modules can answer a Read. */
export const MODULE_SINCE = '2.1.345';

export function isAtLeast(version: string, least: string): boolean {
  const [have, need] = [version, least].map((text) => /(\d+)\.(\d+)\.(\d+)/.exec(text)?.slice(1).map(Number) ?? []);
  const differs = need.findIndex((part, i) => part !== have[i]);
  return differs < 0 || have[differs] > need[differs];
}
