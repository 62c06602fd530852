// One session's state files, in the command hook's format. They are read once, so that a Read that passes costs no I/O
// here, and written at each change, so that they survive `--resume`.
import { type Era, type Event, parseEvents } from '../../../policy/memory.ts';
import { STATE_LIFETIME, stateName } from '../../../policy/places.ts';
import type { Disk } from './disk.ts';
import { Queue } from './queue.ts';

/** What is true of the session as a whole. */
interface Notes {
  readonly v: 1;
  readonly isOff: boolean;
  /** When each agent's context was last compacted. */
  readonly compacted: Readonly<Record<string, number>>;
}

export class SessionState {
  private readonly folder: string;
  private readonly notesName: string;
  private readonly files = new Map<string, readonly Event[]>();
  private readonly queue = new Queue();
  private notes: Notes = { v: 1, isOff: false, compacted: {} };

  constructor(folder: string, session: string) {
    this.folder = folder;
    this.notesName = stateName(session, '');
  }

  /** Also prunes other sessions' old files, without waiting. */
  async load(disk: Disk): Promise<this> {
    const [session] = this.notesName.split('-');
    const loads = (await disk.list(this.folder)).map(async ({ name, size, mtimeMs }) => {
      const path = `${this.folder}/${name}`;
      if (name.startsWith(session)) this.adopt(name, new TextDecoder().decode(await disk.read(path, size)));
      else if (mtimeMs < Date.now() - STATE_LIFETIME) disk.remove(path).catch(() => {});
    });
    await Promise.allSettled(loads);
    return this;
  }

  get isOff(): boolean {
    return this.notes.isOff;
  }

  events(name: string): readonly Event[] {
    return this.files.get(name) ?? [];
  }

  append(disk: Disk, name: string, event: Event): Promise<readonly Event[]> {
    return this.queue.add(async () => {
      const events = [...this.events(name), event];
      await this.write(disk, name, events);
      this.files.set(name, events);
      return events;
    });
  }

  era(agent: string, last: Era | undefined): Era {
    const seen = this.notes.compacted[agent] ?? 0;
    return { era: last ? last.era + Number(seen > last.seen) : 0, seen };
  }

  noteCompaction(disk: Disk, agent: string): Promise<void> {
    return this.note(disk, { compacted: { ...this.notes.compacted, [agent]: Date.now() } });
  }

  /** It holds for this process even if it cannot be stored. */
  async note(disk: Disk, change: Partial<Notes>): Promise<void> {
    this.notes = { ...this.notes, ...change };
    await this.queue.add(() => this.write(disk, this.notesName, [this.notes])).catch(() => {});
  }

  private adopt(name: string, text: string): void {
    if (name === this.notesName) this.notes = { ...this.notes, ...JSON.parse(text) };
    else this.files.set(name, parseEvents(text));
  }

  private write(disk: Disk, name: string, rows: readonly object[]): Promise<void> {
    return disk.write(`${this.folder}/${name}`, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  }
}
