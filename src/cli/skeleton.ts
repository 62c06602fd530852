// `cb skeleton PATH...`: a file's skeleton, or a folder's map. One that cannot be read is reported, and the others still come.
import { statSync } from 'node:fs';
import { skeletonOfFile } from '../skeleton/of-file.ts';
import type { Budget } from '../skeleton/selection.ts';
import { printable } from '../text/format.ts';
import type { Call } from './call.ts';
import { naming, openSource } from './open.ts';
import { causeOf, paint, print, warn } from './output.ts';

const CR_ALONE = 'its lines end in CR alone, so Read counts them as one; save it with LF or CRLF';
const PARTIAL = 'the outline is partial, so read the file itself before you rely on it';

interface Result {
  /** The keys of its line of JSON, less `path`. */
  readonly fields: { readonly text: string; readonly [key: string]: unknown };
  readonly warning?: string | undefined;
}

async function fileResult(path: string, budget: Budget): Promise<Result> {
  const source = await openSource(path);
  const { language, text, definitions, omitted, partial } = await skeletonOfFile(path, source, budget);
  const fields = { language, lines: source.count, definitions, omitted, partial, text };
  if (source.count === 1 && source.line(1).includes('\r')) return { fields, warning: CR_ALONE };
  if (partial) return { fields, warning: PARTIAL };
  return { fields, warning: text ? undefined : 'has no definition to show' };
}

async function folderResult(path: string, budget: Budget): Promise<Result> {
  const { mapOfFolder } = await import('./map.ts');
  return { fields: { ...(await naming(path, () => mapOfFolder(path, budget))) } };
}

export async function run({ operands, flags, settings }: Call): Promise<number> {
  let status = 0;
  for (const [index, path] of operands.entries()) {
    try {
      const isFolder = await naming(path, () => statSync(path).isDirectory());
      const { fields, warning } = await (isFolder ? folderResult : fileResult)(path, settings);
      if (flags.json) {
        print(JSON.stringify({ path, ...fields }));
        continue;
      }
      if (operands.length > 1) print(`${index > 0 ? '\n' : ''}${paint('bold', `==> ${printable(path)} <==`)}`);
      if (fields.text) print(fields.text);
      if (warning) warn(`${path}: ${warning}`);
    } catch (error) {
      warn(causeOf(error));
      status = 1;
    }
  }
  return status;
}
