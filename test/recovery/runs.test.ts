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
async function startProduct(config: Json = {}, beforeAppend = async (_stream: string) => {}) {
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
    ...SERVICES.map((service) => () => startFeatures(assembly, service)),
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
  const dying = await startProduct({}, async (stream) => {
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
    for (const { credential, appId, agentId } of runs)
      await expectEachEditOnce(next.toolsOf(credential), appId, agentId);
  } finally {
    await next.stop();
  }
}, 180_000);

describe('with short limits', () => {
  let product, stall;
  beforeAll(async () => {
    const config = { work: { lease: '1s' }, confirmations: { 'run-lifetime': '200ms' } };
    product = await startProduct(config, async (stream) => stall?.(stream));
  });
  afterAll(() => product.stop());

  it('makes an edit once although its step outlasts the lease', async () => {
    model.script = twoEdits;
    const { tool, appId, tenant, start } = await product.workspace();
    const resumed = gate();
    stall = (stream) => stream === `app-${tenant}:${appId}` && resumed.opened;
    const agentId = await start();
    await until(
      async () =>
        (await ports.log.read(`run-${tenant}:${agentId}`)).filter(({ event }) => event.type === 'WorkLeased').length >
        4,
    );
    resumed.open();
    await expectEachEditOnce(tool, appId, agentId);
  });

  it('ends a run whose approval expires, and sends its webhook', async () => {
    const { tool, appId, start } = await product.workspace();
    model.script = inTurn({ calls: [['app_file_delete', { appId, path: DIAGRAM }]] });
    const agentId = await start();
    expect(await endOf(tool, agentId)).toMatchObject({
      status: 'error',
      lastErrorCode: 'run.approval-expired',
      changes: [],
    });
    expect(JSON.parse((await until(() => hooksOf(agentId)[0])).body).type).toBe('agent.error');
  });
});

it.each([
  ['run.timed-out', { 'run-time': '100ms' }, ({ closed }) => closed.then(() => 'Late.')],
  ['run.token-limit', { 'run-tokens': 25 }, twoEdits],
  ['run.step-limit', { 'run-tool-calls': 1 }, twoEdits],
])('ends a run with %s at the limit %j', async (lastErrorCode, limits, script) => {
  const product = await startProduct({ limits });
  try {
    model.script = script;
    const { tool, start } = await product.workspace();
    expect(await endOf(tool, await start())).toMatchObject({ status: 'error', lastErrorCode });
  } finally {
    await product.stop();
  }
});
