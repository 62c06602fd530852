// The entry of `cb`. The hook runs on every Read, so it goes past the parser and everything that it loads.
import { run } from '../hook/hook.ts';

const words = process.argv.slice(2);
if (words.length === 1 && words[0] === 'hook') await run();
else process.exitCode = await (await import('./dispatch.ts')).dispatch(words);
