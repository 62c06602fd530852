// What an adapter lends the broker for a shell command, beyond what a read needs.
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import type { Call, Host } from './host.ts';

export interface ShellHost extends Host {
  /** The names in a folder, by which a glob is expanded. Empty if it cannot be listed. */
  list(folder: string): Promise<readonly string[]>;
  /**
   * Whether the agent's own read of these lines would go through with no question, and give just them. If the host
   * cannot tell, the answer is no.
   */
  mayShow(call: Call, path: string, spans: readonly Span[], source: Source): Promise<boolean>;
  /** A new file for a command's whole output: one that the agent may read unasked, and that expires. */
  logPath(call: Call): Promise<string | undefined>;
  /** For its owner only. */
  saveLog(path: string, text: string): Promise<void>;
}

/** A command that has run. */
export interface ShellRun {
  /** The absolute folder in which it started. */
  readonly cwd: string;
  readonly failed: boolean;
  /** What the host is about to show the model, and the most characters that it would ever show. */
  readonly shown: string;
  readonly maxChars: number;
  /** All of the output, if the host shows only a part or a preview and we could get the rest. */
  readonly whole?: string;
}

export interface ShellResult {
  readonly text: string;
  /** One line for the person on each thing that we changed. */
  readonly notes: readonly string[];
}
