// After a call: a result is split, shrunk, joined and recorded, once. Most results end at the split, and load no more.
import type { Context } from '../session/context.ts';
import { SAVED_TEXT_NAME } from '../session/conversation.ts';
import { sourceOf } from '../session/files.ts';
import type { Intent } from '../shell/intent.ts';
import { covers, EVERY_LINE, LAST_LINE } from '../text/spans.ts';
import { recordAnswer, recordFetch, recordLines, recordPrints, type SentLines } from './record.ts';
import type { Answer, Part, ReadResult, Result, ShellResult, Shrunk } from './result.ts';
import { capsOf, splitRead } from './split.ts';

/** A result, opened for one pass. Reads and commands differ only here. */
interface Opened {
  /** The ways to split it, in order. The first whose answers fit is used. */
  splits(): AsyncIterable<readonly Part[]>;
  readonly maxChars: number;
  readonly isCommand?: true;
  /** The lines of files that the result holds, given our text if it has one. */
  sentLines(text: string | undefined): Promise<SentLines[]>;
  /** What it fetches of the texts that a trim saved. */
  fetched(): Promise<{ path: string; text: string } | undefined>;
}

/** Our text for a result, and the answers that are in it. */
interface Changed {
  readonly text: string;
  readonly answers: readonly Answer[];
}

function openRead(result: ReadResult, context: Context): Opened {
  const { file, range = EVERY_LINE, shown } = result;
  const spans = shown.spans.map((span) =>
    span.last >= (shown.lines ?? LAST_LINE) ? { ...span, last: LAST_LINE } : span,
  );
  const isWhole = spans.length > 0 && (covers([range], EVERY_LINE) || covers(spans, EVERY_LINE));
  return {
    async *splits() {
      yield await splitRead(result, context);
    },
    maxChars: Infinity,
    sentLines: async () => [{ file, spans, isWhole, caps: capsOf(result, context) }],
    async fetched() {
      const source = SAVED_TEXT_NAME.test(file.path) && spans.length > 0 && (await sourceOf(file));
      if (!source) return undefined;
      const [{ first, last }] = spans;
      return {
        path: file.path,
        text: source.text.slice(source.starts[first], source.starts[Math.min(last, source.count) + 1]),
      };
    },
  };
}

async function openShell(result: ShellResult, context: Context): Promise<Opened> {
  const { printedFiles, spansPrinted, splitOutput, savedOutput } = await import('./output.ts');
  const { intent, failed, savedAt, maxChars } = result;
  const printed = await printedFiles(intent, context);
  return {
    async *splits() {
      const whole = await savedOutput(result, context);
      if (savedAt === undefined) yield await splitOutput(result.text, false, printed, context);
      if (!whole) return;
      const { saved, text = '' } = whole;
      yield await splitOutput(text, true, printed, context);
      const cut = { saved, hostText: result.text, failed };
      if (intent.isRun && context.settings.shellRuns) yield [{ kind: 'text', text, cut }];
    },
    maxChars,
    isCommand: true,
    async sentLines(text = result.text) {
      const lines = printed.size > 0 ? text.split('\n').map((line) => line.trimEnd()) : [];
      const sent: SentLines[] = [];
      for (const [file, extent] of printed) {
        const spans = await spansPrinted(file, text, lines);
        const isWhole = covers(spans, EVERY_LINE);
        if (spans.length > 0)
          sent.push({ file, spans, isWhole, isSearch: extent === 'hits', caps: capsOf(result, context) });
      }
      return sent;
    },
    async fetched() {
      const path = intent.prints.find((print) => SAVED_TEXT_NAME.test(print.path))?.path;
      return path ? { path, text: result.text } : undefined;
    },
  };
}

const open = async (result: Result, context: Context): Promise<Opened> =>
  result.tool === 'read' ? openRead(result, context) : openShell(result, context);

/** Our text for the result, if some part has an answer, all of it then fits, and every answer could be recorded. */
async function shrunkFrom(parts: readonly Part[], maxChars: number, context: Context): Promise<Changed | undefined> {
  if (parts.every((part) => part.kind === 'text' && !part.cut)) return undefined;
  const { answerTo, join } = await import('./answers.ts');
  const answers: (Answer | undefined)[] = [];
  for (const part of parts) answers.push(await answerTo(part, context));
  if (join(parts, answers).length > maxChars) return undefined;
  for (const [i, answer] of answers.entries())
    if (answer && !(await recordAnswer(answer, context))) answers[i] = undefined;
  const [text, kept] = [join(parts, answers), answers.filter((answer) => answer !== undefined)];
  return kept.length > 0 && text.length <= maxChars ? { text, answers: kept } : undefined;
}

async function record(opened: Opened, context: Context, ours?: Changed): Promise<void> {
  const answered = ours?.answers.map(({ file }) => file) ?? [];
  const unchanged = (await opened.sentLines(ours?.text)).filter(({ file }) => !answered.includes(file));
  for (const sent of unchanged) await recordLines(sent, context);
  if (opened.isCommand)
    await recordPrints([...answered, ...unchanged.flatMap(({ file, isSearch }) => (isSearch ? [] : file))], context);
  const fetched = await opened.fetched();
  if (fetched) await recordFetch(fetched.path, fetched.text, context);
}

/** Nothing if the result stays as it is. It may throw, and the adapter then leaves the result alone. */
export async function shrink(result: Result, context: Context): Promise<Shrunk | undefined> {
  if (context.settings.disabled) return undefined;
  const opened = await open(result, context);
  let ours: Changed | undefined;
  for await (const parts of opened.splits()) {
    ours = await shrunkFrom(parts, opened.maxChars, context);
    if (ours) break;
  }
  await record(opened, context, ours);
  return ours && { text: ours.text, notes: ours.answers.map(({ note }) => note) };
}

/** For a result that has gone to the model as it was. */
export async function recordUnchanged(result: Result, context: Context): Promise<void> {
  if (!context.settings.disabled) await record(await open(result, context), context);
}

/** False for most commands, whose results can therefore go out before they are recorded. It opens no file. */
export function isShrinkable({ prints }: Intent, text: string, minLines: number): boolean {
  return prints.some(({ extent }) => extent === 'whole') && text.split('\n', minLines + 1).length > minLines;
}
