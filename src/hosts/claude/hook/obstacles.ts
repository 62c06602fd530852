// The command hook answers in Read's place, ahead of the permission check. So it lets the Read run wherever an answer
// would get around a permission, or keep from the model the instructions that come with the Read.
import { join, resolve } from 'node:path';
import { foldersAbove } from '../../../text/paths.ts';
import { type Described, describedUnder, skillsUnder, valueUnder } from '../frontmatter.ts';
import { instructionsFor } from '../instructions.ts';
import { obstacleTo } from '../node/access.ts';
import { nodeFolders } from '../node/folders.ts';
import { configFolder, enabledPlugins, managedFolder } from '../node/settings.ts';
import { matchesRead, obstacleIn } from '../permissions.ts';
import { pluginHooks } from '../plugins.ts';

export interface ReadAttempt {
  readonly path: string;
  readonly realPath: string;
  readonly project: string;
  /** The name of the subagent's definition, or of the session's under `--agent`. */
  readonly agentType?: string;
  /** Whether the agent's context holds this file of instructions already. */
  hasReceived(instructions: string): boolean;
}

/** A coarse test: a hook with no matcher, or with one that we cannot read, counts. */
function watchesRead({ frontMatter }: Described): boolean {
  const hooks = valueUnder(frontMatter, 'hooks') ?? '';
  const matchers = [...hooks.matchAll(/matcher["']? *: *["']?([^"'\r\n]*)/g)].map(([, matcher]) => matcher.trim());
  const entries = hooks.match(/hooks["']? *:/g)?.length ?? 0;
  return (
    /(?:Pre|Post)ToolUse/.test(hooks) &&
    (matchers.length < Math.max(1, entries) || matchers.some((each) => !/^[\w| ]+$/.test(each) || matchesRead(each)))
  );
}

/** A skill's hooks hold from its first use, which we cannot see, so each one counts. */
async function frontMatterHook(
  { project, agentType }: ReadAttempt,
  configFolders: readonly string[],
): Promise<Described | undefined> {
  const folders = new Set([
    ...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`),
    ...configFolders,
  ]);
  for (const folder of folders) {
    const agents = agentType ? await describedUnder(nodeFolders, `${folder}/agents`) : [];
    const own = agents.filter(({ path, frontMatter }) =>
      `${path}${valueUnder(frontMatter, 'name')}`.includes(`${agentType}`),
    );
    const found = [...own, ...(await skillsUnder(nodeFolders, `${folder}/skills`))].find(watchesRead);
    if (found) return found;
  }
  return undefined;
}

/** Why the Read must run, as a clause. Nothing if the hook may answer it. */
export async function obstacleToAnswer(attempt: ReadAttempt): Promise<string | undefined> {
  const { path, realPath, project, hasReceived } = attempt;
  const obstacle = obstacleTo(path, realPath, project);
  if (obstacle) return obstacle;
  const plugin = (await pluginHooks(nodeFolders.text, configFolder(), enabledPlugins(project))).find(({ settings }) =>
    obstacleIn(settings, []),
  );
  if (plugin) return `a hook of the plugin ${plugin.name} watches Read`;
  const configFolders = [configFolder(), join(managedFolder(), '.claude')];
  const watcher = await frontMatterHook(attempt, configFolders);
  if (watcher) return `a hook in ${watcher.path} watches Read`;
  for (const each of new Set([resolve(path), realPath])) {
    const pending = (await instructionsFor(nodeFolders, each, project, configFolders)).find(
      (file) => !hasReceived(resolve(file)),
    );
    if (pending) return `the first Read of it brings the instructions in ${pending}`;
  }
  return undefined;
}
