// `cb replay [PATH]`: Claude Code's own transcripts, priced with and without skeletons. Nothing leaves the machine.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { configFolder } from '../hosts/claude/node/settings.ts';
import { claudeProfile } from '../hosts/claude/profile.ts';
import { nodeFiles } from '../node/files.ts';
import { filesUnder } from '../node/walk.ts';
import { Replay } from '../replay/replay.ts';
import { replayReport } from '../replay/report.ts';
import { suffixOf } from '../text/paths.ts';
import { type Call, Failure } from './call.ts';
import { naming } from './open.ts';
import { print, warn, warnSkipped } from './output.ts';
import { clearProgress, showProgress } from './progress.ts';

async function transcriptsAt(path: string): Promise<string[]> {
  const { kind } = await naming(path, () => nodeFiles.stat(path));
  if (kind === 'other') throw new Failure(`${path}: is neither a file nor a folder`);
  return kind === 'file' ? [path] : [...filesUnder(path, warnSkipped)].filter((file) => suffixOf(file) === 'jsonl');
}

export async function run({ operands, flags, settings }: Call): Promise<number> {
  const path = operands[0] ?? join(configFolder(), 'projects');
  const transcripts = await transcriptsAt(path);
  if (transcripts.length === 0) warn(`${path}: holds no transcript (*.jsonl)`);
  const replay = new Replay(settings, claudeProfile(process.env));
  for (const [index, transcript] of transcripts.entries()) {
    showProgress(`transcript ${index + 1} of ${transcripts.length}`);
    await replay.addTranscript(createReadStream(transcript)).catch((error) => warnSkipped(transcript, error));
  }
  clearProgress();
  print(flags.json ? JSON.stringify(replay.findings()) : replayReport(replay.findings(), settings.minLines));
  return 0;
}
