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
import { foldOutput } from '../src/fold/fold.ts';
import { BUNDLE, bareEnvironment, cb } from './support/cli.ts';
import { passes } from './support/logs.ts';
import { NO_MODES, NO_SHELL, NO_SIGNALS, onlyOnLinux } from './support/platform.ts';
import { program, scratch } from './support/scratch.ts';

const folder = scratch();

function start(words, env = {}, more = {}) {
  const options = { ...more, cwd: folder, env: bareEnvironment(env) };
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
const CAT = 'process.stdin.pipe(process.stdout)';
const printed = (stdout, status = 0) => ({ stdout, stderr: '', status });
const refused = (message, status) => ({ stdout: '', stderr: `cb: ${message}\n`, status });
const word = (n) => n.toString(36).replace(/\d/g, (digit) => 'àáâãäåæçèé'[digit]);

const failing = `${[...passes(200), 'Error: no café', ...passes(200), '1 failing'].join('\n')}\n`;
const folded = foldOutput(failing, { maxLines: 300, maxBytes: 29_000 });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

async function until(name) {
  while (!existsSync(join(folder, name))) await sleep(10);
}

describe('a log', { concurrency: 2 }, () => {
  test('comes from a file or standard input, with a BOM, CRLF and bytes that are not UTF-8', async () => {
    const bytes = Buffer.concat([Buffer.from('\ufeffcafé\r\n'), Buffer.from([0xff, 0x41, 0x0a])]);
    writeFileSync(join(folder, 'odd.log'), bytes);
    assert.deepEqual(await fold(['odd.log']), printed('café\n\ufffdA\n'));
    assert.deepEqual(await fold([], { input: [bytes] }), printed('café\n\ufffdA\n'));
  });

  test('folds as foldOutput does, and the same in UTF-16 of either order', async () => {
    const wide = utf16(failing.replaceAll('\n', '\r\n'));
    assert.match(folded, /^⋯ 199 lines\nError: no café\n/m);
    for (const bytes of [failing, wide, Buffer.from(wide).swap16()]) {
      assert.deepEqual(await fold([], { input: [bytes] }), printed(folded));
    }
  });

  test('may end its lines with CR alone, unlike a progress bar', async () => {
    const old = failing.replaceAll('\n', '\r');
    assert.deepEqual(await fold([], { input: [old] }), printed(folded));
    assert.deepEqual(await fold([], { input: [`${old.slice(0, -1)}\n`] }), printed(folded));
    assert.match((await fold([], { input: [`Error: first\r${old.repeat(9)}`] })).stdout, /^Error: first\n/);
    assert.deepEqual(await fold([], { input: ['10%\r50%\rdone'] }), printed('done'));
  });

  test('that is none is held to CB_FOLD_CAP only if that is set', async () => {
    const input = ['src/a.js\n'.repeat(400)];
    assert.deepEqual(await fold([], { input }), printed(input[0]));
    assert.ok((await fold([], { input, env: { CB_FOLD_CAP: '300' } })).stdout.split('\n').length <= 301);
  });

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    test(`is folded as far as it came on ${signal}`, { skip: NO_SIGNALS }, async () => {
      const child = start([]);
      // More than a pipe holds, so the write ends only once fold is reading.
      await new Promise((written) => child.stdin.write(`${failing.repeat(60)}waiting for the database`, written));
      child.kill(signal);
      const [stdout, ending] = await Promise.all([text(child.stdout), once(child, 'exit')]);
      assert.match(stdout, /^Error: no café$.*^waiting for the database$/ms);
      assert.deepEqual(ending, [null, signal]);
    });
  }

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
    const input = [...Array(150).fill(Buffer.alloc(1e6, 'xxxx ')), '\nError: after\n'];
    assert.deepEqual(await fold([], { input }), printed(`${'xxxx '.repeat(400)}⋯ +149998001 chars\nError: after\n`));
  });

  test('may go to a reader that has left', async () => {
    const child = start([]);
    child.stdout.destroy();
    child.stdin.end('Error: unread\n');
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  });
});

test('cb skeleton and cb read take UTF-16 as they take UTF-8', () => {
  const cwd = scratch({ 'a.ts': program(), 'wide.ts': utf16(program()), 'a.log': failing, 'wide.log': utf16(failing) });
  for (const words of ['skeleton a.ts', 'skeleton a.log', 'read a.ts step3']) {
    const [plain, wide] = [words, words.replace('a.', 'wide.')].map((call) => cb(call.split(' '), { cwd }));
    assert.deepEqual([wide.status, wide.stdout], [0, plain.stdout]);
  }
});

