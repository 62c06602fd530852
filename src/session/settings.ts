// The one table of settings. Help, `cb doctor` and every adapter read it.
// The plugin's manifest has no `userConfig` for them, since releases such as 2.1.330 then stop an install at a form.

export interface Settings {
  readonly minLines: number;
  readonly maxLines: number;
  readonly maxBytes: number;
  readonly foldCap: number;
  readonly pass: readonly string[];
  readonly disabled: boolean;
  readonly shellReads: boolean;
  readonly shellRuns: boolean;
  readonly showsNotes: boolean;
  /** Absent unless it is set. Claude Code then asks, and a host in which a trim costs nothing trims. */
  readonly trims: boolean | undefined;
  /** False where `minLines` was set: whoever sets it gets that plain rule. */
  readonly weighsPrices: boolean;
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

function toggle<Initial>(variable: string, initial: Initial, meaning: string): Setting<boolean | Initial> {
  return { variable, meaning, initial, expects: '1 or 0', parse: parseSwitch };
}

/** Splits at commas, but not at those of `{a,b}`. */
export function splitGlobs(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}

export const SETTINGS: { readonly [Key in Exclude<keyof Settings, 'weighsPrices'>]: Setting<Settings[Key]> } = {
  minLines: count(
    'CB_MIN_LINES',
    350,
    0,
    'Files of this many lines or fewer pass. If it is set, prices are not weighed.',
  ),
  maxLines: count('CB_MAX_SKEL_LINES', 220, 1, 'The most lines in a skeleton.'),
  maxBytes: count('CB_MAX_SKEL_BYTES', 10_000, 1, 'The most bytes in a skeleton.'),
  foldCap: count('CB_FOLD_CAP', 300, 1, 'The most lines that fold prints. The default holds only for logs.'),
  pass: {
    variable: 'CB_PASS',
    meaning: 'Comma-separated globs of files that always pass.',
    initial: [],
    expects: 'globs',
    parse: splitGlobs,
  },
  disabled: toggle('CB_DISABLE', false, '1 lets everything pass.'),
  shellReads: toggle('CB_SHELL_READS', true, '0 leaves the files that a command prints whole.'),
  shellRuns: toggle('CB_SHELL_RUNS', true, "0 leaves an output that is past the host's cap unfolded."),
  showsNotes: toggle('CB_NOTES', true, '0 draws no line under a call whose result was changed.'),
  trims: toggle('CB_TRIM', undefined, '1 trims old turns without asking, and 0 never trims.'),
};

/** A value that makes no sense gives way to the default, and is named in `problems`. */
export function readSettings(environment: Environment): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  function read<Value>({ variable, initial, expects, parse }: Setting<Value>): Value {
    const text = environment[variable]?.trim();
    const value = text ? parse(text) : initial;
    const used = initial === undefined ? 'the default' : Number(initial);
    if (text && value === undefined)
      problems.push(`${variable}=${JSON.stringify(text)} is not ${expects}; using ${used}`);
    return value ?? initial;
  }
  const settings = {
    minLines: read(SETTINGS.minLines),
    maxLines: read(SETTINGS.maxLines),
    maxBytes: read(SETTINGS.maxBytes),
    foldCap: read(SETTINGS.foldCap),
    pass: read(SETTINGS.pass),
    disabled: read(SETTINGS.disabled),
    shellReads: read(SETTINGS.shellReads),
    shellRuns: read(SETTINGS.shellRuns),
    showsNotes: read(SETTINGS.showsNotes),
    trims: read(SETTINGS.trims),
    weighsPrices: SETTINGS.minLines.parse(environment[SETTINGS.minLines.variable]?.trim() ?? '') === undefined,
  };
  return { settings, problems };
}
