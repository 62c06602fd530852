// The files of a recorded session: those whose text the recording has shown so far. It does not tell of links.
import type { FileChange } from '../memory/changes.ts';
import type { FileFacts, Files } from '../session/files.ts';

export class RecordedFiles implements Files {
  readonly texts = new Map<string, string>();

  change(change: FileChange): void {
    const known = this.texts.get(change.path);
    if ('text' in change) this.texts.set(change.path, change.text);
    else if (known !== undefined)
      this.texts.set(
        change.path,
        change.edits.reduce((before, { replaced, text }) => before.replace(replaced, () => text), known),
      );
  }

  /** The size is in characters, so that a text is encoded only if it is read. Only files of over 1 MB are read in part. */
  async stat(realPath: string): Promise<FileFacts> {
    const size = this.texts.get(realPath)?.length;
    return { realPath, kind: size === undefined ? 'missing' : 'file', size: size ?? 0, modified: 0 };
  }

  read = async (path: string, length: number, offset = 0): Promise<Uint8Array> =>
    new TextEncoder().encode(this.texts.get(path)?.slice(offset, offset + length));

  list = async () => [];
}
