// Whether Claude Code would read a file without asking. The command hook runs ahead of that question.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { isInside } from '../../../text/paths.ts';
import { obstacleIn } from '../permissions.ts';
import { home, type SettingsFile, settingsAbove, settingsFiles, untrustedFiles } from './settings.ts';

function additionalFolders(files: readonly SettingsFile[], project: string): string[] {
  const untrusted = untrustedFiles(project);
  return files
    .flatMap(({ path, settings }) =>
      untrusted.includes(path) ? [] : (settings.permissions?.additionalDirectories ?? []),
    )
    .map((folder) => resolve(project, folder.replace(/^~(?=[\\/]|$)/, home)))
    .filter(existsSync);
}

/** Both the path as given and the place that it leads to must be inside. */
function isWithin(folders: readonly string[], given: string, realPath: string): boolean {
  const realFolders = folders.map((folder) => realpathSync.native(folder));
  const holds = (path: string, among: readonly string[]): boolean => among.some((folder) => isInside(path, folder));
  return holds(realPath, realFolders) && holds(given, [...folders, ...realFolders]);
}

/** Why Claude Code might not read the file unasked, as a clause. Nothing if it would. */
export function obstacleTo(path: string, realPath: string, project: string): string | undefined {
  const files = settingsFiles(project);
  const given = resolve(path);
  const isOpen =
    isWithin([project], given, realPath) || isWithin([project, ...additionalFolders(files, project)], given, realPath);
  if (!isOpen) return 'it is outside the project and its additional directories';
  for (const file of [...files, ...settingsAbove(project)]) {
    const obstacle = obstacleIn(file.settings, [path, given, realPath]);
    if (obstacle) return `${obstacle} (${file.path})`;
  }
  return undefined;
}
