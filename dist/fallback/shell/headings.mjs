// src/shell/headings.ts
var HIT_WITH_PATH = /^((?:[A-Za-z]:)?[^\s:]{1,400}\.\w{1,12}):\d{1,9}:/m;
var LEAST_SAVING = 40;
function endOfGroup(lines, start, path) {
  const isOwn = (line = "") => line.startsWith(path) && /^(?::\d+:|-\d+-)/.test(line.slice(path.length));
  let end = start;
  while (isOwn(lines[end]) || lines[end] === "--" && isOwn(lines[end + 1])) end++;
  return end;
}
function pathAt(lines, at, nextHit) {
  const path = HIT_WITH_PATH.exec(lines[nextHit] ?? "")?.[1];
  return path !== void 0 && lines[at].startsWith(path) ? path : void 0;
}
function withHeadings(output) {
  const lines = output.split("\n");
  const result = [];
  for (let at = 0, nextHit = 0; at < lines.length; ) {
    while (nextHit < lines.length && (nextHit < at || !HIT_WITH_PATH.test(lines[nextHit]))) nextHit++;
    const path = pathAt(lines, at, nextHit) ?? "";
    const group = lines.slice(at, path ? Math.max(at + 1, endOfGroup(lines, at, path)) : at + 1);
    at += group.length;
    if (group.length < 3 || (group.length - 1) * path.length < LEAST_SAVING) result.push(...group);
    else
      result.push(
        path,
        ...group.map((line) => line === "--" ? line : line.slice(path.length + 1)),
        ...at < lines.length ? [""] : []
      );
  }
  return result.join("\n");
}
export {
  HIT_WITH_PATH,
  withHeadings
};
