// src/policy/settings.ts
import { splitGlobs } from "./globs.mjs";
function count(variable, initial, least, meaning) {
  const parse = (text) => /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : void 0;
  return { variable, meaning, initial, expects: `a whole number from ${least} up`, parse };
}
function parseSwitch(text) {
  if (/^(1|true)$/i.test(text)) return true;
  return /^(0|false)$/i.test(text) ? false : void 0;
}
function toggle(variable, initial, meaning) {
  return { variable, meaning, initial, expects: "1 or 0", parse: parseSwitch };
}
var SETTINGS = {
  minLines: count(
    "CB_MIN_LINES",
    350,
    0,
    "Files of this many lines or fewer pass. If it is set, prices are not weighed."
  ),
  maxLines: count("CB_MAX_SKEL_LINES", 220, 1, "The most lines in a skeleton."),
  maxBytes: count("CB_MAX_SKEL_BYTES", 1e4, 1, "The most bytes in a skeleton."),
  foldCap: count("CB_FOLD_CAP", 300, 1, "The most lines that fold prints. The default holds only for logs."),
  pass: {
    variable: "CB_PASS",
    meaning: "Comma-separated globs of files that always pass.",
    initial: [],
    expects: "globs",
    parse: splitGlobs
  },
  disabled: toggle("CB_DISABLE", false, "1 lets everything pass."),
  shellReads: toggle("CB_SHELL_READS", true, "0 leaves the files that a command prints whole."),
  shellSearches: toggle("CB_SHELL_SEARCHES", true, "0 adds no definitions to a search."),
  shellRuns: toggle("CB_SHELL_RUNS", true, "0 leaves a command's log unfolded."),
  showsNotes: toggle("CB_NOTES", true, "0 draws no line under a call whose result was changed.")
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
    disabled: read(SETTINGS.disabled),
    shellReads: read(SETTINGS.shellReads),
    shellSearches: read(SETTINGS.shellSearches),
    shellRuns: read(SETTINGS.shellRuns),
    showsNotes: read(SETTINGS.showsNotes),
    weighsPrices: SETTINGS.minLines.parse(environment[SETTINGS.minLines.variable]?.trim() ?? "") === void 0
  };
  return { settings, problems };
}
export {
  SETTINGS,
  readSettings
};
