import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { messagesPath, readEvents } from '../support/client.ts';
import { MODE, useInstallation, type User } from '../support/installation.ts';
import { spawnBpms } from '../support/process.ts';
import { callsTool, startScriptedModel, type ScriptedModel } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

let ownModel: ScriptedModel;
const bpms = useInstallation(async () => {
  ownModel = await startScriptedModel();
  const own = { type: 'openai', 'base-url': ownModel.url, 'allow-private': true };
  return { config: { agent: { 'reattach-grace': '4s', providers: { own } } } };
});
afterAll(() => ownModel.close());

let admin: User;
beforeEach(async () => {
  admin = await bpms.newTenant();
  bpms.model.calls.length = 0;
  bpms.model.script = () => 'Hello.';
});

describe('a running turn', () => {
  /** Starts a turn that has said "One " and waits at the gate, then drops its connection. */
  async function droppedTurn() {
    const [more, end] = [gate(), gate()];
    bpms.model.script = async ({ write }) => (
      write('One '),
      await more.opened,
      write('two '),
      await end.opened,
      'three'
    );
    const conversationId = randomUUID();
    const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' };
    const [response] = await once(
      request(bpms.url + messagesPath(conversationId), { method: 'POST', headers, agent: false }).end(
        '{"text":"Count"}',
      ),
      'response',
    );
    await once(
      response.on('error', () => undefined),
      'data',
    );
    // The server closes its side once it has seen ours close. The round trip lets a proxy pass that on.
    await new Promise((resolve) => response.socket.end().on('close', resolve));
    await admin.history(conversationId);
    const path = `/api/v1/agent/conversations/${conversationId}`;
    return { conversationId, path, turnId: response.headers['bpms-turn-id'], more, end };
  }
  async function readAll(response: Response) {
    let text = '';
    for await (const { event, data } of readEvents(response))
      text += event === 'message' ? data.text : `[${data.code ?? event}]`;
    return text;
  }

  it('is taken up again on any gateway, with nothing lost or doubled', async () => {
    const { conversationId, path, turnId, more, end } = await droppedTurn();
    more.open();
    const readers = [
      await admin.send('GET', `${path}/stream?turnId=${turnId}&offset=4`),
      await admin.send('GET', `${path}/stream`),
    ];
    end.open();
    expect(await Promise.all(readers.map(readAll))).toEqual(['two three[done]', 'One two three[done]']);
    expect(await readAll(await admin.send('GET', `${path}/stream?turnId=${turnId}&offset=8`))).toBe('three[done]');
    expect((await admin.history(conversationId)).map(({ text }) => text)).toEqual(['Count', 'One two three']);
  });

  it('keeps nothing if nobody comes back, even though the model has finished', async () => {
    const { conversationId, more, end } = await droppedTurn();
    more.open();
    end.open();
    const [record] = await until(() => admin.audit('tool=agent_turn').then((records) => records.length > 0 && records));
    expect([record.code, await admin.history(conversationId)]).toEqual(['agent.cancelled', []]);
  });

  it('is cancelled by Ctrl-C in bpms chat', async () => {
    bpms.model.script = ({ write, closed }) => (write('One '), closed.then(() => 'two'));
    const chat = spawnBpms(['chat', 'Count'], { BPMS_URL: bpms.url, BPMS_TOKEN: admin.token });
    await until(() => chat.output().includes('One '));
    expect([await chat.stop('SIGINT'), chat.output()]).toEqual([
      1,
      'One \nThe turn was cancelled. (agent.cancelled)\n',
    ]);
  });

  it('is cancelled from any gateway, and only by its user', async () => {
    const other = await bpms.newUser(admin, []);
    const { conversationId, path, turnId } = await droppedTurn();
    const reader = await admin.send('GET', `${path}/stream`);
    const strangers = await Promise.all([
      other.request('POST', `${path}/cancel`, { turnId }),
      other.request('GET', `${path}/stream?turnId=${turnId}`),
    ]);
    expect(strangers.map(({ body }) => body.code)).toEqual(['agent.turn-not-found', 'agent.turn-not-found']);
    expect((await admin.request('POST', `${path}/cancel`, { turnId })).status).toBe(204);
    await bpms.model.calls[0].closed;
    expect([await readAll(reader), await admin.history(conversationId)]).toEqual(['One [agent.cancelled]', []]);
  });
});

