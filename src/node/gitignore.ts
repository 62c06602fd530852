// Which paths under a folder git would ignore, going by the .gitignore files in it, below it, and above it in its repository.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** One file's patterns, and the folder that they are relative to. */
interface Rules {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** Git follows the file system on letter case. A name such as `...` is no mistake here. */
const OPTIONS = { ignorecase: process.platform !== 'linux', allowRelativePaths: true };

const isRepository = (folder: string): boolean => existsSync(join(folder, '.git'));

function isInRepository(folder: string): boolean {
  return isRepository(folder) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

function pathFor({ folder }: Rules, path: string, isFolder: boolean): string {
  return relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '');
}

/** Like git, it passes over a file of patterns that it cannot read. */
function rulesIn(folder: string, name: string): Rules[] {
  const path = join(folder, name);
  try {
    if (!statSync(path).isFile()) return [];
    return [{ folder, patterns: ignore(OPTIONS).add(new TextDecoder().decode(readFileSync(path))) }];
  } catch {
    return [];
  }
}

/** A folder that is entered though these rules ignore it, because the user or a deeper rule says so, keeps its files. */
function allowing(rules: Rules, folder: string): Rules {
  const path = pathFor(rules, folder, true);
  if (!rules.patterns.ignores(path)) return rules;
  const exception = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { folder: rules.folder, patterns: ignore(OPTIONS).add([rules.patterns, exception]) };
}

/** `root` is absolute, and so are the paths to test. */
export function ignoredUnder(root: string): (path: string, isFolder: boolean) => boolean {
  const known = new Map<string, Rules[]>();
  const hasRulesAbove = isInRepository(root);

  /** The rules that hold in a folder, the deepest first. A repository inside another starts afresh. */
  function rulesFor(folder: string): Rules[] {
    let rules = known.get(folder);
    if (rules) return rules;
    rules = rulesIn(folder, '.gitignore');
    if (isRepository(folder)) rules.push(...rulesIn(folder, '.git/info/exclude'));
    else if (folder !== root || hasRulesAbove)
      rules.push(...rulesFor(dirname(folder)).map((outer) => allowing(outer, folder)));
    known.set(folder, rules);
    return rules;
  }

  return (path, isFolder) => {
    for (const rules of rulesFor(dirname(path))) {
      const { ignored, unignored } = rules.patterns.test(pathFor(rules, path, isFolder));
      if (ignored || unignored) return ignored;
    }
    return false;
  };
}
