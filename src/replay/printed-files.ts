// The text of the files that a recorded command printed whole. With no disk to compare with, a file is known only where
// the command line itself shows where its text starts and ends.
import { commandsIn, type SimpleCommand } from '../shell/command.ts';
import type { Intent } from '../shell/intent.ts';

const SILENT = /^(?:cd|export|set|true|mkdir|touch|sleep)$/;
const MARGIN = /^ *\d+\t|^ {7}$/;

/** The line that an `echo` prints, if its words tell. */
function echoed({ program, words }: SimpleCommand): string | undefined {
  const line = words.join(' ').trim();
  return program === 'echo' && !/^-[neE]+ |[$\\`*?\n]/.test(line) ? line : undefined;
}

const isNumberFlag = (word: string): boolean => word === '-n' || word === '--number';
const numbersLines = ({ program, words }: SimpleCommand): boolean => program === 'nl' || words.some(isNumberFlag);

/** The file that a command prints whole and unaltered, if it names just one. */
function printedBy({ program, words }: SimpleCommand, { files }: Intent): string | undefined {
  const names = words.filter((word) => (program === 'nl' ? !word.startsWith('-') : !isNumberFlag(word)));
  if ((program !== 'cat' && program !== 'nl') || names.length !== 1 || /[*?]/.test(names[0])) return undefined;
  // The intent's paths have the folder of any `cd` ahead of them. Of two that end alike, the shorter is this one.
  const ending = `/${names[0].replace(/^\.\//, '')}`;
  const paths = files.flatMap(({ path, isPrintedWhole }) =>
    isPrintedWhole && `/${path}`.endsWith(ending) ? path : [],
  );
  return paths.sort((a, b) => a.length - b.length)[0];
}

/** The one run of lines that are numbered from 1, less their numbers. */
function numberedRun(lines: readonly string[]): string[] | undefined {
  const isFirst = (line: string): boolean => /^ *1\t/.test(line);
  const start = lines.findIndex(isFirst);
  if (start < 0 || start !== lines.findLastIndex(isFirst)) return undefined;
  const run: string[] = [];
  for (let at = start, expected = 1; at < lines.length && MARGIN.test(lines[at]); at++) {
    if (lines[at].trim() !== '' && Number.parseInt(lines[at], 10) !== expected++) break;
    run.push(lines[at].replace(MARGIN, ''));
  }
  return run;
}

function splitAt<Item>(items: readonly Item[], isSeparator: (item: Item) => boolean): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) {
    if (isSeparator(item)) groups.push([]);
    else groups[groups.length - 1].push(item);
  }
  return groups;
}

/** By the paths that `intent` gives them. Headings that were echoed between the files divide the output. */
export function printedFiles(line: string, intent: Intent, output: string): Map<string, string> {
  const files = new Map<string, string>();
  if (!intent.files.some(({ isPrintedWhole }) => isPrintedWhole)) return files;
  const commands = commandsIn(line).filter(
    (each) => !each.isDiverted && !SILENT.test(each.program) && echoed(each) !== '',
  );
  const headings = new Set(commands.map(echoed));
  const groups = splitAt(commands, (command) => echoed(command) !== undefined);
  const stretches = splitAt(output.split('\n'), (printed) => headings.has(printed.trim()));
  // A file holds a line like a heading, or a heading was never printed.
  if (stretches.length !== groups.length) return files;
  for (const [i, group] of groups.entries()) {
    for (const command of group) {
      const path = printedBy(command, intent);
      if (path === undefined) continue;
      const lines = numbersLines(command) ? numberedRun(stretches[i]) : group.length === 1 && stretches[i];
      if (lines) files.set(path, `${lines.join('\n')}\n`);
    }
  }
  return files;
}
