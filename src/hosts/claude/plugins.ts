// The hooks that the user's other plugins bring. Claude Code tells us of none, so we read them where it installs them.
import type { HostSettings } from './permissions.ts';

export interface PluginHooks {
  readonly name: string;
  readonly settings: HostSettings;
}

type ReadText = (path: string) => Promise<string>;
type Installed = { readonly plugins?: Readonly<Record<string, readonly { readonly installPath: string }[]>> };

/** A file that is missing or broken brings no hook, for Claude Code as for us. */
async function jsonAt<Value>(read: ReadText, path: string): Promise<Partial<Value>> {
  try {
    return JSON.parse((await read(path)).replace(/^\uFEFF/, '')) ?? {};
  } catch {
    return {};
  }
}

/** A manifest may hold its hooks, or name further files of them. */
async function hooksUnder(read: ReadText, root: string): Promise<HostSettings[]> {
  const { hooks = [] } = await jsonAt<{ hooks: unknown }>(read, `${root}/.claude-plugin/plugin.json`);
  const sources = ['hooks/hooks.json', hooks].flat() as readonly (string | HostSettings)[];
  return Promise.all(
    sources.map((each) =>
      typeof each === 'string'
        ? jsonAt<HostSettings>(read, `${root}/${each}`)
        : ({ hooks: each.hooks ?? each } as HostSettings),
    ),
  );
}

/** `enabled` is the setting `enabledPlugins`, and `folders` are the plugins that were loaded without an install. */
export async function pluginHooks(
  read: ReadText,
  configFolder: string,
  enabled: Readonly<Record<string, unknown>>,
  folders: readonly string[] = [],
): Promise<PluginHooks[]> {
  const names = Object.keys(enabled).filter((name) => enabled[name] && !name.startsWith('context-broker@'));
  const { plugins = {} } =
    names.length > 0 ? await jsonAt<Installed>(read, `${configFolder}/plugins/installed_plugins.json`) : {};
  const installed = names.flatMap((name) => [plugins[name] ?? []].flat().map(({ installPath }) => [name, installPath]));
  const found: PluginHooks[] = [];
  for (const [name, root] of [...installed, ...folders.map((folder) => [folder, folder])])
    found.push(...(await hooksUnder(read, root)).map((settings) => ({ name, settings })));
  return found;
}
