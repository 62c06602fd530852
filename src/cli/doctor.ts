// `cb doctor [FILE]`. A tool that fails open fails silently, so this is where it says what is wrong.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { settingsFindings } from '../doctor/checks.ts';
import { doctorReport, type Finding } from '../doctor/report.ts';
import { type SettingsFile, settingsFiles } from '../hosts/claude/node/settings.ts';
import { type Environment, readSettings } from '../session/settings.ts';
import type { Call } from './call.ts';
import { explain } from './doctor/file.ts';
import { checkOtherHosts } from './doctor/hosts.ts';
import { checkInstall, pluginEntry } from './doctor/install.ts';
import { checkEntry, checkHost, checkNode } from './doctor/programs.ts';
import { checkLedger } from './doctor/state.ts';
import { causeOf, paint, print } from './output.ts';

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

/** A settings file that cannot be read may hold an `env` block. */
function checkSettings(environment: Environment, isComplete: boolean): Finding[] {
  const { settings, problems } = readSettings(environment);
  const [values, ...faults] = settingsFindings(settings, problems);
  return [isComplete ? values : { ...values, text: `in this shell: ${values.text}`, isUnchecked: true }, ...faults];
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
  const host = checkHost(faults.length > 0 ? undefined : (pluginEntry(files)?.isOn ?? false));
  const others = checkOtherHosts(project, dirname(dist));
  // Someone who has no Claude Code, and has us in another host, has nothing to install.
  const isElsewhere = host.moduleServes === false && host.isUnchecked && others.some(({ isInstalled }) => isInstalled);
  const claude = [host, ...(faults.length > 0 ? faults : checkInstall(files, dirname(dist), host.moduleServes))];
  const findings = [
    checkNode(),
    checkEntry('Bundle', join(dist, 'cb.mjs')),
    checkEntry('Fallback', join(dist, 'fallback', 'hook', 'main.mjs')),
    ...(isElsewhere ? [] : claude),
    ...others,
    ...checkSettings(environment, faults.length === 0),
    await checkLedger(environment),
  ];
  print(doctorReport(findings, paint));
  return findings.some(({ fix }) => fix) ? 1 : 0;
}
