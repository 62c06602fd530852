// All that the core needs to know about a host. Each host has one, and no rule of its own.
import type { ReadCaps } from '../ledger/cost.ts';

export interface HostProfile {
  /** Names the host in the ledger. */
  readonly id: string;
  readonly readCaps: ReadCaps;
  /** The most bytes of files and output that one call may scan, so that no call stalls the session. */
  readonly scanBytes: number;
  /** Whether old turns may be trimmed here. Only then is it worth remembering which lines of a short file were sent. */
  readonly canTrim: boolean;
  /** Whether the host's read tool shows this file in a way of its own, as it does an image. */
  showsItself(path: string): boolean;
  /** Whether the file instructs the agent, which must then see all of it. */
  isInstructions(path: string): boolean;
  /** The host's names for its tools. */
  readonly tools: { readonly read: string; readonly write: string; readonly edit: string };
  /** A sentence that tells the model how to read ranges. */
  readonly howToReadRanges: string;
  /**
   * A sentence that names a call which gets all of a file of this size, or says that there is none. It offers the call
   * as a further step. Told only that it gets the whole file, a model opens every later file with it, and sees no skeleton.
   */
  howToReadAll(bytes: number): string;
}
