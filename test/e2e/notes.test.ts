// The line under a call whose result we changed, in the real terminal UI.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, kindOf, read, write } from '../support/calls.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { inTerminal, NO_TERMINAL } from '../support/terminal.ts';

const cwd = scratch({
  'a.ts': program(60),
  'small.ts': program(2),
  'vast.ts': program(400),
  'run.js':
    "for (let i = 1; i <= 2000; i++) console.log('ok ' + i + ' - keeps the order');\nconsole.log('# pass 2000');",
});
const readOf = (name) => read(join(cwd, name));
const everyKind = [[readOf('a.ts'), readOf('small.ts')], readOf('vast.ts'), bash('node run.js')];

const NOTE = /^ {2}⎿ {2}((?:skeleton|fold): .*)$/;
const notesIn = (rows) => rows.flatMap((row) => NOTE.exec(row)?.[1].replace(/about [\d,]+/, 'about N') ?? []);

/** The rows between the prompt and the model's last word. */
function drawn(replies, { args = [], ...more } = {}) {
  const options = { cwd, replies, args: ['--plugin-dir', ROOT, '--allowedTools', 'Bash', ...args], ...more };
  return inTerminal(options, async (terminal) => {
    await terminal.enter('Go on.');
    const [, rows] = /❯ Go on\.\n(.*)● Done\./s.exec(await terminal.shows(/● Done\./));
    return { rows: rows.split('\n').filter(Boolean), cells: terminal.cells(), api: terminal.api };
  });
}

describe('a note', { skip: NO_TERMINAL }, () => {
  it('stands under a collapsed group, dim, and never goes to the model', async () => {
    const { rows, cells, api } = await drawn(everyKind);
    assert.match(rows[0], /Read 3 files/);
    assert.deepEqual(notesIn(rows), [
      'skeleton: 120 of 1,320 lines, about N tokens saved (a.ts)',
      'skeleton: 131 of 8,800 lines (vast.ts)',
      'fold: 3 of 2,001 lines',
    ]);
    assert.equal(rows.length, 4, 'no error for the file over 256 KB');
    const cellAt = (start) =>
      cells.find((row) => row.reduce((all, cell) => all + cell.getChars(), '').includes(start))[5];
    assert.ok(cellAt('fold:').isDim() || cellAt('fold:').getFgColor() === cellAt('Read 3').getFgColor());
    assert.doesNotMatch(JSON.stringify(api.requests), /tokens saved|skeleton: \d/);
  });

  it("is drawn once in full rows, and is all that CB_NOTES=0 takes away from the host's drawing", async () => {
    const replies = [readOf('a.ts'), readOf('small.ts')];
    const on = await drawn(replies, { args: ['--verbose'] });
    const off = await drawn(replies, { args: ['--verbose'], env: { CB_NOTES: '0' } });
    assert.deepEqual(notesIn(on.rows), ['skeleton: 120 of 1,320 lines, about N tokens saved']);
    assert.deepEqual(
      off.rows,
      on.rows.filter((row) => !NOTE.test(row)),
    );
    assert.equal(kindOf(off.api.results[0]), 'skeleton');
    assert.equal(on.rows.filter((row) => row.includes('Read(')).length, 2);
  });

  it('is not needed for a held Write, whose reason the host draws', async () => {
    const { rows } = await drawn([readOf('a.ts'), write(join(cwd, 'a.ts'), '')]);
    assert.equal(notesIn(rows).length, 1);
    assert.match(rows.join('\n'), /● Write\(a\.ts\)\n.*This Write was held/);
  });
});
