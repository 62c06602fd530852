// Puts one recorded session's tool results to the real `shrink`, in their order, and tells what it made of each.
import type { Usage } from '../ledger/prices.ts';
import type { Row } from '../ledger/row.ts';
import { noteChanges } from '../memory/changes.ts';
import type { Context, Logs } from '../session/context.ts';
import { type Conversation, SKELETON_HEADS, SKELETON_OPENING } from '../session/conversation.ts';
import { openFile } from '../session/files.ts';
import { matchesGlob } from '../session/globs.ts';
import { Interests } from '../session/interests.ts';
import type { HostProfile } from '../session/profile.ts';
import type { Settings } from '../session/settings.ts';
import { intentOf } from '../shell/intent.ts';
import { recordUnchanged, shrink } from '../shrink/shrink.ts';
import { baseName } from '../text/paths.ts';
import { Source } from '../text/source.ts';
import { EVERY_LINE } from '../text/spans.ts';
import { RecordedFiles } from './files.ts';
import { printedFiles } from './printed-files.ts';
import type { ReadCall, ShellCall, ToolResult } from './recording.ts';
import { type Category, categoryOf } from './spending.ts';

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

/** A skeleton that would have been served, and the text that it would have stood for. */
export interface Replacement {
  readonly row: Row;
  readonly source: Source;
}

/** With our text for the result, if it has one. */
type Outcome = Tally & { readonly text?: string };

export interface Played {
  readonly tally: Outcome;
  readonly replacements: readonly Replacement[];
}

const servedIn = (text: string): string[] =>
  text.includes(SKELETON_OPENING) ? [...text.matchAll(SKELETON_HEADS)].map(([, path]) => path) : [];

/** A program that prints or searches files, unless it only filters a pipe. */
const MAY_SHOW_FILES =
  /(?<![^|]\| )\b(?:(?:bat)?cat(?! *<<)|nl|bat|less|more|sed|head|tail|[gm]?awk|cut|perl|tac|[uz]?[ef]?grep|rg|ag|ack)\b/;

const mayUseDisk = async (): Promise<boolean> => true;

function logsInMemory(): Logs {
  const logs = new Map<string, readonly object[]>();
  return {
    read: async (name) => logs.get(name) ?? [],
    append: async (name, rows) => void logs.set(name, [...(logs.get(name) ?? []), ...rows]),
    names: async () => [...logs.keys()],
  };
}

export class Player {
  readonly interests = new Interests();
  private readonly files = new RecordedFiles();
  private readonly rows: Row[] = [];
  private readonly shared: Omit<Context, 'call' | 'situation' | 'conversation'>;

  constructor(settings: Settings, profile: HostProfile) {
    this.shared = {
      settings: { ...settings, disabled: false },
      // The lines that were sent are then remembered even of a file whose length is not known yet.
      profile: { ...profile, canTrim: true },
      project: '',
      now: 0,
      writer: 'replay',
      files: this.files,
      logs: logsInMemory(),
      saved: { folder: async () => undefined, write: async () => {} },
      addToLedger: async (row) => void this.rows.push(row),
    };
  }

  async play(agent: string, result: ToolResult, conversation: Conversation & { usage(): Usage }): Promise<Played> {
    const tally = await this.dispatch(result, {
      call: { id: result.id, session: '', agent },
      situation: async () => ({ ...conversation.usage(), ...this.interests.of(agent) }),
      conversation: async () => conversation,
      ...this.shared,
    });
    // The other rows are of later reads. The recorded agent made those with the whole file in hand, so they are no cost.
    const rows = this.rows.splice(0).filter(({ kind, refused }) => kind === 'skeleton' && !refused);
    const replacements = rows.map((row) => ({ row, source: new Source(this.files.texts.get(row.path) ?? '') }));
    return { tally, replacements };
  }

  private async dispatch(result: ToolResult, context: Context): Promise<Outcome> {
    switch (result.tool) {
      case 'read':
        return this.read(result, result.text, context);
      case 'change':
        this.files.change(result.change);
        await noteChanges(context, [result.change], 'made');
        return { category: 'other' };
      case 'shell':
        return this.shell(result, result.text, context);
      case 'search':
        this.interests.noteSearch(context.call.agent, result.searched);
        return { category: 'searches' };
      case 'other':
        return { category: 'other' };
    }
  }

  private isBig(text: string): boolean {
    return new Source(text).count > this.shared.settings.minLines;
  }

  /** An agent that has had a skeleton gets no second one, as if it had read the file whole. */
  private async noteServed(paths: readonly string[], context: Context): Promise<Tally> {
    for (const path of paths) {
      const file = await openFile(context, path);
      await recordUnchanged({ tool: 'read', file, shown: { spans: [EVERY_LINE] }, mayUseDisk }, context);
    }
    return { category: 'bigFiles', served: paths.length };
  }

  private async read({ path, request }: ReadCall, shown: string, context: Context): Promise<Outcome> {
    if (!request) return servedIn(shown).length > 0 ? this.noteServed([path], context) : { category: 'other' };
    const { text, spans, lines = Infinity } = request.shown;
    // Of a file past the host's cap, the first page has to stand for all of it.
    const whole = !request.range || spans[0].last >= lines ? text : undefined;
    if (whole !== undefined) this.files.texts.set(path, whole);
    const shrunk = await shrink({ tool: 'read', file: await openFile(context, path), mayUseDisk, ...request }, context);
    if (whole === undefined) return { category: 'ranges' };
    return this.isBig(whole)
      ? { category: 'bigFiles', bigReads: request.range ? 0 : 1, text: shrunk?.text }
      : { category: 'smallFiles' };
  }

  private async shell({ command, cwd, failed, isCut }: ShellCall, text: string, context: Context): Promise<Outcome> {
    // Parsing takes time, and most commands show no file.
    const intent = intentOf(MAY_SHOW_FILES.test(command) ? command : '', cwd, '/~');
    const whole = intent.prints.filter(({ extent }) => extent === 'whole');
    const served = servedIn(text).filter((path) => whole.some((file) => matchesGlob(path, baseName(file.path))));
    if (served.length > 0) return this.noteServed(served, context);
    const printed = failed || isCut ? new Map<string, string>() : printedFiles(intent, text);
    for (const [path, content] of printed) this.files.texts.set(path, content);
    this.interests.noteSearch(context.call.agent, intent.searched);
    // The recorded output is the most that the host is known to have had room for.
    const result = { tool: 'shell', intent, failed, text, maxChars: text.length, mayUseDisk } as const;
    const shrunk = isCut || intent.prints.length === 0 ? undefined : await shrink(result, context);
    if (whole.length === 0) return { category: categoryOf(command, intent) };
    // A skeleton may also be of a file whose text an earlier result showed.
    const skeletons = this.rows.filter(({ kind }) => kind === 'skeleton').length;
    const bigReads = Math.max(skeletons, [...printed.values()].filter((content) => this.isBig(content)).length);
    const seemsBig = isCut || new Source(text).count / whole.length > context.settings.minLines;
    if (bigReads > 0) return { category: 'bigFiles', bigReads, text: shrunk?.text };
    const unknownPrints = seemsBig && printed.size < whole.length ? 1 : 0;
    return unknownPrints ? { category: 'bigFiles', unknownPrints } : { category: 'smallFiles' };
  }
}
