// A skeleton never carries a file past the user's permissions. With nobody to ask, the host refuses what it would ask.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { kindOf, read } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { program, put, ROOT, scratch } from '../support/scratch.ts';

const programs = (...names) => Object.fromEntries(names.map((name) => [name, program()]));

for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
  describe(version, () => {
    async function kinds(cwd, paths, home = scratch()) {
      const outcome = await session({
        version,
        cwd,
        home,
        args: ['--plugin-dir', ROOT],
        steps: paths.map((path) => read(path)),
      });
      return { kinds: outcome.results.map(kindOf), sent: JSON.stringify(outcome.requests) };
    }

    it('leaves a file that a rule guards to the host, in each form of rule, and still serves the rest', async () => {
      const home = scratch();
      const names = ['absolute.ts', 'tilde.ts', 'rooted.ts', 'relative.ts', 'secret/deep/a.ts', 'denied.ts'];
      const cwd = put(join(home, 'project'), programs(...names, 'open.ts'));
      symlinkSync(join(cwd, 'secret/deep/a.ts'), join(cwd, 'link.ts'));
      put(home, {
        '.claude/settings.json': { permissions: { ask: [`Read(/${cwd}/absolute.ts)`, 'Read(~/project/til*)'] } },
      });
      put(cwd, {
        '.claude/settings.json': { permissions: { ask: ['Read(/rooted.ts)'], deny: ['Read(denied.*)'] } },
        '.claude/settings.local.json': { permissions: { ask: ['Read(./relative.ts)', 'Read(secret/**)'] } },
      });
      const seen = await kinds(
        cwd,
        [...names, 'link.ts', 'open.ts'].map((name) => join(cwd, name)),
        home,
      );
      assert.deepEqual(seen.kinds, [...Array(7).fill('error'), 'skeleton']);
    });

    it('respects a bare Read rule', async () => {
      const cwd = scratch({ ...programs('a.ts'), '.claude/settings.json': { permissions: { ask: ['Read'] } } });
      const seen = await kinds(cwd, [join(cwd, 'a.ts')]);
      assert.deepEqual(seen.kinds, ['error']);
      assert.doesNotMatch(seen.sent, /step29/);
    });

    it('stays inside the project and its additional directories', async () => {
      const top = scratch(programs('project/a.ts', 'project-next-door/a.ts', 'added/a.ts'));
      const cwd = join(top, 'project');
      symlinkSync(join(top, 'project-next-door'), join(cwd, 'link'));
      const home = scratch({
        '.claude/settings.json': { permissions: { additionalDirectories: [join(top, 'added')] } },
      });
      const paths = [
        `${top}/project-next-door/a.ts`,
        `${cwd}/../project-next-door/a.ts`,
        `${cwd}/link/a.ts`,
        `${top}/added/a.ts`,
      ];
      assert.deepEqual((await kinds(cwd, paths, home)).kinds, ['error', 'error', 'error', 'skeleton']);
    });

    it('takes additional directories from the project only once the workspace is trusted', async () => {
      const settings = { permissions: { additionalDirectories: ['../added'] } };
      const top = scratch({ ...programs('added/a.ts'), 'project/.claude/settings.json': settings });
      const [cwd, paths] = [join(top, 'project'), [join(top, 'added/a.ts')]];
      assert.deepEqual((await kinds(cwd, paths)).kinds, ['error']);
      const home = scratch({ '.claude.json': { projects: { [cwd]: { hasTrustDialogAccepted: true } } } });
      assert.deepEqual((await kinds(cwd, paths, home)).kinds, ['skeleton']);
    });

    it("does not get ahead of another hook's ask or deny", async () => {
      for (const permissionDecision of ['ask', 'deny']) {
        const output = {
          hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason: 'no' },
        };
        const hooks = {
          PreToolUse: [{ matcher: 'Read', hooks: [{ type: 'command', command: `echo '${JSON.stringify(output)}'` }] }],
        };
        const cwd = scratch({ ...programs('a.ts'), '.claude/settings.json': { hooks } });
        const seen = await kinds(cwd, [join(cwd, 'a.ts')]);
        assert.deepEqual(seen.kinds, ['error']);
        assert.doesNotMatch(seen.sent, /step29/);
      }
    });
  });
}
