// src/hosts/claude/node/settings.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove } from "../../../text/paths.mjs";
var MANAGED = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode"
};
var managedFolder = () => MANAGED[process.platform] ?? "/etc/claude-code";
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
  const managed = managedFolder();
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
  return load(parentsOf(project).map((folder) => inProject(folder)[1]));
}
var parentsOf = (folder) => foldersAbove(folder).map((above) => above || "/");
function untrustedFiles(project) {
  const repository = [project, ...parentsOf(project)].find((folder) => existsSync(join(folder, ".git")));
  const [config] = load([join(process.env.CLAUDE_CONFIG_DIR || home(), ".claude.json")]);
  if (config?.settings.projects?.[(repository ?? project).replaceAll("\\", "/")]?.hasTrustDialogAccepted) return [];
  const brought = inProject(project).slice(0, repository ? 2 : 1);
  return brought.filter((path) => path !== join(configFolder(), "settings.json"));
}
export {
  configFolder,
  home,
  managedFolder,
  settingsAbove,
  settingsFiles,
  untrustedFiles
};
