// Each fixture beside its golden. UPDATE_GOLDENS=1 rewrites the goldens.
// In a fixture, BODY marks a line of a body, and "ghost" what only looks like a definition.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { LANGUAGES, languageOf } from '../src/outline/languages/registry.ts';
import { Source } from '../src/text/source.ts';
import { checked, FIXTURE_FOLDER, FIXTURES, outlined } from './support/skeletons.ts';

describe('fixtures', () => {
  for (const { name, text } of FIXTURES) {
    it(name, () => {
      const skeleton = checked(name, text).text;
      const golden = join(FIXTURE_FOLDER, `${name}.golden`);
      if (process.env.UPDATE_GOLDENS) writeFileSync(golden, `${skeleton}\n`);
      assert.equal(`${skeleton}\n`, readFileSync(golden, 'utf8'));
      assert.doesNotMatch(skeleton, /BODY|[Gg]host/);
      assert.equal(checked(name.toUpperCase(), text.replaceAll('\n', '\r\n')).text, skeleton, 'CRLF, in upper case');
      assert.equal(checked(name, text.slice(0, -1)).text, skeleton, 'no final newline');
    });
  }
});

it('has a fixture for every language that has a structure', () => {
  const covered = new Set(FIXTURES.map(({ name, text }) => languageOf(name, text).name));
  assert.deepEqual(
    LANGUAGES.map(({ name }) => name).filter((name) => !covered.has(name)),
    ['text'],
  );
});

it('knows a language by name, suffix or #! line', () => {
  const cases = [
    ['a/Gemfile', '', 'ruby'],
    ['C:\\a\\uv.lock', '', 'toml'],
    ['types.d.mts', '', 'typescript'],
    ['run', '#!/usr/bin/env -S python3 -u\n', 'python'],
    ['run', '#!/bin/bash\r\n', 'shell'],
    ['run', '#!/usr/bin/env node\n', 'javascript'],
    ['run', '#!/usr/bin/env Rscript\n', 'r'],
    ['src/CMakeLists.txt', '', 'cmake'],
    ['constructor', '', 'other'],
  ];
  for (const [path, text, name] of cases) assert.equal(languageOf(path, text).name, name, path);
});

describe('the definitions of a short sample', () => {
  const cases = [
    ['a.pl', 'sub a {\n}\n{\n  my $seen;\n  sub b {\n  }\n}\n', 'a b'],
    ['a.pl', '{ package A::B;\n  sub c {\n  }\n}\n', 'A::B c'],
    ['a.pl', 'sub a {\n  f(;\n}\n=pod\n\nclass A\nsub b {\n\n=cut\n', 'a'],
    ['a.ex', 'defmodule A do\n  pipeline :b do\n    plug :c\n  end\n  scope "/d" do\n  end\nend\n', 'A b /d'],
    ['a.pl', 'sub a { f(/x/s, 1) }\nsub b { f(1, 2, 3) }\n', 'a b'],
    ['a.lua', 'local a do\n  local function b()\n  end\nend\n', 'b'],
    ['a.hs', 'type role A nominal\npattern B <- (f -> 1) where\n  B = g\n', 'B'],
    ['a.hs', `spec = do\n  describe "a" $ do\n    it "b" $ do\n${'      f\n'.repeat(130)}`, 'spec a b'],
    ['a.zig', 'const A = switch (os) {\n    .linux => struct {\n        fn b() void {}\n    },\n};\n', 'b A'],
    [
      'a.dart',
      `void main() {\n  group('a', () {\n    test('b', () {\n${'      f();\n'.repeat(130)}    });\n  });\n}\n`,
      'main a b',
    ],
    [
      'a.nomad',
      'job "a" {\n  group "b" {\n    network {\n    }\n    task "c" {\n    }\n  }\n}\n',
      'job.a group.b task.c',
    ],
    ['a.jl', 'module A\nfunction b!(x)\n    x\nend\nc(x) = x\nend\n', 'A b! c'],
    ['a.sol', 'contract A {\n    event B(uint c);\n}\n', 'A B'],
  ];
  for (const [path, text, names] of cases) {
    it(`${path}: ${names}`, () => {
      const { definitions } = outlined(path, new Source(text));
      assert.equal(definitions.map(({ name }) => name).join(' '), names);
    });
  }
});

it('names every Elixir function before it shows a second clause of any', () => {
  const functions = Array.from(
    { length: 100 },
    (_, i) => `  def f${i}(0), do: 0\n${`  def f${i}(n), do: n\n`.repeat(4)}`,
  );
  assert.equal(checked('a.ex', `defmodule A do\n${functions.join('')}end\n`).text.match(/\(0\)/g).length, 100);
});
