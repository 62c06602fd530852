// Adds up what skeletons would save across many files, for `cb bench`.
import type { Skeleton } from '../skeleton/skeleton.ts';
import { columns, section } from '../text/columns.ts';
import { counted, grouped, percent, printable } from '../text/format.ts';
import type { Source } from '../text/source.ts';
import { NO_CAPS, readTokens, shareSaved } from './cost.ts';

const LISTED_FILES = 10;

interface Saving {
  /** What Read would return, and what the skeleton takes. Both are 0 for a file that Read refuses. */
  readTokens: number;
  skeletonTokens: number;
}

export class Survey implements Saving {
  /** How many would get a skeleton. */
  files = 0;
  readTokens = 0;
  skeletonTokens = 0;
  /** The same against each file's full length, with no cap and none left out. */
  readonly wholeFile = { tokens: 0, skeletonTokens: 0 };
  refused = 0;
  omittedDefinitions = 0;
  biggest: (Saving & { path: string })[] = [];
  readonly languages: Record<string, Saving & { files: number }> = {};

  /** `baseline` is 0 for a file that Read refuses. */
  add(
    path: string,
    source: Source,
    skeleton: Skeleton,
    { tokens: served, baseline }: { tokens: number; baseline: number },
  ): void {
    const whole = readTokens(source, NO_CAPS);
    const isRefused = baseline === 0;
    const file = { path, readTokens: baseline, skeletonTokens: isRefused ? 0 : served };
    this.languages[skeleton.language] ??= { files: 0, readTokens: 0, skeletonTokens: 0 };
    for (const total of [this, this.languages[skeleton.language]]) {
      total.files++;
      total.readTokens += file.readTokens;
      total.skeletonTokens += file.skeletonTokens;
    }
    this.wholeFile.tokens += whole;
    this.wholeFile.skeletonTokens += served;
    this.omittedDefinitions += skeleton.omitted;
    if (isRefused) this.refused++;
    else this.biggest = [...this.biggest, file].sort(mostSavedFirst).slice(0, LISTED_FILES);
  }
}

function mostSavedFirst(a: Saving, b: Saving): number {
  return b.readTokens - b.skeletonTokens - (a.readTokens - a.skeletonTokens);
}

function change(before: number, after: number): string {
  return `${grouped(before)} → ${grouped(after)} tokens (${percent(shareSaved(before, after))} saved)`;
}

function cells({ readTokens: before, skeletonTokens: after }: Saving): string[] {
  return [grouped(before), '→', grouped(after), before > 0 ? percent(shareSaved(before, after)) : '-'];
}

/** `survey` is of the project's own files. */
export function surveyReport(survey: Survey, ignored: Survey, minLines: number, milliseconds: number): string {
  const { files, wholeFile, refused } = survey;
  const headline = [
    `${counted(files, 'file')} over ${counted(minLines, 'line')}`,
    change(survey.readTokens, survey.skeletonTokens),
    `scanned in ${Math.round(milliseconds)}ms`,
  ];
  const biggest = survey.biggest.map((file) => [...cells(file), printable(file.path)]);
  const languages = Object.entries(survey.languages)
    .sort(([, a], [, b]) => mostSavedFirst(a, b))
    .map(([name, total]) => [...cells(total), name, counted(total.files, 'file')]);
  return [
    headline.join(' · '),
    ...(ignored.files > 0
      ? [
          `Apart from those, in node_modules or ignored by git: ${counted(ignored.files, 'file')} · ${change(ignored.readTokens, ignored.skeletonTokens)}`,
        ]
      : []),
    'Tokens are estimates, against what Read would return, and before any range is read.',
    `Against whole files: ${change(wholeFile.tokens, wholeFile.skeletonTokens)}.`,
    `${counted(survey.omittedDefinitions, 'definition')} did not fit.`,
    ...(refused > 0 ? [`Neither gain nor loss: ${counted(refused, 'file')} over 256 KB, which Read refuses.`] : []),
    ...section('Biggest savings', columns(biggest, 4)),
    ...section('By language', columns(languages, 4)),
  ].join('\n');
}
