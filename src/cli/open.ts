// Opens a file that the user named, or fails with its name and the cause.

import { nodeFiles } from '../node/files.ts';
import { loadSource } from '../policy/files.ts';
import type { Source } from '../text/source.ts';
import { Failure } from './call.ts';
import { causeOf } from './output.ts';

export async function naming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(`${path}: ${causeOf(error)}`);
  }
}

export function openSource(path: string): Promise<Source> {
  return naming(path, async () => {
    const source = await loadSource(nodeFiles, await nodeFiles.stat(path));
    if (typeof source === 'string') throw new Failure(source);
    return source;
  });
}
