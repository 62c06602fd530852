// Claude Code offers an update only when the version changes, so each version must have one dist/.
// This records the version and a hash of its dist/ in release.json. With --check it writes nothing, and fails if dist/
// has changed since then while the version has not.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = dirname(fileURLToPath(import.meta.url));

/** @type {(name: string) => { version: string, dist?: string }} */
const jsonOf = (name) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));

function hashOfDist() {
  const paths = readdirSync(join(ROOT, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

const [released, current] = [jsonOf('release.json'), { version: jsonOf('package.json').version, dist: hashOfDist() }];
if (current.version === released.version && current.dist !== released.dist) {
  console.error(
    `dist/ differs from that of release ${released.version}. Raise the version in package.json, and run npm run bundle.`,
  );
  process.exitCode = 1;
} else if (!process.argv.includes('--check'))
  writeFileSync(join(ROOT, 'release.json'), `${JSON.stringify(current, null, 2)}\n`);
