// src/hosts/claude/node/access.ts
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isInside } from "../../../text/paths.mjs";
import { obstacleIn } from "../permissions.mjs";
import { home, settingsAbove, settingsFiles, untrustedFiles } from "./settings.mjs";
function additionalFolders(files, project) {
  const untrusted = untrustedFiles(project);
  return files.flatMap(
    ({ path, settings }) => untrusted.includes(path) ? [] : settings.permissions?.additionalDirectories ?? []
  ).map((folder) => resolve(project, folder.replace(/^~(?=[\\/]|$)/, home))).filter(existsSync);
}
function isWithin(folders, given, realPath) {
  const realFolders = folders.map((folder) => realpathSync.native(folder));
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
export {
  obstacleTo
};
