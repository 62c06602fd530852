// One agent's conversation, from its start or a compaction to its end or the next: its turns and its big Reads.
import { Source } from '../text/source.ts';
import { replacedBy } from './edits.ts';
import { linesRead, type ToolUse, type TranscriptRow, type Usage } from './transcript.ts';

export interface BigRead {
  readonly id: string;
  readonly path: string;
  readonly source: Source;
  /** How many turns came before its result. */
  readonly turn: number;
  /** The agent had this file already, so the Read would have passed. */
  readonly isRepeat: boolean;
  /** The texts that later edits replaced. */
  readonly replaced: string[];
}

export class Conversation {
  /** By message id, in order. One reply spans several rows. */
  readonly turns = new Map<string, Usage>();
  readonly reads: BigRead[] = [];
  private readonly minLines: number;
  private readonly calls = new Set<string>();
  /** The paths of plain Reads that wait for their result, by id. */
  private readonly waiting = new Map<string, string>();
  private readonly firstReads = new Map<string, BigRead>();

  constructor(minLines: number) {
    this.minLines = minLines;
  }

  add(row: TranscriptRow): void {
    if (row.kind === 'results') for (const { id, text } of row.results) this.addResult(id, text);
    if (row.kind !== 'reply') return;
    // The early rows of a reply may hold a partial count. A reply that the host made up holds none.
    const known = this.turns.get(row.id);
    if (known ? row.usage.output >= known.output : Object.values(row.usage).some(Boolean))
      this.turns.set(row.id, row.usage);
    for (const call of row.calls) if (!this.calls.has(call.id)) this.addCall(call);
  }

  private addCall(call: ToolUse): void {
    const { file_path: path, ...others } = call.input;
    this.calls.add(call.id);
    if (typeof path !== 'string') return;
    if (call.name === 'Read' && Object.keys(others).length === 0) this.waiting.set(call.id, path);
    const read = this.firstReads.get(path);
    read?.replaced.push(...replacedBy(call, read.source));
  }

  private addResult(id: string, result: string): void {
    const path = this.waiting.get(id);
    if (path === undefined) return;
    this.waiting.delete(id);
    const lines = linesRead(result);
    if (lines.length <= this.minLines) return;
    const source = new Source(lines.join('\n'));
    const read = { id, path, source, turn: this.turns.size, isRepeat: this.firstReads.has(path), replaced: [] };
    this.reads.push(read);
    if (!read.isRepeat) this.firstReads.set(path, read);
  }
}
