// `cb skeleton FILE...`. A file that cannot be read is reported, and the others still come.
import { tuneForManyFiles } from '../node/tuning.ts';
import { skeletonOfFile } from '../skeleton/of-file.ts';
import { printable } from '../text/format.ts';
import type { Call } from './call.ts';
import { openSource } from './open.ts';
import { causeOf, paint, print, warn } from './output.ts';

const MANY_FILES = 10;
const CR_ALONE = 'its lines end in CR alone, so Read counts them as one; save it with LF or CRLF';
const PARTIAL = 'the outline is partial, so read the file itself before you rely on it';

export async function run({ operands, flags, settings }: Call): Promise<number> {
  if (operands.length >= MANY_FILES) tuneForManyFiles();
  let status = 0;
  for (const [index, path] of operands.entries()) {
    try {
      const source = await openSource(path);
      const { language, text, definitions, omitted, partial } = await skeletonOfFile(path, source, settings);
      if (flags.json) {
        print(JSON.stringify({ path, language, lines: source.count, definitions, omitted, partial, text }));
        continue;
      }
      if (operands.length > 1) print(`${index > 0 ? '\n' : ''}${paint('bold', `==> ${printable(path)} <==`)}`);
      if (text) print(text);
      if (source.count === 1 && source.line(1).includes('\r')) warn(`${path}: ${CR_ALONE}`);
      else if (partial) warn(`${path}: ${PARTIAL}`);
      else if (!text) warn(`${path}: has no definition to show`);
    } catch (error) {
      warn(causeOf(error));
      status = 1;
    }
  }
  return status;
}
