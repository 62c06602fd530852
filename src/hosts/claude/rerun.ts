// The line that tells the model how to rerun, through `cb fold`, a failed command whose output the host has cut.
import { shellWord } from '../../text/shell.ts';

const CUT = /^\.\.\. \[\d+ characters truncated\] \.\.\.$/m;
const QUOTED = /'[^']*'|"[^"\\`]*"/g;
/** What only a shell can run: an operator, an assignment up front, a keyword or a builtin. */
const NEEDS_SHELL = /[|&;<>()`#\\'"]|^(?:\w+\+?=|(?:\.|!|\{|\[\[|cd|source|eval|exec|command|builtin|time)\s)/;

export function cliCommand(root: string): string {
  return `node ${shellWord(`${root}/dist/cb.mjs`)}`;
}

export function rerunHint(command: string, output: string, root: string): string | undefined {
  if (!CUT.test(output)) return undefined;
  const words = command.trim().replace(/ 2>&1$/, '');
  const isPlain = !/\p{Cc}/u.test(words) && !NEEDS_SHELL.test(words.replace(QUOTED, 'word'));
  const rerun = `${cliCommand(root)} fold -- ${isPlain ? words : `bash -c ${shellWord(words)}`}`;
  return `That output was cut, and the failure may be in the lost part. To see what matters in all of it, run: ${rerun}`;
}
