// Installing and uninstalling from inside a running session, in the real terminal UI.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { bash, kindOf, read } from '../support/calls.ts';
import { WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { copyOf } from '../support/install.ts';
import { program, scratch } from '../support/scratch.ts';
import { inTerminal, NO_TERMINAL } from '../support/terminal.ts';

const cwd = scratch({ 'big.ts': program(60) });

async function install(terminal) {
  await terminal.enter(`/plugin marketplace add ${copyOf(undefined, 'context-broker')}`);
  await terminal.shows(/Reloaded/);
  await terminal.enter('/plugin install context-broker@context-broker');
  await terminal.shows(/Install for you \(user scope\)/);
  terminal.press('\r');
  await terminal.shows(/Plugin is now active/);
}

for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
  it(`asks for nothing but a scope, and serves at once, on ${version}`, { skip: NO_TERMINAL }, () =>
    inTerminal({ cwd, version, replies: [read(join(cwd, 'big.ts'))] }, async (terminal) => {
      await install(terminal);
      await terminal.enter('Go on.');
      await terminal.shows(/● Done\./);
      const [result] = terminal.api.results;
      // The command hook's answer is a denial, and the module's is not.
      assert.deepEqual([kindOf(result), result.isError], ['skeleton', version === WITHOUT_MODULES]);
    }),
  );
}

it('leaves a running session as it found it when it is uninstalled', { skip: NO_TERMINAL }, () => {
  const variables = bash('echo "[$CB_IN_PROCESS] [$BASH_MAX_OUTPUT_LENGTH]"');
  const replies = [variables, [], variables, read(join(cwd, 'big.ts'))];
  return inTerminal({ cwd, replies, args: ['--allowedTools', 'Bash'] }, async (terminal) => {
    await install(terminal);
    await terminal.enter('First.');
    await terminal.shows(/● Done\./);
    await terminal.enter('/plugin uninstall context-broker@context-broker');
    await terminal.shows(/Uninstalled/);
    terminal.press('\x1b');
    await terminal.shows(/First\..*Reloaded/s);
    await terminal.enter('Second.');
    await terminal.shows(/Second\..*● Done\./s);
    const [before, after, file] = terminal.api.results;
    assert.deepEqual([before.text, after.text, kindOf(file)], ['[1] [150000]', '[] []', 'whole']);
  });
});
