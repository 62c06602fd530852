// src/hosts/claude/hook/obstacles.ts
import { join, resolve } from "node:path";
import { foldersAbove } from "../../../text/paths.mjs";
import { describedUnder, skillsUnder, valueUnder } from "../frontmatter.mjs";
import { instructionsFor } from "../instructions.mjs";
import { obstacleTo } from "../node/access.mjs";
import { nodeFolders } from "../node/folders.mjs";
import { configFolder, managedFolder } from "../node/settings.mjs";
import { matchesRead } from "../permissions.mjs";
function watchesRead({ frontMatter }) {
  const hooks = valueUnder(frontMatter, "hooks") ?? "";
  const matchers = [...hooks.matchAll(/matcher["']? *: *["']?([^"'\r\n]*)/g)].map(([, matcher]) => matcher.trim());
  const entries = hooks.match(/hooks["']? *:/g)?.length ?? 0;
  return hooks.includes("PreToolUse") && (matchers.length < Math.max(1, entries) || matchers.some((each) => !/^[\w| ]+$/.test(each) || matchesRead(each)));
}
async function frontMatterHook({ project, agentType }, configFolders) {
  const folders = /* @__PURE__ */ new Set([
    ...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`),
    ...configFolders
  ]);
  for (const folder of folders) {
    const agents = agentType ? await describedUnder(nodeFolders, `${folder}/agents`) : [];
    const own = agents.filter(
      ({ path, frontMatter }) => `${path}${valueUnder(frontMatter, "name")}`.includes(`${agentType}`)
    );
    const found = [...own, ...await skillsUnder(nodeFolders, `${folder}/skills`)].find(watchesRead);
    if (found) return found;
  }
  return void 0;
}
async function obstacleToAnswer(attempt) {
  const { path, realPath, project, hasReceived } = attempt;
  const obstacle = obstacleTo(path, realPath, project);
  if (obstacle) return obstacle;
  const configFolders = [configFolder(), join(managedFolder(), ".claude")];
  const watcher = await frontMatterHook(attempt, configFolders);
  if (watcher) return `a PreToolUse hook in ${watcher.path} watches Read`;
  for (const each of /* @__PURE__ */ new Set([resolve(path), realPath])) {
    const pending = (await instructionsFor(nodeFolders, each, project, configFolders)).find(
      (file) => !hasReceived(resolve(file))
    );
    if (pending) return `the first Read of it brings the instructions in ${pending}`;
  }
  return void 0;
}
export {
  obstacleToAnswer
};
