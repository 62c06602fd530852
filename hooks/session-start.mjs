// In a checkout with its packages installed, rebuilds a missing or stale bundle in the background.
// It prints nothing, since a SessionStart hook's output goes into the model's context.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isFresh } from '../esbuild.config.mjs';

if (!isFresh()) {
  const config = fileURLToPath(new URL('../esbuild.config.mjs', import.meta.url));
  spawn(process.execPath, [config], { detached: true, stdio: 'ignore', windowsHide: true }).unref();
}
