// Whether anything but us could change a tool's result in Copilot CLI. A hook is not told, so we look in each place
// that plugins, extensions and hooks come from.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldersAbove } from '../../text/paths.ts';
import { namesIn } from '../shared/plugin.ts';
import { copilotHome } from './events.ts';

const POLICIES = ['/etc/github-copilot', '/Library/Application Support/GitHubCopilot'];
/** With these flags a client brings hooks of its own, or the settings are somewhere else. */
const HIDES_HOOKS = /^--(?:server|ui-server|headless|acp|config-dir)\b/;

const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

/** `cwd` and the folders above it, up to the root of its repository. */
function projectFolders(cwd: string): string[] {
  const folders = [cwd, ...foldersAbove(cwd)];
  const root = folders.findIndex((folder) => existsSync(`${folder}/.git`));
  return folders.slice(0, Math.max(0, root) + 1);
}

/** The text of each file that may hold hooks or turn plugins on. They may have comments, so they are not parsed. */
function settingsFor(projects: readonly string[]): string[] {
  const folders = [
    copilotHome(),
    ...projects.flatMap((each) => [join(each, '.github/copilot'), join(each, '.claude')]),
  ];
  return [
    ...folders.flatMap((folder) => ['settings.json', 'settings.local.json', 'config.json'].map((n) => join(folder, n))),
    ...[copilotHome(), ...projects.map((each) => join(each, '.github'))].flatMap((each) =>
      pathsIn(join(each, 'hooks')),
    ),
    ...POLICIES.flatMap((folder) => [...pathsIn(folder), ...pathsIn(join(folder, 'policy.d'))]),
  ].flatMap((path) => (/\.json$/i.test(path) && existsSync(path) ? readFileSync(path, 'utf8') : []));
}

function pluginsNamedIn(settings: string): string[] {
  const enabled = /"enabledPlugins"\s*:\s*\{[^}]*/.exec(settings)?.[0] ?? '';
  return Array.from(enabled.matchAll(/"([^"@]+)[^"]*"\s*:\s*true/g), ([, name]) => name);
}

/** The words of Copilot's command line. Its process is the parent of the shell that runs us. Windows does not tell. */
export function copilotFlags(): string[] {
  const ps = (field: string, id: number | string): string =>
    execFileSync('ps', ['-ww', '-o', `${field}=`, '-p', `${id}`], { encoding: 'utf8' }).trim();
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') return ps('args', ps('ppid', process.ppid)).split(' ');
  const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${process.ppid}/status`, 'utf8'))?.[1];
  return readFileSync(`/proc/${parent}/cmdline`, 'utf8').split('\0');
}

export function isOnlyHook(cwd: string, flags: readonly string[]): boolean {
  const projects = projectFolders(cwd);
  const settings = settingsFor(projects);
  const extensions = [copilotHome(), ...projects.map((each) => join(each, '.github'))].flatMap((folder) =>
    namesIn(join(folder, 'extensions')),
  );
  if (extensions.length > 0 || settings.some((text) => /"postToolUse"/i.test(text))) return false;
  const installed = [
    ...settings.flatMap(pluginsNamedIn),
    ...pathsIn(join(copilotHome(), 'installed-plugins')).flatMap(namesIn),
  ];
  if (installed.some((name) => !/(?:^|--)context-broker$|^\./.test(name))) return false;
  // Unless we are installed, one of the folders on the command line is ours.
  const folders = flags.filter((flag) => flag.startsWith('--plugin-dir')).length;
  return folders <= (installed.length > 0 ? 0 : 1) && !flags.some((flag) => HIDES_HOOKS.test(flag));
}
