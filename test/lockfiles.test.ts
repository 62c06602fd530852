// A lockfile's skeleton shows the project's own dependencies with their versions, however many others there are.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checked } from './support/skeletons.ts';

const ALL = Array.from({ length: 600 }, (_, i) => ({ name: `p${i}`, version: `1.${i}.7` }));
const OWN = ALL.filter((_, i) => i % 20 === 13);
const each = (packages, write) => packages.map(write).join('\n');
const byName = (packages, value, key = (name) => name) =>
  Object.fromEntries(packages.map((one) => [key(one.name), value(one)]));
const json = (value) => JSON.stringify(value, null, 2);
const requests = (packages) => byName(packages, () => '^1');
const [RUNTIME, DEVELOPMENT] = [OWN.slice(0, 20), OWN.slice(20)];

const LOCKFILES = {
  'package-lock.json': json({
    lockfileVersion: 3,
    packages: {
      '': { dependencies: requests(RUNTIME), devDependencies: requests(DEVELOPMENT.slice(1)) },
      app: { dependencies: requests(DEVELOPMENT.slice(0, 1)) },
      ...byName(
        ALL,
        ({ version }) => ({ version, license: 'MIT' }),
        (name) => `${name === DEVELOPMENT[0].name ? 'app/' : ''}node_modules/${name}`,
      ),
    },
  }),
  'npm-shrinkwrap.json': json({
    lockfileVersion: 1,
    dependencies: byName(ALL, (one) => ({
      version: one.version,
      requires: requests(one === OWN[0] ? ALL.filter((other) => !OWN.includes(other)) : []),
    })),
  }),
  'bun.lock': `{
  "lockfileVersion": 1,
  "workspaces": ${json({ '': { name: 'shop', dependencies: requests(OWN) } })},
  "packages": {
${each(ALL, ({ name, version }) => `    "${name}": ["${name}@${version}", "", {}],\n`)}
  }
}`,
  'deno.lock': json({
    version: '5',
    npm: byName(ALL, () => ({ integrity: 'x' })),
    specifiers: byName(
      OWN,
      ({ version }) => version,
      (name) => `npm:${name}@1`,
    ),
  }),
  'packages.lock.json': json({
    version: 1,
    dependencies: {
      'net9.0': byName(ALL, (one) => ({ type: OWN.includes(one) ? 'Direct' : 'Transitive', resolved: one.version })),
    },
  }),
  'pnpm-lock.yaml': `lockfileVersion: '9.0'
importers:
  .:
    devDependencies:
${each(OWN, ({ name, version }) => `      ${name}:\n        specifier: ^1\n        version: ${version}`)}
packages:
${each(ALL, ({ name }) => `  ${name}@1:\n    resolution: {}`)}`,
  'yarn.lock': `__metadata:
  version: 8
${each(ALL, ({ name, version }) => `"${name}@npm:1, ${name}@npm:^1":\n  version: ${version}\n  linkType: hard\n`)}
"shop@workspace:.":
  dependencies:
${each(RUNTIME, ({ name }) => `    ${name}: "npm:^1"`)}
${each(DEVELOPMENT, ({ name }) => `    ${name}: ^1`)}`,
  'pubspec.lock': `packages:
${each(ALL, (one) => `  ${one.name}:\n    dependency: ${OWN.includes(one) ? '"direct main"' : 'transitive'}\n    version: "${one.version}"`)}
sdks:
  dart: ">=3.0.0"`,
  'Cargo.lock': `${each(ALL, ({ name, version }) => `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = "registry"\n`)}
[[package]]
name = "shop"
dependencies = [
${each(RUNTIME, ({ name }) => ` "${name}",`)}
${each(DEVELOPMENT, ({ name, version }) => ` "${name} ${version}",`)}
]`,
  'uv.lock': `[[package]]
name = "shop"
source = { editable = "." }
dependencies = [
${each(RUNTIME, ({ name }) => `    { name = "${name}", marker = "os_name == 'nt'" },`)}
]
[package.dev-dependencies]
dev = [
${each(DEVELOPMENT, ({ name, version }) => `    { name = "${name}", version = "${version}" },`)}
]
${each(ALL, ({ name, version }) => `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "x" }\n`)}`,
  'Gemfile.lock': `GEM
  specs:
${each(ALL, ({ name, version }) => `    ${name} (${version})`)}

DEPENDENCIES
${each(RUNTIME, ({ name }) => `  ${name} (~> 1)`)}
${each(DEVELOPMENT, ({ name }) => `  ${name}!`)}`,
};

for (const [file, text] of Object.entries(LOCKFILES)) {
  it(file, () => {
    for (const ending of ['\n', '\r\n']) {
      const skeleton = checked(file, `${text}\n`.replaceAll('\n', ending)).text.replace(/^ +│ ⋯.*\n/gm, '');
      for (const { name, version } of OWN) assert.match(skeleton, new RegExp(`${name}\\b.*\\n?.*${version}`), name);
    }
  });
}

it('takes no package for the project in a lockfile that names none', () => {
  const text = each(ALL, ({ name }) => `[[package]]\nname = "${name}"\ndependencies = [\n  "p1>=1",\n]`);
  assert.doesNotMatch(checked('pdm.lock', text).text, />=/);
});

it('resolves a request that Yarn overrides', () => {
  const skeleton = checked('yarn.lock', LOCKFILES['yarn.lock'].replaceAll(': "npm:^1"', ': "npm:^0"')).text;
  for (const { name, version } of RUNTIME) assert.match(skeleton, new RegExp(`"${name}@.*\\n.*${version}`));
});

it("does not take the packages of a project's published release for its own in bun.lock", () => {
  const { name, version } = OWN[0];
  const text = LOCKFILES['bun.lock'].replace(/ {2}}\n}$/, `    "shop/${name}": ["${name}@0.0.1", "", {}],\n$&`);
  assert.ok(checked('bun.lock', text).text.includes(`["${name}@${version}"`));
});
