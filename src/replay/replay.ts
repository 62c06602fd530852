// Prices recorded conversations as they ran, and as they would have run with skeletons.

import { firstRead } from '../broker/first-read.ts';
import type { Files } from '../policy/files.ts';
import type { HostProfile } from '../policy/profile.ts';
import type { Settings } from '../policy/settings.ts';
import { batchesOfLines } from '../text/lines.ts';
import { type BigRead, Conversation } from './conversation.ts';
import { editedTokens } from './edits.ts';
import { carriedPrice, costOf, followUpCost, freshPrice, PRICES, promptOf, type Standing } from './pricing.ts';
import { parseTranscriptRow, type Usage } from './transcript.ts';

/** What the likely case reads of a file that was not edited. */
const LIKELY_LINES = 100;

export interface Findings {
  readonly transcripts: number;
  readonly turns: number;
  /** In tokens of plain input. */
  readonly cost: number;
  readonly bigReads: number;
  /** The big Reads that the policy would have answered. */
  readonly skeletons: number;
  readonly skippedRows: number;
  /** Shares of the cost. Below zero is a loss. */
  readonly best: number;
  readonly likely: number;
  readonly worst: number;
}

/** A Read that would have got a skeleton, in tokens. */
interface Served extends Standing {
  readonly whole: number;
  readonly skeleton: number;
  readonly sample: number;
  edited: number;
}

export class Replay {
  private readonly settings: Settings;
  private readonly profile: HostProfile;
  private readonly counts = { transcripts: 0, cost: 0, skippedRows: 0 };
  /** A resumed session repeats rows in a new file. Turns and Reads are counted in the first file that has them. */
  private readonly turns = new Set<string>();
  private readonly reads = new Map<string, Served | undefined>();

  constructor(settings: Settings, profile: HostProfile) {
    this.profile = profile;
    this.settings = { ...settings, disabled: false };
  }

  async addTranscript(pieces: AsyncIterable<Uint8Array>): Promise<void> {
    const open = new Map<string, Conversation>();
    this.counts.transcripts++;
    for await (const lines of batchesOfLines(pieces)) {
      const rows = lines.map(parseTranscriptRow).filter((row) => row !== undefined);
      this.counts.skippedRows += lines.length - rows.length;
      for (const row of rows) {
        const conversation = open.get(row.agent) ?? new Conversation(this.settings.minLines);
        open.set(row.agent, conversation);
        conversation.add(row);
        if (row.kind === 'compaction' && open.delete(row.agent)) await this.settle(conversation);
      }
    }
    for (const conversation of open.values()) await this.settle(conversation);
  }

  findings(): Findings {
    const served = [...this.reads.values()].filter((read) => read !== undefined);
    const share = (followUp: (read: Served) => number): number => {
      const saved = served.reduce((sum, read) => sum + (read.whole - read.skeleton) * read.carry - followUp(read), 0);
      return this.counts.cost > 0 ? saved / this.counts.cost : 0;
    };
    return {
      ...this.counts,
      turns: this.turns.size,
      bigReads: this.reads.size,
      skeletons: served.length,
      best: share(() => 0),
      likely: share((read) => followUpCost(read, read.skeleton, read.edited || read.sample)),
      worst: share((read) => followUpCost(read, read.skeleton, read.whole)),
    };
  }

  private async settle({ turns, reads }: Conversation): Promise<void> {
    const usages = [...turns.values()];
    const isNew = [...turns.keys()].map((id) => !this.turns.has(id));
    for (const id of turns.keys()) this.turns.add(id);
    /** The price of keeping an old token through this turn and all that follow. */
    const onward = new Float64Array(usages.length + 2);
    for (let i = usages.length - 1; i >= 0; i--) {
      onward[i] = onward[i + 1] + (isNew[i] ? carriedPrice(usages[i], usages[i - 1] ?? usages[i]) : 0);
      if (isNew[i]) this.counts.cost += costOf(usages[i]);
    }
    for (const read of reads) {
      if (!this.reads.has(read.id)) this.reads.set(read.id, await this.serve(read, usages[read.turn - 1]));
      const served = this.reads.get(read.id);
      const next = usages[read.turn];
      if (!served || !next) continue;
      served.carry += (isNew[read.turn] ? freshPrice(next) : 0) + onward[read.turn + 1];
      served.resendPrice = next.cacheRead + next.cacheWrite > 0 ? PRICES.cacheRead : PRICES.input;
      served.edited = Math.max(served.edited, await editedTokens(read.path, read.source, read.replaced));
    }
  }

  private async serve({ path, source, isRepeat }: BigRead, asking: Usage | undefined): Promise<Served | undefined> {
    if (isRepeat) return undefined;
    const bytes = new TextEncoder().encode(source.text);
    const facts = { realPath: path, kind: 'file', size: bytes.length, modified: 0 } as const;
    const files: Files = { stat: async () => facts, read: async () => bytes };
    const answer = await firstRead(files, path, this.settings, this.profile);
    if (typeof answer === 'string') return undefined;
    const whole = answer.baseline;
    const sample = whole * Math.min(1, LIKELY_LINES / source.count);
    const context = asking ? promptOf(asking) + asking.output : 0;
    return { whole, skeleton: answer.tokens, sample, edited: 0, carry: 0, context, resendPrice: 0 };
  }
}
