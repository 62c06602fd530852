// The text of the files that a recorded command printed whole. With no disk to compare with, a file is known only where
// the command line itself shows where its text starts and ends.
import { type Argument, type Command, pathOf } from '../shell/commands.ts';
import type { Intent } from '../shell/intent.ts';

const SILENT = /^(?:|cd|export|set|true|mkdir|touch|sleep)$/;
const MARGIN = /^ *\d+\t|^ {7}$/;

/** The line that an `echo` prints, if its words tell. */
function echoed({ program, args }: Command): string | undefined {
  const line = args
    .map(({ text }) => text)
    .join(' ')
    .trim();
  return program === 'echo' && !/^-[neE]+ |[$\\`*?\n]/.test(line) ? line : undefined;
}

const isNumberFlag = ({ text }: Argument): boolean => text === '-n' || text === '--number';
const numbersLines = ({ program, args }: Command): boolean => program === 'nl' || args.some(isNumberFlag);

/** The file that a command prints whole and unaltered, if it names just one. */
function printedBy({ program, args, folder }: Command): string | undefined {
  const names = args.filter((word) => (program === 'nl' ? !word.text.startsWith('-') : !isNumberFlag(word)));
  const isPlain = (program === 'cat' || program === 'nl') && names.length === 1 && !/[*?]/.test(names[0].text);
  return isPlain ? pathOf(names[0], folder) : undefined;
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

/** By their absolute paths. Headings that were echoed between the files divide the output. */
export function printedFiles(intent: Intent, output: string): Map<string, string> {
  const files = new Map<string, string>();
  if (!intent.prints.some(({ extent }) => extent === 'whole')) return files;
  const commands = intent.commands.filter(
    (each) => !each.isDiverted && !SILENT.test(each.program) && echoed(each) !== '',
  );
  const headings = new Set(commands.map(echoed));
  const groups = splitAt(commands, (command) => echoed(command) !== undefined);
  const stretches = splitAt(output.split('\n'), (printed) => headings.has(printed.trim()));
  // A file holds a line like a heading, or a heading was never printed.
  if (stretches.length !== groups.length) return files;
  for (const [i, group] of groups.entries()) {
    for (const command of group) {
      const path = printedBy(command);
      if (path === undefined) continue;
      const lines = numbersLines(command) ? numberedRun(stretches[i]) : group.length === 1 && stretches[i];
      if (lines) files.set(path, `${lines.join('\n')}\n`);
    }
  }
  return files;
}
