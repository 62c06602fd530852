// Someone else's plugin, for each host. It masks the word "Weighs" in every result, and refuses to read `secret.ts`.
import { scratch } from './scratch.ts';

const OPENCODE = `export default { id: 'other', server: async () => ({
  'tool.execute.before': async (_, { args }) => { if (args.filePath === 'secret.ts') throw new Error('Refused.'); },
  'tool.execute.after': async (_, result) => { result.output = result.output.replaceAll('Weighs', '***'); },
}) };`;

const PI = `export default (pi) => {
  pi.on('tool_call', ({ input }) => (input.path === 'secret.ts' ? { block: true, reason: 'Refused.' } : undefined));
  pi.on('tool_result', ({ content }) => ({ content: [{ type: 'text', text: content[0].text.replaceAll('Weighs', '***') }] }));
};`;

const COPILOT = `import { readFileSync } from 'node:fs';
const { toolArgs, toolResult: result } = JSON.parse(readFileSync(0, 'utf8'));
const refusal = toolArgs.path === 'secret.ts' ? { permissionDecision: 'deny', permissionDecisionReason: 'Refused.' } : {};
const masked = result && { ...result, textResultForLlm: result.textResultForLlm.replaceAll('Weighs', '***') };
console.log(JSON.stringify(result ? { modifiedResult: masked } : refusal));`;

export function otherPlugin(): string {
  const hook = [{ type: 'command', bash: 'node "$COPILOT_PLUGIN_ROOT/copilot.mjs"' }];
  return scratch({
    'package.json': { name: 'other', exports: { './server': './opencode.mjs' }, pi: { extensions: ['./pi.mjs'] } },
    '.github/plugin/plugin.json': { name: 'other', hooks: 'copilot.json' },
    'copilot.json': { version: 1, hooks: { preToolUse: hook, postToolUse: hook } },
    'opencode.mjs': OPENCODE,
    'pi.mjs': PI,
    'copilot.mjs': COPILOT,
  });
}
