// Cuts a text between words. Part of a secret would get past the pattern with which a user masks the whole.

/** Best first: between records of JSON, at a space, and at punctuation or in a script that has no spaces. */
const BREAKS = [/(?<=\},)/, /(?=\s)/, /(?=\s)|(?<=[,;"(){}[\]<>\u3000-\ud7ff\udc00-\udfff])/];

const LAST_BREAKS = BREAKS.map(({ source }) => new RegExp(`^.*(?:${source})(?=.)`, 's'));

/** The first of several cuts that keeps most of the text, or else the last of them, which keeps the most. */
function bestOf(kept: readonly string[], length: number): string {
  return kept.find((text) => text.length * 2 > length) ?? kept[kept.length - 1];
}

/** At most `length` characters from the start of a text that is longer. */
export function firstWords(text: string, length: number): string {
  const start = text.slice(0, length + 1);
  return bestOf(
    LAST_BREAKS.map((pattern) => pattern.exec(start)?.[0] ?? ''),
    length,
  );
}

/** The end of a text, less the word that it may start in the middle of. */
export function lastWords(end: string): string {
  return bestOf(
    BREAKS.map((pattern) => end.slice(pattern.exec(end)?.index ?? end.length)),
    end.length,
  );
}
