import { randomUUID } from 'node:crypto';
import { assemble, startFeatures } from '@bpms/assembly';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { background, coreProblem, createSettings, parseStreamName, SERVICES, startTogether } from '@bpms/kernel';
import type { Json } from '../support/client.ts';
import { DIAGRAM, FIRST_EDITS, inTurn, startReceiver } from '../support/runs.ts';
import { startScriptedModel } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

const PASSWORD = 'a long test password';
let ports, model, hook;
beforeAll(async () => {
  [ports, model, hook] = await Promise.all([temporaryPorts(), startScriptedModel(), startReceiver()]);
});
afterAll(() => Promise.all([ports.close(), model.close(), hook.close()]));

/**
 * The whole product in this process, on the shared stores. `beforeAppend` stands between it and the log, where it can
 * cut a tenant off at an exact write, which no signal from outside could.
 */
async function startProduct(
  config: Json = {},
  beforeAppend = async (_stream: string) => {},
  services: readonly string[] = SERVICES,
) {
  const log = {
    ...ports.log,
    append: (stream, ...rest) => beforeAppend(stream).then(() => ports.log.append(stream, ...rest)),
  };
  const env = {
    BPMS_ADMIN_PASSWORD: PASSWORD,
    BPMS_AGENT_PROVIDER: 'openai',
    BPMS_AGENT_MODEL: 'scripted',
    BPMS_AGENT_BASE_URL: model.url,
  };
  const bpms = { identity: { 'password-cost': 1 }, webhooks: { 'allow-private': true }, ...config };
  const assembly = assemble({ ...ports, log }, createSettings(env, { bpms }), silentLogger);
  const { core, identity, registry, runtime } = assembly;
  const projections = registry.features().flatMap((feature) => feature.projections ?? []);
  const stop = await startTogether([
    ...projections.map((projection) => () => background((signal) => core.views.follow(projection, signal))),
    ...services.map((service) => () => startFeatures(assembly, service)),
    runtime.serve,
  ]);
  await identity.setUp();

  const toolsOf =
    (credential) =>
    (tool: string, input: object): Promise<Json> =>
      core.tools.execute({ tool, input, credential, surface: 'rest', commandId: randomUUID() });
  async function signIn(tenant: string, password: string) {
    const { token } = await identity.signIn({ email: 'admin@localhost', password, tenant }, { address: undefined });
    return (await core.access.authenticate(token, ['session'])).credential;
  }
  const operator = toolsOf(await signIn('default', PASSWORD));

  return {
    toolsOf,
    stop: () => stop().then(core.exchange.close),
    /** A new tenant with an app that has one diagram. */
    async workspace() {
      const [tenant, currentPassword] = [`t-${randomUUID().slice(0, 8)}`, 'a one-time password'];
      await operator('tenant_create', { id: tenant, adminEmail: 'admin@localhost', adminPassword: currentPassword });
      const credential = await signIn(tenant, currentPassword);
      const tool = toolsOf(credential);
      await tool('password_change', { currentPassword, newPassword: PASSWORD });
      const { appId } = await tool('app_create', { name: 'Orders' });
      await tool('app_diagram_edit', { appId, path: DIAGRAM, edits: FIRST_EDITS });
      const start = async (): Promise<string> =>
        (await tool('run_start', { appId, prompt: appId, permission: 'allow_edits', completionWebhookUrl: hook.url }))
          .agentId;
      return { tenant, credential, appId, tool, start };
    },
  };
}

/** Each edit adds a note without naming its id, so one that was applied twice would show. */
const twoEdits = (request) => {
  const note = (name: string) => ({
    calls: [
      [
        'app_diagram_edit',
        { appId: request.question, path: DIAGRAM, edits: [{ op: 'add', type: 'textAnnotation', name }] },
      ],
    ],
  });
  return inTurn(note('first note') as Json, note('second note') as Json)(request);
};
const hooksOf = (agentId: string) => hook.requests.filter(({ body }) => JSON.parse(body).data.agentId === agentId);
const endOf = (tool, agentId: string) =>
  until(() => tool('run_get', { agentId }).then((run) => run.completedAt && run));

async function expectEachEditOnce(tool, appId: string, agentId: string) {
  const { status, history, changes } = await endOf(tool, agentId);
  const { content } = await tool('app_file_read', { appId, path: DIAGRAM });
  await until(() => hooksOf(agentId).length > 0);
  expect({
    status,
    history: history.map(({ role, isError }) => [role, isError]),
    versions: changes.map(({ version }) => version),
    notes: content.match(/\w+ note/g).sort(),
    webhooks: new Set(hooksOf(agentId).map(({ headers, body }) => headers['webhook-id'] + body)).size,
  }).toEqual({
    status: 'completed',
    history: ['user', 'tool', 'tool', 'assistant'].map((role) => [role, false]),
    versions: [2, 3],
    notes: ['first note', 'second note'],
    webhooks: 1,
  });
}

