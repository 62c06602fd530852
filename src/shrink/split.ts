// Splits a result into its parts: the big files that it holds whole and that may get a skeleton, and the text between.
import { NO_CAPS, type ReadCaps } from '../ledger/cost.ts';
import { isAnotherFile } from '../memory/sample.ts';
import { eventsOf, memoryFrom } from '../memory/store.ts';
import type { Context } from '../session/context.ts';
import { type Declined, exemption } from '../session/eligibility.ts';
import { type OpenFile, sourceOf } from '../session/files.ts';
import { counted } from '../text/format.ts';
import type { Source } from '../text/source.ts';
import type { Part, ReadResult, Result } from './result.ts';

/** The shell adds no line numbers, and its caps are already in what it shows. */
export const SHELL_CAPS: ReadCaps = { ...NO_CAPS, numbersLines: false };

export function capsOf(result: Result, { profile }: Context): ReadCaps {
  if (result.tool === 'shell') return SHELL_CAPS;
  return result.isUncapped ? { ...NO_CAPS, numbersLines: profile.readCaps.numbersLines } : profile.readCaps;
}

/** `lines` is the file's length, if the host has told it. Otherwise it is counted. */
export async function isShort(file: OpenFile, { settings }: Context, lines = Infinity): Promise<boolean> {
  // A line takes a byte at least.
  if (Math.min(file.size, lines) <= settings.minLines) return true;
  return ((await sourceOf(file))?.count ?? Infinity) <= settings.minLines;
}

/** Why a plain read of the file passes before it is even scanned. */
export async function passesUnscanned(file: OpenFile, context: Context, lines?: number): Promise<Declined | undefined> {
  const exempt = await exemption(file, context);
  if (exempt) return exempt;
  if (await isShort(file, context, lines))
    return { because: `it has ${counted(context.settings.minLines, 'line')} or fewer (CB_MIN_LINES)` };
  const memory = await memoryFrom(context, await eventsOf(context, file.realPath));
  const isRepeat = memory.hadFirstRead && !(await isAnotherFile(memory, file));
  return isRepeat ? { because: 'the agent has had its skeleton or all of it' } : undefined;
}

const tidied = (text: string): string => (text.includes('\r') ? text.replaceAll('\r', '') : text).trimEnd();

/** Another hook may have masked or dropped a part of the result, and a skeleton must not bring that back. */
async function mayOutline({ shown, mayUseDisk }: ReadResult, source: Source | undefined): Promise<boolean> {
  if (shown.text === undefined || !source) return mayUseDisk();
  const [own, theirs] = [tidied(source.text), tidied(shown.text).replace(/^\uFEFF/, '')];
  if (own === theirs) return true;
  const isFirstPage = (shown.spans[0]?.last ?? 0) < (shown.lines ?? Infinity);
  return isFirstPage && own.startsWith(theirs) && mayUseDisk();
}

export async function splitRead(result: ReadResult, context: Context): Promise<Part[]> {
  const { file, range, shown } = result;
  if (range || (await passesUnscanned(file, context, shown.lines))) return [];
  if (!(await mayOutline(result, await sourceOf(file)))) return [];
  return [{ kind: 'file', file, text: '', caps: shown.spans.length > 0 ? capsOf(result, context) : undefined }];
}