describe('usage and budgets', () => {
  it('reports turns and tokens per user, model and tenant', async () => {
    const user = await bpms.newUser(admin, []);
    await user.chat('Hi');
    bpms.model.script = callsTool('role_list');
    await admin.chat('Roles?');
    const total = { turns: 2, inputTokens: 60, outputTokens: 15 };
    const report = await admin.ok('GET', '/api/v1/usage?from=2020-01-01');
    expect([report.total, new Set(report.items)]).toEqual([
      total,
      new Set([
        { userId: user.id, model: 'scripted', turns: 1, inputTokens: 20, outputTokens: 5 },
        { userId: admin.id, model: 'scripted', turns: 1, inputTokens: 40, outputTokens: 10 },
      ]),
    ]);
    expect((await bpms.operator.ok('GET', '/api/v1/tenants/usage?from=2020-01-01')).items).toContainEqual({
      tenant: admin.tenant,
      ...total,
    });
    expect((await admin.ok('GET', '/api/v1/usage?from=2020-01-01&to=2020-01-31')).items).toEqual([]);
  });

  it("answers 429 once a user's or the tenant's tokens are spent, and sends nothing", async () => {
    const user = await bpms.newUser(admin, []);
    await admin.tool('controls_set', { tokensPerUserPerMonth: 50, tokensPerMonth: 75 });
    const spent = { status: 429, code: 'governance.budget-spent' };
    await admin.chat('1');
    await admin.chat('2');
    await expect(admin.chat('3')).rejects.toMatchObject(spent);
    await user.chat('4');
    await expect(user.chat('5')).rejects.toMatchObject(spent);
    expect(bpms.model.calls.map(({ question }) => question)).toEqual(['1', '2', '4']);
  });

  it('counts a cancelled turn against the budget', async () => {
    await admin.tool('controls_set', { tokensPerMonth: 1000 });
    bpms.model.script = ({ write, closed }) => (write('x'.repeat(300)), closed.then(() => ''));
    const conversationId = randomUUID();
    for await (const { event } of readEvents(await admin.send('POST', messagesPath(conversationId), { text: 'Hi' })))
      if (event === 'message') await admin.ok('POST', `/api/v1/agent/conversations/${conversationId}/cancel`, {});
    await until(async () => (await admin.audit('tool=model_usage')).length > 0);
    expect((await admin.tool('usage_report')).total).toEqual({
      turns: 1,
      inputTokens: expect.any(Number),
      outputTokens: 100,
    });
    await expect(admin.chat('Again')).rejects.toMatchObject({ code: 'governance.budget-spent' });
  });

  it('admits exactly the turns of a minute, over all gateways', async () => {
    await admin.tool('controls_set', { turnsPerMinute: 3 });
    await until(() => new Date().getUTCSeconds() < 52);
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => admin.request('POST', messagesPath(randomUUID()), { text: 'Hi' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429, 429, 429, 429, 429, 429]);
  });

  it("limits an agent's tool calls, but not the person's own", async () => {
    await admin.tool('controls_set', { toolCallsPerUserPerMinute: 0 });
    bpms.model.script = callsTool('role_list');
    expect(JSON.parse((await admin.chat('Roles?')).answer).error.code).toBe('core.rate-limited');
    expect((await admin.tool('role_list')).items).toHaveLength(1);
  });
});

describe('off switches', () => {
  it('takes a tool from every surface, but never one needed to undo that', async () => {
    await admin.tool('controls_set', { toolsOff: ['role_list'] });
    bpms.model.script = callsTool('role_list');
    expect(JSON.parse((await admin.chat('Roles?')).answer).error.code).toBe('governance.tool-off');
    expect(bpms.model.calls[0].tools).not.toContain('role_list');
    await expect(admin.tool('role_list')).rejects.toMatchObject({ code: 'governance.tool-off' });
    await expect(admin.tool('controls_set', { toolsOff: ['controls_set'] })).rejects.toMatchObject({ status: 400 });
  });

  it("stops a tenant's agents, even within a turn, in a way that the tenant cannot lift", async () => {
    const set = (controls: object) => bpms.operator.ok('PUT', `/api/v1/tenants/${admin.tenant}/controls`, controls);
    bpms.model.script = async (call) => (await set({ agentsOff: true }), callsTool('role_list')(call));
    expect((await admin.chat('Roles?')).error.code).toBe('governance.agents-off');
    expect(bpms.model.calls).toHaveLength(1);
    expect(await admin.tool('controls_set', { agentsOff: false })).toEqual({
      tenant: { agentsOff: false },
      operator: { agentsOff: true },
    });
    await expect(admin.chat('Hi')).rejects.toMatchObject({ status: 403, code: 'governance.agents-off' });
    await set({});
    bpms.model.script = () => 'Back.';
    expect((await admin.chat('Hi')).answer).toBe('Back.');
  });
});

it('rotates the master key while the two keys serve side by side, and retires the old one', async () => {
  const oldKey = bpms.env.BPMS_AGENT_ENCRYPTION_KEY;
  const keySent = async () => (await admin.chat('Hi'), ownModel.calls.at(-1)!.headers.authorization);
  const restart = async (key: string, service?: 'gateway' | 'agent-runner') => {
    await bpms.kill('SIGTERM', service);
    await bpms.start({ BPMS_AGENT_ENCRYPTION_KEY: key });
  };
  await admin.tool('provider_set', { provider: 'own', model: 'own', apiKey: 'first-key' });
  const { key } = await bpms.operator.tool('master_key_add');

  await restart(key, 'gateway');
  expect(await keySent()).toBe('Bearer first-key');
  await admin.tool('provider_set', { provider: 'own', model: 'own', apiKey: 'second-key' });
  expect(await keySent()).toBe('Bearer second-key');
  expect(await bpms.operator.tool('master_key_retire')).toEqual({ retired: 1 });

  // A cluster does not start on a key that opens nothing. One process does, and fails closed.
  if (MODE === 'cluster') return expect(restart(oldKey, 'agent-runner')).rejects.toThrow('BPMS_AGENT_ENCRYPTION_KEY');
  for (const useless of [oldKey, randomBytes(32).toString('base64')]) {
    await restart(useless);
    await expect(admin.chat('Hi')).rejects.toMatchObject({ code: 'agent.not-configured' });
  }
  expect(await bpms.operator.tool('master_key_retire')).toEqual({ retired: 0 });
  await restart(key);
  expect(await keySent()).toBe('Bearer second-key');
}, 180_000);
