// Whether we may show lines of a file that no read has asked for. OpenCode cannot be asked, so we go by its rules, and
// answer no wherever they leave a doubt.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { foldersAbove, isInside } from '../../text/paths.ts';
import type { Config, PluginContext, Rule } from './api.ts';

/** A read brings the first of these that each folder has, from the file's own up to the session's. */
const NESTED_INSTRUCTIONS = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];

/** Unlike in a glob, a `*` matches slashes too. */
function matches(text: string, pattern: string): boolean {
  const escaped = pattern.replaceAll('\\', '/').replace(/[.+^${}()|[\]]/g, '\\$&');
  const flags = process.platform === 'win32' ? 'is' : 's';
  return new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, flags).test(text.replaceAll('\\', '/'));
}

/** The last rule that matches decides. */
function allowsRead(rules: readonly Rule[], path: string): boolean {
  return rules.findLast((rule) => matches('read', rule.permission) && matches(path, rule.pattern))?.action === 'allow';
}

async function rulesOf({ client }: PluginContext, id: string): Promise<Rule[]> {
  const [{ data: session }, { data: agents }] = await Promise.all([
    client.session.get({ path: { id } }),
    client.app.agents(),
  ]);
  const agent = agents?.find(({ name }) => name === session?.agent);
  return agent ? [...agent.permission, ...(session?.permission ?? [])] : [];
}

function instructionsFor(path: string, directory: string): string[] {
  return foldersAbove(path)
    .filter((folder) => folder.length > directory.length)
    .flatMap((folder) => NESTED_INSTRUCTIONS.map((name) => join(folder, name)).find(existsSync) ?? []);
}

/** `received` are the instruction files that the session's reads have brought. */
export async function mayShow(
  context: PluginContext,
  { plugin_origins: plugins = [] }: Config,
  session: string,
  received: ReadonlySet<string>,
  named: string,
): Promise<boolean> {
  const { directory, worktree } = context;
  const paths = [named, realpathSync.native(named)];
  // Any other plugin could refuse the read, or mask its result.
  if (plugins.length !== 1 || !paths.every((path) => isInside(path, directory))) return false;
  if (paths.some((path) => instructionsFor(path, directory).some((file) => !received.has(file)))) return false;
  const rules = await rulesOf(context, session);
  return paths.every((path) => allowsRead(rules, path) && allowsRead(rules, relative(worktree, path)));
}
