// src/policy/settings.ts
function count(variable, initial, least, meaning) {
  const parse = (text) => /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : void 0;
  return { variable, meaning, initial, expects: `a whole number from ${least} up`, parse };
}
function parseSwitch(text) {
  if (/^(1|true)$/i.test(text)) return true;
  return /^(0|false)$/i.test(text) ? false : void 0;
}
function parseGlobs(text) {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}
var SETTINGS = {
  minLines: count("CB_MIN_LINES", 350, 0, "Files of this many lines or fewer pass."),
  maxLines: count("CB_MAX_SKEL_LINES", 220, 1, "The most lines in a skeleton."),
  maxBytes: count("CB_MAX_SKEL_BYTES", 1e4, 1, "The most bytes in a skeleton."),
  foldCap: count("CB_FOLD_CAP", 300, 1, "The most lines that fold prints."),
  pass: {
    variable: "CB_PASS",
    meaning: "Comma-separated globs of files that always pass.",
    initial: [],
    expects: "globs",
    parse: parseGlobs
  },
  disabled: {
    variable: "CB_DISABLE",
    meaning: "1 lets every Read, Write and Edit pass.",
    initial: false,
    expects: "1 or 0",
    parse: parseSwitch
  }
};
function readSettings(environment) {
  const problems = [];
  function read({ variable, initial, expects, parse }) {
    const text = environment[variable]?.trim();
    const value = text ? parse(text) : initial;
    if (value === void 0) problems.push(`${variable}=${JSON.stringify(text)} is not ${expects}; using ${+initial}`);
    return value ?? initial;
  }
  const settings = {
    minLines: read(SETTINGS.minLines),
    maxLines: read(SETTINGS.maxLines),
    maxBytes: read(SETTINGS.maxBytes),
    foldCap: read(SETTINGS.foldCap),
    pass: read(SETTINGS.pass),
    disabled: read(SETTINGS.disabled)
  };
  return { settings, problems };
}
export {
  SETTINGS,
  readSettings
};
