// How the core reads a file: through an adapter, and only if it is text of a size that we take.
import { grouped } from '../text/format.ts';
import { Source } from '../text/source.ts';
import type { Stamp } from './events.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
/** As read tools do, we take a file for binary if it has a NUL this early. */
const PROBE_BYTES = 8192;

export interface FileFacts {
  /** With links and `..` resolved. */
  readonly realPath: string;
  /** `missing` is a file that is about to be written. */
  readonly kind: 'file' | 'directory' | 'other' | 'missing';
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

export interface Files {
  /** Both throw if they cannot. */
  stat(path: string): Promise<FileFacts>;
  read(path: string, length: number, offset?: number): Promise<Uint8Array>;
}

/** Why a file is not read, as the end of a sentence that starts with its name. */
export type Unreadable = string;

export function stampOf({ kind, size, modified }: FileFacts): Stamp | undefined {
  // Hosts differ in how they round the fraction of a millisecond.
  return kind === 'file' ? { size, modified: Math.floor(modified) } : undefined;
}

export function notAFile({ kind }: FileFacts): Unreadable | undefined {
  if (kind === 'directory') return 'is a directory';
  return kind === 'other' ? 'is not a regular file (a pipe, a socket or a device)' : undefined;
}

export function unreadable(facts: FileFacts, maxBytes = MAX_FILE_BYTES): Unreadable | undefined {
  if (facts.kind === 'missing') return 'does not exist';
  return notAFile(facts) ?? (facts.size > maxBytes ? `is over the limit of ${maxBytes / MEGABYTE} MB` : undefined);
}

function notText(bytes: Uint8Array): Unreadable | undefined {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) return 'is UTF-16; save it as UTF-8';
  return bytes.subarray(0, PROBE_BYTES).includes(0) ? 'is binary, or UTF-16 with no byte order mark' : undefined;
}

/** Short lines take more work than their bytes tell, so a budget of bytes is also one of lines. */
export function maxLinesIn(maxBytes: number): number {
  return maxBytes / 32;
}

/** Whether the file was left unread only for its size. */
export function isTooLarge(reason: Unreadable): boolean {
  return reason.startsWith('is over the limit');
}

/** A file of over a megabyte is probed first, so that a large binary is not read through. */
export async function loadSource(
  files: Files,
  facts: FileFacts,
  maxBytes = MAX_FILE_BYTES,
): Promise<Source | Unreadable> {
  const { realPath, size } = facts;
  const refusal =
    unreadable(facts, maxBytes) ?? (size > MEGABYTE ? notText(await files.read(realPath, PROBE_BYTES)) : undefined);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  const source = notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
  const maxLines = maxLinesIn(maxBytes);
  return typeof source === 'object' && source.count > maxLines
    ? `is over the limit of ${grouped(maxLines)} lines`
    : source;
}

const withoutCarriageReturns = (text: string): string => (text.includes('\r') ? text.replaceAll('\r', '') : text);

/** Another hook may have masked part of the result, and a skeleton made from the disk must not bring that back. */
export function isWhatWasShown(source: Source, shown: string): boolean {
  return withoutCarriageReturns(source.text).startsWith(withoutCarriageReturns(shown).replace(/^\uFEFF/, ''));
}
