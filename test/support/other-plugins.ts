// Someone else's plugin, for each host. It masks the word "Weighs" in every result.
import { scratch } from './scratch.ts';

const OPENCODE = `export default { id: 'other', server: async () => ({
  'tool.execute.after': async (_, result) => { result.output = result.output.replaceAll('Weighs', '***'); },
}) };`;

const PI = `export default (pi) => {
  pi.on('tool_result', ({ content }) => ({ content: [{ type: 'text', text: content[0].text.replaceAll('Weighs', '***') }] }));
};`;

const COPILOT = `import { readFileSync } from 'node:fs';
const { toolResult: result } = JSON.parse(readFileSync(0, 'utf8'));
const masked = { ...result, textResultForLlm: result.textResultForLlm.replaceAll('Weighs', '***') };
console.log(JSON.stringify({ modifiedResult: masked }));`;

export function otherPlugin(): string {
  const hook = [{ type: 'command', bash: 'node "$COPILOT_PLUGIN_ROOT/copilot.mjs"' }];
  return scratch({
    'package.json': { name: 'other', exports: { './server': './opencode.mjs' }, pi: { extensions: ['./pi.mjs'] } },
    '.github/plugin/plugin.json': { name: 'other', hooks: 'copilot.json' },
    'copilot.json': { version: 1, hooks: { postToolUse: hook } },
    'opencode.mjs': OPENCODE,
    'pi.mjs': PI,
    'copilot.mjs': COPILOT,
  });
}
