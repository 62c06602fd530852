// The skeleton of any file. A log is folded and all else is outlined, and neither pays to load the other's code.
import { suffixOf } from '../text/paths.ts';
import type { Source } from '../text/source.ts';
import type { Focus } from './focus.ts';
import type { Budget } from './selection.ts';
import type { Skeleton } from './skeleton.ts';

/** The suffix, and the name of the language. */
export const LOG = 'log';

export async function skeletonOfFile(path: string, source: Source, budget: Budget, focus?: Focus): Promise<Skeleton> {
  if (suffixOf(path) === LOG) {
    const [{ foldedLog }, conflicts] = await Promise.all([import('./log.ts'), import('./conflicts.ts')]);
    const folded = foldedLog(source, budget);
    const partial = conflicts.hidesAny(conflicts.conflictMarkersOf(source), folded.spans);
    return { language: LOG, ...folded, definitions: 0, omitted: 0, partial };
  }
  const { languageOf, outlineOf } = await import('../outline/languages/registry.ts');
  const [outline, { skeletonOf }] = await Promise.all([outlineOf(path, source), import('./skeleton.ts')]);
  return skeletonOf(languageOf(path, source.text).name, source, outline, budget, focus);
}
