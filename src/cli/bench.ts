// `cb bench DIR`: the real policy on every file of a folder. It writes nothing.
import { statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { claudeProfile } from '../hosts/claude/profile.ts';
import { Survey, surveyReport } from '../ledger/survey.ts';
import { firstReadContext } from '../node/context.ts';
import { ignoredUnder } from '../node/gitignore.ts';
import { filesUnder } from '../node/walk.ts';
import { openFile, sourceOf } from '../session/files.ts';
import { explainRead } from '../shrink/explain.ts';
import { counted } from '../text/format.ts';
import { type Call, Failure } from './call.ts';
import { naming } from './open.ts';
import { print, warn, warnSkipped } from './output.ts';
import { clearProgress, showProgress } from './progress.ts';

function isIgnoredUnder(root: string): (path: string, isFolder: boolean) => boolean {
  const gitIgnores = ignoredUnder(root);
  return (path, isFolder) => basename(path) === 'node_modules' || gitIgnores(path, isFolder);
}

export async function run({ operands: [folder], flags, settings }: Call): Promise<number> {
  if (!(await naming(folder, () => statSync(folder))).isDirectory()) throw new Failure(`${folder}: is not a folder`);
  if (settings.disabled) warn('CB_DISABLE is set, so every file passes');
  const started = Date.now();
  const context = firstReadContext(claudeProfile(process.env), settings, resolve(folder));
  const root = resolve(folder);
  // JSON has all files as one, while the page tells apart those that an agent seldom reads.
  const [survey, own, ignored] = [new Survey(), new Survey(), new Survey()];
  const ownFiles = new Set(filesUnder(root, () => {}, isIgnoredUnder(root)));
  const counts = { scanned: 0, unreadable: 0 };
  const skip = (path: string, error: unknown): void => {
    counts.unreadable++;
    warnSkipped(path, error);
  };
  for (const path of filesUnder(root, skip)) {
    showProgress(`${counted(++counts.scanned, 'file')} scanned`);
    const answer = await openFile(context, path)
      .then((file) => explainRead(file, context))
      .catch((error) => skip(path, error));
    if (!answer || !('text' in answer) || !answer.skeleton) continue;
    const source = await sourceOf(answer.file);
    const group = flags.json ? survey : ownFiles.has(path) ? own : ignored;
    if (source) group.add(relative(folder, path), source, answer.skeleton, answer);
  }
  clearProgress();
  const milliseconds = Date.now() - started;
  if (flags.json) print(JSON.stringify({ ...survey, ...counts, milliseconds }));
  else print(surveyReport(own, ignored, settings.minLines, milliseconds));
  return 0;
}
