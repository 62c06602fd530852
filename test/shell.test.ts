// Shell commands: what a line is taken to do, and what becomes of its output.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { mayRewrite } from '../src/broker/shell.ts';
import { intentOf } from '../src/shell/intent.ts';
import { edit, read, write } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const path = '/project/a.ts';
const LINES = program().split('\n').slice(0, -1);
const BODY = program().trimEnd();
const project = (environment = {}) =>
  memoryHost({ [path]: program(), '/project/b.ts': program(31).replaceAll('step', 'stage') }, environment);
const grep = (pattern, prefix = '') =>
  LINES.flatMap((line, i) => (pattern.test(line) ? `${prefix}${i + 1}:${line}` : [])).join('\n');
const bodiesIn = (text) => [...new Set(text.match(/(?<=\t.*)BODY \d+/g))].join();

describe('a command line', () => {
  const printed = {
    'cat a.ts': 'a.ts',
    'ls; /bin/cat -n "a b.ts" \'c d\' e\\ f 2>/dev/null && nl g 2>&1': 'a b.ts,c d,e f,g',
    'cd x && cd ./y; cat a /b': 'x/y/a,/b',
    'cat < a': 'a',
    'for f in a b; do cat "$f"; done': 'a,b',
    'if true; then LANG=C cat a; fi # cat b': 'a',
    "cat <<'EOF'\ncat b\nEOF\ncat a": 'a',
    'cat a | head -999': '',
    'cat a > b': '',
    'cat a >> b': '',
    '(cat a; cat b) | wc; cat c': 'c',
    '{ cat a; } > b': '',
    'for f in a; do cat $f; done | less': '',
    'echo $(cat a) `cat b`; diff <(cat c) d': '',
    'x=$(cat a); (cat b)': 'b',
    'sed -n 1,999p a': '',
  };
  for (const [line, expected] of Object.entries(printed)) {
    it(`${JSON.stringify(line)} prints whole: ${expected}`, () => {
      assert.equal(
        intentOf(line)
          .files.flatMap((file) => (file.isPrintedWhole ? file.path : []))
          .join(),
        expected,
      );
    });
  }

  it('overwrites with > and tee, and with nothing else', () => {
    const line =
      "cd x; echo '> q' >a 2>&1 >>r 2>/dev/null; cat >| 'b c' <<E\n> s\nE\nls | tee d | tee -a t; [ 1 -gt 2 ]";
    assert.deepEqual(intentOf(line).overwrites, ['x/a', 'x/b c', 'x/d']);
  });

  it("gives a search's names, and whether it asks for context", () => {
    const searches = (line) =>
      intentOf(line).searches.map(({ names, paths, hasContext }) => [names.join(), paths.join(), hasContext]);
    assert.deepEqual(searches(String.raw`grep -rn 'def parse\|this\.close(\|^class ' lib`), [
      ['parse,close', 'lib', false],
    ]);
    assert.deepEqual(searches('rg -t js -e one -e two -m3; git grep -nA 3 three a'), [
      ['one,two', '', false],
      ['three', 'a', true],
    ]);
    assert.deepEqual(searches('ls | grep a; grep -rl a .; grep -c a b'), []);
  });

  it('multiplies out the groups of a pattern, in either syntax', () => {
    const names = (pattern) => intentOf(`grep '${pattern}' a`).searches[0].names.join();
    assert.equal(names('skip|function write(Flow|Block)Map|tail'), 'skip,writeFlowMap,writeBlockMap,tail');
    assert.equal(names(String.raw`write\(Flow\|Block\)Map\|tail(`), 'writeFlowMap,writeBlockMap,tail');
    assert.equal(names(String.raw`^(?:const|let) (get|set)Name\b`), 'getName,setName');
    assert.equal(names(String.raw`load(All)?\(|save\(All\)\?`), 'loadAll,load,saveAll,save');
    assert.equal(names(String.raw`open(\|close(`), 'open,close');
    assert.ok(names('(aa|bb)'.repeat(200)).split(',').length < 40);
  });

  it('is read without a fault, whatever it holds', () => {
    const part = fc.constantFrom(...'cat|a|grep|-e|;|&&|\n|(|)|$(|`|\'|"|\\|<<|E|>|{|}|done|for|#| '.split('|'), '|');
    fc.assert(
      fc.property(fc.array(part, { maxLength: 30 }), (parts) => Array.isArray(intentOf(parts.join(' ')).files)),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a printed file', () => {
  const numbered = (margin) => LINES.map(margin).join('\n').trimEnd();
  let count = 0;
  const forms = {
    'cat a.ts': BODY,
    'cat -n a.ts': numbered((line, i) => `${String(i + 1).padStart(6)}\t${line}`).replace(/\n +\d+$/, ''),
    'nl a.ts': numbered((line) => (line ? `${String(++count).padStart(6)}\t${line}` : ' '.repeat(7))),
    'cat a*.ts': BODY,
  };
  for (const [command, output] of Object.entries(forms)) {
    it(`gets Read's skeleton in its place, once: ${command}`, async () => {
      const { text } = await project().ask(read(path));
      const { shell } = project();
      const [line, all] = [`echo before; ${command}; echo after`, `before\n${output}\n\nafter`];
      assert.equal(await shell(line, all), `before\n${text}\n\nafter`);
      assert.equal(await shell(line, all), all);
    });
  }

  it('gets its own place beside another with the same text, or one that starts with it', async () => {
    const { shell } = memoryHost({ [path]: program(), '/project/b.ts': program(), '/project/c.ts': program(31) });
    const whole = program(31) + program() + program();
    const text = await shell('wc -l a.ts >&2; cat c.ts a.ts b.ts', 'preview', { whole });
    assert.deepEqual(text.match(/BODY|(?<=skeleton of \/project\/)\S+/g), ['c.ts', 'a.ts', 'b.ts']);
  });

  it('is found with CRLF and a BOM, and does not run into what follows it', async () => {
    const saved = `\uFEFF${BODY.replaceAll('\n', '\r\n')}`;
    assert.match(
      await memoryHost({ [path]: saved }).shell('cat a.ts; echo next', `${saved}next`),
      /^This is the skeleton.*\d+\)\nnext$/s,
    );
  });

  it("takes the place of the host's preview, unless the rest is too long to show", async () => {
    const { shell, files, stats } = project();
    const long = `${BODY}\n${'x'.repeat(30_000)}`;
    assert.equal(await shell('cat a.ts; other', 'preview', { whole: long }), 'preview');
    const text = await shell('cat a.ts b.ts', 'preview', { whole: program() + files['/project/b.ts'] });
    assert.match(text, /^This is the skeleton of \/project\/a\.ts.*\nThis is the skeleton of \/project\/b\.ts/s);
    assert.deepEqual([(await stats()).reads, (await stats()).refused], [2, 2]);
  });

  it('passes through a pipe, as a range, or with its switch off, and then counts as seen', async () => {
    for (const [command, env] of [['cat a.ts | cat'], ['sed -n 1,9999p a.ts'], ['cat a.ts', { CB_SHELL_READS: '0' }]]) {
      const { shell, ask } = project(env);
      assert.equal(await shell(command, BODY), BODY);
      assert.equal((await ask(read(path))).kind, 'pass', command);
    }
  });

  it('counts in memory and in the ledger as a Read does', async () => {
    const { shell, ask, stats } = project();
    await ask(read(path));
    await shell('head -300 a.ts', LINES.slice(0, 300).join('\n'));
    await shell(
      'awk \'NR>300 && NR<640 {print NR": "$0}\' a.ts',
      LINES.map((line, i) => `${i + 1}: ${line}`)
        .slice(300, 639)
        .join('\n'),
    );
    assert.equal((await stats()).ranged, 1);
    assert.match((await ask(write(path, ''))).text, /: 641-660\. /);
    await shell('cat a.ts', BODY);
    const { whole, savedTokens } = await stats();
    assert.ok(whole === 1 && savedTokens < 0);
  });

  it('has a redirect over it held only once after a change too, since the host would let that through', async () => {
    const { shell, world } = project();
    await shell('cat a.ts', BODY);
    world.modified[path] = 2;
    assert.match(await shell('echo > a.ts', 'ran'), /was held, once/);
    assert.equal(await shell('echo > a.ts', 'ran'), 'ran');
  });

  it('has a redirect over it held once, but for a log', async () => {
    const { shell } = project();
    await shell('cat a.ts', BODY);
    const outcomes = [
      await shell('echo >> a.ts', 'ran'),
      await shell('echo | tee a.ts', 'ran'),
      await shell('echo > a.ts', 'ran'),
    ];
    assert.deepEqual(
      outcomes.map((text) => text.slice(0, 21)),
      ['ran', 'This command was held', 'ran'],
    );
    const logs = memoryHost({
      '/project/a.log': `${'ok 1 - passes as it should, again\n'.repeat(900)}not ok 2 - fails\n`,
    });
    assert.equal((await logs.ask(read('/project/a.log'))).kind, 'replace');
    assert.equal(await logs.shell('make > a.log', 'ran'), 'ran');
  });
});

describe('a search', () => {
  it('gets the definitions that it names: whole, with docs, in order, and once', async () => {
    const { shell } = project();
    const hits = grep(/step9\(|step2\(/);
    const text = await shell("grep -n 'step9(\\|step2(' a.ts", hits);
    assert.ok(text.startsWith(`${hits}\n\n[context-broker added`));
    assert.match(text, /Edit needs no further Read.*\n45\t\/\*\* Weighs step 2\..*\n65\t}\n\n199\t.*219\t}$/s);
    assert.equal(await shell("grep -n 'step9(\\|step2(' a.ts", hits), hits);
  });

  it('gets the function that holds its hits, with or without paths and numbers', async () => {
    const outputs = [grep(/BODY 4\.1/, './a.ts:'), grep(/BODY 4\.1/).replace(/^\d+/gm, 'a.ts')];
    for (const output of outputs)
      assert.equal(bodiesIn(await project().shell('grep -r "BODY 4.1" .', output)), 'BODY 4');
  });

  it('gets a definition that it names in another letter case, or in the one file that a glob stands for', async () => {
    const text = `function other() {\n${'  run();\n'.repeat(3)}}\nfunction RUN() {\n  return 1;\n}\n`;
    const hits = '2:  run();\n3:  run();\n4:  run();\n6:function RUN() {';
    for (const command of ['grep -ni run a.ts', 'grep -ni run *.ts'])
      assert.match(await memoryHost({ [path]: text }).shell(command, hits), /\n7\t {2}return 1;/);
  });

  it('gets the few functions whose names hold its word, unless it looks for many words', async () => {
    const added = async (pattern, hit) => bodiesIn(await project().shell(`grep -nE '${pattern}' a.ts`, grep(hit)));
    const three = /step1[123]\(|BODY 5\.1'|BODY 6\.1'/;
    assert.equal(await added('tep1', three), 'BODY 11,BODY 12,BODY 13');
    assert.equal(await added('tep1|one|two', three), '');
    assert.equal(await added('tep1', /step1[1234]\(/), '');
  });

  it('is not broad for its hits in tests and docs, but is for those in many files of code', async () => {
    const added = async (others) => {
      const hits = [...others.map((name) => `${name}:1:step2()`), grep(/step2\(/, 'a.ts:')].join('\n');
      const files = Object.fromEntries(others.map((name) => [`/project/${name}`, 'step2()\n']));
      return bodiesIn(await memoryHost({ ...files, [path]: program() }).shell('grep -rn step2 .', hits));
    };
    const many = (folder, length) => Array.from({ length }, (_, i) => `${folder}/${i}.js`);
    assert.deepEqual([await added(many('examples', 30)), await added(many('lib', 12))], ['BODY 2', '']);
  });

  it('leaves out tests, and files other than one that the prompt names', async () => {
    const hits = ['a.ts:', 'test/a.test.ts:', 'test.ts:', 'c.ts:'].map((prefix) => grep(/step2\(/, prefix)).join('\n');
    const filesFor = async (prompt) => {
      const { shell, world } = memoryHost({
        [path]: program(),
        '/project/test/a.test.ts': program(),
        '/project/test.ts': program(),
        '/project/c.ts': program(),
      });
      world.situation = { prompt };
      return (await shell('grep -rn step2 .', hits)).match(/(?<=definitions from )\S+(?=\. )/g);
    };
    assert.deepEqual([await filesFor(''), await filesFor('It is in c.ts.')], [['a.ts', 'c.ts'], ['c.ts']]);
  });

  it('gets a short class whose methods share its hits, and does not count comments', async () => {
    const method = (i) => `  m${i}() {\n    return this.limit;\n  }\n`;
    const text = `class A {\n${[1, 2, 3, 4].map(method).join('')}}\nfunction b() {\n${'  // limit\n'.repeat(9)}}\n`;
    const hits = text
      .split('\n')
      .flatMap((line, i) => (line.includes('limit') ? `${i + 1}:${line}` : []))
      .join('\n');
    assert.match(await memoryHost({ [path]: text }).shell('grep -n limit a.ts', hits), /\]\n1\tclass A {\n.*\n14\t}$/s);
  });

  it('prints a long path once, and loses no character of a hit', async () => {
    const long = 'packages/server/src/a-b.ts';
    const own = ['1-before', '2:a: b', '--', '8:  c', '9-', ...[11, 12, 13, 14, 15, 16].map((line) => `${line}:d`)];
    const full = own.map((line) => (line === '--' ? line : long + /[:-]/.exec(line)[0] + line));
    const [command, output] = ['ls; grep -rn -C1 x .; cat b.ts', ['top', ...full, 'b.ts:1:e', '7:f'].join('\n')];
    const { shell, stats } = project();
    assert.equal(await shell(command, output), ['top', long, ...own, '', 'b.ts:1:e', '7:f'].join('\n'));
    assert.ok((await stats()).causes.paths.savedTokens > 0);
    assert.equal(await memoryHost({ '/project/b.ts': output }).shell(command, output), output);
  });

  const nothing = {
    'is broad': ['grep -n weigh a.ts', grep(/weigh/)],
    'is spread evenly': ['grep -n "BODY .*\\.17" a.ts', grep(/BODY .*\.17/)],
    'lists definitions': ['grep -n "^export function" a.ts', grep(/^export/)],
    'asks for context': ['grep -n -A0 step2 a.ts', grep(/step2\(/)],
    'prints a range too': ['grep -n step2 a.ts; head -9 a.ts', `${grep(/step2\(/)}\n${LINES.slice(0, 9).join('\n')}`],
    'prints hits that the file does not have': ['grep -rn step2 notes', 'a.ts:46:made up'],
    'is no search': ['echo x', grep(/step2\(/, 'a.ts:')],
    'is switched off': ['grep -n step2 a.ts', grep(/step2\(/), { CB_SHELL_SEARCHES: '0' }],
    'is disabled': ['grep -n step2 a.ts', grep(/step2\(/), { CB_DISABLE: '1' }],
    'is in CB_PASS': ['grep -n step2 a.ts', grep(/step2\(/), { CB_PASS: 'a.ts' }],
  };
  for (const [name, [command, output, env]] of Object.entries(nothing)) {
    it(`gets nothing if it ${name}`, async () => assert.equal(await project(env).shell(command, output), output));
  }

  it('gets nothing that the agent holds, may not read, or has no room for', async () => {
    const [command, hits] = ['grep -n step2 a.ts', grep(/step2\(/)];
    const { shell, ask, host, rows } = project();
    assert.equal(await shell(command, hits, {}, { ...host, mayShow: async () => false }), hits);
    assert.equal(await shell(command, hits, { maxChars: 800 }), hits);
    assert.deepEqual(rows, []);
    await ask(read(path, { offset: 40, limit: 30 }));
    assert.equal(await shell(command, hits), hits);
  });

  it('does not stand in for the read that a changed file needs', async () => {
    const { shell, ask, world } = project();
    await ask(read(path));
    world.modified[path] = 2;
    assert.equal(await shell('grep -n step2 a.ts', grep(/step2\(/)), grep(/step2\(/));
    assert.match((await ask(write(path, ''))).text, /modified since/);
  });

  it('is booked as a loss, until an edit shows that it spared a read', async () => {
    for (const [between, turns] of [
      [[], -1],
      [[read(path, { offset: 46, limit: 5 })], 0],
    ]) {
      const { shell, ask, stats } = project();
      await shell('grep -n step2 a.ts', grep(/step2\(/));
      assert.ok((await stats()).causes.definitions.savedTokens < -200);
      for (const call of [...between, edit(path, "'BODY 2.3'", 'x')]) await ask(call);
      const { followUpTurns, netTokens, reads } = await stats();
      assert.deepEqual([followUpTurns, netTokens > 0, reads], [turns, turns < 0, 0]);
    }
  });
});

describe('a run', () => {
  const LOG = `${Array.from({ length: 600 }, (_, i) => `ok ${i + 1} - keeps the order`).join('\n')}\n# tests 600\n# pass 600`;

  it('is folded, kept whole, and booked less what is read of it later', async () => {
    const { shell, files, ask, stats } = project();
    assert.match(await shell('npm test', LOG), /^.{0,600}# pass 600\n\n.*All of it is in \/logs\/whole\.txt\]$/s);
    assert.equal(files['/logs/whole.txt'], LOG);
    assert.ok((await stats()).causes.fold.savedTokens > 3000);
    assert.equal((await ask(read('/logs/whole.txt'))).kind, 'pass');
    assert.ok((await stats()).causes.fold.savedTokens < 0);
  });

  it('is folded after an edit in the same command, and if it failed and the host shows only a preview', async () => {
    const commands = [
      "sed -i 's/a/b/' a.ts; npm test",
      'perl -pi -e s/a/b/ a.ts && npm test',
      'cat >> a.ts <<E\nx\nE\nnpm test',
    ];
    for (const command of commands) assert.match(await project().shell(command, LOG), /folded this log/, command);
    assert.match(await project().shell('npm test', 'preview', { failed: true, whole: LOG }), /folded this log/);
    assert.equal(await project().shell('npm test', LOG.slice(-9000), { failed: true, whole: LOG }), LOG.slice(-9000));
  });

  it('puts no guard on the file that keeps it', async () => {
    const { shell, ask } = project();
    await shell('npm test', LOG);
    assert.equal((await ask(write('/logs/whole.txt', ''))).kind, 'pass');
  });

  it('stays whole if it failed, is short, is no log, was printed from a file, or cannot be kept', async () => {
    const { shell, host, rows } = project();
    assert.equal(await shell('npm test', LOG, { failed: true }), LOG);
    assert.equal(await shell('npm test', LOG.slice(-8000)), LOG.slice(-8000));
    assert.equal(await shell('git show HEAD:a.ts', BODY), BODY);
    assert.equal(await shell('tail -999 out.txt', LOG), LOG);
    assert.equal(await shell('npm test', LOG, {}, { ...host, saveLog: () => Promise.reject(new Error('full')) }), LOG);
    assert.equal(await project({ CB_SHELL_RUNS: '0' }).shell('npm test', LOG), LOG);
    assert.deepEqual(rows, []);
  });
});

describe('a result that cannot change', () => {
  const isAwaited = (command, output, minLines = 350) => mayRewrite(intentOf(command), output, false, minLines);
  const short = program(4).trimEnd();
  const cases = {
    'sed -n 1,999p a.ts': BODY,
    'cat a.ts | cat': BODY,
    'cat short.ts': short,
    'grep -n -A0 step2 a.ts': grep(/step2\(/),
    'grep -n weigh a.ts': grep(/weigh/),
  };
  for (const [command, output] of Object.entries(cases))
    it(`is not waited for: ${command}`, () => assert.equal(isAwaited(command, output), false));

  it("is told from one that can by the user's own CB_MIN_LINES", () => {
    assert.equal(isAwaited('cat short.ts', short, 80), true);
  });
});
