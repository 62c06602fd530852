// src/hosts/claude/node/folders.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
var nodeFolders = {
  async list(folder) {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
    return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: !entry.isFile()
    }));
  },
  text: async (path) => readFileSync(path, "utf8")
};
export {
  nodeFolders
};
