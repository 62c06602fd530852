// Paths as Windows spells them, in the code that takes a path as text.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { isOurHook } from '../src/hosts/claude/hook-entry.ts';
import { obstacleIn } from '../src/hosts/claude/permissions.ts';
import { intentOf } from '../src/shell/intent.ts';
import { isInside, resolvePath } from '../src/text/paths.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

it('takes a backslash in a rule for a separator too', () => {
  const stops = (rule) => obstacleIn({ permissions: { deny: [rule] } }, ['C:\\p\\secret\\a.ts']) !== undefined;
  assert.deepEqual(['Read(C:\\p\\secret\\**)', 'Read(secret\\a.ts)', 'Read(other\\a.ts)'].map(stops), [
    true,
    true,
    false,
  ]);
});

it('compares drive paths in any letter case and with either slash, and no others', () => {
  assert.deepEqual(
    [isInside('C:\\P\\a', 'c:/p/'), isInside('C:\\pq', 'c:\\p'), isInside('/P/a', '/p')],
    [true, false, false],
  );
});

it('knows our own hook', () => assert.ok(isOurHook('node "C:\\cb\\dist\\cb.mjs" hook')));

it("reads Git Bash's commands", async () => {
  assert.deepEqual([resolvePath('C:\\p', '/d/a.ts'), resolvePath('/p', '/d/a.ts')], ['d:/a.ts', '/d/a.ts']);
  assert.deepEqual(intentOf('cat.exe a.ts', 'C:\\p', '').prints, [
    { path: 'C:\\p/a.ts', isGlob: false, extent: 'whole' },
  ]);
  const path = 'C:\\projects\\shop\\a.ts';
  assert.match(
    await memoryHost({ [path]: program() }).shell("cat 'C:\\projects\\shop\\a.ts'", program()),
    /^This is the skeleton/,
  );
});
