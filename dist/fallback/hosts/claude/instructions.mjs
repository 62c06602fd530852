// src/hosts/claude/instructions.ts
import { matchesGlob, splitGlobs } from "../../policy/globs.mjs";
import { foldersAbove, isInside } from "../../text/paths.mjs";
import { describedUnder, skillsUnder, valueUnder } from "./frontmatter.mjs";
function globsOf({ frontMatter }) {
  const lines = valueUnder(frontMatter, "paths")?.split("\n");
  return lines?.flatMap(
    (line) => splitGlobs(
      line.replace(/\s#.*|["']/g, "").trim().replace(/^- |^\[(?![\w-]+\][^\s])|\]$/g, "")
    )
  );
}
async function nestedIn(folders, folder) {
  const named = async (place) => (await folders.list(place)).flatMap(
    ({ name }) => /^claude(?:\.local)?\.md$/i.test(name) ? `${place}/${name}` : []
  );
  return (await Promise.all([named(folder), named(`${folder}/.claude`)])).flat();
}
async function scopedIn(folders, claudeFolder, path, isNested) {
  const found = await Promise.all([
    describedUnder(folders, `${claudeFolder}/rules`),
    skillsUnder(folders, `${claudeFolder}/skills`)
  ]);
  return found.flat().flatMap((each) => globsOf(each)?.some((glob) => matchesGlob(path, glob)) ?? isNested ? each.path : []);
}
async function instructionsFor(folders, path, project, configFolders) {
  const nested = foldersAbove(path).filter((folder) => folder.length > project.length && isInside(folder, project));
  const outer = [...[project, ...foldersAbove(project)].map((folder) => `${folder}/.claude`), ...configFolders];
  const found = await Promise.all([
    ...nested.flatMap((folder) => [nestedIn(folders, folder), scopedIn(folders, `${folder}/.claude`, path, true)]),
    ...[...new Set(outer)].map((folder) => scopedIn(folders, folder, path, false))
  ]);
  return found.flat();
}
export {
  instructionsFor
};
