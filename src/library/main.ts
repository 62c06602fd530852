// The library: the two things that the core makes, for people who build their own agents. `api.d.ts` is the promise.
import { foldOutput } from '../fold/fold.ts';
import { MAX_FILE_BYTES } from '../session/files.ts';
import { SETTINGS } from '../session/settings.ts';
import { skeletonOfFile } from '../skeleton/of-file.ts';
import { grouped } from '../text/format.ts';
import { Source } from '../text/source.ts';
import type * as Api from './api.d.ts';

const FOLD_BYTES = 29_000;

function checkString(name: string, value: unknown): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string`);
}

function limit(name: string, value: number | undefined, initial: number): number {
  if (value === undefined) return initial;
  if (!Number.isSafeInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1 up`);
  return value;
}

/** `readFile(path, 'utf8')` keeps the byte order mark, which is no part of the first line. */
const withoutMark = (text: string): string => text.replace(/^\uFEFF/, '');

export const skeleton: typeof Api.skeleton = async (path, text, options = {}) => {
  checkString('path', path);
  checkString('text', text);
  if (text.length > MAX_FILE_BYTES) throw new RangeError(`text is over ${grouped(MAX_FILE_BYTES)} characters`);
  const budget = {
    maxLines: limit('maxLines', options.maxLines, SETTINGS.maxLines.initial),
    maxBytes: limit('maxBytes', options.maxBytes, SETTINGS.maxBytes.initial),
  };
  const source = new Source(withoutMark(text));
  const { language, definitions, omitted, partial, text: shown } = await skeletonOfFile(path, source, budget);
  return { path, language, lines: source.count, definitions, omitted, partial, text: shown };
};

export const fold: typeof Api.fold = (text, options = {}) => {
  checkString('text', text);
  return foldOutput(withoutMark(text), {
    maxLines: limit('maxLines', options.maxLines, SETTINGS.foldCap.initial),
    maxBytes: limit('maxBytes', options.maxBytes, FOLD_BYTES),
    maxContentLines: options.maxLines,
  });
};
