// The globs of `CB_PASS`. They match as in .gitignore, at any depth, and in any letter case.

const PARTS: Readonly<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

function translate(glob: string): string {
  return glob.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g, (part) => {
    if (part.length > 1 && part[0] === '{') return `(?:${part.slice(1, -1).split(',').map(translate).join('|')})`;
    if (part.length > 1 && part[0] === '[')
      return part.replace('!', '^').replace(/\w-\w/g, (range) => (range[0] > range[2] ? '' : range));
    return PARTS[part] ?? `\\${part}`;
  });
}

const tidy = (text: string): string => text.normalize().replaceAll('\\', '/');

export function matchesGlob(path: string, glob: string): boolean {
  const pattern = translate(tidy(glob).replace(/^(?:[.~]?\/)+|\/+$/g, ''));
  return new RegExp(`(?:^|/)${pattern}(?:/|$)`, 'is').test(tidy(path));
}

/** Splits at commas, but not at those of `{a,b}`. */
export function splitGlobs(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}
