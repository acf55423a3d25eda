import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import { client } from '../support/client.ts';
import { ADMIN_EMAIL, PASSWORD } from '../support/installation.ts';
import { freePort, spawnBpms, whenReady } from '../support/process.ts';
import { callsTool, startScriptedModel } from '../support/scripted-model.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
let folder: string;
let env: NodeJS.ProcessEnv;
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'bpms-install-'));
  // better-sqlite3 downloads its binary or takes minutes to compile it. The checkout's own stands in for the download.
  env = { ...process.env, npm_config_better_sqlite3_local_prebuilds: folder };
  const manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));
  const binary = `better-sqlite3-v${manifest.dependencies['better-sqlite3']}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(
    await realpath(join(root, 'node_modules/better-sqlite3')),
    'tar',
    '-czf',
    join(folder, binary),
    'build/Release/better_sqlite3.node',
  );
});
afterAll(() => rm(folder, { recursive: true, force: true }));

it.each([
  [
    'npm pack',
    async () =>
      join(folder, (await run(root, 'npm', 'pack', '--silent', '--pack-destination', folder)).split('\n').at(-1)),
  ],
  ['a git URL', async () => `git+${pathToFileURL(root)}#${await run(root, 'git', 'rev-parse', 'HEAD')}`],
])(
  'serves the console and a turn when installed from %s',
  async (_, source) => {
    const project = await mkdtemp(join(folder, 'project-'));
    await mkdir(join(project, 'work'));
    await run(project, 'npm', 'init', '--yes');
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', await source());

    const model = await startScriptedModel();
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const variables = {
      BPMS_PORT: String(port),
      BPMS_ADMIN_EMAIL: ADMIN_EMAIL,
      BPMS_ADMIN_PASSWORD: PASSWORD,
      BPMS_AGENT_PROVIDER: 'openai',
      BPMS_AGENT_MODEL: 'scripted',
      BPMS_AGENT_BASE_URL: model.url,
    };
    const server = spawnBpms(['start'], variables, {
      cwd: join(project, 'work'),
      script: join(project, 'node_modules/.bin/bpms'),
    });
    try {
      await whenReady(server, url);
      const consoleScript = /src="(\/assets\/.+?\.js)"/.exec(await client(url).ok('GET', '/'))![1];
      expect(await client(url).ok('GET', consoleScript)).toContain('Sign in');
      const { token } = await client(url).ok('POST', '/api/v1/auth/sessions', {
        email: ADMIN_EMAIL,
        password: PASSWORD,
      });
      model.script = callsTool('role_list');
      expect(await client(url, token).chat('Which roles does my tenant have?')).toMatchObject({
        answer: expect.stringContaining('Administrator'),
        done: true,
      });
    } finally {
      await server.stop('SIGKILL');
      await model.close();
    }
  },
  600_000,
);
