// Text that the user's hooks have not seen is handed back as the tool's own result, so that they run on it. A hook
// expects a file's lines as they are, so the skeleton's margins are taken off for that, and put back afterwards.

const MARGIN = /^ *\d*│/;
/** What Read puts ahead of each line that it is handed. */
const READ_NUMBER = /^ *\d+[\t→]/gm;
/** A whole key in PEM form, or else a line of one. A mask finds a key by its first and last lines, which a cut may have taken. */
const KEY_OR_ITS_LINE =
  /(-----BEGIN [\s\S]{0,10000}?-----END )|^(?=.*[a-z])(?=.*[A-Z])[ \t]*[A-Za-z\d+/]{60,76}=*\r?$/gm;
const UNNUMBERED = '[Another hook changed these lines, so they are shown without their numbers.]';

export interface HandedBack {
  readonly text: string;
  /** What the model is to get, given the result as the hooks left it. */
  restore(result: string): string;
}

export function handBack(answer: string, tool: 'Read' | 'Bash'): HandedBack {
  const own = answer.trim().split('\n');
  const margins = own.map((line) => MARGIN.exec(line)?.[0] ?? '');
  const text = own
    .map((line, i) => line.slice(margins[i].length))
    .join('\n')
    .replace(KEY_OR_ITS_LINE, (line, key) => (key ? line : `⋯ +${line.length} chars`));
  const bare = text.split('\n');
  return {
    text,
    restore(result) {
      const lines = (tool === 'Read' ? result.replace(READ_NUMBER, '') : result).split('\n');
      // The host may have added a notice after our last line.
      const isAligned = lines.length === bare.length || lines[bare.length - 1] === bare.at(-1);
      if (isAligned) return lines.map((line, i) => (margins[i] ?? '') + line).join('\n');
      return [...lines, ...(margins.some(Boolean) ? [UNNUMBERED] : [])].join('\n');
    },
  };
}
