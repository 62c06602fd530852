// Whether pi has loaded any extension but ours. It does not tell, so we look in each place that they come from.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolute, namesIn } from '../shared/plugin.ts';

type Listed = string | { readonly source: string };

const OUR_PACKAGE = /^(?:npm|git|https?|ssh):(?:.*\/)?context-broker(?:\.git)?(?:@[^/]*)?$/;
/** A part of pi itself, or an entry that turns an extension off. */
const NOT_AN_EXTENSION = /^(?:\+?builtin:|[-!])/;

/** A package's address stays as it is, and a path becomes a real one. */
function located(folder: string, source: string): string {
  const path = absolute(folder, source);
  return existsSync(path) ? realpathSync.native(path) : source;
}

function extensionsUnder(folder: string): string[] {
  const file = join(folder, 'settings.json');
  const settings: { packages?: Listed[]; extensions?: Listed[] } = existsSync(file)
    ? JSON.parse(new TextDecoder().decode(readFileSync(file)))
    : {};
  const listed = [...(settings.packages ?? []), ...(settings.extensions ?? [])];
  return [
    ...listed.map((each) => located(folder, typeof each === 'string' ? each : each.source)),
    ...namesIn(join(folder, 'extensions')).map((name) => located(folder, join('extensions', name))),
  ];
}

function extensionsFor(cwd: string): string[] {
  const flagged = process.argv.filter((_, i) => /^(?:-e|--extension)$/.test(process.argv[i - 1] ?? ''));
  return [
    ...flagged.map((source) => located(process.cwd(), source)),
    ...extensionsUnder(absolute(cwd, process.env.PI_CODING_AGENT_DIR || join(homedir(), '.pi', 'agent'))),
    ...extensionsUnder(join(cwd, '.pi')),
  ];
}

export function isOnlyExtension(cwd: string): boolean {
  // This code runs from dist/pi.mjs.
  const entry = realpathSync.native(fileURLToPath(import.meta.url));
  const isOurs = (source: string): boolean =>
    source === entry || source === dirname(dirname(entry)) || OUR_PACKAGE.test(source);
  const extensions = extensionsFor(cwd).filter((source) => !NOT_AN_EXTENSION.test(source));
  // If not even we are found, a program has embedded pi and loads extensions in its own way.
  return extensions.length > 0 && extensions.every(isOurs);
}
