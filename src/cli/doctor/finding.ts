// One line of `cb doctor`.

export interface Finding {
  readonly topic: string;
  readonly text: string;
  /** Only a problem has one. */
  readonly fix?: string;
}
