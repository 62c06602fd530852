// How many tokens a block of thinking holds, for a live trim and a replayed one alike.
import { CHARS_PER_TOKEN } from '../../trim/trim.ts';

/** A signature holds the whole thought in encrypted form, while the text beside it may be a summary or empty. */
const SIGNATURE_CHARS_PER_TOKEN = 6;

export const thinkingTokensOf = ({ thinking = '', signature = '', data = '' }): number =>
  Math.max(thinking.length / CHARS_PER_TOKEN, (signature + data).length / SIGNATURE_CHARS_PER_TOKEN);
