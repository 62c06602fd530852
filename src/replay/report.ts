// The page that `cb replay` shows: a verdict, advice, and then where to look.
import { DEFAULT_MODEL } from '../ledger/prices.ts';
import { columns, section } from '../text/columns.ts';
import { counted, dollars, grouped, percent, printable } from '../text/format.ts';
import { adviceOn, LEAST_SHARE } from './advice.ts';
import type { Findings } from './findings.ts';
import { CATEGORIES, type Category } from './spending.ts';

const BAR_WIDTH = 30;
const LINE_WIDTH = 80;
const LISTED_SESSIONS = 5;
const PROJECT_WIDTH = 24;
/** A saving under this share of the cost is little. */
const WORTH_HAVING = 0.03;

const LABELS: Partial<Record<Category, string>> = {
  standingPrompt: 'standing prompt',
  bigFiles: 'big files',
  smallFiles: 'small files',
  ranges: 'parts of files',
  logs: 'command output',
  output: "the model's own output",
};

function wrapped(text: string, indent = 0): string[] {
  return (text.match(new RegExp(`\\S.{0,${LINE_WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? []).map((line) =>
    line.trim(),
  );
}

const shortened = (path: string): string => (path.length > PROJECT_WIDTH ? `…${path.slice(1 - PROJECT_WIDTH)}` : path);

function judgement({ likely, causes }: Findings): string {
  const share = Math.max(likely, causes.skeleton.likely);
  if (share < LEAST_SHARE) return 'It would save you about nothing, so it is not worth having for work like this.';
  if (share < WORTH_HAVING) return 'It would save you a little, but do not expect to notice.';
  return causes.skeleton.likely < LEAST_SHARE ? 'It is worth having, but only with the trim.' : 'It is worth having.';
}

function verdict(findings: Findings, canTrim: boolean): string[] {
  const { dollars: total, sessions, causes, best, likely, worst } = findings;
  const amount = (share: number): string => `${dollars(share * total)} (${percent(share, 1)})`;
  const dates = sessions.flatMap(({ date }) => date || []).sort();
  const period = dates.length > 0 ? ` from ${[...new Set([dates[0], dates.at(-1)])].join(' to ')}` : '';
  const saving = canTrim
    ? `${amount(likely)} with the trim, and ${amount(causes.skeleton.likely)} without it`
    : `${amount(likely)} without the trim, which CB_TRIM=0 turns off`;
  const trim =
    'The trim moves old tool calls out of the conversation into files. That part needs a yes from you, since it costs your earlier code checkpoints.';
  return [
    `${counted(sessions.length, 'session')}${period} cost ${dollars(total)} at list prices.`,
    `context-broker would likely have saved ${saving}. ${judgement(findings)}`,
    ...(findings.trims > 0 ? [trim] : []),
    `At best it saves ${amount(best)}. At worst, if the model fetches everything again, it ${worst < 0 ? 'loses' : 'saves'} ${amount(Math.abs(worst))}.`,
  ].flatMap((sentences) => wrapped(sentences));
}

function advice(findings: Findings): string[] {
  return adviceOn(findings).flatMap(({ dollars: amount, finding, step }, i) => {
    const lines = [`Save up to ${dollars(amount)}. ${finding}`, `→ ${step}`].flatMap((text) => wrapped(text, 5));
    return lines.map((line, n) => (n === 0 ? `${i + 1}. ` : '   ') + line);
  });
}

function dearest({ sessions }: Findings): string[] {
  const rows = sessions
    .slice(0, LISTED_SESSIONS)
    .map(({ dollars: amount, turns, peakContext, date, project, id }) => [
      dollars(amount),
      grouped(turns),
      grouped(peakContext),
      date,
      shortened(printable(project)),
      printable(id),
    ]);
  return columns([['cost', 'turns', 'peak tokens', 'date', 'project', 'id'], ...rows], 3);
}

function chart({ spent, dollars: total }: Findings): string[] {
  const longest = Math.max(...Object.values(spent));
  const row = (name: Category): string[] => [
    percent(spent[name] / total),
    dollars(spent[name]),
    LABELS[name] ?? name,
    '█'.repeat(Math.max(0, Math.round((spent[name] / longest) * BAR_WIDTH))),
  ];
  return columns(CATEGORIES.map(row), 2);
}

function notes({
  bigReads,
  skeletons,
  trims,
  served,
  unknownPrints,
  unknownModels,
  brokenRows,
  turns,
}: Findings): string[] {
  return [
    turns > 0 &&
      `Replayed: ${counted(turns, 'turn')}, with ${counted(trims, 'trim')} and ${counted(skeletons, 'skeleton')} for ${counted(bigReads, 'big read')}.`,
    unknownPrints > 0 &&
      `Not replayed: ${counted(unknownPrints, 'long print')} by the shell, where the file's text cannot be told from the rest.`,
    served > 0 && `The plugin gave ${counted(served, 'skeleton')} in these sessions. \`cb stats\` has what that saved.`,
    unknownModels.length > 0 &&
      `Priced as ${DEFAULT_MODEL}, for want of their own prices: ${printable(unknownModels.map((id) => id || 'an unnamed model').join(', '))}.`,
    brokenRows > 0 && `Skipped: ${counted(brokenRows, 'broken row')}.`,
  ].filter((note) => note !== false);
}

export function replayReport(findings: Findings, canTrim: boolean): string {
  if (findings.turns === 0) return ['No turn of a model was found to replay.', ...notes(findings)].join('\n');
  return [
    ...verdict(findings, canTrim),
    ...section('What you can do', advice(findings)),
    ...section('Dearest sessions (open one with claude --resume ID, in its project)', dearest(findings)),
    ...section('Where the cost went', chart(findings)),
    '',
    ...notes(findings),
  ].join('\n');
}
