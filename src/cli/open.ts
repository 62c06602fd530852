// Opens a file that the user named, or fails with its name and the cause.

import { nodeFiles } from '../node/files.ts';
import { unreadable } from '../session/files.ts';
import { Source } from '../text/source.ts';
import { Failure } from './call.ts';
import { decoderFor } from './decode.ts';
import { causeOf } from './output.ts';

/** As Read does, we take a file for binary if it has a NUL this early. */
const PROBE_BYTES = 8192;

export async function naming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(`${path}: ${causeOf(error)}`);
  }
}

export function openSource(path: string): Promise<Source> {
  return naming(path, async () => {
    const facts = await nodeFiles.stat(path);
    const refusal = unreadable(facts);
    if (refusal) throw new Failure(refusal.problem);
    const bytes = await nodeFiles.read(facts.realPath, facts.size);
    const decoder = decoderFor(bytes);
    if (decoder.decode(bytes.subarray(0, PROBE_BYTES)).includes('\0'))
      throw new Failure('is binary, or UTF-16 with no byte order mark');
    return new Source(decoder.decode(bytes));
  });
}
