// src/node/host-settings.ts
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { obstacleIn } from "../broker/permissions.mjs";
import { isInside } from "../text/paths.mjs";
var MANAGED = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode"
};
var home = () => process.env.HOME || process.env.USERPROFILE || "";
var configFolder = () => process.env.CLAUDE_CONFIG_DIR || join(home(), ".claude");
var inProject = (folder) => ["settings.json", "settings.local.json"].map((name) => join(folder, ".claude", name));
function load(paths) {
  return [...new Set(paths)].filter(existsSync).map((path) => {
    try {
      return { path, settings: JSON.parse(new TextDecoder().decode(readFileSync(path)).trim() || "{}") ?? {} };
    } catch {
      throw new Error(`${path} cannot be read as JSON`);
    }
  });
}
function settingsFiles(project) {
  const managed = MANAGED[process.platform] ?? "/etc/claude-code";
  const dropIns = join(managed, "managed-settings.d");
  return load([
    join(configFolder(), "settings.json"),
    ...inProject(project),
    join(configFolder(), "remote-settings.json"),
    join(managed, "managed-settings.json"),
    ...(existsSync(dropIns) ? readdirSync(dropIns) : []).filter((name) => name.endsWith(".json")).map((name) => join(dropIns, name))
  ]);
}
function settingsAbove(project) {
  const paths = [];
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder))
    paths.push(inProject(dirname(folder))[1]);
  return load(paths);
}
function obstacleTo(path, realPath, project) {
  const files = settingsFiles(project);
  const added = files.flatMap(({ settings }) => settings.permissions?.additionalDirectories ?? []);
  const folders = [project, ...added.map((folder) => resolve(project, folder.replace(/^~(?=[\\/]|$)/, home)))].filter(
    existsSync
  );
  const realFolders = folders.map((folder) => realpathSync.native(folder));
  const given = resolve(path);
  const isOpen = realFolders.some((folder) => isInside(realPath, folder)) && [...folders, ...realFolders].some((folder) => isInside(given, folder));
  if (!isOpen) return "it is outside the project and its additional directories";
  for (const file of [...files, ...settingsAbove(project)]) {
    const obstacle = obstacleIn(file.settings, [path, given, realPath]);
    if (obstacle) return `${obstacle} (${file.path})`;
  }
  return void 0;
}
export {
  configFolder,
  obstacleTo,
  settingsFiles
};
