// Checks the programs by running them: Node, Claude Code, and a real hook call through the bundle and the fallback.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Finding } from '../../doctor/report.ts';
import { isAtLeast, MODULE_SINCE } from '../../hosts/claude/versions.ts';
import { causeOf } from '../output.ts';

const NODE_SINCE = '20.16.0';
const PATIENCE_MS = 10_000;
const SAMPLE = `function sample() {\n${'  console.log("a line of the body");\n'.repeat(400)}}\n`;

export function versionOf(program: string): string | undefined {
  // On Windows, npm installs a command as a script that only a shell can start.
  const options = { encoding: 'utf8', timeout: PATIENCE_MS, shell: process.platform === 'win32' } as const;
  return spawnSync(program, ['--version'], options).stdout?.match(/\d+\.\d+\.\d+/)?.[0];
}

export function checkNode(): Finding {
  const version = versionOf('node');
  const fix = `Put Node ${NODE_SINCE} or later on the PATH. The command hook needs it; the module does not.`;
  if (!version) return { topic: 'Node', text: 'not on the PATH', fix };
  return { topic: 'Node', text: version, fix: isAtLeast(version, NODE_SINCE) ? undefined : fix };
}

/** Only a plugin install has the module. `hasPlugin` and `moduleServes` are undefined where they cannot be known. */
export function checkHost(hasPlugin: boolean | undefined): Finding & { readonly moduleServes?: boolean } {
  const topic = 'Claude Code';
  const version = versionOf('claude');
  if (!version) {
    const text = 'no `claude` on the PATH, so its version and the way that serves are unknown';
    return { topic, text, isUnchecked: true, moduleServes: hasPlugin === false ? false : undefined };
  }
  const moduleServes = isAtLeast(version, MODULE_SINCE) && hasPlugin;
  if (moduleServes === undefined)
    return { topic, text: `${version}: the way that serves is unknown`, isUnchecked: true };
  const way = moduleServes
    ? 'the in-process module serves, or the command hook where modules are turned off'
    : `the command hook serves (the module needs the plugin and ${MODULE_SINCE} or later)`;
  return { topic, text: `${version}: ${way}`, moduleServes };
}

/** In a scratch folder that is its own project and home, so that it touches neither the user's state nor ledger. */
function answersRead(entry: string): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'cb-doctor-'));
  try {
    const path = join(folder, 'sample.js');
    writeFileSync(path, SAMPLE);
    const input = JSON.stringify({
      session_id: 'doctor',
      cwd: folder,
      tool_name: 'Read',
      tool_input: { file_path: path },
    });
    const options = { input, env: { HOME: folder }, encoding: 'utf8', timeout: PATIENCE_MS } as const;
    return spawnSync(process.execPath, [entry, 'hook'], options).stdout.includes('│function sample() {');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function checkEntry(topic: string, entry: string): Finding {
  try {
    if (answersRead(entry)) return { topic, text: `answered a test Read (${entry})` };
  } catch (error) {
    return { topic, text: `no test Read could be set up in ${tmpdir()}: ${causeOf(error)}`, isUnchecked: true };
  }
  const text = `${existsSync(entry) ? 'did not answer a test Read' : 'is missing'} (${entry})`;
  return { topic, text, fix: 'Install context-broker again, or in a checkout run: npm install && npm run bundle' };
}
