// The files that we leave alone, whatever is asked of them.
import { isAbsolute, segmentsOf } from '../text/paths.ts';
import type { Context } from './context.ts';
import { notAFile, type OpenFile } from './files.ts';

/** Why a file gets no skeleton. */
export interface Declined {
  /** A clause, such as "it instructs the agent". */
  readonly because: string;
}

type Rules = Pick<Context, 'settings' | 'profile' | 'project'>;

/** The path less the folders that it shares with the project, so that their names match no glob. */
function fromProject(path: string, project: string): string {
  const [steps, shared] = [segmentsOf(path), segmentsOf(project)];
  const firstOwn = steps.findIndex((step, i) => step !== shared[i]);
  return steps.slice(firstOwn).join('/');
}

async function passGlobFor(path: string, { settings, project }: Rules): Promise<string | undefined> {
  if (settings.pass.length === 0) return undefined;
  const { matchesGlob } = await import('./globs.ts');
  // A glob that starts at the root or at the home folder may name the project itself.
  const isRooted = (glob: string): boolean =>
    glob[0] === '~' || (isAbsolute(glob) && segmentsOf(glob)[0] === segmentsOf(path)[0]);
  return settings.pass.find((glob) => matchesGlob(isRooted(glob) ? path : fromProject(path, project), glob));
}

/** A link counts both by its own name and by the name of what it leads to. */
export async function exemption(file: OpenFile, rules: Rules): Promise<Declined | undefined> {
  if (rules.settings.disabled) return { because: 'CB_DISABLE is set' };
  for (const path of new Set([file.path, file.realPath])) {
    const glob = await passGlobFor(path, rules);
    if (glob) return { because: `it matches ${glob} in CB_PASS` };
    if (rules.profile.showsItself(path)) return { because: 'it is an image, a PDF or a notebook' };
    if (rules.profile.isInstructions(path)) return { because: 'it instructs the agent' };
  }
  const unreadable = notAFile(file);
  return unreadable && { because: `it ${unreadable.problem}` };
}
