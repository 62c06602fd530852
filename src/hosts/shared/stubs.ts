// The stored form of a trim, and how it is applied to each request. The host keeps it in its own session, at the prompt
// that caused it, so an undo removes it and a fork copies it. It holds none of the conversation's text.
import { SAVED_TEXT_NAME, STUB_OPENING, type ToolInput } from '../../session/conversation.ts';
import { printable } from '../../text/format.ts';
import type { Trim } from '../../trim/trim.ts';
import { keepSaved } from './saved.ts';

/** The name under which the host stores it. */
export const TRIM_KEY = 'context-broker-trim';

/** The text at `key`, such as `/input/content`, becomes its first `kept` characters and then `marker`. */
interface StoredStub {
  readonly key: string;
  readonly kept: number;
  readonly marker: string;
}

export interface StoredTrim {
  readonly v: 1;
  /** By the id of the call. */
  readonly stubs: Readonly<Record<string, readonly StoredStub[]>>;
}

interface CallTexts {
  readonly input?: ToolInput;
  readonly result?: string;
}

function mapStrings(value: unknown, change: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return change(value, key);
  if (Array.isArray(value)) return value.map((item, i) => mapStrings(item, change, `${key}/${i}`));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, `${key}/${name}`)]);
  return Object.fromEntries(entries);
}

const nameIn = (text: string): string | undefined => SAVED_TEXT_NAME.exec(text)?.[0];

export function storedForm({ stubs, texts }: Trim): StoredTrim {
  const names = new Set(texts.map(({ path }) => nameIn(path)));
  function stubsIn(call: CallTexts): StoredStub[] {
    const found: StoredStub[] = [];
    mapStrings(call, (text, key) => {
      // A space parts the start of a command from its marker.
      const kept = Math.max(0, text.lastIndexOf(STUB_OPENING) - 1);
      if (names.has(nameIn(text.slice(kept)))) found.push({ key, kept, marker: text.slice(kept) });
      return text;
    });
    return found;
  }
  return { v: 1, stubs: Object.fromEntries([...stubs].map(([id, stub]) => [id, stubsIn(stub)])) };
}

/** A trim of a later format is as if it had not been made. */
export const isStoredTrim = (value: unknown): value is StoredTrim => (value as StoredTrim | undefined)?.v === 1;

/** A call's texts with the stubs of `trims` in their place. */
export type Stubber = <Texts extends CallTexts>(id: string, texts: Texts, trims: readonly StoredTrim[]) => Texts;

/** A stub is used only while its text is in `folder`. Otherwise the model gets the text itself. */
export function stubberFor(folder: string, isAlone: () => boolean): Stubber {
  function stubFor(text: string, { kept, marker }: StoredStub): string {
    const path = `${folder}/${nameIn(marker)}`;
    // Another plugin may have yet to mask this text, so beside one it is not saved again.
    const isSaved = marker.endsWith(`${printable(path)}]`) && keepSaved(path, isAlone() ? text : undefined);
    return isSaved ? text.slice(0, kept) + marker : text;
  }
  return (id, texts, trims) => {
    const stubs = new Map(trims.flatMap((trim) => trim.stubs[id] ?? []).map((stub) => [stub.key, stub]));
    const change = (text: string, key: string): string => {
      const stub = stubs.get(key);
      return stub ? stubFor(text, stub) : text;
    };
    return stubs.size > 0 ? (mapStrings(texts, change) as typeof texts) : texts;
  };
}
