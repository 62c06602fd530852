// What a command is given, and the two ways in which it fails.
import type { Settings } from '../session/settings.ts';

export interface Call {
  readonly operands: readonly string[];
  /** The words after `--`, for a command that runs another. For the others they are operands. */
  readonly rest: readonly string[];
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
  readonly settings: Settings;
}

/** The work could not be done: one line on stderr, exit 1. */
export class Failure extends Error {}

/** The call was wrong: one line on stderr, exit 2. */
export class WrongCall extends Error {}
