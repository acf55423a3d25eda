import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { dataFiles, openSqliteLog } from '@bpms/embedded';
import { createVault } from '@bpms/kernel';
import { client } from '../support/client.ts';
import { startCollector } from '../support/collector.ts';
import { embeddedDeployment } from '../support/deployment.ts';
import { PASSWORD, startInstallation } from '../support/installation.ts';
import { BPMS, freePort, runBpms, spawnBpms } from '../support/process.ts';
import { callsTool, startScriptedModel } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';

let folder: string;
const cleanUps: (() => unknown)[] = [];
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'bpms-'))));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
  await rm(folder, { recursive: true, force: true });
});

async function started(env = {}) {
  const server = await embeddedDeployment({ folder, env });
  cleanUps.push(server.close);
  await server.start();
  return server;
}
const oneTimePasswords = (output: string) =>
  [...output.matchAll(/One-time password.*: (\S+)/g)].map(([, password]) => password);

it('takes a newcomer from init through login to a first answer', async () => {
  const model = await startScriptedModel();
  cleanUps.push(model.close);
  const files = { BPMS_ENV_FILE: join(folder, 'bpms.env'), HOME: folder };
  expect((await runBpms(['init'], files, `OpenAI\nscripted\n${model.url}\nthe-key\n`)).code).toBe(0);
  expect((await stat(files.BPMS_ENV_FILE)).mode & 0o777).toBe(0o600);

  const server = await started(files);
  const user = { HOME: folder, BPMS_URL: server.url };
  const [password] = oneTimePasswords(server.output());
  expect((await runBpms(['login'], user, `\n${password}\n${PASSWORD}\n`)).output).toContain('Signed in');

  const session = (await readdir(folder, { recursive: true })).find((name) => name.endsWith('session.json'));
  await writeFile(join(folder, session), '{"url":');
  expect(await runBpms(['tools'], user)).toMatchObject({ code: 1, output: expect.stringContaining('not signed in') });
  // Without BPMS_URL, signing in looks in the damaged file for the server's address.
  const byPort = { HOME: folder, BPMS_PORT: new URL(server.url).port };
  expect((await runBpms(['login'], byPort, `\n${PASSWORD}\n`)).output).toContain('Signed in');

  model.script = ({ results: [roles] }) => (roles ? `\x1b[2J${roles.items[0].name}` : { calls: [['role_list', {}]] });
  expect(await runBpms(['chat', 'Which roles does my tenant have?'], user)).toEqual({
    code: 0,
    output: '[2JAdministrator\n',
  });
  expect(model.calls[0].headers.authorization).toBe('Bearer the-key');
  expect(await runBpms(['doctor'], server.env)).toMatchObject({
    code: 0,
    output: expect.stringContaining('Model scripted (openai): Answered'),
  });

  const created = await runBpms(
    ['call', 'role_create', '--name', 'Clerk', '--authorities', 'roles.read', 'users.read'],
    user,
  );
  model.script = callsTool('role_delete', { roleId: JSON.parse(created.output).id });
  expect((await runBpms(['chat'], user, 'Delete it\nyes\n')).output).toContain('Delete the role "Clerk".');
  expect(JSON.parse((await runBpms(['call', 'role_list'], user)).output).items).toHaveLength(1);
  expect(await runBpms(['call', 'role_create', '{"name": 7}'], user)).toMatchObject({
    code: 1,
    output: expect.stringContaining('core.validation-failed'),
  });

  const elsewhere = await runBpms(['tools'], { ...user, BPMS_URL: model.url });
  expect(elsewhere).toMatchObject({ code: 1, output: expect.stringContaining('not signed in') });
}, 120_000);

