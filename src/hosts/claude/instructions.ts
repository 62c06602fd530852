// The instructions that Claude Code sends along with a Read of a file: nested CLAUDE.md files, and the rules and skills
// whose `paths` match. Lines that reach the model in any other way would come without them.
import { splitGlobs } from '../../session/settings.ts';
import { foldersAbove, isInside } from '../../text/paths.ts';
import { type Described, describedUnder, type Folders, skillsUnder, valueUnder } from './frontmatter.ts';

/** The globs may be a YAML list, or one string with commas. */
function globsOf({ frontMatter }: Described): string[] | undefined {
  const lines = valueUnder(frontMatter, 'paths')?.split('\n');
  return lines?.flatMap((line) =>
    splitGlobs(
      line
        .replace(/\s#.*|["']/g, '')
        .trim()
        .replace(/^- |^\[(?![\w-]+\][^\s])|\]$/g, ''),
    ),
  );
}

async function nestedIn(folders: Folders, folder: string): Promise<string[]> {
  const named = async (place: string): Promise<string[]> =>
    (await folders.list(place)).flatMap(({ name }) =>
      /^claude(?:\.local)?\.md$/i.test(name) ? `${place}/${name}` : [],
    );
  return (await Promise.all([named(folder), named(`${folder}/.claude`)])).flat();
}

/** What has no `paths` applies to all under a nested folder. Elsewhere it was loaded at the session's start. */
async function scopedIn(folders: Folders, claudeFolder: string, path: string, isNested: boolean): Promise<string[]> {
  const found = await Promise.all([
    describedUnder(folders, `${claudeFolder}/rules`),
    skillsUnder(folders, `${claudeFolder}/skills`),
  ]);
  const described = found.flat();
  if (described.length === 0) return [];
  const { matchesGlob } = await import('../../session/globs.ts');
  return described.flatMap((each) =>
    (globsOf(each)?.some((glob) => matchesGlob(path, glob)) ?? isNested) ? each.path : [],
  );
}

/** `configFolders` are the user's and the organisation's. */
export async function instructionsFor(
  folders: Folders,
  path: string,
  project: string,
  configFolders: readonly string[],
): Promise<string[]> {
  const nested = foldersAbove(path).filter((folder) => folder.length > project.length && isInside(folder, project));
  const outer = [...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`), ...configFolders];
  const found = await Promise.all([
    ...nested.flatMap((folder) => [nestedIn(folders, folder), scopedIn(folders, `${folder}/.claude`, path, true)]),
    ...[...new Set(outer)].map((folder) => scopedIn(folders, folder, path, false)),
  ]);
  return found.flat();
}
