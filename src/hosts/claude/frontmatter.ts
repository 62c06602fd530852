// The Markdown files in `.claude` folders, and the little that we need of their front matter.

export interface Folders {
  /** Empty if there is no such folder. */
  list(folder: string): Promise<readonly { readonly name: string; readonly isFolder: boolean }[]>;
  text(path: string): Promise<string>;
}

export interface Described {
  readonly path: string;
  readonly frontMatter: string;
}

/** Links may form a loop. */
const MAX_DEPTH = 6;

async function described(folders: Folders, path: string): Promise<Described> {
  return { path, frontMatter: /^\uFEFF?---\r?\n(.*?)^---/ms.exec(await folders.text(path))?.[1] ?? '' };
}

/** Every Markdown file under a folder of rules or of agents. */
export async function describedUnder(folders: Folders, folder: string, depth = 0): Promise<Described[]> {
  const found = (await folders.list(folder)).map(({ name, isFolder }) => {
    if (name.toLowerCase().endsWith('.md')) return described(folders, `${folder}/${name}`);
    return isFolder && depth < MAX_DEPTH ? describedUnder(folders, `${folder}/${name}`, depth + 1) : [];
  });
  return (await Promise.all(found)).flat();
}

export async function skillsUnder(folders: Folders, folder: string): Promise<Described[]> {
  const found = (await folders.list(folder)).map(({ name }) =>
    described(folders, `${folder}/${name}/SKILL.md`).catch(() => []),
  );
  return (await Promise.all(found)).flat();
}

/** The text under a top-level key, to the next one. */
export function valueUnder(frontMatter: string, key: string): string | undefined {
  return new RegExp(`^["']?${key}["']? *:(.*(?:\\r?\\n(?:[\\s#-].*)?)*)`, 'm').exec(frontMatter)?.[1];
}
