// Prints a path once, as a heading, where consecutive hits repeat it. No character of a hit is lost, and a blank line
// ends the group, as in ripgrep's own output.

export const HIT_WITH_PATH = /^((?:[A-Za-z]:)?[^\s:]{1,400}\.\w{1,12}):\d{1,9}:/m;
/** A group that would save fewer characters than this stays as it is. */
const LEAST_SAVING = 40;

/** Where the lines of `path` that start at `start` end. `--` parts two stretches of context. */
function endOfGroup(lines: readonly string[], start: number, path: string): number {
  const isOwn = (line = ''): boolean => line.startsWith(path) && /^(?::\d+:|-\d+-)/.test(line.slice(path.length));
  let end = start;
  while (isOwn(lines[end]) || (lines[end] === '--' && isOwn(lines[end + 1]))) end++;
  return end;
}

/** The path of a hit, or of a line of context that leads up to one. */
function pathAt(lines: readonly string[], at: number, nextHit: number): string | undefined {
  const path = HIT_WITH_PATH.exec(lines[nextHit] ?? '')?.[1];
  return path !== undefined && lines[at].startsWith(path) ? path : undefined;
}

export function withHeadings(output: string): string {
  const lines = output.split('\n');
  const result: string[] = [];
  for (let at = 0, nextHit = 0; at < lines.length; ) {
    while (nextHit < lines.length && (nextHit < at || !HIT_WITH_PATH.test(lines[nextHit]))) nextHit++;
    const path = pathAt(lines, at, nextHit) ?? '';
    const group = lines.slice(at, path ? Math.max(at + 1, endOfGroup(lines, at, path)) : at + 1);
    at += group.length;
    if (group.length < 3 || (group.length - 1) * path.length < LEAST_SAVING) result.push(...group);
    else
      result.push(
        path,
        ...group.map((line) => (line === '--' ? line : line.slice(path.length + 1))),
        ...(at < lines.length ? [''] : []),
      );
  }
  return result.join('\n');
}
