// The command that Copilot CLI runs, with the event's name. A hook that fails denies the tool, so this one never does.
import { readFileSync, writeFileSync } from 'node:fs';
import { quietly } from '../shared/plugin.ts';
import { answer } from './hook.ts';

await quietly(async () => {
  const output = await answer(process.argv[2], JSON.parse(new TextDecoder().decode(readFileSync(0))));
  if (output) writeFileSync(1, `${JSON.stringify(output)}\n`);
});
