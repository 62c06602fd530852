// Puts one recorded session's tool results to the real broker, in their order, and tells what it made of each.
import { decide } from '../broker/broker.ts';
import type { Call } from '../broker/host.ts';
import { Interests } from '../broker/interests.ts';
import { brokerShell, mayChange } from '../broker/shell.ts';
import type { ShellRun } from '../broker/shell-host.ts';
import type { Usage } from '../ledger/prices.ts';
import type { Row } from '../ledger/row.ts';
import { matchesGlob } from '../policy/globs.ts';
import { SKELETON_OPENING } from '../policy/messages.ts';
import type { HostProfile } from '../policy/profile.ts';
import type { ChangedRequest, ReadRequest } from '../policy/request.ts';
import type { Settings } from '../policy/settings.ts';
import { type Intent, intentOf, pathFrom } from '../shell/intent.ts';
import { baseName } from '../text/paths.ts';
import { Source } from '../text/source.ts';
import { EVERY_LINE } from '../text/spans.ts';
import { MemoryHost } from './memory-host.ts';
import { printedFiles } from './printed-files.ts';
import type { ShellCall, ToolResult } from './recording.ts';
import type { Category } from './spending.ts';

/** What a result counts as. The numbers are of files. */
export interface Tally {
  readonly category: Category;
  /** Plain reads of more than `minLines` lines, by a tool or through the shell. */
  readonly bigReads?: number;
  /** Prints that seem as big, of files whose text the output does not give away. */
  readonly unknownPrints?: number;
  /** Skeletons that the plugin gave when the session ran. */
  readonly served?: number;
}

/** A result that the policy would have changed, and the text that a skeleton or a fold would have stood for. */
export interface Replacement {
  readonly row: Row;
  readonly source: Source;
}

const SERVED = new RegExp(`^${SKELETON_OPENING} (.{1,4096}?)(?: \\([\\d,]+ lines?\\))?, not a failure`, 'gm');
const servedIn = (text: string): string[] => [...text.matchAll(SERVED)].map(([, path]) => path);

/** An agent that has had a skeleton gets no second one, as if it had read the file whole. */
const ANSWERED: ReadRequest = { kind: 'read', via: 'tool', range: EVERY_LINE, shown: { spans: [EVERY_LINE] } };

const LISTS_FILES = /^(?:cd \S+ && )?(?:ls|find|fd|tree|git ls-files)\b/;

export class Player {
  readonly interests = new Interests();
  private readonly host: MemoryHost;
  private readonly compactions = new Map<string, number>();

  constructor(settings: Settings, profile: HostProfile) {
    this.host = new MemoryHost(settings, profile);
  }

  noteCompaction(agent: string): void {
    this.compactions.set(agent, (this.compactions.get(agent) ?? 0) + 1);
  }

  async play(agent: string, result: ToolResult, usage: Usage): Promise<Tally & { replacements: Replacement[] }> {
    const { host } = this;
    host.moment = { ...usage, ...this.interests.of(agent), compactions: this.compactions.get(agent) ?? 0 };
    const tally = await this.dispatch({ id: result.id, session: '', agent }, result);
    // The other rows are of later reads. The recorded agent made those with the whole file in hand, so they are no cost.
    const rows = host.rows.splice(0).filter(({ kind, cause, refused }) => kind === cause && !refused);
    const sourceOf = ({ cause, path }: Row): Source => new Source(cause === 'fold' ? result.text : host.textOf(path));
    return { ...tally, replacements: rows.map((row) => ({ row, source: sourceOf(row) })) };
  }

  private async dispatch(call: Call, result: ToolResult): Promise<Tally> {
    switch (result.tool) {
      case 'read':
        if (result.request) return this.read(call, result.path, result.request);
        return servedIn(result.text).length > 0 ? this.noteServed(call, [result.path]) : { category: 'other' };
      case 'change':
        for (const request of result.requests) await this.change(call, result.path, request);
        return { category: 'other' };
      case 'shell':
        return this.shell(call, result, result.text);
      case 'search':
        if (result.intent) await this.command(call, result.intent, { cwd: '', failed: false, shown: result.text });
        return { category: 'searches' };
      case 'other':
        return { category: 'other' };
    }
  }

  private isBig(text: string): boolean {
    return new Source(text).count > this.host.settings.minLines;
  }

  private async noteServed(call: Call, paths: readonly string[]): Promise<Tally> {
    for (const path of paths) await decide(this.host, call, path, ANSWERED);
    return { category: 'bigFiles', served: paths.length };
  }

  private async read(call: Call, path: string, request: ReadRequest): Promise<Tally> {
    const { text, spans = [], lines = Infinity } = request.shown ?? {};
    // Of a file past the host's cap, the first page has to stand for all of it.
    const whole = !request.range || spans[0]?.last >= lines ? text : undefined;
    if (whole !== undefined) this.host.setText(path, whole);
    await decide(this.host, call, path, request);
    if (whole === undefined) return { category: 'ranges' };
    return this.isBig(whole) ? { category: 'bigFiles', bigReads: request.range ? 0 : 1 } : { category: 'smallFiles' };
  }

  private async change(call: Call, path: string, request: ChangedRequest): Promise<void> {
    const { text, replaced } = request;
    this.host.setText(path, replaced === undefined ? text : this.host.textOf(path).replace(replaced, () => text));
    await decide(this.host, call, path, request);
  }

  /** The recorded output is the most that the host is known to have had room for. */
  private async command(call: Call, intent: Intent, run: Omit<ShellRun, 'maxChars'>): Promise<void> {
    this.interests.noteSearches(call.agent, intent);
    if (mayChange(intent, run.shown, false))
      await brokerShell(this.host, call, intent, { ...run, maxChars: run.shown.length });
  }

  private async shell(call: Call, { command, cwd, failed, isCut }: ShellCall, shown: string): Promise<Tally> {
    const intent = intentOf(command);
    const whole = intent.files.filter(({ isPrintedWhole }) => isPrintedWhole);
    const served = servedIn(shown).filter((path) => whole.some((file) => matchesGlob(path, baseName(file.path))));
    if (served.length > 0) return this.noteServed(call, served);
    const printed = failed || isCut ? new Map<string, string>() : printedFiles(command, intent, shown);
    for (const [path, text] of printed) this.host.setText(pathFrom(cwd, path), text);
    if (!isCut) await this.command(call, intent, { cwd, failed, shown });
    if (whole.length === 0) return { category: categoryOf(command, intent) };
    // The broker may also have found a file whose text an earlier result showed.
    const skeletons = this.host.rows.filter(({ kind }) => kind === 'skeleton').length;
    const bigReads = Math.max(skeletons, [...printed.values()].filter((text) => this.isBig(text)).length);
    const seemsBig = isCut || new Source(shown).count / whole.length > this.host.settings.minLines;
    if (bigReads > 0) return { category: 'bigFiles', bigReads };
    const unknownPrints = seemsBig && printed.size < whole.length ? 1 : 0;
    return unknownPrints ? { category: 'bigFiles', unknownPrints } : { category: 'smallFiles' };
  }
}

/** For a command that prints no file whole. */
function categoryOf(command: string, { readsFiles, searches }: Intent): Category {
  if (readsFiles) return searches.length > 0 ? 'searches' : 'ranges';
  return LISTS_FILES.test(command) ? 'searches' : 'logs';
}
