// `cb fold`: a file, standard input or a command's output, shrunk to what is needed to fix its failures.
import { createReadStream } from 'node:fs';
import { Fold } from '../fold/fold.ts';
import { type Call, Failure, WrongCall } from './call.ts';
import { runChild } from './child.ts';
import { causeOf } from './output.ts';

/** Claude Code shows 10,000 characters of a command that fails, and about 30,000 of one that succeeds. */
const FAILED_BYTES = 9400;
const MOST_BYTES = 29_000;

async function* decoded(pieces: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  for await (const piece of pieces) yield decoder.decode(piece, { stream: true });
  yield decoder.decode();
}

async function readLog(fold: Fold, path = '-'): Promise<number> {
  try {
    await fold.read(decoded(path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 })));
    return 0;
  } catch (error) {
    throw new Failure(`${path === '-' ? 'standard input' : path}: ${causeOf(error)}`);
  }
}

export async function run({ operands: [path], rest, settings }: Call): Promise<number> {
  if (path !== undefined && rest.length > 0) throw new WrongCall('give a file or -- and a command, not both');
  const fold = new Fold();
  const status = await (rest.length > 0 ? runChild(rest, (output) => fold.read(decoded(output))) : readLog(fold, path));
  process.stdout.write(fold.render(settings.foldCap, status === 0 ? MOST_BYTES : FAILED_BYTES));
  return status;
}
