// Whether we may show lines of a file that no Read has asked for. The text of an output is no authority to open a file,
// so the agent's own Read of those lines is put through every check, and any question counts as a refusal.
import type { Call, Host } from '../../../broker/host.ts';
import { lineRange, type Source } from '../../../text/source.ts';
import type { Span } from '../../../text/spans.ts';
import type { Folders } from '../frontmatter.ts';
import { instructionsFor } from '../instructions.ts';
import type { Api, Next, Verdict } from './api.ts';
import type { Session } from './session.ts';

type CheckEvent = { input: { file_path?: string } };

/** The files whose Read we are trying. */
const trials = new Set<string | undefined>();

/** The handler of `tool.check`. Nobody is ever asked about a Read of ours. */
export async function refuseToAsk(event: CheckEvent, next: Next<CheckEvent, Verdict>): Promise<Verdict> {
  const verdict = await next(event);
  const isOurs = next.origin.plugin !== 'engine' && trials.has(event.input.file_path);
  return isOurs && verdict.decision === 'ask' ? { decision: 'deny', reason: 'It would need a question.' } : verdict;
}

export async function isReadable($: Api, path: string): Promise<boolean> {
  return (await $.tool.check({ tool: 'Read', input: { file_path: path } })).decision === 'allow';
}

/** Told that Edit needs no Read, the agent would edit without the instructions that the Read brings. */
async function awaitsInstructions(host: Host, { disk, startup }: Session, call: Call, path: string): Promise<boolean> {
  const list: Folders['list'] = async (folder) =>
    (await disk.list(folder)).map(({ name, kind }) => ({ name, isFolder: kind !== 'file' }));
  const config = startup.CLAUDE_CONFIG_DIR || `${startup.HOME || startup.USERPROFILE}/.claude`;
  const [{ realPath }, project] = await Promise.all([disk.stat(path), host.project()]);
  for (const file of await instructionsFor({ list, text: disk.text }, realPath, project, [config]))
    if (!(await host.conversationHas(call, `Contents of ${file}`))) return true;
  return false;
}

/** A hook that masks part of what Read returns makes the two differ. */
async function readGives($: Api, call: Call, path: string, { first, last }: Span, source: Source): Promise<boolean> {
  const input = { file_path: path, offset: first, limit: last - first + 1 };
  const { text = '', isError, context } = await $.agent.call({ tool: 'Read', input, agentId: call.agent || undefined });
  const lines = lineRange(first, last).map((line) => `${line}\t${source.line(line)}`);
  return !isError && !context?.length && text.trim() === lines.join('\n').trim();
}

export async function mayShow(
  $: Api,
  host: Host,
  session: Session,
  call: Call,
  path: string,
  spans: readonly Span[],
  source: Source,
): Promise<boolean> {
  const [isAllowed, isWaiting] = await Promise.all([
    isReadable($, path),
    awaitsInstructions(host, session, call, path),
  ]);
  if (!isAllowed || isWaiting) return false;
  trials.add(path);
  try {
    for (const span of spans) if (!(await readGives($, call, path, span, source))) return false;
    return true;
  } finally {
    trials.delete(path);
  }
}
