// `cb doctor [FILE]`. A tool that fails open fails silently, so this is where it says what is wrong.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type SettingsFile, settingsFiles } from '../hosts/claude/node/settings.ts';
import type { Environment } from '../policy/settings.ts';
import { counted, printable } from '../text/format.ts';
import type { Call } from './call.ts';
import { explain } from './doctor/file.ts';
import type { Finding } from './doctor/finding.ts';
import { checkInstall, pluginEntry } from './doctor/install.ts';
import { checkEntry, checkHost, checkNode } from './doctor/programs.ts';
import { checkLedger, checkSettings } from './doctor/state.ts';
import { causeOf, paint, print } from './output.ts';

const TOPIC_WIDTH = 12;

/** Claude Code lays each `env` block over the shell's variables. */
function environmentUnder(files: readonly SettingsFile[]): Environment {
  const entries = files.flatMap(({ settings }) => Object.entries(settings.env ?? {}));
  return { ...process.env, ...Object.fromEntries(entries.map(([name, value]) => [name, String(value)])) };
}

function hostSettings(project: string): { files: SettingsFile[]; faults: Finding[] } {
  try {
    return { files: settingsFiles(project), faults: [] };
  } catch (error) {
    const fix = 'Mend that file. Until then the command hook lets every Read pass.';
    return { files: [], faults: [{ topic: 'Install', text: causeOf(error), fix }] };
  }
}

function show({ topic, text, fix }: Finding): void {
  print(`${fix ? paint('red', '✗') : paint('green', '✓')} ${topic.padEnd(TOPIC_WIDTH)} ${printable(text)}`);
  if (fix) print(`  ${''.padEnd(TOPIC_WIDTH)} ${paint('bold', 'Fix:')} ${printable(fix)}`);
}

export async function run({ operands: [file] }: Call): Promise<number> {
  const project = process.env.CLAUDE_PROJECT_DIR || process.cwd();
  const { files, faults } = hostSettings(project);
  const environment = environmentUnder(files);
  if (file !== undefined) {
    print(await explain(file, project, environment));
    return 0;
  }
  // This code runs from dist/cb.mjs.
  const dist = dirname(fileURLToPath(import.meta.url));
  const host = checkHost(pluginEntry(files)?.isOn ?? false);
  const findings = [
    checkNode(),
    checkEntry('Bundle', join(dist, 'cb.mjs')),
    checkEntry('Fallback', join(dist, 'fallback', 'hook', 'main.mjs')),
    host,
    ...(faults.length > 0 ? faults : checkInstall(files, dirname(dist), host.moduleServes)),
    ...checkSettings(environment),
    await checkLedger(environment),
  ];
  findings.forEach(show);
  const problems = findings.filter(({ fix }) => fix).length;
  print(problems > 0 ? `\n${counted(problems, 'problem')}.` : '\nNo problem found.');
  return problems > 0 ? 1 : 0;
}
