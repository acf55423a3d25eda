import { randomBytes, randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { cutAfter, refuse, startFakeProvider, WIRES } from '@bpms/models/testing';
import { parse, stringify } from 'yaml';
import { client, messagesPath } from '../support/client.ts';
import { MODE, useInstallation } from '../support/installation.ts';

const CHOICE = '/api/v1/agent/provider';
const KEY = 'sk-tenant-own-key';
const QUESTION = 'Which roles does my tenant have?';
let fake;
let admin;

// The installation's own model is the scripted one. Every entry of the catalog is the fake provider.
const bpms = useInstallation(async () => {
  fake = await startFakeProvider();
  const local = fake.catalog.ollama;
  const refused = {
    plain: { type: 'openai', 'base-url': fake.url },
    loopback: { type: 'openai', 'base-url': fake.url.replace('http:', 'https:') },
  };
  const changing = { removed: local, disabled: local, guarded: local, retyped: local };
  return { config: { agent: { providers: { ...fake.catalog, ...refused, ...changing } } } };
});
afterAll(() => fake.close());

beforeEach(async () => {
  admin = await bpms.newTenant();
  bpms.model.calls.length = 0;
  fake.reset();
  fake.aimock.addFixture({ match: { hasToolResult: true }, response: { content: 'It has one role.' } });
  fake.aimock.onMessage('roles', { toolCalls: [{ name: 'role_list', arguments: '{}' }] });
  fake.aimock.onMessage(/./, { content: 'FIRST of all, hello from the provider that you chose.' });
});

const choose = (user, provider, more = {}) => user.ok('PUT', CHOICE, { provider, model: 'own', apiKey: KEY, ...more });

describe.each(Object.keys(WIRES))('a tenant that chose an entry speaking %s', (wire) => {
  it('gets its answer after an audited tool call, with its own key, and keeps no turn that breaks off', async () => {
    await choose(admin, wire);
    const { conversationId, ...turn } = await admin.chat(QUESTION);
    expect(turn).toEqual({ answer: 'It has one role.', done: true });
    expect(fake.requests).toMatchObject([{ key: KEY }, { key: KEY, raw: expect.stringContaining('Administrator') }]);
    expect(await admin.audit('tool=role_list')).toMatchObject([{ surface: 'agent', outcome: 'succeeded' }]);

    fake.replies.push(cutAfter('FIRST'));
    expect((await admin.chat('Hello', conversationId)).error).toMatchObject({ code: 'agent.provider-failed' });
    expect(fake.requests[2].raw).toContain('It has one role.');
    expect(fake.requests[2].raw).not.toContain('Administrator');
    expect(await admin.history(conversationId)).toEqual([
      { role: 'user', text: QUESTION },
      { role: 'assistant', text: 'It has one role.' },
    ]);
    expect(bpms.model.calls).toEqual([]);
  });
});

describe('the choice', () => {
  it('is offered only entries that are enabled and pass the address check', async () => {
    const { items } = await admin.ok('GET', '/api/v1/agent/providers');
    const usable = [...Object.keys(WIRES), 'removed', 'disabled', 'guarded', 'retyped'];
    expect(items.map(({ id }) => id).sort()).toEqual(usable.sort());
    expect(items).toContainEqual({ id: 'ollama', type: 'ollama', needsKey: false });
  });

  it('applies at once and to its tenant alone, until it is cleared', async () => {
    const other = await bpms.newTenant();
    const status = { provider: 'gemini', model: 'own', models: ['own', 'large'], source: 'tenant', hasKey: true };
    await choose(admin, 'gemini', { models: ['large'] });
    expect(await admin.ok('GET', CHOICE)).toEqual({
      ...status,
      embeddingModel: null,
      contextWindow: null,
      problem: null,
    });
    expect((await admin.chat('Hi')).answer).toMatch('the provider that you chose');
    expect((await other.chat('Hi')).answer).toBe('Hello.');
    expect(await admin.ok('DELETE', CHOICE)).toMatchObject({
      source: 'installation',
      model: 'scripted',
      hasKey: false,
    });
    expect((await admin.chat('Hi')).answer).toBe('Hello.');
    expect(bpms.model.calls.map(({ headers }) => headers.authorization)).toEqual(
      Array(2).fill('Bearer installation-key'),
    );
  });

  it('keeps its key for another model of the entry, and never takes it to another entry', async () => {
    await choose(admin, 'responses');
    await choose(admin, 'responses', { model: 'large', apiKey: undefined });
    await admin.chat('Hi');
    await choose(admin, 'ollama', { apiKey: undefined });
    await admin.chat('Hi');
    expect(fake.requests).toMatchObject([{ key: KEY, body: { model: 'large' } }, { key: 'none' }]);
  });

  it('is refused, and left as it was, if it could not serve a turn', async () => {
    await choose(admin, 'gemini');
    for (const [field, change] of [
      ...['missing', 'openai', 'plain', 'loopback'].map((provider) => ['provider', { provider }]),
      ['apiKey', { apiKey: undefined }],
      ['baseUrl', { baseUrl: fake.url }],
      ['embeddingModel', { embeddingModel: 'vectors' }],
    ])
      await expect(choose(admin, 'anthropic', change)).rejects.toMatchObject({
        status: 400,
        detail: expect.stringContaining(field),
      });
    expect(await admin.ok('GET', CHOICE)).toMatchObject({ provider: 'gemini', problem: null });
  });

  it('can be tested before it is set, and afterwards', async () => {
    const choice = { provider: 'chat-completions', model: 'own', apiKey: KEY, embeddingModel: 'vectors' };
    expect(await admin.ok('POST', `${CHOICE}/tests`, { choice })).toMatchObject({
      ok: true,
      items: [
        { kind: 'chat', model: 'own', problem: null },
        { kind: 'embedding', model: 'vectors', problem: null },
      ],
    });
    expect(await admin.ok('GET', CHOICE)).toMatchObject({ source: 'installation' });
    await choose(admin, 'anthropic');
    fake.replies.push(refuse(401, `Wrong key ${KEY}`));
    expect(await admin.ok('POST', `${CHOICE}/tests`, {})).toMatchObject({
      ok: false,
      items: [{ problem: { code: 'agent.provider-failed', detail: 'The provider did not accept the key (401).' } }],
    });
  });

  it('needs provider.manage and a session, and is out of the reach of a model', async () => {
    const mcp = await admin.ok('POST', '/api/v1/mcp-tokens', { name: 'Editor', authorities: ['provider.manage'] });
    await expect(choose(await bpms.newUser(admin, []), 'gemini')).rejects.toMatchObject({ status: 403 });
    await expect(choose(client(bpms.url, mcp.token), 'gemini')).rejects.toMatchObject({
      code: expect.stringMatching(/^core\.(session|authentication)-required$/),
    });
    await admin.chat('Hi');
    expect(bpms.model.calls[0].tools.filter((name) => name.startsWith('provider_'))).toEqual([]);
  });

  it('never shows a key in an answer, a record or the log, and does not fall back when the provider fails', async () => {
    const answers = [await choose(admin, 'chat-completions'), await admin.ok('GET', CHOICE)];
    fake.replies.push(refuse(400, `Bad key ${KEY}`));
    const turn = await admin.chat('Hi');
    const records = await admin.audit('tool=provider_set');
    expect([turn.error.code, records.map(({ outcome }) => outcome)]).toEqual([
      'agent.provider-failed',
      ['started', 'succeeded'],
    ]);
    expect(JSON.stringify([answers, turn, records, bpms.output()])).not.toMatch(/sk-tenant|installation-key/);
    expect(bpms.model.calls).toEqual([]);
  });
});

it('fails closed, sending nothing anywhere, once the operator has changed what a choice stood on', async () => {
  const tenants = new Map();
  for (const provider of ['removed', 'disabled', 'guarded', 'retyped', 'gemini', 'ollama']) {
    tenants.set(provider, await bpms.newTenant());
    await choose(tenants.get(provider), provider, { apiKey: provider === 'gemini' ? KEY : undefined });
  }
  const config = parse(await readFile(bpms.env.BPMS_CONFIG, 'utf8'));
  const { providers } = config.bpms.agent;
  delete providers.removed;
  providers.disabled = { ...providers.disabled, enabled: false };
  providers.guarded = { ...providers.guarded, 'allow-private': false };
  providers.retyped = { ...providers.retyped, type: 'openai' };
  await writeFile(bpms.env.BPMS_CONFIG, stringify(config));
  const expected = [
    [tenants.get('removed'), "not in the installation's catalog"],
    [tenants.get('disabled'), 'disabled'],
    [tenants.get('guarded'), 'address check'],
    [tenants.get('retyped'), 'has no key'],
    [admin, 'has no model'],
  ];
  // A cluster does not start with another master key, since its own keys are sealed with it.
  const masterKey = MODE === 'embedded' ? { BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64') } : {};
  if (MODE === 'embedded') expected.push([tenants.get('gemini'), 'cannot be opened']);
  await bpms.kill('SIGTERM');
  await bpms.start({ BPMS_AGENT_PROVIDER: undefined, ...masterKey });

  for (const [user, reason] of expected) {
    const problem = { code: 'agent.not-configured', detail: expect.stringContaining(reason) };
    const answer = await user.request('POST', messagesPath(randomUUID()), { text: 'Hi' });
    expect(answer).toEqual({ status: 503, body: { status: 503, ...problem } });
    expect((await user.ok('GET', CHOICE)).problem).toEqual(problem);
    expect(await user.request('POST', '/assistant/chat', { messages: [{ role: 'user', text: 'Hi' }] })).toEqual({
      status: 503,
      body: { code: problem.code, message: problem.detail },
    });
  }
  expect([fake.requests, bpms.model.calls]).toEqual([[], []]);
  expect(await tenants.get('ollama').chat('Hi')).toMatchObject({ done: true });
}, 180_000);
