// Each fixture beside its golden. UPDATE_GOLDENS=1 rewrites the goldens.
// In a fixture, BODY marks a line of a body, and "ghost" what only looks like a definition.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { LANGUAGES, languageOf } from '../src/outline/languages/registry.ts';
import { checked, FIXTURE_FOLDER, FIXTURES } from './support/skeletons.ts';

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
    ['constructor', '', 'other'],
  ];
  for (const [path, text, name] of cases) assert.equal(languageOf(path, text).name, name, path);
});
