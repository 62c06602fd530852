// What keeps us from trimming in this session, since a trim is made through the host's own compaction.
import { homeIn } from '../../../../session/places.ts';
import type { HostSettings } from '../../permissions.ts';
import { pluginHooks } from '../../plugins.ts';
import type { Api, ContextBreakdown } from '../api.ts';
import type { Session } from '../session.ts';

/** A hook that is only for `/compact` would not run for the compaction that we start. */
const watchesCompaction = ({ hooks }: HostSettings): boolean =>
  (hooks?.PreCompact ?? []).some(({ matcher, hooks: commands = [] }) => matcher !== 'manual' && commands.length > 0);

/** The sessions in which the host has once not compacted when we asked. */
export const ignoredIn = new Set<string>();

/** As a clause. Nothing if we may trim. */
export async function obstacleToTrim(
  $: Api,
  session: Session,
  breakdown?: ContextBreakdown,
): Promise<string | undefined> {
  const { id, disk, startup } = session;
  if (ignoredIn.has(id)) return 'Claude Code did not start the compaction that we asked for';
  const settings = await $.settings.read();
  if (watchesCompaction(settings)) return 'your PreCompact hook would not run';
  const configFolder = startup.CLAUDE_CONFIG_DIR || `${homeIn(startup)}/.claude`;
  // The host tells a module nothing of the plugins that `--plugin-dir` loads.
  const folders = (await $.env.get('CLAUDE_CODE_PLUGIN_DIRS'))?.split(/;|:(?!\\)/);
  const plugins = await pluginHooks(disk.text, configFolder, settings.enabledPlugins ?? {}, folders);
  const plugin = plugins.find((each) => watchesCompaction(each.settings));
  if (plugin) return `the PreCompact hook of the plugin ${plugin.name} would not run`;
  return breakdown?.isAutoCompactEnabled ? undefined : 'auto-compact is off, and a trim is made through it';
}
