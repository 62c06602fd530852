// What goes into a skeleton, and in what order.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { program } from './support/scratch.ts';
import { checked } from './support/skeletons.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const shownIn = (name, text, budget) => checked(name, text, budget).text;

describe('ranks', () => {
  it('gives names first, then markers, then docs', () => {
    const within = (maxLines) => shownIn('a.ts', program(), { maxLines, maxBytes: 10_000 });
    const counts = (text) => [/function step/g, /⋯/g, /Weighs/g].map((form) => text.match(form)?.length ?? 0);
    assert.deepEqual(
      [30, 45, 60, 65].map((lines) => counts(within(lines))),
      [
        [30, 0, 0],
        [30, 15, 0],
        [30, 30, 0],
        [30, 30, 5],
      ],
    );
  });

  it('stops the lower ranks at 15% of the file, or 2,000 bytes', () => {
    const text = times(300, (i) => `export const LIMIT_${i} = ${i};\n`) + program(3);
    const bytes = Buffer.byteLength(shownIn('a.ts', text));
    assert.ok(bytes > 1700 && bytes <= 2000, `${bytes}`);
  });

  it('ends a cut signature in a marker, and shows parameters ahead of their comments', () => {
    const text = `def create(\n${times(60, (i) => `    # About option ${i}.\n    option_${i}: int = 0,\n`)}):\n    pass\n`;
    const skeleton = shownIn('a.py', text, { maxLines: 21, maxBytes: 10_000 });
    assert.match(skeleton, /option_3: int/);
    assert.doesNotMatch(skeleton, /About/);
    assert.match(skeleton.split('\n').at(-1), /⋯/);
  });

  it("shows one overload's parameters in full before the next one's", () => {
    const overload = `def create(\n${times(20, (i) => `    option_${i}: int,\n`)}): ...\n`;
    assert.match(shownIn('a.py', overload.repeat(4), { maxLines: 34, maxBytes: 10_000 }), /option_19/);
  });

  it('clips a line of over 300 characters, but not through a character', () => {
    const skeleton = shownIn('a.py', `def abc(x="${'😀'.repeat(200)}"): pass\n`);
    assert.match(skeleton, /😀 ⋯ \+\d+ chars$/);
  });
});

describe('constants', () => {
  it('are whole when short, in a class too', () => {
    assert.match(
      shownIn('a.ts', 'const CODES = {\n  ok: 200,\n  // Rare.\n  gone: 410,\n};\n'),
      /ok: 200.*gone: 410.*\};/s,
    );
    assert.match(shownIn('a.py', "class A:\n    STATES = [\n        'open',\n    ]\n"), /'open'/);
  });

  it('are one line when long, or when they hold code or a string of several lines', () => {
    const cases = [
      ['a.ts', `const ROWS = [\n${"  'hidden',\n".repeat(15)}];\n`],
      ['a.ts', `const ROWS = [\n${`  '${'hidden'.repeat(30)}',\n`.repeat(5)}];\n`],
      ['a.ts', 'const PAGE = `\n  hidden\n`;\n'],
      ['a.go', 'var sum = once(func() int {\n\treturn hidden\n})\n'],
    ];
    for (const [name, text] of cases) assert.doesNotMatch(shownIn(name, text), /hidden/, text);
  });

  it('show their values though many other members wait', () => {
    const text = `${times(300, (i) => `const LIMIT_${i} = ${i};\n`)}const CODES = [\n  1006,\n];\n`;
    assert.match(shownIn('a.ts', text), /1006/);
  });
});

