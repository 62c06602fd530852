// Files with no structure to show.
import type { Outline } from '../outline.ts';

export function outline(): Outline {
  return { definitions: [], members: [], imports: [], isCode: () => false };
}
