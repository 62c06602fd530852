// The files that we leave alone, whatever is asked of them. Each rule gives its reason as a clause.
import { notAFile } from './files.ts';
import { matchesGlob } from './globs.ts';
import type { Context } from './request.ts';

function passByPath(path: string, { settings, profile }: Pick<Context, 'settings' | 'profile'>): string | undefined {
  if (settings.disabled) return 'CB_DISABLE is set';
  const glob = settings.pass.find((each) => matchesGlob(path, each));
  if (glob) return `it matches ${glob} in CB_PASS`;
  if (profile.showsItself(path)) return 'it is an image, a PDF or a notebook';
  return profile.isInstructions(path) ? 'it instructs the agent' : undefined;
}

/** A link counts both by its own name and by the name of what it leads to. */
export function passByFacts(context: Context): string | undefined {
  const { path, realPath } = context.file;
  const refusal = notAFile(context.file);
  return passByPath(path, context) ?? passByPath(realPath, context) ?? (refusal && `it ${refusal}`);
}
