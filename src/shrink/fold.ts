// The fold of a run's output that is past the host's cap. An output that the host shows whole is never folded, since no
// fold knows which of its lines the agent is after.
import { estimateTokens } from '../ledger/tokens.ts';
import { maxLinesIn } from '../session/files.ts';
import { counted, grouped, rounded } from '../text/format.ts';
import { Source } from '../text/source.ts';
import { endsOf } from './log-ends.ts';
import type { Shrinker } from './result.ts';
import { foldedEndsText, foldText } from './words.ts';

/** The most bytes in the fold of a log, and in that of any other output. A host that shows less gives only a preview. */
const LOG_BYTES = 8000;
const OTHER_BYTES = 4000;

/** Of an output that is past the budget, so much is folded from each end. */
const END_BYTES = 32 * 1024;

export const cutOutputToFold: Shrinker = async (part, { files, settings, profile }) => {
  if (part.kind !== 'text' || !part.cut) return undefined;
  const { saved, hostText, failed } = part.cut;
  const [{ isRunLog }, { foldOutput }] = await Promise.all([import('../fold/classify.ts'), import('../fold/fold.ts')]);
  const lines = new Source(part.text).count;
  const isScanned = part.text !== '' && lines <= maxLinesIn(profile.scanBytes);
  const [isLog, isPreview] = [isScanned && isRunLog(part.text), hostText.length < LOG_BYTES];
  // A host that shows much of an output may be showing the answer, so there only the log of a success is folded.
  if (!isPreview && (failed || !isLog)) return undefined;
  const texts = isScanned ? [part.text] : await endsOf(files, saved, END_BYTES);
  const limits = { maxLines: settings.foldCap, maxBytes: isLog ? LOG_BYTES : OTHER_BYTES };
  const folds = texts.map((text) => foldOutput(text, limits).trimEnd());
  const text = isScanned ? foldText(folds[0], lines, saved.path) : foldedEndsText(folds, saved);
  const [tokens, baseline] = [estimateTokens(text), isPreview ? 0 : estimateTokens(hostText)];
  const saving = isPreview ? '' : `, about ${grouped(rounded(baseline - tokens))} tokens saved`;
  const amount = isScanned
    ? `${grouped(folds[0].split('\n').length)} of ${counted(lines, 'line')}`
    : 'its start and its end';
  const note = `fold: ${amount}${saving}`;
  return { file: saved, text, note, tokens, baseline, refused: isPreview, spans: [], markers: [], isFold: true };
};
