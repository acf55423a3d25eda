import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useInstallation } from '../support/installation.ts';
import { connect2025, mcpToken, schemaFaults, use } from '../support/mcp.ts';
import { until } from '../support/wait.ts';
import { freePort } from '../support/process.ts';
import { CACHE } from './cache.ts';
import { startCamunda } from './camunda.ts';

const EVERYTHING = '2026.8.31';
/** The server has no setting for its address, and would listen on all of them. */
const LOOPBACK_ONLY = `import { Server } from 'node:net';
const { listen } = Server.prototype;
Server.prototype.listen = function (port, ready) { return listen.call(this, Number(port), '127.0.0.1', ready); };`;

const INVOICE = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
    xmlns:camunda="http://camunda.org/schema/1.0/bpmn" targetNamespace="https://example.com/invoices">
  <process id="invoice" isExecutable="true" camunda:historyTimeToLive="30">
    <startEvent id="start"/><userTask id="approve" name="Approve invoice" camunda:assignee="demo"/><endEvent id="end"/>
    <sequenceFlow id="in" sourceRef="start" targetRef="approve"/><sequenceFlow id="out" sourceRef="approve" targetRef="end"/>
  </process>
</definitions>`;

let everything: ChildProcess | undefined;
let camunda: Awaited<ReturnType<typeof startCamunda>>;
let everythingUrl: string;

beforeAll(async () => {
  const folder = join(CACHE, `everything-${EVERYTHING}`);
  const name = '@modelcontextprotocol/server-everything';
  const main = join(folder, 'node_modules', name, 'dist/index.js');
  if (!existsSync(main))
    await promisify(execFile)('npm', ['install', '--prefix', folder, '--ignore-scripts', `${name}@${EVERYTHING}`]);
  const port = await freePort();
  const preload = `data:text/javascript,${encodeURIComponent(LOOPBACK_ONLY)}`;
  everything = spawn(process.execPath, ['--import', preload, main, 'streamableHttp'], {
    env: { PORT: String(port) },
    stdio: 'ignore',
  });
  everythingUrl = `http://127.0.0.1:${port}/mcp`;
  camunda = await startCamunda();
  await until(() => fetch(everythingUrl));
}, 900_000);
afterAll(() => Promise.all([everything?.kill('SIGKILL'), camunda?.stop()]));

const declare = (authority: string, behavior: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { authorities: [authority], behavior }]));

const operationIds = () =>
  [...readFileSync(camunda.documentFile, 'utf8').matchAll(/"operationId"\s*:\s*"(\w+)"/g)].map(([, id]) => id);

const bpms = useInstallation(() => ({
  config: {
    mounts: {
      demo: {
        type: 'mcp',
        url: everythingUrl,
        'allow-private': true,
        tools: declare('demo.use', 'read-only', 'echo', 'get-sum', 'get-structured-content', 'get-tiny-image'),
      },
      whole: {
        type: 'openapi',
        url: camunda.url,
        'document-file': camunda.documentFile,
        'allow-private': true,
        tools: declare('whole.use', 'destructive', ...operationIds()),
      },
      engine: {
        type: 'openapi',
        url: camunda.url,
        'document-file': camunda.documentFile,
        'allow-private': true,
        tools: {
          ...declare('engine.read', 'read-only', 'getTasks', 'getHistoricProcessInstance'),
          ...declare('engine.work', 'mutating', 'startProcessInstanceByKey'),
          ...declare('engine.work', 'destructive', 'complete'),
        },
      },
    },
  },
}));

it('serves the tools of server-everything to the official MCP client', async () => {
  expect(await bpms.operator.tool('demo_echo', { message: 'Hi' })).toEqual({ result: 'Echo: Hi' });
  const mcp = await connect2025(`${bpms.url}/mcp`, (await mcpToken(bpms.operator, ['demo.use'])).token);
  expect(await use(mcp, 'demo_get_sum', { a: 2, b: 3 })).toEqual({ result: 'The sum of 2 and 3 is 5.' });
  expect(await use(mcp, 'demo_get_structured_content', { location: 'Chicago' })).toEqual({
    result: { temperature: expect.any(Number), conditions: expect.any(String), humidity: expect.any(Number) },
  });
  expect((await use(mcp, 'demo_get_tiny_image')).result).toContain('[image/png, left out]');
  await mcp.close();
});

it("can use every operation in Camunda's own document but those that upload files", async () => {
  const { upstream } = await bpms.operator.tool('mount_get', { name: 'whole' });
  const unusable = upstream.filter(({ status }) => status === 'unusable');
  const mcp = await connect2025(`${bpms.url}/mcp`, (await mcpToken(bpms.operator, ['whole.use'])).token);
  const tools = (await mcp.listTools()).tools.filter(({ name }) => name.startsWith('whole_'));
  await mcp.close();
  expect([tools.length, unusable.length]).toEqual([380, 6]);
  expect(tools.flatMap(({ name, inputSchema }) => schemaFaults(inputSchema, name))).toEqual([]);
  expect(new Set(unusable.map(({ reason }) => reason))).toEqual(
    new Set(['Its body is neither JSON, a form nor plain text.']),
  );
});

it('lets the agent list a user task in Camunda and, once approved, complete it', async () => {
  const user = bpms.operator;
  await camunda.deploy(INVOICE);
  const { result: instance } = await user.tool('engine_startProcessInstanceByKey', { key: 'invoice', body: {} });
  bpms.model.script = ({ results: [tasks, completion] }) => {
    if (!tasks) return { calls: [['engine_getTasks', { assignee: 'demo' }]] };
    const body = { variables: { approved: { value: true, type: 'Boolean' } } };
    return completion ? tasks.result[0].name : { calls: [['engine_complete', { id: tasks.result[0].id, body }]] };
  };

  expect((await user.chat('Approve my open task.')).answer).toContain('Approve invoice');
  const state = async () => (await user.tool('engine_getHistoricProcessInstance', { id: instance.id })).result.state;
  expect(await state()).toBe('ACTIVE');
  await user.ok('POST', `/api/v1/confirmations/${bpms.model.calls.at(-1)!.results[1].confirmationId}/approval`);
  expect(await state()).toBe('COMPLETED');
  expect(await user.tool('engine_getTasks', { assignee: 'demo' })).toEqual({ result: [] });
});
