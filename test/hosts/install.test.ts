// The repository, installed by each host's own command: from a folder, and from a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, it } from 'node:test';
import { COPILOT, command, OPENCODE, PI, session } from '../support/agents.ts';
import { cb } from '../support/cli.ts';
import { repositoryCopy } from '../support/install.ts';
import { program, scratch } from '../support/scratch.ts';

const repository = repositoryCopy();

// Neither pi nor Copilot takes a file URL, so git's HTTP protocol is served on loopback.
const server = createServer((request, response) => {
  const isListing = request.method === 'GET';
  response.writeHead(200, {
    'content-type': `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`,
  });
  if (isListing) response.write('001e# service=git-upload-pack\n0000');
  const git = spawn('git', ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), repository]);
  request.pipe(git.stdin);
  git.stdout.pipe(response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close());
const url = `http://127.0.0.1:${server.address().port}/authors/context-broker.git`;

/** In a clone pi runs `npm install --omit=dev`, which downloads nothing but asks about the development packages. */
const npmSettings = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS, npm_config_prefer_offline: 'true' };
for (const key of ['userconfig', 'registry', 'cache'])
  npmSettings[`npm_config_${key}`] = execFileSync('npm', ['config', 'get', key], { encoding: 'utf8' }).trim();

const fromMarketplace = (source) => [
  ['plugin', 'marketplace', 'add', source],
  ['plugin', 'install', 'context-broker@context-broker'],
];

for (const [agent, from, commands, env] of [
  [OPENCODE, 'a folder', [['plugin', repository, '--global']]],
  [OPENCODE, 'a git URL', [['plugin', `git+${url}`, '--global']]],
  [PI, 'a folder', [['install', repository]]],
  [PI, 'a git URL', [['install', url]], npmSettings],
  [COPILOT, 'a folder', fromMarketplace(repository)],
  [COPILOT, 'a git URL', fromMarketplace(url)],
]) {
  it(`installs in ${agent.id} from ${from}`, async () => {
    const [cwd, home] = [scratch({ 'a.ts': program(150) }), scratch()];
    for (const args of commands) await command(agent, args, { cwd, home, env });
    // The file is past the host's cap, so its skeleton also shows that we take ourselves for the only plugin.
    const steps = [agent.read('a.ts')];
    const { results } = await session(agent, { cwd, home, steps, plugins: [] });
    assert.match(results[0], /This is the skeleton of/);
    const installed = readdirSync(home, { recursive: true });
    assert.ok(!installed.some((path) => /node_modules.(?:esbuild|typescript)/.test(path)));
    const report = cb(['doctor'], { cwd, env: { HOME: home } }).stdout;
    assert.match(report, new RegExp(`^. ${agent.id}.*installed in ${home}`, 'im'));
  });
}
