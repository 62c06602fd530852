// The one table of settings. Help, `cb doctor` and every adapter read it.

export interface Settings {
  readonly minLines: number;
  readonly maxLines: number;
  readonly maxBytes: number;
  readonly foldCap: number;
  readonly pass: readonly string[];
  readonly disabled: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

interface Setting<Value> {
  readonly variable: string;
  readonly meaning: string;
  readonly initial: Value;
  readonly expects: string;
  /** Returns nothing for text that makes no sense. */
  parse(text: string): Value | undefined;
}

function count(variable: string, initial: number, least: number, meaning: string): Setting<number> {
  const parse = (text: string): number | undefined =>
    /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;
  return { variable, meaning, initial, expects: `a whole number from ${least} up`, parse };
}

function parseSwitch(text: string): boolean | undefined {
  if (/^(1|true)$/i.test(text)) return true;
  return /^(0|false)$/i.test(text) ? false : undefined;
}

/** Splits at commas, but not at those of `{a,b}`. */
function parseGlobs(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}

export const SETTINGS: { readonly [Key in keyof Settings]: Setting<Settings[Key]> } = {
  minLines: count('CB_MIN_LINES', 350, 0, 'Files of this many lines or fewer pass.'),
  maxLines: count('CB_MAX_SKEL_LINES', 220, 1, 'The most lines in a skeleton.'),
  maxBytes: count('CB_MAX_SKEL_BYTES', 10_000, 1, 'The most bytes in a skeleton.'),
  foldCap: count('CB_FOLD_CAP', 300, 1, 'The most lines that fold prints.'),
  pass: {
    variable: 'CB_PASS',
    meaning: 'Comma-separated globs of files that always pass.',
    initial: [],
    expects: 'globs',
    parse: parseGlobs,
  },
  disabled: {
    variable: 'CB_DISABLE',
    meaning: '1 lets every Read, Write and Edit pass.',
    initial: false,
    expects: '1 or 0',
    parse: parseSwitch,
  },
};

/** A value that makes no sense gives way to the default, and is named in `problems`. */
export function readSettings(environment: Environment): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  function read<Value>({ variable, initial, expects, parse }: Setting<Value>): Value {
    const text = environment[variable]?.trim();
    const value = text ? parse(text) : initial;
    if (value === undefined) problems.push(`${variable}=${JSON.stringify(text)} is not ${expects}; using ${+initial}`);
    return value ?? initial;
  }
  const settings = {
    minLines: read(SETTINGS.minLines),
    maxLines: read(SETTINGS.maxLines),
    maxBytes: read(SETTINGS.maxBytes),
    foldCap: read(SETTINGS.foldCap),
    pass: read(SETTINGS.pass),
    disabled: read(SETTINGS.disabled),
  };
  return { settings, problems };
}