describe('a command', { concurrency: 2 }, () => {
  test('has both streams folded in their order, and gives its status', { skip: NO_SHELL }, async () => {
    const result = await fold(['--', 'sh', '-c', 'echo 1; echo 2 >&2; echo 3; echo 4 >/dev/stderr; exit 7']);
    assert.deepEqual(result, printed('1\n2\n3\n4\n', 7));
  });

  test('has both streams folded where there is no mkfifo', async () => {
    const { stdout } = await fold(script('console.log("out"); console.error("err")'), { env: { PATH: folder } });
    assert.deepEqual(stdout.split('\n').sort(), ['', 'err', 'out']);
  });

  test('gets its words as they are, and standard input', async () => {
    const echo = script('console.log(process.argv.slice(1).join(" "))');
    assert.deepEqual(await fold([...echo, '$HOME;', '*', '--help', '007']), printed('$HOME; * --help 007\n'));
    assert.deepEqual(await fold(script(CAT), { input: ['in\n'] }), printed('in\n'));
  });

  test('that is not there gives the status that a shell would', async () => {
    assert.deepEqual(await fold(['--', './none']), refused('./none: command not found', 127));
  });

  test('that may not be run gives the status that a shell would', { skip: NO_MODES }, async () => {
    writeFileSync(join(folder, 'plain.txt'), '');
    assert.deepEqual(await fold(['--', './plain.txt']), refused('./plain.txt: permission denied', 126));
  });

  test('that fails prints no more than Claude Code shows', async () => {
    const failures = Array.from(
      { length: 100 },
      (_, i) => `Error: no ${word(i + 999)} ${'in the store '.repeat(20)}\n`,
    );
    const { stdout, status } = await fold(script(`${CAT}; process.exitCode = 1`), { input: failures });
    assert.equal(status, 1);
    assert.ok(stdout.length > 8000 && stdout.length < 9500);
  });
});

describe('a command among POSIX processes', { concurrency: 2, skip: NO_SIGNALS }, () => {
  test('that a signal ends gives 128 and its number', async () => {
    assert.deepEqual(await fold(['--', 'sh', '-c', 'echo so far; kill -KILL $$']), printed('so far\n', 137));
  });

  test('that a signal with no name ends gives 128 and its number too', { skip: onlyOnLinux('them') }, async () => {
    assert.deepEqual(await fold(['--', 'sh', '-c', 'echo so far; kill -35 $$']), printed('so far\n', 163));
  });

  test('gets variables whose names a shell would drop, and no others', async () => {
    const env = { 'app.mode': '"$(exit)" x', 'INPUT_DRY-RUN': '' };
    const { stdout } = await fold(['--', 'env'], { env });
    const odd = stdout.split('\n').filter((line) => /^(?:app|INPUT|CB_)/.test(line));
    assert.deepEqual(odd.sort(), ['INPUT_DRY-RUN=', 'app.mode="$(exit)" x']);
  });

  test('is passed a signal, and what it then prints is kept', async () => {
    const child = start(
      script(`process.on('SIGTERM', () => { console.log('stopping'); process.exit(3); });
        require('fs').writeFileSync('ready', ''); setTimeout(() => {}, 60000);`),
    );
    await until('ready');
    child.kill('SIGTERM');
    assert.deepEqual(await outcome(child), printed('stopping\n', 3));
  });

  /** Counts the interrupts that come within a moment of the first. */
  const counter = (name) =>
    `let count = 0; setTimeout(() => {}, 60000);
     process.on('SIGINT', () => { count++; setTimeout(() => { console.log(count); process.exit(); }, 300); });
     require('fs').writeFileSync('${name}', '');`;

  test('gets one SIGINT when the whole group does, as from Ctrl-C', async () => {
    const child = start(script(counter('grouped')), {}, { detached: true });
    await until('grouped');
    process.kill(-child.pid, 'SIGINT');
    assert.deepEqual(await outcome(child), printed('1\n'));
  });

  test('that has left the group is still passed its SIGINT', async () => {
    const words = ['--', 'perl', '-e', 'setpgrp; exec @ARGV', ...script(counter('apart')).slice(1)];
    const child = start(words, {}, { detached: true });
    await until('apart');
    process.kill(-child.pid, 'SIGINT');
    assert.deepEqual(await outcome(child), printed('1\n'));
  });

  test('that outlives a signal has its output so far printed, and the rest at its end', async () => {
    const child = start(['--', 'sh', '-c', 'trap "" TERM; echo so far; : >deaf; read line; echo later']);
    await until('deaf');
    child.kill('SIGTERM');
    assert.equal(String((await once(child.stdout, 'data'))[0]), 'so far\n');
    child.stdin.end('\n');
    assert.deepEqual(await outcome(child), printed('later\n'));
  });

  test('that leaves a process behind lets it go on writing', async () => {
    const later = 'until [ -e ended ]; do sleep 0.05; done; for n in 1 2 3; do echo $n; sleep 0.05; done; echo alive';
    const words = ['--', 'sh', '-c', `(trap ': >outcome; exit' PIPE; ${later} >alive; : >outcome) & echo started`];
    assert.deepEqual(await fold(words), printed('started\n'));
    writeFileSync(join(folder, 'ended'), '');
    await until('outcome');
    assert.ok(existsSync(join(folder, 'alive')));
  });

  test('that leaves a daemon behind still ends', async () => {
    const { stdout, status } = await fold(['--', 'sh', '-c', 'sleep 600 & printf $!']);
    process.kill(Number(stdout));
    assert.equal(status, 0);
  });
});
