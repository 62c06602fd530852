// The one table of commands. Parsing and help derive from it, and a command's code loads only when it runs.
import type { Call } from './call.ts';

export interface Flag {
  readonly meaning: string;
  /** The name of its value in help. A flag without one is a switch. */
  readonly value?: string;
}

export interface Command {
  readonly usage: readonly string[];
  readonly summary: string;
  /** The fewest and the most operands. */
  readonly operands: readonly [number, number];
  readonly flags?: Readonly<Record<string, Flag>>;
  /** Whether the words after `--` are a command to run. */
  readonly runsCommand?: boolean;
  load(): Promise<{ run(call: Call): number | Promise<number> }>;
}

const json = { meaning: 'Print JSON.' };
const since = { value: 'WHEN', meaning: 'Count from a date (2026-01-31), or for a span (12h, 7d, 2w).' };
const project = { value: 'DIR', meaning: 'Count the sessions that ran in this folder or below it.' };

export const COMMANDS: Readonly<Record<string, Command>> = {
  skeleton: {
    usage: ['FILE...', 'DIR'],
    summary: 'Print the skeleton of each file, short or long, or the map of a folder.',
    operands: [1, Infinity],
    flags: { json: { meaning: 'Print a line of JSON for each file or folder.' } },
    load: () => import('./skeleton.ts'),
  },
  read: {
    usage: ['FILE START N', 'FILE FIRST-LAST', 'FILE NAME'],
    summary: 'Print a range of lines exactly, or the definitions of a name.',
    operands: [2, 3],
    load: () => import('./read.ts'),
  },
  fold: {
    usage: ['[FILE]', '-- COMMAND...'],
    summary: "Shrink a log, or a command's output, to what is needed to fix it.",
    operands: [0, 1],
    runsCommand: true,
    load: () => import('./fold.ts'),
  },
  bench: {
    usage: ['DIR'],
    summary: 'Show what skeletons would save across a folder.',
    operands: [1, 1],
    flags: { json },
    load: () => import('./bench.ts'),
  },
  replay: {
    usage: ['[PATH]'],
    summary: 'Show what your Claude Code sessions cost, and what would make them cheaper.',
    operands: [0, 1],
    flags: { since, project, json },
    load: () => import('./replay.ts'),
  },
  stats: {
    usage: [''],
    summary: 'Show what the plugin did save, from the ledger.',
    operands: [0, 0],
    flags: { since, project, json },
    load: () => import('./stats.ts'),
  },
  doctor: {
    usage: ['[FILE]'],
    summary: 'Check the install, or say what a Read of FILE would get and why.',
    operands: [0, 1],
    load: () => import('./doctor.ts'),
  },
  hook: {
    usage: [''],
    summary: "Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",
    operands: [0, 0],
    load: () => import('../hosts/claude/hook/hook.ts'),
  },
};
