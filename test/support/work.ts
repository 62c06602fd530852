// Counts the work that the source does, in steps that are the same on every machine.
// Import the code to measure after this file, since V8 counts only in functions that it compiles from then on.
import { Session } from 'node:inspector';

/** A search that the engine runs for us is this much cheaper, for each character, than a block of our own. */
const CHARACTERS_PER_STEP = 8;

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** How many blocks of the source have run since the last call. */
function blocksRun(): number {
  let blocks = 0;
  session.post('Profiler.takePreciseCoverage', (_error, { result }) => {
    for (const { functions } of result.filter(({ url }) => url.includes('/src/'))) {
      for (const { ranges } of functions) for (const { count } of ranges) blocks += count;
    }
  });
  return blocks;
}

/** The blocks that `run` runs, and the characters that its searches pass over. A pattern's backtracking is not seen. */
export function workOf(run: () => void): number {
  const { exec } = RegExp.prototype;
  const { indexOf } = String.prototype;
  let characters = 0;
  RegExp.prototype.exec = function (text) {
    const from = this.sticky || this.global ? this.lastIndex : 0;
    const match = exec.call(this, text);
    if (match) characters += match.index + match[0].length - from;
    else if (!this.sticky) characters += String(text).length - from;
    return match;
  };
  String.prototype.indexOf = function (wanted, from = 0) {
    const found = indexOf.call(this, wanted, from);
    characters += (found < 0 ? this.length : found) - from;
    return found;
  };
  try {
    blocksRun();
    run();
    const searched = characters / CHARACTERS_PER_STEP;
    return blocksRun() + searched;
  } finally {
    RegExp.prototype.exec = exec;
    String.prototype.indexOf = indexOf;
  }
}
