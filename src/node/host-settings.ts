// Claude Code's settings files, and from them whether it would read a file without asking.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type HostSettings, obstacleIn } from '../broker/permissions.ts';
import { isInside } from '../text/paths.ts';

export interface SettingsFile {
  readonly path: string;
  readonly settings: HostSettings & {
    readonly env?: Readonly<Record<string, unknown>>;
    readonly enabledPlugins?: Readonly<Record<string, unknown>>;
    readonly disableAllHooks?: boolean;
  };
}

const MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

const home = (): string => process.env.HOME || process.env.USERPROFILE || '';

export const configFolder = (): string => process.env.CLAUDE_CONFIG_DIR || join(home(), '.claude');

const inProject = (folder: string): string[] =>
  ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name));

/** Throws, naming the file, if one cannot be read: its rules are then unknown. */
function load(paths: readonly string[]): SettingsFile[] {
  return [...new Set(paths)].filter(existsSync).map((path) => {
    try {
      return { path, settings: JSON.parse(new TextDecoder().decode(readFileSync(path)).trim() || '{}') ?? {} };
    } catch {
      throw new Error(`${path} cannot be read as JSON`);
    }
  });
}

/** The user's, the project's, the local and the managed settings, the weakest first. */
export function settingsFiles(project: string): SettingsFile[] {
  const managed = MANAGED[process.platform] ?? '/etc/claude-code';
  const dropIns = join(managed, 'managed-settings.d');
  return load([
    join(configFolder(), 'settings.json'),
    ...inProject(project),
    join(configFolder(), 'remote-settings.json'),
    join(managed, 'managed-settings.json'),
    ...(existsSync(dropIns) ? readdirSync(dropIns) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(dropIns, name)),
  ]);
}

/** A session in a subfolder or a worktree may take local settings from the repository above it. */
function settingsAbove(project: string): SettingsFile[] {
  const paths: string[] = [];
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder))
    paths.push(inProject(dirname(folder))[1]);
  return load(paths);
}

/** Why Claude Code might not read the file unasked, as a clause. Nothing if it would. */
export function obstacleTo(path: string, realPath: string, project: string): string | undefined {
  const files = settingsFiles(project);
  const added = files.flatMap(({ settings }) => settings.permissions?.additionalDirectories ?? []);
  const folders = [project, ...added.map((folder) => resolve(project, folder.replace(/^~(?=[\\/]|$)/, home)))].filter(
    existsSync,
  );
  const realFolders = folders.map((folder) => realpathSync.native(folder));
  const given = resolve(path);
  const isOpen =
    realFolders.some((folder) => isInside(realPath, folder)) &&
    [...folders, ...realFolders].some((folder) => isInside(given, folder));
  if (!isOpen) return 'it is outside the project and its additional directories';
  for (const file of [...files, ...settingsAbove(project)]) {
    const obstacle = obstacleIn(file.settings, [path, given, realPath]);
    if (obstacle) return `${obstacle} (${file.path})`;
  }
  return undefined;
}
