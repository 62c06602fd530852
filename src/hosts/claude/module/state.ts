// One session's state, in the command hook's format. Each log is read once and then kept in memory, so that it holds
// for this process even when the disk fails. It is written at each change, so that it survives `--resume`.
import type { Logs } from '../../../session/context.ts';
import { stateName } from '../../../session/places.ts';
import { asJsonLines, parseJsonLines } from '../../../text/json-lines.ts';
import type { Disk } from './disk.ts';
import { Queue } from './queue.ts';

interface Log {
  rows: readonly unknown[];
  /** The rows as they are stored. The host cannot append, and to spell them out at each change would take ever longer. */
  text: string;
}

export class SessionState {
  /** Whether `/cb off` holds. */
  isOff = false;
  private readonly folder: string;
  private readonly switchPath: string;
  private readonly logs = new Map<string, Promise<Log>>();
  private readonly writes = new Queue();

  constructor(folder: string, session: string) {
    this.folder = folder;
    this.switchPath = `${folder}/${stateName(session, '')}`;
  }

  async load(disk: Disk): Promise<this> {
    const [stored] = parseJsonLines(await disk.text(this.switchPath).catch(() => '')) as { isOff?: boolean }[];
    this.isOff = stored?.isOff === true;
    return this;
  }

  async setOff(disk: Disk, isOff: boolean): Promise<void> {
    this.isOff = isOff;
    await disk.write(this.switchPath, asJsonLines([{ v: 1, isOff }])).catch(() => {});
  }

  logsOn(disk: Disk): Logs {
    return {
      read: async (name) => (await this.log(disk, name)).rows,
      append: (name, rows, mustLast) => this.append(disk, name, rows, mustLast),
      names: async () => (await disk.list(this.folder)).map(({ name }) => name),
    };
  }

  flushed(): Promise<void> {
    return this.writes.drained();
  }

  private log(disk: Disk, name: string): Promise<Log> {
    const load = async (): Promise<Log> => {
      const text = await disk.text(`${this.folder}/${name}`).catch(() => '');
      // A row that a crash left torn is ended first.
      return { rows: parseJsonLines(text), text: text === '' || text.endsWith('\n') ? text : `${text}\n` };
    };
    const log = this.logs.get(name) ?? load();
    this.logs.set(name, log);
    return log;
  }

  private async append(disk: Disk, name: string, rows: readonly object[], mustLast: boolean): Promise<void> {
    const log = await this.log(disk, name);
    const [path, added] = [`${this.folder}/${name}`, asJsonLines(rows)];
    if (mustLast) await this.writes.add(() => disk.write(path, log.text + added));
    log.rows = [...log.rows, ...rows];
    log.text += added;
    if (!mustLast) this.writes.add(() => disk.write(path, log.text));
  }
}
