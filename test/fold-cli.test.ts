// `cb fold` as a user runs it: on a file, on standard input, and around a command.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUNDLE } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const folder = scratch();

function start(words, env = {}) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, ...env } };
  return spawn(process.execPath, ['--max-old-space-size=128', BUNDLE, 'fold', ...words], options);
}

async function outcome(child) {
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, status };
}

function fold(words, { input = [], env } = {}) {
  const child = start(words, env);
  Readable.from(input).pipe(child.stdin);
  return outcome(child);
}

const script = (source) => ['--', process.execPath, '-e', source];
const printed = (stdout, status = 0) => ({ stdout, stderr: '', status });
const refused = (message, status) => ({ stdout: '', stderr: `cb: ${message}\n`, status });
const word = (n) => n.toString(36).replace(/\d/g, (digit) => 'àáâãäåæçèé'[digit]);

describe('a log', { concurrency: 2 }, () => {
  test('comes from a file or standard input, with a BOM, CRLF and bytes that are not UTF-8', async () => {
    const bytes = Buffer.concat([Buffer.from('\ufeffcafé\r\n'), Buffer.from([0xff, 0x41, 0x0a])]);
    writeFileSync(join(folder, 'odd.log'), bytes);
    assert.deepEqual(await fold(['odd.log']), printed('café\n\ufffdA\n'));
    assert.deepEqual(await fold([], { input: [bytes] }), printed('café\n\ufffdA\n'));
  });

  test('may be empty, or lack its last line feed', async () => {
    assert.deepEqual(await fold([]), printed(''));
    assert.deepEqual(await fold([], { input: ['a\nb'] }), printed('a\nb'));
  });

  test('is held to CB_FOLD_CAP', async () => {
    const result = await fold([], { input: ['a\nb\nError: c\nd\ne\n1 failed\n'], env: { CB_FOLD_CAP: '4' } });
    assert.deepEqual(result, printed('⋯ 2 lines\nError: c\n⋯ 2 lines\n1 failed\n'));
  });

  test('that cannot be read gets one line', async () => {
    assert.deepEqual(await fold(['none.log']), refused('none.log: no such file or folder', 1));
    assert.deepEqual(await fold(['.']), refused('.: is a directory', 1));
    assert.deepEqual(await fold(['a.log', '--', 'true']), refused('give a file or -- and a command, not both', 2));
  });

  test('of 3 million different lines fits a heap of 128 MB', async () => {
    function* input() {
      for (let piece = 0; piece < 300; piece++) {
        yield Array.from({ length: 10_000 }, (_, i) => `saw ${word(piece * 10_000 + i)}\n`).join('');
        if (piece === 150) yield 'Error: the needle\n';
      }
    }
    assert.match((await fold([], { input: input() })).stdout, /^Error: the needle$/m);
  });

  test('may have a line that is larger than the heap', async () => {
    const input = [...Array(150).fill(Buffer.alloc(1e6, 'x')), '\nError: after\n'];
    assert.deepEqual(await fold([], { input }), printed(`${'x'.repeat(2000)} ⋯ +149998000 chars\nError: after\n`));
  });

  test('may go to a reader that has left', async () => {
    const child = start([]);
    child.stdout.destroy();
    child.stdin.end('Error: unread\n');
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  });
});

describe('a command', { concurrency: 2, skip: process.platform === 'win32' }, () => {
  test('has both streams folded in their order, and gives its status', async () => {
    const result = await fold(['--', 'sh', '-c', 'echo 1; echo 2 >&2; echo 3; echo 4 >/dev/stderr; exit 7']);
    assert.deepEqual(result, printed('1\n2\n3\n4\n', 7));
  });

  test('has both streams folded where there is no mkfifo', async () => {
    const { stdout } = await fold(script('console.log("out"); console.error("err")'), { env: { PATH: folder } });
    assert.deepEqual(stdout.split('\n').sort(), ['', 'err', 'out']);
  });

  test('gets its words as they are, and standard input', async () => {
    assert.deepEqual(await fold(['--', 'echo', '$HOME;', '*', '--help', '007']), printed('$HOME; * --help 007\n'));
    assert.deepEqual(await fold(['--', 'cat'], { input: ['in\n'] }), printed('in\n'));
  });

  test('that cannot run gives the status that a shell would', async () => {
    writeFileSync(join(folder, 'plain.txt'), '');
    assert.deepEqual(await fold(['--', './none']), refused('./none: command not found', 127));
    assert.deepEqual(await fold(['--', './plain.txt']), refused('./plain.txt: permission denied', 126));
  });

  test('that a signal ends gives 128 and its number', async () => {
    assert.deepEqual(await fold(['--', 'sh', '-c', 'echo so far; kill -KILL $$']), printed('so far\n', 137));
  });

  test('is passed a signal, and what it then prints is kept', async () => {
    const child = start(
      script(`process.on('SIGTERM', () => { console.log('stopping'); process.exit(3); });
        require('fs').writeFileSync('ready', ''); setTimeout(() => {}, 60000);`),
    );
    while (!existsSync(join(folder, 'ready'))) await sleep(10);
    child.kill('SIGTERM');
    assert.deepEqual(await outcome(child), printed('stopping\n', 3));
  });

  test('that leaves a daemon behind still ends', async () => {
    const { stdout, status } = await fold(['--', 'sh', '-c', 'sleep 600 & printf $!']);
    process.kill(Number(stdout));
    assert.equal(status, 0);
  });

  test('that fails prints no more than Claude Code shows', async () => {
    const failures = Array.from(
      { length: 100 },
      (_, i) => `Error: no ${word(i + 999)} ${'in the store '.repeat(20)}\n`,
    );
    const { stdout, status } = await fold(['--', 'sh', '-c', 'cat; exit 1'], { input: failures });
    assert.equal(status, 1);
    assert.ok(stdout.length > 8000 && stdout.length < 9500);
  });
});
