// What a trim says to the person. The model gets only the stubs.
import { counted, dollars, grouped, rounded } from '../text/format.ts';
import type { Trim } from './trim.ts';

const tokensOf = ({ removedTokens }: Trim): string => `about ${grouped(rounded(removedTokens))} tokens`;

/** `loss` is a sentence on what the trim costs the person in this host. */
export function questionText(trim: Trim, loss: string): string {
  const saving = trim.dollars < 0.01 ? 'under a cent' : `about ${dollars(trim.dollars)}`;
  return `Old tool calls hold ${tokensOf(trim)}. Saving them to files would likely save ${saving}.\n${loss} Trim?`;
}

export function noteText(trim: Trim): string {
  return `trimmed ${tokensOf(trim)} from ${counted(trim.stubs.size, 'old call')}; their exact text is saved`;
}
