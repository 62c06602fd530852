// What a Read of one file would get, from the real policy.
import { resolve } from 'node:path';
import { firstRead } from '../../broker/first-read.ts';
import { obstacleToAnswer } from '../../hosts/claude/hook/obstacles.ts';
import { claudeProfile } from '../../hosts/claude/profile.ts';
import { nodeFiles } from '../../node/files.ts';
import { type Environment, readSettings } from '../../policy/settings.ts';
import { counted, grouped, printable } from '../../text/format.ts';
import { naming } from '../open.ts';

export async function explain(path: string, project: string, environment: Environment): Promise<string> {
  const { settings } = readSettings(environment);
  const answer = await naming(path, () => firstRead(nodeFiles, resolve(path), settings, claudeProfile(environment)));
  if (typeof answer === 'string') return printable(`A Read of ${path} passes: ${answer}.`);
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
