// A line at the margin may lie inside a body. The name still gives the whole definition, and nothing of the next one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { spansNamed } from '../src/outline/lookup.ts';
import { Source } from '../src/text/source.ts';
import { outlined } from './support/skeletons.ts';

/** The file's name, what is ahead of `wanted`, `wanted` itself, and what follows, which defines `later`. */
const CASES = [
  ['Makefile', '', 'wanted:\n\ta\nifeq ($(A),1)\n\tb\nelse\n$(error no)\nendif\n\tc', 'later:\n\td'],
  ['Makefile', '', 'wanted:\nifdef A\n\tb\nendif', 'ifdef B\nlater:\n\td\nendif'],
  ['Makefile', 'ifdef A\n', 'wanted:\n\ta', 'endif\nlater:\n\td'],
  ['Makefile.in', '', 'wanted:\n\ta\n@FAST_TRUE@\tb\n.if C\n\tc\n.endif', 'later:'],
  [
    'a.lua',
    '',
    'function wanted()\n  a()\n::again::\n  b()\nif c then\n  d()\nend\n::done::\nend',
    'function later()\nend',
  ],
  ['a.lua', 'local M = {\n', '  wanted = function()\nprint(1)\n    a()\n  end,', '  later = function() end,\n}'],
  ['a.lua', '', 'function wanted()\nfor i = 1, 2 do\na()\nend\nend', 'function later()\nend'],
  ['a.lua', '', 'function wanted()\n  unfinished()', 'function later()\n  a()\nend'],
  ['a.rb', 'class A\n', '  def wanted\n    a\nputs 1\n    b\n  rescue\n    c\n  end', '  def later = 1\nend'],
  ['a.rb', 'class A\n', '  def wanted = 1', 'puts 1\n  def later\n  end\nend'],
  ['a.rb', '', 'module wanted\nclass B\ndef c\nd if e\nend\nend\nend', 'def later\nend'],
  ['a.rb', '', 'def wanted\n  a\n=begin\nend\n=end\n  b(<<X)\nend\nX\nend', 'def later\nend'],
  ['a.ex', 'defmodule A do\n', '  def wanted(a) do\nIO.inspect(a)\n    a\n  end', '  def later, do: 1\nend'],
  ['a.cmake', '', 'function(wanted)\nif(A)\n  b()\nendif()\nendfunction()', 'macro(later)\nendmacro()'],
  ['a.sh', '', 'wanted() (\n  a\nset -x\n  b\n)', 'later() {\n:\n}'],
  ['a.jl', '', 'function wanted()\n    a()\n@label again\n    b()\nend', 'function later()\nend'],
  ['a.groovy', '', 'def wanted() {\n    a()\nouter:\n    for (b in c) {\n    }\n}', 'def later() {\n}'],
  ['a.hs', '', 'wanted = do\n  a\n#if B\n  b\n#endif\n-- c\n  c', 'later = 1'],
  ['a.py', '', 'def wanted():\n    a("""\nb""",\n1)\n# c\n    d = \\\n2', 'def later(): pass'],
  ['a.scala', '', 'def wanted =\n  a\n// b\n  c', 'def later = 1'],
  ['a.js', '', 'const wanted = () => fetch(a)\n.then(b)\n.catch(c);', 'function later() {}'],
  ['a.c', '', 'int wanted(void) {\n  a();\nfail:\n#if B\n  b();\n#endif\n}', 'int later(void);'],
  ['a.cpp', '', 'void wanted() try {\n  a();\n}\ncatch (...) {\n  b();\n}', 'int later();'],
  ['a.kt', '', 'class wanted<T>\n@Inject\ninternal constructor(a: A) {\n  fun b() {}\n}', 'fun later() {}'],
  ['a.kt', 'class A {\n', '  class wanted(a: A)', '  constructor(b: B)\n  fun later() {}\n}'],
  ['a.kt', '', 'fun <T> wanted(a: T)\nwhere T : A {\n  b()\n}', 'fun later() {}'],
  ['a.swift', '', 'func wanted<T>(a: T)\nasync throws(E)\n-> B\nwhere T: A {\n  b()\n}', 'func later() {}'],
  ['a.ts', '', 'class wanted\nextends A\nimplements B {\n  c() {}\n}', 'function later() {}'],
  ['a.yaml', '', 'wanted:\n{{- if .A }}\n  a: 1\n{{- end }}\n{{ toYaml .B | indent 2 }}', '{{- if .C }}\nlater: 1'],
  ['a.yaml', '', 'wanted: [\n  a,\n]', 'later: 1'],
  [
    'a.sql',
    '',
    'CREATE PROCEDURE wanted()\nBEGIN\nIF a THEN\nDELETE FROM b;\nEND IF;\nDROP TABLE c;\nEND;',
    'DROP TABLE later;',
  ],
  ['a.sql', '', 'CREATE PROC wanted AS\nSET NOCOUNT ON;\nUPDATE a SET b = 1;', 'GO\nDROP TABLE later;'],
];

for (const [file, before, wanted, after] of CASES) {
  it(`${file}: ${JSON.stringify(wanted)}`, () => {
    for (const ending of ['\n', '\r\n']) {
      const outline = outlined(file, new Source(`${before}${wanted}\n${after}\n`.replaceAll('\n', ending)));
      const first = before.split('\n').length;
      assert.deepEqual(spansNamed(outline, 'wanted'), [{ first, last: first + wanted.split('\n').length - 1 }]);
      assert.equal(spansNamed(outline, 'later').length, 1);
    }
  });
}
