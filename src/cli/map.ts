// `cb skeleton DIR`: finds a folder's source files, and maps them.
import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { nodeFiles } from '../node/files.ts';
import { ignoredUnder } from '../node/gitignore.ts';
import { filesUnder } from '../node/walk.ts';
import { languageOf, outlineOf } from '../outline/languages/registry.ts';
import { loadSource } from '../session/files.ts';
import { explainsLittle } from '../skeleton/coverage.ts';
import { type FolderMap, type MappedFile, mapOf, topLevelNames } from '../skeleton/map.ts';
import type { Budget } from '../skeleton/selection.ts';
import { counted } from '../text/format.ts';
import { suffixOf } from '../text/paths.ts';
import { Source } from '../text/source.ts';
import { Failure } from './call.ts';
import { warnSkipped } from './output.ts';
import { clearProgress, showProgress } from './progress.ts';

/** A larger file whose name gives no language is taken for data, and not opened. */
const MAX_UNKNOWN_BYTES = 256 * 1024;

/** By its name if that gives a language. Otherwise by its `#!` line, or by an outline that explains it. */
async function isSource(path: string): Promise<boolean> {
  const { name } = languageOf(path, '');
  if (name === 'text' || suffixOf(path) === 'log') return false;
  if (name !== 'other') return true;
  const facts = await nodeFiles.stat(path);
  const source = facts.size <= MAX_UNKNOWN_BYTES && (await loadSource(nodeFiles, facts));
  if (!(source instanceof Source)) return false;
  if (source.text.startsWith('#!')) return true;
  const outline = await outlineOf(path, source);
  return outline.definitions.length > 0 && !explainsLittle(source, outline);
}

async function describe(root: string, path: string): Promise<MappedFile> {
  const source = await loadSource(nodeFiles, await nodeFiles.stat(join(root, path)));
  if (!(source instanceof Source)) throw new Failure(source.problem);
  const names = topLevelNames(await outlineOf(path, source));
  return { path, language: languageOf(path, source.text).name, lines: source.count, names };
}

/** A file or a subfolder that cannot be read is reported and left out. */
export async function mapOfFolder(folder: string, budget: Budget): Promise<FolderMap> {
  const root = realpathSync.native(folder);
  const skip = (path: string, error: unknown): undefined => {
    warnSkipped(join(folder, relative(root, path)), error);
  };
  const paths: string[] = [];
  let seen = 0;
  for (const path of filesUnder(root, skip, ignoredUnder(root))) {
    showProgress(`${counted(++seen, 'file')} found`);
    if (await isSource(path).catch((error) => skip(path, error))) paths.push(relative(root, path).replaceAll(sep, '/'));
  }
  let outlined = 0;
  const describeOrSkip = (path: string): Promise<MappedFile | undefined> => {
    showProgress(`${counted(seen, 'file')} found, ${++outlined} outlined`);
    return describe(root, path).catch((error) => skip(join(root, path), error));
  };
  const map = await mapOf(paths, describeOrSkip, budget);
  clearProgress();
  if (map.text === '') throw new Failure('is a directory with no source file');
  return map;
}
