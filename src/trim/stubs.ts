// Turns the long result and the long inputs of a call into stubs of one line, each with the path of its exact text.
import { holdsStub, type PastCall, STUB_OPENING, type ToolInput } from '../session/conversation.ts';
import { counted, printable } from '../text/format.ts';

/** A text is long if it is over this many times its stub. */
const LONG = 2;
/** What stays of a long command: the start of its first line, which names the program and its target. */
const COMMAND_START = /^[^\n]{1,120}(?=\s)/;

export interface SavedText {
  readonly path: string;
  readonly text: string;
}

/** What takes the place of a call's result, of its input, or of both. */
export interface Stub {
  readonly result?: string;
  readonly input?: ToolInput;
}

function sizeOf(text: string): string {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < text.length - 1; at = text.indexOf('\n', at + 1)) lines++;
  return lines > 1 ? counted(lines, 'line') : counted(text.length, 'character');
}

/** The stubs of one trim. It keeps the texts to save, and counts the characters that it takes away. */
export class StubMaker {
  readonly texts: SavedText[] = [];
  readonly removedChars = { results: 0, inputs: 0 };
  stubChars = 0;
  private readonly prefix: string;

  /** The time makes the names of one trim differ from those of every other. */
  constructor(folder: string, now: number) {
    this.prefix = `${folder}/trim-${Math.floor(now).toString(36).padStart(8, '0')}-`;
  }

  /** Nothing for a call with no long text. */
  stubOf({ input, result = '', command }: PastCall): Stub | undefined {
    const before = this.texts.length;
    const shortInput = this.shortened(input, command) as ToolInput;
    const hasLongInput = this.texts.length > before;
    const shortResult = this.stubFor(result, 'results');
    if (!hasLongInput && shortResult === undefined) return undefined;
    return { result: shortResult, input: hasLongInput ? shortInput : undefined };
  }

  /** The value with the same shape, so that it still fits the tool's schema. */
  private shortened(value: unknown, command: string | undefined): unknown {
    if (typeof value === 'string') return this.stubFor(value, 'inputs', value === command) ?? value;
    if (Array.isArray(value)) return value.map((item) => this.shortened(item, command));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.shortened(item, command)]));
  }

  /** Nothing for a short text, or for the stub of an earlier trim. */
  private stubFor(text: string, kind: 'results' | 'inputs', isCommand = false): string | undefined {
    if (text.length < LONG * this.prefix.length || (!text.includes('\n') && holdsStub(text))) return undefined;
    const path = `${this.prefix}${this.texts.length + 1}.txt`;
    const start = isCommand ? `${COMMAND_START.exec(text)?.[0] ?? ''} ` : '';
    const stub = `${start}${STUB_OPENING}${sizeOf(text)}, saved in ${printable(path)}]`;
    if (text.length <= LONG * stub.length) return undefined;
    this.texts.push({ path, text });
    this.removedChars[kind] += text.length - stub.length;
    this.stubChars += stub.length;
    return stub;
  }
}
