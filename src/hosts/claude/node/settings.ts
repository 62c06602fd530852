// Where Claude Code keeps its settings, and what they hold.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldersAbove } from '../../../text/paths.ts';
import type { HostSettings } from '../permissions.ts';

export interface SettingsFile {
  readonly path: string;
  readonly settings: HostSettings & {
    readonly env?: Readonly<Record<string, unknown>>;
    readonly enabledPlugins?: Readonly<Record<string, unknown>>;
    readonly disableAllHooks?: boolean;
    readonly projects?: Readonly<Record<string, { readonly hasTrustDialogAccepted?: boolean }>>;
  };
}

const MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

export const managedFolder = (): string => MANAGED[process.platform] ?? '/etc/claude-code';

export const home = (): string => process.env.HOME || process.env.USERPROFILE || '';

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
  const managed = managedFolder();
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

export function enabledPlugins(project: string): Readonly<Record<string, unknown>> {
  return Object.assign({}, ...settingsFiles(project).map(({ settings }) => settings.enabledPlugins));
}

/** A session in a subfolder or a worktree may take local settings from the repository above it. */
export function settingsAbove(project: string): SettingsFile[] {
  return load(parentsOf(project).map((folder) => inProject(folder)[1]));
}

const parentsOf = (folder: string): string[] => foldersAbove(folder).map((above) => above || '/');

/** Until the user trusts a workspace, Claude Code ignores what is granted by files that a repository may have brought. */
export function untrustedFiles(project: string): string[] {
  const repository = [project, ...parentsOf(project)].find((folder) => existsSync(join(folder, '.git')));
  const [config] = load([join(process.env.CLAUDE_CONFIG_DIR || home(), '.claude.json')]);
  if (config?.settings.projects?.[(repository ?? project).replaceAll('\\', '/')]?.hasTrustDialogAccepted) return [];
  const brought = inProject(project).slice(0, repository ? 2 : 1);
  return brought.filter((path) => path !== join(configFolder(), 'settings.json'));
}
