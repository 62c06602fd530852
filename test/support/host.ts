// A broker `Host` that lives in memory.

import type { Row } from '../../src/ledger/row.ts';
import { decide, type Host } from '../../src/policy/broker.ts';
import type { Event } from '../../src/policy/memory.ts';
import { type Environment, readSettings } from '../../src/policy/settings.ts';

export function memoryHost(files: Record<string, string | Uint8Array>, environment: Environment = {}) {
  const state = new Map<string, Event[]>();
  const rows: Row[] = [];
  const eras: Record<string, number> = {};
  const bytesOf = (path: string): Buffer => Buffer.from(files[path]);
  const host: Host = {
    settings: readSettings(environment).settings,
    nonce: 'first',
    now: () => Date.UTC(2026, 0, 31),
    project: async () => '/project',
    stat: async (path) => ({ realPath: path, kind: 'file', size: bytesOf(path).length }),
    read: async (path, length) => bytesOf(path).subarray(0, length),
    mayRead: async () => true,
    era: async ({ agent }) => ({ era: eras[agent] ?? 0, seen: 0 }),
    events: async (name) => state.get(name) ?? [],
    append: async (name, event) => state.set(name, [...(state.get(name) ?? []), event]).get(name) ?? [],
    record: async (row) => void rows.push(await row()),
  };
  let serial = 0;
  return {
    host,
    rows,
    compact(agent = ''): void {
      eras[agent] = (eras[agent] ?? 0) + 1;
    },
    ask: (call: { tool: string; input: Record<string, unknown> }, more = {}, asked = host) =>
      decide(asked, { id: `call ${++serial}`, session: 's', agent: '', ...call, ...more }),
  };
}
