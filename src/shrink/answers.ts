// The ways to shrink a part, and how the parts are joined again.
import type { Context } from '../session/context.ts';
import { cutOutputToFold } from './fold.ts';
import { logFileToEnds } from './log-ends.ts';
import type { Answer, Part, Shrinker } from './result.ts';
import { fileToSkeleton } from './skeleton.ts';

/** The first that answers wins. */
const SHRINKERS: readonly Shrinker[] = [fileToSkeleton, logFileToEnds, cutOutputToFold];

export async function answerTo(part: Part, context: Context): Promise<Answer | undefined> {
  for (const shrinker of SHRINKERS) {
    const answer = await shrinker(part, context);
    if (answer) return answer;
  }
  return undefined;
}

export function join(parts: readonly Part[], answers: readonly (Answer | undefined)[]): string {
  let text = '';
  for (const [i, part] of parts.entries()) {
    const next = answers[i]?.text ?? part.text;
    // A file with no line feed at its end runs into what follows it, which a skeleton must not.
    const runsOn = (answers[i] || answers[i - 1]) && text !== '' && !text.endsWith('\n') && /^\S/.test(next);
    text += runsOn ? `\n${next}` : next;
  }
  return text;
}
