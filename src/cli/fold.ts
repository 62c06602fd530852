// `cb fold`: a file, standard input or a command's output, shrunk to what is needed to fix its failures.
import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fold } from '../fold/fold.ts';
import { SETTINGS } from '../session/settings.ts';
import { type Call, Failure, WrongCall } from './call.ts';
import { runChild } from './child.ts';
import { decoded } from './decode.ts';
import { causeOf } from './output.ts';
import { STOP_SIGNALS } from './signals.ts';

/** Claude Code shows 10,000 characters of a command that fails, and about 30,000 of one that succeeds. */
const FAILED_BYTES = 9400;
const MAX_BYTES = 29_000;
/** After a signal, the program that writes the log gets this long to print its summary and end. */
const GRACE_MS = 500;

async function readInto(fold: Fold, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const input = fold.open();
  for await (const piece of decoded(bytes)) input.write(piece);
}

async function readLog(fold: Fold, path = '-'): Promise<void> {
  try {
    await readInto(fold, path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 }));
  } catch (error) {
    throw new Failure(`${path === '-' ? 'standard input' : path}: ${causeOf(error)}`);
  }
}

export async function run({ operands: [path], rest, settings }: Call): Promise<number> {
  if (path !== undefined && rest.length > 0) throw new WrongCall('give a file or -- and a command, not both');
  const fold = new Fold();
  const maxLines = settings.foldCap;
  // The default cap is for logs. One that the user has set holds for any text.
  const maxContentLines = process.env[SETTINGS.foldCap.variable] ? maxLines : Infinity;
  const printFold = (maxBytes: number): Promise<unknown> =>
    new Promise((written) => process.stdout.write(fold.take({ maxLines, maxBytes, maxContentLines }), written));

  let signal: NodeJS.Signals | undefined;
  const stopped = new Promise<void>((resolve) => {
    for (const name of STOP_SIGNALS) {
      process.on(name, () => {
        signal ??= name;
        resolve();
      });
    }
  }).then(() => sleep(GRACE_MS, undefined, { ref: false }));

  if (rest.length > 0) {
    // A command may outlive a signal, and be killed along with us later.
    void stopped.then(() => printFold(FAILED_BYTES));
    const status = await runChild(rest, (output) => readInto(fold, output));
    await printFold(status === 0 ? MAX_BYTES : FAILED_BYTES);
    return status;
  }
  await Promise.race([readLog(fold, path), stopped]);
  await printFold(signal ? FAILED_BYTES : MAX_BYTES);
  // It ends by the signal itself, so that a shell which runs it in a loop stops too.
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  return 0;
}
