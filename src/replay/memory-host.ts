// The broker's `Host` for a recorded session. Its files are those whose text the recording has shown so far.
import type { Call } from '../broker/host.ts';
import type { ShellHost } from '../broker/shell-host.ts';
import type { Row } from '../ledger/row.ts';
import type { Event } from '../policy/events.ts';
import type { FileFacts } from '../policy/files.ts';
import type { HostProfile } from '../policy/profile.ts';
import type { Situation } from '../policy/request.ts';
import type { Settings } from '../policy/settings.ts';
import { segmentsOf } from '../text/paths.ts';

/** One spelling for each file. A recording does not tell of links. */
export function realPathOf(path: string): string {
  const segments: string[] = [];
  for (const segment of segmentsOf(path)) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

export class MemoryHost implements ShellHost {
  readonly profile: HostProfile;
  readonly settings: Settings;
  readonly nonce = 'replay';
  /** What the broker has booked, and what the host would tell it now. Both are for the caller to keep up. */
  readonly rows: Row[] = [];
  moment: Situation & { readonly compactions: number } = { compactions: 0 };
  private readonly files = new Map<string, Uint8Array>();
  private readonly logs = new Map<string, Event[]>();

  readonly events = {
    read: async (name: string): Promise<readonly Event[]> => this.logs.get(name) ?? [],
    append: async (name: string, event: Event): Promise<readonly Event[]> => {
      const log = [...(this.logs.get(name) ?? []), event];
      this.logs.set(name, log);
      return log;
    },
    names: async (): Promise<readonly string[]> => [...this.logs.keys()],
  };

  constructor(settings: Settings, profile: HostProfile) {
    this.settings = { ...settings, disabled: false };
    this.profile = profile;
  }

  /** A file that the recording has not shown is as good as empty. */
  textOf(path: string): string {
    return new TextDecoder().decode(this.files.get(realPathOf(path)));
  }

  setText(path: string, text: string): void {
    this.files.set(realPathOf(path), new TextEncoder().encode(text));
  }

  async stat(path: string): Promise<FileFacts> {
    const realPath = realPathOf(path);
    return { realPath, kind: 'file', size: this.files.get(realPath)?.length ?? 0, modified: 0 };
  }

  read = async (path: string, length: number, offset = 0) =>
    this.files.get(path)?.subarray(offset, offset + length) ?? new Uint8Array();
  now = () => 0;
  project = async () => '';
  situation = async () => this.moment;
  position = async () => ({ compactions: this.moment.compactions, bookmark: 0 });
  conversationHas = async () => false;
  record = async (row: Row) => void this.rows.push(row);
  list = async () => [];
  /** Definitions are added from the files that a search hit, and a recording has only a few of those. */
  mayShow = async () => false;
  logPath = async ({ id }: Call) => realPathOf(`tool-results/${id}-whole.txt`);
  saveLog = async () => {};
}
