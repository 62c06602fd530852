// One session's state, in the command hook's format. Each log is read once and then kept in memory, so that it holds
// for this process even when the disk fails. It is written at each change, so that it survives `--resume`.
import type { EventStore } from '../../../broker/host.ts';
import { stateName } from '../../../broker/places.ts';
import { type Event, type Position, parseEvents } from '../../../policy/events.ts';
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
  private readonly logs = new Map<string, Promise<Event[]>>();
  private readonly writes = new Queue();
  private notes: Notes = { v: 1, isOff: false, compacted: {} };

  constructor(folder: string, session: string) {
    this.folder = folder;
    this.notesName = stateName(session, '');
  }

  async load(disk: Disk): Promise<this> {
    const stored = await disk
      .text(`${this.folder}/${this.notesName}`)
      .then(JSON.parse)
      .catch(() => ({}));
    this.notes = { ...this.notes, ...stored };
    return this;
  }

  get isOff(): boolean {
    return this.notes.isOff;
  }

  store(disk: Disk): EventStore {
    return {
      read: async (name) => [...(await this.log(disk, name))],
      append: (name, event, mustLast) => this.append(disk, name, event, mustLast),
      names: async () => (await disk.list(this.folder)).map(({ name }) => name),
    };
  }

  position(agent: string, last: Position | undefined): Position {
    const bookmark = this.notes.compacted[agent] ?? 0;
    return { compactions: last ? last.compactions + Number(bookmark > last.bookmark) : 0, bookmark };
  }

  noteCompaction(disk: Disk, agent: string): Promise<void> {
    return this.note(disk, { compacted: { ...this.notes.compacted, [agent]: Date.now() } });
  }

  async note(disk: Disk, change: Partial<Notes>): Promise<void> {
    this.notes = { ...this.notes, ...change };
    await this.write(disk, this.notesName, [this.notes]).catch(() => {});
  }

  flushed(): Promise<void> {
    return this.writes.drained();
  }

  private log(disk: Disk, name: string): Promise<Event[]> {
    const log = this.logs.get(name) ?? disk.text(`${this.folder}/${name}`).then(parseEvents, () => []);
    this.logs.set(name, log);
    return log;
  }

  private async append(disk: Disk, name: string, event: Event, mustLast: boolean): Promise<readonly Event[]> {
    const log = await this.log(disk, name);
    log.push(event);
    const written = this.write(disk, name, log).catch((error) => {
      if (!mustLast) return;
      log.splice(log.indexOf(event), 1);
      throw error;
    });
    if (mustLast) await written;
    return [...log];
  }

  private write(disk: Disk, name: string, rows: readonly object[]): Promise<void> {
    return this.writes.add(() =>
      disk.write(`${this.folder}/${name}`, rows.map((row) => `${JSON.stringify(row)}\n`).join('')),
    );
  }
}
