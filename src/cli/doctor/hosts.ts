// Finds OpenCode, pi and Copilot CLI, and whether their settings name us. To have one without us is no problem.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Finding } from '../../doctor/report.ts';
import { shellWord } from '../../text/shell.ts';
import { causeOf } from '../output.ts';
import { versionOf } from './programs.ts';

interface OtherHost {
  readonly topic: string;
  readonly program: string;
  /** The files that may list its plugins, the project's first. */
  readonly settings: readonly string[];
  /** Matches that list, in a file that may have comments. */
  readonly list: RegExp;
  readonly install: string;
}

function otherHosts(project: string, root: string): OtherHost[] {
  const { XDG_CONFIG_HOME, PI_CODING_AGENT_DIR, COPILOT_HOME } = process.env;
  const opencode = join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'opencode');
  const under = (folders: string[], ...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return [
    {
      topic: 'OpenCode',
      program: 'opencode',
      settings: under([join(project, '.opencode'), project, opencode], 'opencode.jsonc', 'opencode.json'),
      list: /"plugin"\s*:\s*\[(?:[^[\]]|\[[^\]]*\])*/g,
      install: `opencode plugin ${shellWord(root)} --global`,
    },
    {
      topic: 'pi',
      program: 'pi',
      settings: under([join(project, '.pi'), PI_CODING_AGENT_DIR || join(homedir(), '.pi', 'agent')], 'settings.json'),
      list: /"(?:packages|extensions)"\s*:\s*\[(?:[^[\]]|\[[^\]]*\])*/g,
      install: `pi install ${shellWord(root)}`,
    },
    {
      topic: 'Copilot CLI',
      program: 'copilot',
      settings: under(
        [join(project, '.github', 'copilot'), COPILOT_HOME || join(homedir(), '.copilot')],
        'settings.json',
      ),
      list: /"context-broker@[^"]*"\s*:\s*true/g,
      install: `copilot plugin marketplace add ${shellWord(root)} && copilot plugin install context-broker@context-broker`,
    },
  ];
}

/** We are listed by our name, or by the path of this very copy. */
function listsUs(file: string, list: RegExp, root: string): boolean {
  if (!existsSync(file)) return false;
  const text = readFileSync(file, 'utf8').replace(/^[ \t]*\/\/.*$/gm, '');
  const entries = text.match(list)?.flatMap((listed) => listed.match(/"(?:[^"\\]|\\.)*"/g) ?? []) ?? [];
  return entries.some(
    (entry) => entry.includes('context-broker') || resolve(dirname(file), JSON.parse(entry)) === root,
  );
}

type HostFinding = Finding & { readonly isInstalled?: boolean };

function check({ topic, program, settings, list, install }: OtherHost, root: string): HostFinding | [] {
  const version = versionOf(program);
  const file = settings.find((each) => listsUs(each, list, root));
  if (file && version) return { topic, text: `${version}: installed in ${file}`, isInstalled: true };
  if (file) return { topic, text: `installed in ${file}, but \`${program}\` did not run`, isUnchecked: true };
  return version ? { topic, text: `${version}: not in its settings. To add it: ${install}`, isUnchecked: true } : [];
}

/** `root` is the folder of this copy of context-broker. */
export function checkOtherHosts(project: string, root: string): HostFinding[] {
  return otherHosts(project, root).flatMap((host) => {
    try {
      return check(host, root);
    } catch (error) {
      return { topic: host.topic, text: `its settings cannot be read: ${causeOf(error)}`, isUnchecked: true };
    }
  });
}
