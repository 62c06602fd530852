// Whether a file is one to answer with a skeleton, whoever asks. `memory.ts` adds what the agent has had.
import { LOG, skeletonOfFile } from '../skeleton/of-file.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { byteLength } from '../text/bytes.ts';
import { counted } from '../text/format.ts';
import { baseName, segmentsOf, suffixOf } from '../text/paths.ts';
import type { Source } from '../text/source.ts';
import { type FileFacts, type Files, loadSource, unreadable } from './files.ts';
import { matchesGlob } from './globs.ts';
import { answerText } from './messages.ts';
import type { Settings } from './settings.ts';

export interface Pass {
  /** The rule that decided, as a clause. */
  readonly pass: string;
}

export interface Answer {
  readonly text: string;
  readonly skeleton: Skeleton;
  readonly source: Source;
}

/** Read shows these in a way of its own. */
const RICH = /^(?:png|jpe?g|gif|webp|pdf|ipynb)$/;
const INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|skill)\.md$/i;

function instructs(path: string): boolean {
  const isMarkdown = /^(?:md|mdx|markdown)$/.test(suffixOf(path));
  return isMarkdown && (INSTRUCTIONS.test(baseName(path)) || segmentsOf(path.toLowerCase()).includes('.claude'));
}

/** The rules that need only a path. */
export function passByPath(path: string, settings: Settings): Pass | undefined {
  if (settings.disabled) return { pass: 'CB_DISABLE is set' };
  const glob = settings.pass.find((each) => matchesGlob(path, each));
  if (glob) return { pass: `it matches ${glob} in CB_PASS` };
  if (RICH.test(suffixOf(path))) return { pass: 'it is an image, a PDF or a notebook' };
  return instructs(path) ? { pass: 'it instructs the agent' } : undefined;
}

const short = ({ minLines }: Settings): Pass => ({
  pass: `it has ${counted(minLines, 'line')} or fewer (CB_MIN_LINES)`,
});

/** The rules that need no byte of the file. A line takes a byte at least. */
export function passByFacts(facts: FileFacts, settings: Settings): Pass | undefined {
  const refusal = unreadable(facts);
  if (refusal) return { pass: `it ${refusal}` };
  return facts.size <= settings.minLines ? short(settings) : passByPath(facts.realPath, settings);
}

/** The rules that need the text. The scanner is loaded only here, so that a short file never pays for it. */
export async function judgeSource(path: string, source: Source, settings: Settings): Promise<Pass | Answer> {
  if (source.count <= settings.minLines) return short(settings);
  const skeleton = await skeletonOfFile(path, source, settings);
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return { pass: 'it has no definition to show' };
  const text = answerText(path, source.count, skeleton);
  return source.printedLength() < 2 * byteLength(text)
    ? { pass: 'its skeleton would save less than half' }
    : { text, skeleton, source };
}

export async function judgeContent(
  files: Files,
  path: string,
  facts: FileFacts,
  settings: Settings,
): Promise<Pass | Answer> {
  const source = await loadSource(files, facts);
  return typeof source === 'string' ? { pass: `it ${source}` } : judgeSource(path, source, settings);
}

/** What an agent's first plain Read of `path` gets. */
export async function judgeFile(files: Files, path: string, settings: Settings): Promise<Pass | (Answer & FileFacts)> {
  const facts = await files.stat(path);
  const verdict =
    passByPath(path, settings) ?? passByFacts(facts, settings) ?? (await judgeContent(files, path, facts, settings));
  return 'pass' in verdict ? verdict : { ...verdict, ...facts };
}