it('keeps the master key and the other lines when init runs again', async () => {
  const env = { BPMS_ENV_FILE: join(folder, 'bpms.env') };
  await writeFile(env.BPMS_ENV_FILE, '# Ours\nBPMS_PORT=9000\n');
  const read = async () => parseEnv(await readFile(env.BPMS_ENV_FILE, 'utf8'));
  await runBpms(['init', '--provider', 'anthropic', '--model', 'first'], env, 'a#key\n');
  const { BPMS_AGENT_ENCRYPTION_KEY, BPMS_AGENT_API_KEY } = await read();
  await runBpms(['init', '--provider', 'ollama', '--model', 'second'], env);
  expect([Buffer.from(BPMS_AGENT_ENCRYPTION_KEY, 'base64').length, BPMS_AGENT_API_KEY]).toEqual([32, 'a#key']);
  expect(await read()).toEqual({
    BPMS_PORT: '9000',
    BPMS_AGENT_ENCRYPTION_KEY,
    BPMS_AGENT_PROVIDER: 'ollama',
    BPMS_AGENT_MODEL: 'second',
  });
});

it('starts with no model and says how to add one, shows the password once, and refuses a second server', async () => {
  const server = await started();
  expect(server.output()).toContain('bpms init');
  const second = await runBpms(['start'], { ...server.env, BPMS_PORT: String(await freePort()) });
  expect(second).toMatchObject({ code: 1, output: expect.stringContaining('BPMS_DATA_DIR') });

  await server.kill('SIGTERM');
  const [password] = oneTimePasswords((await runBpms(['reset-password', 'admin@localhost'], server.env)).output);
  await server.start();
  expect(oneTimePasswords(server.output())).toHaveLength(1);
  const admin = client(
    server.url,
    (await client(server.url).ok('POST', '/api/v1/auth/sessions', { email: 'admin@localhost', password })).token,
  );
  await admin.ok('POST', '/api/v1/auth/password', { currentPassword: password, newPassword: PASSWORD });
  await expect(admin.chat('Hi')).rejects.toMatchObject({ status: 503, code: 'agent.not-configured' });
}, 120_000);

it.each([
  ['SIGTERM to npm', 'SIGTERM', 1],
  ['Ctrl-C, which goes to its whole group', 'SIGINT', -1],
])(
  'stops cleanly under npm start at %s',
  async (_, signal, sign) => {
    const port = await freePort();
    const own = { BPMS_DATA_DIR: folder, BPMS_ENV_FILE: join(folder, 'bpms.env'), BPMS_PORT: String(port) };
    await writeFile(own.BPMS_ENV_FILE, '');
    const npm = spawn('npm', ['start', '--ignore-scripts', '--no-update-notifier'], {
      cwd: dirname(dirname(BPMS)),
      env: { PATH: process.env.PATH, HOME: folder, ...own },
      stdio: 'ignore',
      detached: true,
    });
    const exited = once(npm, 'exit');
    const probe = () => fetch(`http://127.0.0.1:${port}/readyz`);
    await until(async () => (await probe()).ok, 100_000);
    process.kill(sign * npm.pid!, signal);
    expect(await exited).toEqual([0, null]);
    await expect(probe()).rejects.toThrow('fetch failed');
  },
  120_000,
);

it.each([
  [{ BPMS_PORT: 'eighty' }, undefined, 'BPMS_PORT'],
  [{ BPMS_AGENT_PROVIDER: 'other' }, undefined, 'BPMS_AGENT_PROVIDER'],
  [{ BPMS_AGENT_STREAM_TIMEOUT: '5' }, undefined, 'BPMS_AGENT_STREAM_TIMEOUT'],
  [{ BPMS_AGENT_ENCRYPTION_KEY: 'a-short-secret' }, undefined, 'BPMS_AGENT_ENCRYPTION_KEY'],
  [{ BPMS_KAFKA_BROKERS: '127.0.0.1:1' }, undefined, 'BPMS_EVENTSTORE_URL and BPMS_MONGODB_URL'],
  [{}, 'bpms: {limits: {json-dept: 3}}', 'bpms.limits.json-dept'],
  [{}, 'bpms: [', 'BPMS_CONFIG'],
])('stops at %j %s and names the setting', async (variables, yaml, name) => {
  const env = { BPMS_DATA_DIR: join(folder, 'data'), BPMS_CONFIG: yaml && join(folder, 'bpms.yaml'), ...variables };
  if (yaml) await writeFile(env.BPMS_CONFIG, yaml);
  const { code, output } = await runBpms(['start'], env);
  expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringContaining(name)]]);
  expect(output).not.toContain('a-short-secret');
});

