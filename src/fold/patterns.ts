// Builds one regular expression out of several, so that each can stand on a line of its own.

export function anyOf(patterns: RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** Like `anyOf` with a `^` ahead of each, but it gives up at the first character instead of trying every one. */
export function openingWith(patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${anyOf(patterns).source})`);
}
