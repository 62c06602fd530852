// The entry of `cb`. The hook runs on every Read, so it goes past the parser and everything that it loads.
import { run } from '../hosts/claude/hook/hook.ts';

const words = process.argv.slice(2);
// Exit 2 would block the Read, so not even a wrong call of the hook is an error.
// All that it writes is synchronous, so it need not wait for Node to tidy up.
if (words[0] === 'hook' && words[1] !== '--help' && words[1] !== '-h') process.exit(await run());
process.exitCode = await (await import('./dispatch.ts')).dispatch(words);
