// `cb replay [PATH]`: Claude Code's own transcripts, priced with and without the plugin. Nothing leaves the machine.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { configFolder } from '../hosts/claude/node/settings.ts';
import { claudeProfile } from '../hosts/claude/profile.ts';
import { rowsOf } from '../hosts/claude/recorded/rows.ts';
import { nodeFiles } from '../node/files.ts';
import { linesOf } from '../node/lines.ts';
import { filesUnder } from '../node/walk.ts';
import { Accounts } from '../replay/accounts.ts';
import { adviceOn } from '../replay/advice.ts';
import { replayTranscript } from '../replay/replay.ts';
import { replayReport } from '../replay/report.ts';
import { printable } from '../text/format.ts';
import { suffixOf } from '../text/paths.ts';
import { type Call, Failure } from './call.ts';
import { filterOf } from './filter.ts';
import { naming } from './open.ts';
import { print, warn, warnSkipped } from './output.ts';
import { clearProgress, showProgress } from './progress.ts';

async function transcriptsAt(path: string): Promise<string[]> {
  const { kind } = await naming(path, () => nodeFiles.stat(path));
  if (kind === 'other') throw new Failure(`${path}: is neither a file nor a folder`);
  return kind === 'file' ? [path] : [...filesUnder(path, warnSkipped)].filter((file) => suffixOf(file) === 'jsonl');
}

export async function run({ operands: [named], flags, settings }: Call): Promise<number> {
  const filter = filterOf(flags);
  const path = named ?? join(configFolder(), 'projects');
  const transcripts = named !== undefined || existsSync(path) ? await transcriptsAt(path) : [];
  if (transcripts.length === 0) {
    const advice = 'Use Claude Code first, or name a transcript or a folder of them: cb replay PATH';
    (flags.json ? warn : print)(`No transcript (*.jsonl) was found in ${printable(path)}. ${advice}`);
    if (!flags.json) return 0;
  }
  const profile = { ...claudeProfile(process.env), canTrim: settings.trims !== false };
  const accounts = new Accounts(filter, profile);
  for (const [index, transcript] of transcripts.entries()) {
    showProgress(`transcript ${index + 1} of ${transcripts.length}`);
    const rows = rowsOf(linesOf(transcript), basename(transcript, '.jsonl'));
    await replayTranscript(rows, accounts, settings, profile).catch((error) => warnSkipped(transcript, error));
  }
  clearProgress();
  const findings = accounts.findings();
  print(
    flags.json ? JSON.stringify({ ...findings, advice: adviceOn(findings) }) : replayReport(findings, profile.canTrim),
  );
  return 0;
}
