// What a Read of one file would get, from the real policy.
import { resolve } from 'node:path';
import { obstacleToAnswer } from '../../hosts/claude/hook/obstacles.ts';
import { claudeProfile } from '../../hosts/claude/profile.ts';
import { firstReadContext } from '../../node/context.ts';
import { openFile } from '../../session/files.ts';
import { type Environment, readSettings } from '../../session/settings.ts';
import { explainRead } from '../../shrink/explain.ts';
import { counted, grouped, printable } from '../../text/format.ts';
import { naming } from '../open.ts';

export async function explain(path: string, project: string, environment: Environment): Promise<string> {
  const { settings } = readSettings(environment);
  const context = firstReadContext(claudeProfile(environment), settings, project);
  const answer = await naming(path, async () => explainRead(await openFile(context, resolve(path)), context));
  if ('because' in answer) return printable(`A Read of ${path} passes: ${answer.because}.`);
  const { skeleton, tokens, baseline, reason, file } = answer;
  const shown = skeleton ? `As ${skeleton.language}: ${counted(skeleton.shown, 'line')} shown, about` : 'About';
  const obstacle = await obstacleToAnswer({ path, realPath: file.realPath, project, hasReceived: () => false });
  return [
    `A first plain Read of ${path} gets its skeleton: ${reason}.`,
    `${shown} ${grouped(tokens)} tokens in place of ${baseline === 0 ? 'a refusal (over 256 KB)' : grouped(baseline)}.`,
    ...(obstacle ? [`Where the command hook serves, and not the module, it passes: ${obstacle}.`] : []),
  ]
    .map(printable)
    .join('\n');
}
