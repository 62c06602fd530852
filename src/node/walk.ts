// Every file under a folder, each once, whatever links lead to it. It leaves out `.git`.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInside } from '../text/paths.ts';

/** An ignored folder is not entered. */
type IsIgnored = (path: string, isFolder: boolean) => boolean;
type OnError = (path: string, error: unknown) => void;

export function* filesUnder(root: string, onError: OnError, isIgnored?: IsIgnored): Generator<string> {
  const realRoot = realpathSync.native(root);
  /** The real paths of the folders walked, and of the files that a link led to. */
  const seen = new Set<string>();
  const links: string[] = [];

  function* walk(path: string, realPath: string): Generator<string> {
    seen.add(realPath);
    try {
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        const [child, realChild] = [path, realPath].map((folder) => join(folder, entry.name));
        if (entry.name === '.git' || seen.has(realChild) || isIgnored?.(child, entry.isDirectory())) continue;
        if (entry.isSymbolicLink()) links.push(child);
        else if (entry.isDirectory()) yield* walk(child, realChild);
        else if (entry.isFile()) yield child;
      }
    } catch (error) {
      onError(path, error);
    }
  }

  yield* walk(root, realRoot);
  // Links come last, so that a file is known by its own path. One that leads above the root is a loop.
  for (const link of links) {
    try {
      const target = realpathSync.native(link);
      if (seen.has(target) || seen.has(dirname(target)) || isInside(realRoot, target)) continue;
      if (!statSync(target).isDirectory()) yield link;
      else if (!isIgnored?.(link, true)) yield* walk(link, target);
      seen.add(target);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOOP') onError(link, error);
    }
  }
}
