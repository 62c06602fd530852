// The names and strings that a prompt or a search points at exactly. Ordinary words never count.

import type { Situation } from '../session/context.ts';
import type { Focus } from '../skeleton/focus.ts';

/** A longer prompt is mostly something pasted, and points at nothing in particular. */
const PROMPT_CHARS = 4000;
const MOST = 12;

const NAME = /(?<![\w$/.])[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*(?![\w$/])/g;
/** A capital or an underscore inside a word, or a qualifier, tells code from prose. */
const LOOKS_LIKE_CODE = /[a-z\d][A-Z]|_|[.#:]/;
/** A capital in mid-sentence makes a proper name, as a class has. */
const PROPER_NAME = /(?<=[a-z] )[A-Z][a-z\d]+(?![\w$/(`]|\.\w)/g;
const QUOTED = /"([^"\n]{8,200})"|“([^”\n]{8,200})”|(?<!\w)'([^'\n]{8,200})'(?!\w)|`([^`\n]{8,200})`/g;

/** A pasted error is as good as a quotation, and a frame of its stack names a function. */
const ERROR_MESSAGE = /^\s*\w*(?:Error|Exception): (.{8,200})$/gm;
const BEFORE_FRAME = /(?:\n\s*at |, line \d+, in )$/;

function namesIn(prompt: string): string[] {
  return [...prompt.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const next = prompt[index + name.length];
    const isFrame = BEFORE_FRAME.test(prompt.slice(Math.max(0, index - 20), index));
    if (next !== '(' && next !== '`' && !isFrame && !LOOKS_LIKE_CODE.test(name)) return [];
    // In `socket.close()` the qualifier is a variable, which no definition is named after.
    return /^[a-z]/.test(name) ? [name, name.replace(/^.*[.#:]/, '')] : name;
  });
}

/** A quoted name or path is no string: it would bring in every function that uses it. */
function stringsIn(prompt: string): string[] {
  const found = [...prompt.matchAll(QUOTED), ...prompt.matchAll(ERROR_MESSAGE)].map(([, ...texts]) =>
    texts.join('').trim(),
  );
  return found.filter((text) => /[^\w$./()]/.test(text)).map((text) => text.replace(/^\w*(?:Error|Exception): /, ''));
}

export function focusOf({ prompt = '', searched = [] }: Situation): Focus {
  const start = prompt.slice(0, PROMPT_CHARS);
  return {
    names: [...new Set([...searched, ...namesIn(start), ...(start.match(PROPER_NAME) ?? [])])].slice(0, MOST),
    strings: stringsIn(start).slice(0, MOST),
  };
}
