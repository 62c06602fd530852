// A broker host that lives in memory. It takes Claude Code's calls as the command hook does: ahead of the tool.
import assert from 'node:assert/strict';
import { decide } from '../../src/broker/broker.ts';
import { brokerShell, guardOverwrites, mayRewrite } from '../../src/broker/shell.ts';
import type { ShellHost } from '../../src/broker/shell-host.ts';
import { claudeProfile } from '../../src/hosts/claude/profile.ts';
import { changedRequest, readRequest, writeRequest } from '../../src/hosts/claude/requests.ts';
import type { Row } from '../../src/ledger/row.ts';
import { Totals } from '../../src/ledger/totals.ts';
import type { Event } from '../../src/policy/events.ts';
import { type Environment, readSettings } from '../../src/policy/settings.ts';
import { intentOf } from '../../src/shell/intent.ts';

export function memoryHost(files: Record<string, string | Uint8Array>, environment: Environment = {}) {
  const state = new Map<string, Event[]>();
  const rows: Row[] = [];
  const compactions: Record<string, number> = {};
  /** What a test may set: link targets, modification times, what the host tells, and each agent's conversation. */
  const world = { links: {}, modified: {}, situation: {}, conversation: '', now: Date.UTC(2026, 0, 31) };
  const bytesOf = (path: string): Buffer => Buffer.from(files[path]);
  const host: ShellHost = {
    profile: claudeProfile(environment),
    settings: readSettings(environment).settings,
    events: {
      read: async (name) => state.get(name) ?? [],
      append: async (name, event) => state.set(name, [...(state.get(name) ?? []), event]).get(name) ?? [],
      names: async () => [...state.keys()],
    },
    nonce: 'first',
    now: () => world.now,
    project: async () => '/project',
    async stat(path) {
      const realPath = world.links[path] ?? path;
      if (!(realPath in files)) return { realPath, kind: 'missing', size: 0, modified: 0 };
      return { realPath, kind: 'file', size: bytesOf(realPath).length, modified: world.modified[realPath] ?? 1 };
    },
    read: async (path, length, offset = 0) => bytesOf(path).subarray(offset, offset + length),
    situation: async () => world.situation,
    position: async ({ agent }) => ({ compactions: compactions[agent] ?? 0, bookmark: 0 }),
    conversationHas: async (_, text) => world.conversation.includes(text),
    record: async (row) => void rows.push(row),
    list: async (folder) =>
      Object.keys(files).flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : [])),
    mayShow: async () => true,
    logPath: async () => '/logs/whole.txt',
    saveLog: async (path, text) => void Object.assign(files, { [path]: text }),
  };
  let serial = 0;
  const callWith = (more) => ({ id: `<call ${++serial}>`, session: 's', agent: '', ...more });
  return {
    host,
    rows,
    state,
    world,
    files,
    compact(agent = ''): void {
      compactions[agent] = (compactions[agent] ?? 0) + 1;
    },
    async ask({ tool, input }, more = {}, asked = host) {
      const call = callWith(more);
      if (tool === 'Read') return decide(asked, call, input.file_path, readRequest(input));
      const action = await decide(asked, call, input.file_path, writeRequest(tool, input));
      return action.kind === 'hold' ? action : decide(asked, call, input.file_path, changedRequest(tool, input, true));
    },
    /** What the model gets for a command in /project that printed `shown`. */
    async shell(command, shown, run = {}, asked = host) {
      const [call, intent] = [callWith({}), intentOf(command)];
      const action = await guardOverwrites(asked, call, intent, command, '/project');
      if (action.kind === 'hold') return action.text;
      const all = { cwd: '/project', failed: false, shown, maxChars: 30_000, ...run };
      const changed = await brokerShell(asked, call, intent, all);
      const isAwaited = mayRewrite(intent, shown, 'whole' in all, asked.settings.minLines);
      assert.ok(isAwaited || !changed, 'the module would not have waited for this change');
      return changed?.text ?? shown;
    },
    async stats() {
      const totals = new Totals();
      await totals.addFile([Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n'))]);
      return totals.stats();
    },
  };
}
