// src/hosts/claude/frontmatter.ts
var MAX_DEPTH = 6;
async function described(folders, path) {
  return { path, frontMatter: /^\uFEFF?---\r?\n(.*?)^---/ms.exec(await folders.text(path))?.[1] ?? "" };
}
async function describedUnder(folders, folder, depth = 0) {
  const found = (await folders.list(folder)).map(({ name, isFolder }) => {
    if (name.toLowerCase().endsWith(".md")) return described(folders, `${folder}/${name}`);
    return isFolder && depth < MAX_DEPTH ? describedUnder(folders, `${folder}/${name}`, depth + 1) : [];
  });
  return (await Promise.all(found)).flat();
}
async function skillsUnder(folders, folder) {
  const found = (await folders.list(folder)).map(
    ({ name }) => described(folders, `${folder}/${name}/SKILL.md`).catch(() => [])
  );
  return (await Promise.all(found)).flat();
}
function valueUnder(frontMatter, key) {
  return new RegExp(`^["']?${key}["']? *:(.*(?:\\r?\\n(?:[\\s#-].*)?)*)`, "m").exec(frontMatter)?.[1];
}
export {
  describedUnder,
  skillsUnder,
  valueUnder
};
