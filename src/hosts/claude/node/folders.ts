// `Folders`, on Node.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import type { Folders } from '../frontmatter.ts';

export const nodeFolders: Folders = {
  async list(folder) {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
    return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: !entry.isFile(),
    }));
  },
  text: async (path) => readFileSync(path, 'utf8'),
};
