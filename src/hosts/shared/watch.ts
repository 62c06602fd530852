// Carries the copies that were made before a command over to the check after it. Copilot runs each hook in a process of
// its own, so the list of them waits in a state file.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Copy, keepCopies } from '../../guard/copies.ts';
import { lossesAfter } from '../../guard/losses.ts';
import type { Context } from '../../session/context.ts';
import { placesIn, stateName } from '../../session/places.ts';
import type { Intent } from '../../shell/intent.ts';

/** The copies of the commands that went on in the background. Later commands check them too. */
const IN_BACKGROUND = 'in the background';

/** Copilot gives a call no id, so a command is known by its line. */
const subjectOf = (command: string): string => `running ${command}`;

async function take({ call, logs }: Context, subject: string): Promise<Copy[]> {
  const name = stateName(call.session, subject);
  const copies = (await logs.read(name)) as Copy[];
  if (copies.length > 0) rmSync(join(placesIn(process.env).state, name), { force: true });
  return copies;
}

async function put({ call, logs }: Context, subject: string, copies: readonly Copy[]): Promise<void> {
  if (copies.length > 0) await logs.append(stateName(call.session, subject), copies, false);
}

export async function watchFiles(context: Context, command: string, intent: Intent): Promise<void> {
  await put(context, subjectOf(command), await keepCopies(context, intent));
}

/** A sentence for each file that has lost lines which the agent had not seen. */
export async function checkFiles(
  context: Context,
  command: string,
  intent: Intent,
  isRunning: boolean,
): Promise<readonly string[]> {
  const [own, earlier] = [await take(context, subjectOf(command)), await take(context, IN_BACKGROUND)];
  const byPath = new Map([...own, ...earlier].map((copy) => [copy.path, copy]));
  const { sentences, unchanged } = await lossesAfter(context, [...byPath.values()], intent);
  await put(context, IN_BACKGROUND, isRunning ? unchanged : unchanged.filter((copy) => earlier.includes(copy)));
  return sentences;
}
