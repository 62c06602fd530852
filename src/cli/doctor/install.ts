// Finds the plugin and any manual hook in Claude Code's settings.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Finding } from '../../doctor/report.ts';
import { isOurHook, rootOf } from '../../hosts/claude/hook-entry.ts';
import type { SettingsFile } from '../../hosts/claude/node/settings.ts';
import { readHooks } from '../../hosts/claude/permissions.ts';
import { shellWord } from '../../text/shell.ts';

const topic = 'Install';

/** The strongest settings file that names the plugin decides. */
export function pluginEntry(files: readonly SettingsFile[]): { id: string; isOn: boolean; path: string } | undefined {
  const entries = files.flatMap(({ path, settings }) =>
    Object.entries(settings.enabledPlugins ?? {}).map(([id, value]) => ({ id, isOn: value !== false, path })),
  );
  return entries.findLast(({ id }) => id.startsWith('context-broker@'));
}

function manualHooks({ path, settings }: SettingsFile): Finding[] {
  return readHooks(settings).flatMap(({ command = '' }) => {
    if (!isOurHook(command)) return [];
    const root = rootOf(command);
    if (!root || !isAbsolute(root) || existsSync(join(root, 'dist')))
      return { topic, text: `a manual hook, in ${path}` };
    const text = `the manual hook in ${path} points at ${root}, which has no dist folder`;
    return { topic, text, fix: "Set root= in that hook to context-broker's folder." };
  });
}

export function checkInstall(files: readonly SettingsFile[], root: string, moduleServes?: boolean): Finding[] {
  const plugin = pluginEntry(files);
  const findings = files.flatMap(manualHooks);
  if (plugin?.isOn) findings.unshift({ topic, text: `the plugin, enabled in ${plugin.path}` });
  if (findings.length === 0) {
    const install = `claude plugin marketplace add ${shellWord(root)} && claude plugin install context-broker@context-broker`;
    return plugin
      ? [
          {
            topic,
            text: `the plugin is disabled in ${plugin.path}`,
            fix: `claude plugin enable ${shellWord(plugin.id)}`,
          },
        ]
      : [{ topic, text: 'neither the plugin nor a manual hook is in the settings', fix: install }];
  }
  const silencer = files.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  if (silencer?.settings.disableAllHooks) {
    findings.push({ topic, text: `disableAllHooks is set in ${silencer.path}`, fix: 'Remove that setting.' });
  }
  const rival = files.find(({ settings }) => readHooks(settings).some(({ command }) => !isOurHook(command)));
  if (rival && !moduleServes) {
    const text = `another PreToolUse hook in ${rival.path} watches Read, so the command hook lets every Read pass`;
    const fix = "Take Read out of that hook's matcher, or use the plugin on a newer Claude Code.";
    findings.push(
      moduleServes === false ? { topic, text, fix } : { topic, text: `${text}, if it serves`, isUnchecked: true },
    );
  }
  return findings;
}
