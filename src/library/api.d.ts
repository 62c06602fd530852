// What `import ... from 'context-broker'` gives. Neither function does any I/O, or reads a setting.

export interface SkeletonOptions {
  /** The most lines in the skeleton. 220 by default. */
  readonly maxLines?: number;
  /** The most bytes in the skeleton. 10,000 by default. */
  readonly maxBytes?: number;
}

export interface Skeleton {
  /** As it was given. */
  readonly path: string;
  readonly language: string;
  /** How many lines the file has. */
  readonly lines: number;
  /** How many of them name a definition, and how many of those did not fit. */
  readonly definitions: number;
  readonly omitted: number;
  /** The skeleton would mislead, so give the model the file itself. */
  readonly partial: boolean;
  /** Exact lines with their real numbers, and a marker for each gap. Empty if there is nothing to show. */
  readonly text: string;
}

/**
 * The skeleton of a file, as `cb skeleton --json` gives it.
 * @param path Chooses the language. The file is never opened.
 * @param text All of the file.
 */
export function skeleton(path: string, text: string, options?: SkeletonOptions): Promise<Skeleton>;

export interface FoldOptions {
  /** The most lines in the fold. By default 300 for a log, and no limit for any other text. */
  readonly maxLines?: number;
  /** The most bytes in the fold. 29,000 by default. */
  readonly maxBytes?: number;
}

/** A log, shrunk to what is needed to fix its failures, as `cb fold` prints it. A short one comes back whole. */
export function fold(text: string, options?: FoldOptions): string;
