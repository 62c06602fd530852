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

export const COMMANDS: Readonly<Record<string, Command>> = {
  fold: {
    usage: ['[FILE]', '-- COMMAND [ARGUMENTS]'],
    summary: 'Shrink a log, or the output of a command, to what is needed to fix its failures.',
    operands: [0, 1],
    runsCommand: true,
    load: () => import('./fold.ts'),
  },
};
