// The entry of the fallback, which serves when the bundle is missing or broken.
// It stays at this path because manual installs name dist/fallback/hook/main.mjs.
import { run } from '../hosts/claude/hook/hook.ts';

await run();
