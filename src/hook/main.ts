// The entry of the fallback, which serves when the bundle is missing or broken.
import { run } from './hook.ts';

await run();