describe('docs', () => {
  /** With room for all of the first sentence, and not for the rest. */
  const firstSentenceIn = (...lines) => {
    const comment = [...lines, '', ...Array(40).fill('Later.')].map((line) => ` * ${line}\n`).join('');
    const skeleton = shownIn('a.ts', `run();\n/**\n${comment} */\nfunction f() {}\n`, { maxLines: 20, maxBytes: 9000 });
    return [...skeleton.matchAll(/│ \* (.*)/g)].map(([, text]) => text).join(' ');
  };

  it('stop at the end of a line that ends a sentence', () => {
    assert.equal(firstSentenceIn('Adds the', 'rows.', 'Then more.'), 'Adds the rows.');
    assert.equal(firstSentenceIn('Adds. It', 'rounds (up.)', 'Then more.'), 'Adds. It rounds (up.)');
    assert.equal(firstSentenceIn('Adds, e.g.', '1024.', 'Then more.'), 'Adds, e.g. 1024.');
  });

  it('stop at a tag or a blank line, but not after a colon', () => {
    assert.equal(firstSentenceIn('Adds the rows', '@param rows all'), 'Adds the rows');
    assert.equal(firstSentenceIn('Adds these:', '', 'rows'), 'Adds these: rows');
  });

  it('are left out when the first sentence is long', () => {
    assert.equal(firstSentenceIn('One', 'two', 'three', 'four', 'five.'), '');
  });

  it("give the module's and the classes' before those of functions, and before imports", () => {
    const functions = times(20, (i) => `def f${i}():\n    """Lesser."""\n`);
    const classes = times(6, (i) => `class C${i}:\n    """A class."""\n`);
    const text = `"""The module."""\n${times(9, (i) => `import m${i}\n`)}${functions}${classes}`;
    const skeleton = shownIn('a.py', text, { maxLines: 37, maxBytes: 10_000 });
    assert.deepEqual([skeleton.match(/A class/g).length, skeleton.includes('The module')], [6, true]);
  });

  it("find the module's past a licence, and never take the licence for it", () => {
    const licence = (mark) => `${mark} Copyright 2020 Shop\n${mark}\n${mark} You may use this as you like.\n\n`;
    const cases = [
      ['a.py', `#!/usr/bin/python\n${licence('#')}# A note on style.\n"""\nSells things.\n"""\ndef f(): pass\n`],
      ['a.go', `${licence('//')}//go:build linux\n\n// Package shop Sells things.\npackage shop\n`],
      ['a.rs', `${licence('//')}//! Sells things.\n\nfn f() {}\n`],
      ['a.c', '/*\n * Sells things.\n * Copyright 2020 Shop\n */\n\nint f(void) {}\n'],
      ['a.rb', '# frozen_string_literal: true\n\n# Sells things.\n\ndef f; end\n'],
    ];
    for (const [name, text] of cases) {
      assert.match(shownIn(name, text), /Sells things/, name);
      assert.doesNotMatch(shownIn(name, text), /Copyright|You may|style|frozen|build/, name);
    }
  });
});

describe('when the definitions do not fit', () => {
  it('spans the file evenly, and its markers count what they hide', () => {
    const { text, omitted } = checked('a.ts', `${'// Preamble.\n'.repeat(30)}${program(1000)}`);
    const hidden = [...text.matchAll(/, (\d+) definitions?$/gm)].reduce((sum, [, count]) => sum + Number(count), 0);
    assert.deepEqual([hidden, text.match(/function step/g).length + hidden], [omitted, 1000]);
    for (let tenth = 1; tenth < 10; tenth++) assert.match(text, new RegExp(`function step${tenth}\\d\\d\\(`));
    assert.match(text, /^ +│ ⋯ 31 lines \(1-31\).*-22030\)$/s);
  });

  it('keeps the outer ones', () => {
    const text = times(210, (i) => `class Outer${i}:\n${times(3, (j) => `    def inner${j}(self): pass\n`)}`);
    assert.equal(shownIn('a.py', text).match(/class Outer/g).length, 210);
  });
});

