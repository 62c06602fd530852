// Ledgers as many sessions leave them.
import { put } from './scratch.ts';

const START = Date.UTC(2026, 0, 1);

/** A skeleton and a range after it, in format 1. Each `serial` gives other figures, and every tenth the same file. */
export function twoRows(serial: number): string {
  const at = START + serial * 600_000;
  const path = `/projects/café/src/file${Math.floor(serial / 10)}.ts`;
  const common = {
    at,
    servedAt: at,
    session: `s${serial}`,
    agent: '',
    path,
    project: '/projects/café',
    refused: false,
  };
  const rows = [
    { v: 1, kind: 'skeleton', tokens: 1000, baseline: 9000 + serial, ...common },
    { v: 1, kind: 'range', tokens: 500, baseline: 0, after: 'skeleton', ...common },
  ];
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

/** Gives `home` one part of the ledger for each session. */
export function putParts(home: string, sessions: number): string {
  for (let i = 0; i < sessions; i++)
    put(home, { [`.cache/context-broker/ledger.d/${START + i}-${i.toString(36)}abcdefgh.jsonl`]: twoRows(i) });
  return home;
}
