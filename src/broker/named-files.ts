// Opens the files that a command names or a search prints, within the budget of one call.
import { matchesGlob } from '../policy/globs.ts';
import type { RequestFile } from '../policy/request.ts';
import { pathFrom } from '../shell/intent.ts';
import { baseName } from '../text/paths.ts';
import { openFile } from './broker.ts';
import type { ShellHost } from './shell-host.ts';

const MAX_FILES = 24;

export class NamedFiles {
  private readonly host: ShellHost;
  private readonly cwd: string;
  private readonly byPath = new Map<string, Promise<RequestFile | undefined>>();
  private readonly byRealPath = new Map<string, RequestFile>();
  private bytesLeft: number;

  constructor(host: ShellHost, cwd: string) {
    this.host = host;
    this.cwd = cwd;
    this.bytesLeft = host.profile.scanBytes;
  }

  /** Nothing for what is no regular file, or past the budget. Two names of one file give the same object. */
  open(named: string): Promise<RequestFile | undefined> {
    const path = pathFrom(this.cwd, named);
    if (!this.byPath.has(path) && this.byPath.size < MAX_FILES) this.byPath.set(path, this.admit(path));
    return this.byPath.get(path) ?? Promise.resolve(undefined);
  }

  /** Only a glob in the last part of the path is expanded. */
  async expand(named: string): Promise<string[]> {
    const glob = baseName(named);
    if (!/[*?]/.test(glob)) return [named];
    const folder = named.slice(0, named.lastIndexOf(glob));
    const names = (await this.host.list(pathFrom(this.cwd, folder))).filter((name) => matchesGlob(name, glob));
    return names.toSorted().map((name) => folder + name);
  }

  async openAll(named: string): Promise<RequestFile[]> {
    const files = await Promise.all((await this.expand(named)).map((path) => this.open(path)));
    return files.filter((file) => file !== undefined);
  }

  private async admit(path: string): Promise<RequestFile | undefined> {
    const file = await openFile(this.host, path).catch(() => undefined);
    if (file?.kind !== 'file') return undefined;
    if (!this.byRealPath.has(file.realPath) && file.size <= this.bytesLeft) {
      this.bytesLeft -= file.size;
      this.byRealPath.set(file.realPath, file);
    }
    return this.byRealPath.get(file.realPath);
  }
}