describe('long bodies', () => {
  const wrapped = (lines) =>
    `function app() {\n  const api = {\n    get: function (url, options) {\n      work();\n    },\n` +
    `    version: {\n      get () {\n        return 1;\n      },\n    },\n  };\n` +
    `  function handle() {\n    work();\n  }\n${'  work();\n'.repeat(lines)}}\n`;

  it('are opened one level past 120 lines, with no nameless getter', () => {
    assert.doesNotMatch(shownIn('a.js', wrapped(100)), /handle/);
    assert.match(shownIn('a.js', wrapped(120)), /get: function \(url.*version: \{.*function handle/s);
    assert.doesNotMatch(shownIn('a.js', wrapped(120)), /get \(\)/);
  });

  it('that are most of the file show their longest statements first, ahead of imports', () => {
    const branch = (name, lines) => `  if (${name}) {\n${'    work();\n'.repeat(lines)}  }\n`;
    const imports = times(40, (i) => `import m${i} from 'm${i}';\n`);
    const text = `${imports}function main() {\n${times(20, (i) => branch(`short${i}`, 20))}${times(6, (i) => branch(`long${i}`, 60))}}\n`;
    assert.equal(shownIn('a.js', text, { maxLines: 24, maxBytes: 10_000 }).match(/if \(long/g).length, 6);
  });

  it('never hide most of the file under one marker', () => {
    const hidden = [...shownIn('a.js', wrapped(800)).matchAll(/⋯ (\d+) lines/g)].map(([, count]) => Number(count));
    assert.ok(Math.max(...hidden) < 400, hidden.join());
  });
});

it('shows the shape of one in a list of like records', () => {
  const records = Array.from({ length: 500 }, (_, i) => ({ id: i, colour: `colour ${i}` }));
  const skeleton = shownIn('a.json', JSON.stringify({ records, total: 500 }, null, 2));
  assert.match(skeleton, /"id": 0,.*"colour 0".*"total"/s);
  assert.ok(skeleton.split('\n').length < 16);
});

describe('a half-written file loses only the part near the damage', () => {
  const languages = {
    'a.ts': [
      (i, line) => `export function f${i}() {\n  ${line}\n}\n`,
      ['if (x) {', 'call(a, [', 'x = `open', '/* open', "'open", '}'],
    ],
    'a.py': [(i, line) => `def f${i}():\n    ${line}\n\n`, ['call(a, [', 'x = """open', "'open", ')']],
    'a.go': [(i, line) => `func f${i}() {\n\t${line}\n}\n`, ['if x {', 'x := `open', 'call(']],
    'a.rs': [(i, line) => `pub fn f${i}() {\n    ${line}\n}\n`, ['if x {', 'let x = "open', 'r#"open']],
    'a.c': [(i, line) => `static int f${i}(void)\n{\n    ${line}\n}\n`, ['if (x) {', 'call(', '"open', '/* open']],
    'a.java': [(i, line) => `  public void f${i}() {\n    ${line}\n  }\n`, ['if (x) {', 'call(', 'x = """']],
    'a.rb': [(i, line) => `def f${i}\n  ${line}\nend\n`, ['if x', 'call(', '"open', 'x = <<~END']],
    'a.sh': [(i, line) => `f${i}() {\n  ${line}\n}\n`, ['echo "open', 'x=$(open', 'cat <<END']],
  };
  for (const [name, [make, damages]] of Object.entries(languages)) {
    it(name, () => {
      for (const damage of damages) {
        const text = times(9, (i) => make(i, i === 3 ? damage : 'work();'));
        const skeleton = shownIn(name, name === 'a.java' ? `class A {\n${text}}\n` : text);
        assert.equal(skeleton.match(/\bf\d\b/g).join(), 'f0,f1,f2,f3,f4,f5,f6,f7,f8', damage);
      }
    });
  }
});

it('keeps a heredoc shut when the damage is elsewhere', () => {
  const text = 'a() {\n  cat <<END\nghost() {\nEND\n}\nb() {\n  echo {\n}\n';
  assert.deepEqual(checked('a.sh', text).text.match(/\w+(?=\(\))/g), ['a', 'b']);
});

it('finds the end of a body whose one line has megabytes of calls, strings or open brackets', () => {
  for (const line of ['f(a/b);'.repeat(500_000), `"${'\\n'.repeat(2e6)}"`, `f(${'a/b,'.repeat(1e6)}\n)`]) {
    const text = `function first() {\n${line}\nfunction inner() {}\n}\nfunction last() {}\n`;
    assert.deepEqual(shownIn('a.js', text).match(/function \w+/g), ['function first', 'function last']);
  }
});
