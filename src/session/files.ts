// How the core reads a file: through an adapter, and only if it is text of a size that we take.
import { grouped } from '../text/format.ts';
import { Source } from '../text/source.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
/** As read tools do, we take a file for binary if it has a NUL this early. */
const PROBE_BYTES = 8192;

/** A file's size and modification time, which together tell whether it has changed. */
export interface Stamp {
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

export interface FileFacts extends Stamp {
  /** With links and `..` resolved. */
  readonly realPath: string;
  readonly kind: 'file' | 'directory' | 'other' | 'missing';
}

export interface Files {
  /** Both throw if they cannot, though `stat` may instead call a file `missing`. */
  stat(path: string): Promise<FileFacts>;
  read(path: string, length: number, offset?: number): Promise<Uint8Array>;
  /** The regular files in a folder. One that cannot be listed is as good as empty. */
  list(folder: string): Promise<readonly (Stamp & { readonly name: string })[]>;
}

export interface Unreadable {
  /** The end of a sentence that starts with the file's name. */
  readonly problem: string;
  readonly isTooLarge?: true;
}

export interface OpenFile extends FileFacts {
  /** Absolute, but otherwise as the agent named it. */
  readonly path: string;
  /** Most calls are decided without the text, so it is loaded on demand, and once. */
  source(): Promise<Source | Unreadable>;
}

export function stampOf({ kind, size, modified }: FileFacts): Stamp | undefined {
  // Hosts differ in how they round the fraction of a millisecond.
  return kind === 'file' ? { size, modified: Math.floor(modified) } : undefined;
}

export const isSameStamp = (a: Stamp, b: Stamp): boolean =>
  a.size === b.size && Math.floor(a.modified) === Math.floor(b.modified);

export function notAFile({ kind }: FileFacts): Unreadable | undefined {
  if (kind === 'directory') return { problem: 'is a directory' };
  return kind === 'other' ? { problem: 'is not a regular file (a pipe, a socket or a device)' } : undefined;
}

const overLimit = (limit: string): Unreadable => ({ problem: `is over the limit of ${limit}`, isTooLarge: true });

export function unreadable(facts: FileFacts, maxBytes = MAX_FILE_BYTES): Unreadable | undefined {
  if (facts.kind === 'missing') return { problem: 'does not exist' };
  return notAFile(facts) ?? (facts.size > maxBytes ? overLimit(`${maxBytes / MEGABYTE} MB`) : undefined);
}

function notText(bytes: Uint8Array): Unreadable | undefined {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) return { problem: 'is UTF-16; save it as UTF-8' };
  const hasNul = bytes.subarray(0, PROBE_BYTES).includes(0);
  return hasNul ? { problem: 'is binary, or UTF-16 with no byte order mark' } : undefined;
}

/** Short lines take more work than their bytes tell, so a budget of bytes is also one of lines. */
export function maxLinesIn(maxBytes: number): number {
  return maxBytes / 32;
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
  return source instanceof Source && source.count > maxLines ? overLimit(`${grouped(maxLines)} lines`) : source;
}

export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => (value ??= load());
}

export async function openFile(
  { files, profile }: { readonly files: Files; readonly profile: { readonly scanBytes: number } },
  path: string,
): Promise<OpenFile> {
  const facts = await files.stat(path);
  return { ...facts, path, source: once(() => loadSource(files, facts, profile.scanBytes)) };
}

/** The file's text, for a caller that has no use for the reason why it has none. */
export async function sourceOf(file: OpenFile): Promise<Source | undefined> {
  const source = await file.source();
  return source instanceof Source ? source : undefined;
}
