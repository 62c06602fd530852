// What a Read of one file would get, from the real policy.

import { resolve } from 'node:path';
import { obstacleTo } from '../../hosts/claude/node/access.ts';
import { READ_REFUSES_BYTES, readTokens } from '../../ledger/cost.ts';
import { estimateTokens } from '../../ledger/tokens.ts';
import { nodeFiles } from '../../node/files.ts';
import { judgeFile } from '../../policy/policy.ts';
import type { Settings } from '../../policy/settings.ts';
import { counted, grouped, printable } from '../../text/format.ts';
import { naming } from '../open.ts';

export async function explain(path: string, project: string, settings: Settings): Promise<string> {
  const verdict = await naming(path, () => judgeFile(nodeFiles, resolve(path), settings));
  if ('pass' in verdict) return printable(`A Read of ${path} passes: ${verdict.pass}.`);
  const { source, skeleton, realPath, size } = verdict;
  const before = size > READ_REFUSES_BYTES ? 'a refusal (over 256 KB)' : grouped(readTokens(source));
  const obstacle = obstacleTo(path, realPath, project);
  return [
    `A first plain Read of ${path} gets its skeleton: it has ${counted(source.count, 'line')}, over ${settings.minLines} (CB_MIN_LINES).`,
    `As ${skeleton.language}: ${counted(skeleton.shown, 'line')} shown, about ${grouped(estimateTokens(verdict.text))} tokens in place of ${before}.`,
    ...(obstacle ? [`Where the command hook serves, and not the module, it passes: ${obstacle}.`] : []),
  ]
    .map(printable)
    .join('\n');
}
