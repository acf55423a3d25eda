import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { client, messagesPath, type Client } from '../support/client.ts';
import { useInstallation } from '../support/installation.ts';
import { freePort } from '../support/process.ts';
import { AGENTS, workspaceToken } from '../support/runs.ts';
import { callsTool } from '../support/scripted-model.ts';
import { sendJson, startRestUpstream, startSilentUpstream } from '../support/upstreams.ts';
import { gate, until } from '../support/wait.ts';

const archive = await startRestUpstream({ '/report': { get: { operationId: 'report' } } });
const silent = await startSilentUpstream();
const tools = { report: { authorities: ['archive.read'], behavior: 'read-only' } };
// The keep-alive time and the idle limit under /impatient are each a twentieth of their defaults, 10 s and 60 s.
const bpms = useInstallation({
  config: {
    gateway: { 'keep-alive': '500ms' },
    mounts: { archive: { type: 'openapi', url: archive.url, 'allow-private': true, tools } },
  },
});

let nginx, url: string;
beforeAll(async () => {
  const port = await freePort();
  url = `http://127.0.0.1:${port}`;
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const file = join(bpms.folder, 'nginx.conf');
  await writeFile(
    file,
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${folders.join(' ')}
       server {
         listen 127.0.0.1:${port};
         location / { proxy_pass ${bpms.url}; }
         location /impatient/ { proxy_pass ${bpms.url}/; proxy_read_timeout 3s; }
         location /impatient/silence { proxy_pass ${silent.url}; proxy_read_timeout 3s; }
       }
     }`,
  );
  nginx = spawn('nginx', ['-p', bpms.folder, '-c', file, '-e', 'error.log'], { stdio: 'inherit' });
  await once(nginx, 'spawn');
  await until(async () => (await fetch(`${url}/readyz`)).ok);
});
afterAll(() => Promise.all([nginx?.kill(), archive.close(), silent.close()]));

/** Ends only if the text comes while the stream is open. */
async function readUntil(response: Response, wanted: string) {
  let text = '';
  for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) {
    if ((text += piece).includes(wanted)) break;
  }
  return text;
}

async function followRun() {
  const api = await workspaceToken(bpms.operator, (await bpms.operator.tool('app_create', { name: 'Orders' })).appId);
  return client(url, api.token).send('GET', `${AGENTS}/${await api.start({ prompt: 'FIRST' })}/events`);
}

it.each<[string, (user: Client) => Promise<Response>]>([
  ['the app agent', (user) => user.send('POST', messagesPath(randomUUID()), { text: 'Hi' })],
  ['the assistant', (user) => user.send('POST', '/assistant/chat', { messages: [{ role: 'user', text: 'Hi' }] })],
  [
    'AG-UI',
    (user) =>
      user.send('POST', '/assistant/agent', {
        threadId: 'a',
        runId: 'b',
        messages: [{ id: '1', role: 'user', content: 'Hi' }],
      }),
  ],
  ['a run', followRun],
])('passes the first words of %s through a default nginx before the model ends', async (_, ask) => {
  const end = gate();
  bpms.model.script = ({ write }) => (write('FIRST '), end.opened.then(() => 'and last.'));
  expect(await readUntil(await ask(client(url, bpms.operator.token)), 'FIRST')).toContain('FIRST');
  end.open();
});

it("keeps a turn open through a tool that outlasts the proxy's idle limit twice over", async () => {
  const hungUpOn: number[] = [];
  archive.answer = async (res) => {
    while (hungUpOn.length < 2) hungUpOn.push((await fetch(`${url}/impatient/silence`)).status);
    sendJson(res, 200, 'At last');
  };
  bpms.model.script = callsTool('archive_report');
  const turn = await client(`${url}/impatient`, bpms.operator.token).chat('Get the report.');
  expect([hungUpOn, turn]).toMatchObject([[504, 504], { done: true, answer: '{"result":"At last"}' }]);
});