it('has doctor name a key that the provider refuses', async () => {
  const model = await startScriptedModel();
  cleanUps.push(model.close);
  model.script = () => ({ status: 401 });
  const env = {
    BPMS_AGENT_PROVIDER: 'openai',
    BPMS_AGENT_MODEL: 'scripted',
    BPMS_AGENT_BASE_URL: model.url,
    BPMS_AGENT_API_KEY: 'wrong',
  };
  const { code, output } = await runBpms(['doctor'], {
    ...env,
    BPMS_DATA_DIR: folder,
    BPMS_PORT: String(await freePort()),
  });
  expect([code, output]).toEqual([1, expect.stringMatching(/FAIL +Model .*BPMS_AGENT_API_KEY/)]);
});

it('has doctor tell whether the master key opens the stored secrets', async () => {
  const [right, wrong] = [randomBytes(32), randomBytes(32)];
  const log = await openSqliteLog(dataFiles(folder).log);
  cleanUps.push(() => log.close());
  const env = { BPMS_DATA_DIR: folder, BPMS_PORT: String(await freePort()) };
  const verdictOn = async (key?: Buffer) => {
    const { output } = await runBpms(['doctor'], { ...env, BPMS_AGENT_ENCRYPTION_KEY: key?.toString('base64') });
    return output.match(/^(\w+) +Master key/m)?.[1];
  };
  expect(await verdictOn()).toBe('note');
  await createVault(log, right).seal('a tenant', 'its key');
  expect(await Promise.all([right, wrong, undefined].map(verdictOn))).toEqual(['ok', 'FAIL', 'FAIL']);
  await createVault(log, wrong).seal('a tenant', 'its key again');
  expect(await verdictOn(wrong)).toBe('note');
}, 120_000);

it('runs the demo on a model that it labels as scripted', async () => {
  const { code, output } = await runBpms(['demo']);
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/SCRIPTED[^]*these roles: Administrator[^]*"tool": "role_list"/),
  ]);
}, 120_000);

it('ends the demo and deletes its folder at Ctrl-C while its server starts', async () => {
  const demo = spawnBpms(['demo', '--stay'], { TMPDIR: folder });
  cleanUps.push(() => demo.stop());
  await until(async () => (await readdir(folder, { recursive: true })).length > 1);
  await demo.stop('SIGINT');
  expect(await readdir(folder)).toEqual([]);
}, 120_000);

it('exports GenAI traces and metrics', async () => {
  const { received, env, close } = await startCollector();
  const bpms = await startInstallation({ mode: 'embedded', env });
  cleanUps.push(bpms.close, close);
  bpms.model.script = callsTool('role_list');
  await bpms.operator.chat('Which roles are there?');
  await bpms.kill('SIGTERM');

  const traceOf = (name: string) => received['/v1/traces'].match(`"traceId":"(\\w+)"[^{]*"name":"${name}`)?.[1];
  const turn = traceOf('POST /api/v1/agent');
  expect([turn, ...['invoke_agent agent', 'chat scripted', 'execute_tool role_list'].map(traceOf)]).toEqual([
    expect.any(String),
    turn,
    turn,
    turn,
  ]);
  expect(received['/v1/metrics']).toContain('gen_ai.client.token.usage');
  expect(received['/v1/metrics']).toMatch(/nodejs.eventloop.delay.max[^]*?"as(Double|Int)"/);
}, 120_000);
