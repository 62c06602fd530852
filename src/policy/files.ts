// How the core reads a file: through an adapter, and only if it is text of a size that we take.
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

/** A file of over a megabyte is probed first, so that a large binary is not read through. */
export async function loadSource(files: Files, facts: FileFacts, maxBytes?: number): Promise<Source | Unreadable> {
  const { realPath, size } = facts;
  const refusal =
    unreadable(facts, maxBytes) ?? (size > MEGABYTE ? notText(await files.read(realPath, PROBE_BYTES)) : undefined);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  return notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
}
