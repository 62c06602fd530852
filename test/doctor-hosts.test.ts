// What `cb doctor` says of OpenCode, pi and Copilot CLI. test/hosts/install.test.ts has it read their real settings.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cb } from './support/cli.ts';
import { withCommand, withNode } from './support/commands.ts';
import { ROOT, scratch } from './support/scratch.ts';

describe('cb doctor', () => {
  function doctor(files, ...programs) {
    const HOME = withNode(scratch(files));
    for (const name of programs) withCommand(HOME, name, 'echo 1.2.3');
    return cb(['doctor'], { cwd: scratch(), env: { HOME, PATH: HOME } });
  }

  it('reports the hosts that it finds, and asks for no Claude Code where another host has us', () => {
    const files = {
      '.config/opencode/opencode.jsonc': '{\n  // "plugin": ["context-broker"],\n  "plugin": [["other", {}]]\n}',
      '.pi/agent/settings.json': { packages: [{ source: 'other', skills: [] }, ROOT] },
    };
    const { status, stdout } = doctor(files, 'opencode', 'pi');
    assert.match(stdout, /OpenCode +1\.2\.3: not in its settings\. To add it: opencode plugin /);
    assert.match(stdout, /✓ pi +1\.2\.3: installed in .*settings\.json/);
    assert.doesNotMatch(stdout, /Copilot/);
    assert.equal(status, 0, stdout);
  });

  it('takes a plugin that is turned off for none', () => {
    const { status, stdout } = doctor(
      { '.copilot/settings.json': { enabledPlugins: { 'context-broker@x': false } } },
      'copilot',
    );
    assert.match(stdout, /Copilot CLI +1\.2\.3: not in its settings/);
    assert.equal(status, 1);
  });
});
