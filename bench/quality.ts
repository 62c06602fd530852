// How complete and how small the skeletons of the corpus are: `npm run bench:quality [-- --misses]`.
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { readTokens, shareSaved } from '../src/ledger/cost.ts';
import { estimateTokens } from '../src/ledger/tokens.ts';
import { lineRange } from '../src/text/source.ts';
import { checked, DEFAULT_BUDGET } from '../test/support/skeletons.ts';
import { type CorpusFile, corpus } from './corpus.ts';
import { definitionLines } from './oracle.ts';
import { library, median, sum } from './tools.ts';

interface Score {
  readonly language: string;
  readonly definitions: number;
  /** How many are shown with the limits lifted, and under the default ones. */
  readonly found: number;
  readonly kept: number;
  /** Whether the names alone take no more than three quarters of the budget. */
  readonly fits: boolean;
  /** Read's tokens and the skeleton's, by o200k and by our estimate. Nothing for a file that Read refuses. */
  readonly tokens?: Record<'o200k' | 'estimated', [number, number]>;
}

const { readCaps } = claudeProfile({});
const { countTokens } = library<{ countTokens(text: string, options: object): number }>('gpt-tokenizer@4.1.2');
const o200k = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

async function scoreOf(file: CorpusFile): Promise<Score> {
  const { path, language, source } = file;
  const wanted = await definitionLines(file);
  const { text } = checked(path, source.text);
  const missingFrom = (skeleton: string): number[] => {
    const shown = new Set(skeleton.split('\n').map((row) => Number.parseInt(row, 10)));
    return wanted.filter((line) => !shown.has(line));
  };
  const missed = missingFrom(checked(path, source.text, { maxLines: 1e6, maxBytes: 1e8 }).text);
  if (process.argv.includes('--misses'))
    for (const line of missed) console.log(`${path}:${line}: ${source.line(line)}`);
  const printed = lineRange(1, source.count).map((line) => `${line}\t${source.line(line)}`);
  const namesBytes = sum(wanted, (line) => printed[line - 1].length + 3);
  return {
    language,
    definitions: wanted.length,
    found: wanted.length - missed.length,
    kept: wanted.length - missingFrom(text).length,
    fits: Math.max(wanted.length / DEFAULT_BUDGET.maxLines, namesBytes / DEFAULT_BUDGET.maxBytes) <= 0.75,
    tokens:
      Buffer.byteLength(source.text) > readCaps.refusesBytes
        ? undefined
        : {
            o200k: [Math.min(readCaps.tokens, o200k(printed.join('\n'))), o200k(text)],
            estimated: [readTokens(source, readCaps), estimateTokens(text)],
          },
  };
}

function row(name: string, scores: readonly Score[]): string {
  const percent = (share: number): string =>
    Number.isNaN(share) ? '–' : `${(Math.floor(1000 * share) / 10).toFixed(1)}%`;
  const recall = (among: readonly Score[], key: 'found' | 'kept'): number =>
    sum(among, (score) => score[key]) / sum(among, ({ definitions }) => definitions);
  const counts = scores.flatMap(({ tokens }) => tokens ?? []);
  const saved = (key: 'o200k' | 'estimated'): number =>
    shareSaved(...([0, 1].map((side) => sum(counts, (count) => count[key][side])) as [number, number]));
  const fitting = scores.filter(({ fits }) => fits);
  const middle = median(counts.map((count) => shareSaved(...count.o200k)));
  const shares = [recall(scores, 'found'), recall(fitting, 'kept'), middle, saved('o200k'), saved('estimated')];
  return `| ${[name, scores.length, sum(scores, ({ definitions }) => definitions), ...shares.map(percent)].join(' | ')} |`;
}

const scores: Score[] = [];
for (const file of corpus()) scores.push(await scoreOf(file));
console.log('| Language | Files | Definitions | Recall | In budget | Median saving | Total saving | Our estimate |');
console.log(`| --- |${' ---: |'.repeat(7)}`);
for (const name of [...new Set(scores.map(({ language }) => language))].sort()) {
  const own = scores.filter(({ language }) => language === name);
  console.log(row(name, own));
}
console.log(row('**all**', scores));
