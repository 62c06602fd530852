// How the core reads a file: through an adapter, and only if it is text of a size that we take.
import { Source } from '../text/source.ts';

const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** As Read does, we take a file for binary if it has a NUL this early. */
const PROBE_BYTES = 8192;
/** A file up to this size is read in one go. A larger one is probed first. */
const ONE_GO_BYTES = 1024 * 1024;

export interface FileFacts {
  /** With links and `..` resolved. */
  readonly realPath: string;
  readonly kind: 'file' | 'directory' | 'other';
  readonly size: number;
}

export interface Files {
  /** Both throw if they cannot. */
  stat(path: string): Promise<FileFacts>;
  read(path: string, length: number): Promise<Uint8Array>;
}

/** Why a file is not read, as the end of a sentence that starts with its name. */
export type Unreadable = string;

export function unreadable({ kind, size }: FileFacts): Unreadable | undefined {
  if (kind !== 'file')
    return kind === 'directory' ? 'is a directory' : 'is not a regular file (a pipe, a socket or a device)';
  return size > MAX_FILE_BYTES ? 'is over the limit of 64 MB' : undefined;
}

function notText(bytes: Uint8Array): Unreadable | undefined {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) return 'is UTF-16; save it as UTF-8';
  return bytes.subarray(0, PROBE_BYTES).includes(0) ? 'is binary, or UTF-16 with no byte order mark' : undefined;
}

export async function loadSource(files: Files, facts: FileFacts): Promise<Source | Unreadable> {
  const { realPath, size } = facts;
  const refusal =
    unreadable(facts) ?? (size > ONE_GO_BYTES ? notText(await files.read(realPath, PROBE_BYTES)) : undefined);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  return notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
}
