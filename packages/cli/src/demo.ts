import { spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfigurationError, distFile, pause, type Page } from '@bpms/kernel';
import { readInstallationModel } from '@bpms/models';
import { fillWithSampleData } from '@bpms/sample-data';
import getPort from 'get-port';
import { apiClient, type Api } from './api-client.ts';
import { streamAnswer } from './chat.ts';
import { startDemoModel } from './demo-model.ts';
import { loadSettings } from './load-settings.ts';
import { printJson } from './terminal.ts';

const QUESTION = 'Which roles does my tenant have?';
const EMAIL = 'demo@example.com';

async function modelVariables(): Promise<NodeJS.ProcessEnv> {
  const configured = readInstallationModel(loadSettings());
  if (configured) {
    console.log(`Model: ${configured.models[0]}, as configured.`);
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('BPMS_AGENT_')));
  }
  console.log('Model: SCRIPTED, a mock on this machine, since no provider is configured. Everything else is real.');
  return { BPMS_AGENT_PROVIDER: 'openai', BPMS_AGENT_MODEL: 'scripted', BPMS_AGENT_BASE_URL: await startDemoModel() };
}

async function ask(api: Api): Promise<void> {
  console.log(`\n> ${QUESTION}\n`);
  await streamAnswer(api, randomUUID(), QUESTION);
  const { items } = await api.tool<Page<{ surface: string }>>('audit_search', { tool: 'role_list' });
  console.log('\nThe audit record of the tool call:');
  printJson(items.find(({ surface }) => surface === 'agent') ?? 'The model called no tool.');
}

/** A throw-away installation that answers one question. */
export async function demo({ stay }: { stay?: boolean }): Promise<void> {
  const model = await modelVariables();
  const folder = await mkdtemp(join(tmpdir(), 'bpms-demo-'));
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const password = randomBytes(12).toString('base64url');
  const env = {
    ...model,
    PATH: process.env.PATH,
    BPMS_PORT: String(port),
    BPMS_ADMIN_EMAIL: EMAIL,
    BPMS_ADMIN_PASSWORD: password,
  };
  const server = spawn(process.execPath, [distFile('bpms.js'), 'start'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(server, 'exit');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.kill());
  try {
    while (
      !(await apiClient(url)
        .json('GET', '/readyz')
        .catch(() => false))
    ) {
      if ((server.exitCode ?? server.signalCode) !== null)
        throw new ConfigurationError('The demo server did not start.');
      await pause(50);
    }
    const { token } = await apiClient(url).json<{ token: string }>('POST', '/api/v1/auth/sessions', {
      email: EMAIL,
      password,
    });
    const api = apiClient(url, token);
    await fillWithSampleData(api.tool, { filings: 200 });
    await ask(api);
    if (!stay) return;
    console.log(`\nSign in at ${url} as ${EMAIL} with ${password}. Ctrl-C deletes everything.`);
    await ended;
  } finally {
    server.kill();
    await ended;
    await rm(folder, { recursive: true, force: true });
  }
}
