// The extension that runs inside pi. What a script reads and writes is left alone, since the model is not sent it.
import { dirname, join } from 'node:path';
import type { Call } from '../../broker/host.ts';
import { Interests } from '../../broker/interests.ts';
import { placesIn } from '../../broker/places.ts';
import type { ShellHost } from '../../broker/shell-host.ts';
import { intentOf } from '../../shell/intent.ts';
import { guardChanges, noteChanges, textOf } from '../shared/changes.ts';
import { brokerCommand, brokerSearch, guardCommand } from '../shared/commands.ts';
import { noteCompaction } from '../shared/compactions.ts';
import { nodeHost, quietly, tidy } from '../shared/host.ts';
import { brokerRead, type Rewrite, rangeOf } from '../shared/reads.ts';
import { mayShowFiles } from './access.ts';
import type { Api, Context, Replacement, ToolCall, ToolResult } from './api.ts';
import { MAX_BYTES, PI } from './profile.ts';
import { changesOf, commandOutput, hitsOf, pathOf, searchOf, shownBy } from './tools.ts';

const interests = new Interests();

/** pi reads any file without asking. */
const logFolder = (): string => join(dirname(placesIn(process.env).state), 'logs');

const sessionOf = (context: Context): string => context.sessionManager.getSessionId();

const callOf = ({ toolCallId: id }: ToolCall, context: Context): Call => ({
  id,
  session: sessionOf(context),
  agent: '',
});

function hostFor(pi: Api, context: Context): ShellHost {
  return nodeHost({
    profile: PI,
    cwd: context.cwd,
    logFolder: logFolder(),
    situation: () => ({
      model: context.model?.id,
      contextTokens: context.getContextUsage()?.tokens ?? undefined,
      ...interests.of(sessionOf(context)),
    }),
    conversation: async () => JSON.stringify(context.sessionManager.getBranch()),
    mayShow: async () => mayShowFiles(pi, context.cwd),
  });
}

async function onCall(
  pi: Api,
  event: ToolCall,
  context: Context,
): Promise<{ block: true; reason: string } | undefined> {
  if (event.parentToolCallId) return undefined;
  const [host, call] = [hostFor(pi, context), callOf(event, context)];
  const reason = await (event.toolName === 'bash'
    ? guardCommand(host, call, textOf(event.input.command), context.cwd)
    : guardChanges(host, call, changesOf(event)));
  return reason ? { block: true, reason } : undefined;
}

async function rewrite(pi: Api, event: ToolResult, context: Context, text: string): Promise<Rewrite | undefined> {
  const { toolName, input, isError } = event;
  const [host, call] = [hostFor(pi, context), callOf(event, context)];
  if (isError && toolName !== 'bash') return undefined;
  if (toolName === 'read') {
    const range = rangeOf(input);
    return brokerRead(host, call, pathOf(input), { range, shown: shownBy(text, range) });
  }
  if (toolName !== 'bash' && toolName !== 'grep') return noteChanges(host, call, changesOf(event));
  const intent = toolName === 'bash' ? intentOf(textOf(input.command)) : searchOf(input, context.cwd);
  interests.noteSearches(call.session, intent);
  const run = { cwd: context.cwd, maxChars: MAX_BYTES };
  if (toolName === 'grep') return brokerSearch(host, call, intent, { ...run, shown: text }, hitsOf(text));
  const output = commandOutput(event, text);
  return output && brokerCommand(host, call, intent, { ...run, ...output });
}

/** The tool's own text is the first block. Any other was added by an extension, and stays. */
async function onResult(pi: Api, event: ToolResult, context: Context): Promise<Replacement | undefined> {
  const [own, ...added] = event.content;
  if (event.parentToolCallId || own?.text === undefined) return undefined;
  const changed = await rewrite(pi, event, context, own.text);
  if (!changed) return undefined;
  await quietly(() => context.ui.notify(`context-broker: ${changed.notes.join('; ')}`, 'info'));
  return { content: [{ ...own, text: changed.text }, ...added], structuredContent: event.structuredContent };
}

export default function register(pi: Api): void {
  pi.on('session_start', () => quietly(() => tidy(logFolder())));
  // A move to another branch of the session takes results out of the context, as a compaction does.
  for (const name of ['session_compact', 'session_tree'] as const)
    pi.on(name, (_, context) => quietly(() => noteCompaction(sessionOf(context))));
  pi.on('before_agent_start', ({ prompt }, context) => quietly(() => interests.notePrompt(sessionOf(context), prompt)));
  pi.on('tool_call', (event, context) => quietly(() => onCall(pi, event, context)));
  pi.on('tool_result', (event, context) => quietly(() => onResult(pi, event, context)));
}
