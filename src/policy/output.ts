// The policy for the output of a command that succeeded: a long log is folded, and anything else stays whole.
import { isRunLog } from '../fold/classify.ts';
import { foldOutput } from '../fold/fold.ts';
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { counted, grouped, rounded } from '../text/format.ts';
import { EVERY_LINE } from '../text/spans.ts';
import { maxLinesIn } from './files.ts';
import { foldText } from './messages.ts';
import { type Context, type Decision, type OutputRequest, PASS } from './request.ts';

const FOLD_BYTES = 8000;

export async function planOutput({ text: output, hostText }: OutputRequest, context: Context): Promise<Decision> {
  const { file, settings, profile, now } = context;
  if (output.length > profile.scanBytes || !isRunLog(output)) return PASS;
  const lines = output.trimEnd().split('\n').length;
  if (lines > maxLinesIn(profile.scanBytes)) return PASS;
  const fold = foldOutput(output, { maxLines: settings.foldCap, maxBytes: FOLD_BYTES }).trimEnd();
  const text = foldText(fold, lines, file.path);
  if (text.length > output.length / 2) return PASS;
  // Past its cap a host may show only a short preview, which is nothing to compare with.
  const refused = hostText.length < FOLD_BYTES && hostText.length < output.length;
  const tokens = estimateTokens(text);
  const baseline = refused ? 0 : estimateTokens(hostText);
  const saving = refused ? '' : `, about ${grouped(rounded(baseline - tokens))} tokens saved`;
  const note = `fold: ${grouped(fold.split('\n').length)} of ${counted(lines, 'line')}${saving}`;
  const served = { at: now, baseline, refused, markers: [], isFold: true };
  const prices = pricesAt(await context.situation());
  return {
    action: { kind: 'replace', text, note },
    change: { act: 'skeleton', served, spans: [], otherwise: [EVERY_LINE] },
    bookings: [{ kind: 'fold', cause: 'fold', tokens, baseline, servedAt: now, refused, prices }],
  };
}