it('leaves one final state and each edit once, whichever write a crash comes before', async () => {
  model.script = twoEdits;
  const writesLeft = new Map<string, number>();
  const dying = await startProduct({ work: { drain: '1ms' } }, async (stream) => {
    const { tenant, category } = parseStreamName(stream);
    if (!writesLeft.has(tenant) || !['run', 'app', 'appfile', 'audit', 'webhook'].includes(category)) return;
    const left = writesLeft.get(tenant) - 1;
    writesLeft.set(tenant, left);
    if (left < 0) throw coreProblem('core.unavailable', 'The process is dead.');
  });

  // The writes of a whole run are counted first. The first two are its audit intent and its acceptance.
  const whole = await dying.workspace();
  writesLeft.set(whole.tenant, 1000);
  await whole.start();
  await until(
    async () => (await ports.log.read(`webhook-${whole.tenant}:${hook.requests[0].headers['webhook-id']}`)).length > 4,
  );
  const writes = 1000 - writesLeft.get(whole.tenant);
  expect(writes).toBeGreaterThan(20);

  const runs = [];
  for (let allowed = 2; allowed < writes; allowed++) {
    const workspace = await dying.workspace();
    writesLeft.set(workspace.tenant, allowed);
    runs.push({ ...workspace, agentId: await workspace.start() });
  }
  // Writes that happen together can share an append, so a run may get through on fewer.
  await until(() => runs.every(({ tenant, agentId }) => writesLeft.get(tenant) < 0 || hooksOf(agentId).length > 0));
  await dying.stop();

  const next = await startProduct();
  try {
    for (const { tenant, credential, appId, agentId } of runs) {
      const tool = next.toolsOf(credential);
      await expectEachEditOnce(tool, appId, agentId);
      await until(async () =>
        (await ports.log.read(`run-${tenant}:${agentId}`)).some(({ event }) => event.type === 'PromptReported'),
      );
      expect((await tool('usage_report', {})).items).toMatchObject([{ turns: 1, inputTokens: 60 }]);
    }
  } finally {
    await next.stop();
  }
}, 180_000);

it('makes an edit once when a paused runner wakes up after another has taken over', async () => {
  model.script = twoEdits;
  const [paused, resumed] = [gate(), gate()];
  let [pauseAt, isPaused] = ['', false];
  const first = await startProduct({}, async (stream) => {
    isPaused ||= stream === pauseAt;
    if (!isPaused) return;
    paused.open();
    await resumed.opened;
  });
  const { tenant, credential, appId, start } = await first.workspace();
  pauseAt = `app-${tenant}:${appId}`;
  const agentId = await start();
  await paused.opened;
  const stopped = first.stop();

  const second = await startProduct();
  try {
    await endOf(second.toolsOf(credential), agentId);
    resumed.open();
    await stopped;
    await expectEachEditOnce(second.toolsOf(credential), appId, agentId);
  } finally {
    resumed.open();
    await second.stop();
  }
});

it('calls neither model nor tool for a run that is cancelled just as a runner takes it', async () => {
  const [taking, cancelled] = [gate(), gate()];
  let [runs, writes] = ['none yet', 0];
  // The third write of a run, after its acceptance and its lease, begins its prompt.
  const runner = await startProduct({}, async (stream) => {
    if (!stream.startsWith(runs) || ++writes !== 3) return;
    taking.open();
    await cancelled.opened;
  });
  const { credential, start } = await runner.workspace();
  runs = `run-${credential.tenant}:`;
  model.calls.length = 0;
  const agentId = await start();
  await taking.opened;
  const gateway = await startProduct({}, undefined, ['gateway']);
  const tool = gateway.toolsOf(credential);
  try {
    await tool('run_cancel', { agentId });
    cancelled.open();
    await until(async () => (await ports.log.read(runs + agentId)).at(-1).event.type === 'WorkScheduled');
    expect([model.calls, (await tool('run_list', {})).items.map(({ status }) => status)]).toEqual([[], ['error']]);
  } finally {
    cancelled.open();
    await Promise.all([runner.stop(), gateway.stop()]);
  }
});

const deletesDiagram = ({ question }) => ({ calls: [['app_file_delete', { appId: question, path: DIAGRAM }]] });

it.each([
  ['run.timed-out', { limits: { 'run-time': '100ms' } }, ({ closed }) => closed.then(() => 'Late.')],
  ['run.token-limit', { limits: { 'run-tokens': 25 } }, twoEdits],
  ['run.step-limit', { limits: { 'run-tool-calls': 1 } }, twoEdits],
  ['run.approval-expired', { confirmations: { 'run-lifetime': '200ms' } }, deletesDiagram],
])('ends a run with %s under %j, and sends its webhook', async (lastErrorCode, config, script) => {
  const product = await startProduct(config);
  try {
    model.script = script;
    const { tool, start } = await product.workspace();
    const agentId = await start();
    expect(await endOf(tool, agentId)).toMatchObject({ status: 'error', lastErrorCode });
    expect(JSON.parse((await until(() => hooksOf(agentId)[0])).body)).toMatchObject({
      type: 'agent.error',
      data: { lastErrorCode },
    });
  } finally {
    await product.stop();
  }
});
