import { randomBytes } from 'node:crypto';
import { createEgress } from '@bpms/egress';
import { temporaryPorts } from '@bpms/embedded/testing';
import { ConfigurationError, createSettings, createVault } from '@bpms/kernel';
import { createModels, diagnoseModel } from './index.ts';
import { keyContext } from './selector.ts';
import { refuse } from './testing/fake-provider.ts';
import { NO_CHOICE, step, useModels } from './testing/use-models.ts';

const fake = useModels();
const ports = await temporaryPorts();
afterAll(() => ports.close());
const vault = createVault(ports.log, randomBytes(32));
const { signal } = new AbortController();
const PUBLIC = ['93.184.216.34'];
const settingsOf = (env, providers = {}) => createSettings(env, { bpms: { agent: { providers } } });

/** The installation has a model of its own. No name is really looked up. */
function installation(providers = fake.catalog, resolve = async () => PUBLIC) {
  const env = fake.envOf('chat-completions', { BPMS_AGENT_EMBEDDING_MODEL: 'vectors' });
  return createModels({ settings: settingsOf(env, providers), vault }, createEgress({ resolve }));
}

async function tenantWith(provider, changes = {}) {
  const sealedKey = await vault.seal(keyContext('acme', provider), 'acme-key');
  return { tenant: 'acme', settings: new Map([['provider', { provider, model: 'own', sealedKey, ...changes }]]) };
}

describe("a tenant's choice", () => {
  it('may be a built-in entry, checked under its official name with nothing sent', async () => {
    const asked = [];
    const models = installation({}, async (name) => (asked.push(name), PUBLIC));
    for (const provider of ['anthropic', 'openai', 'gemini'])
      expect(await models.chat(await tenantWith(provider))).toMatchObject({ provider, name: 'own' });
    expect(asked).toEqual(['api.anthropic.com', 'api.openai.com', 'generativelanguage.googleapis.com']);
  });

  it('has its address checked again before every turn', async () => {
    const answers = [PUBLIC, ['10.0.0.5'], []];
    const models = installation({ own: { type: 'openai', 'base-url': 'https://llm.test' } }, async () =>
      answers.shift(),
    );
    const tenant = await tenantWith('own');
    expect(await models.chat(tenant)).toMatchObject({ provider: 'own' });
    await expect(models.chat(tenant)).rejects.toThrow('private');
    await expect(models.chat(tenant)).rejects.toThrow('does not resolve');
  });

  it.each([
    ['an unknown entry', () => tenantWith('constructor')],
    ['a disabled entry', () => tenantWith('openai')],
    ['no key', () => tenantWith('gemini', { sealedKey: undefined })],
    ["another tenant's key", async () => ({ ...(await tenantWith('gemini')), tenant: 'rival' })],
    ['a key for another entry', () => tenantWith('gemini', { provider: 'responses' })],
    ['an unopenable key, even for Ollama', () => tenantWith('ollama', { sealedKey: 'lost.key' })],
  ])('fails closed, for chat and embeddings alike, with %s', async (_, make) => {
    const [models, tenant] = [installation(), await make()];
    tenant.settings.get('provider').embeddingModel = 'own-vectors';
    for (const use of [models.chat, models.enabled, models.embedder])
      await expect(use(tenant)).rejects.toMatchObject({ status: 503, code: 'agent.not-configured' });
    expect(fake.requests).toEqual([]);
  });

  it("never borrows the installation's embedding model", async () => {
    expect(await installation().embedder(await tenantWith('gemini'))).toBeUndefined();
    expect(await installation().embedder(NO_CHOICE)).toMatchObject({ id: 'openai/vectors' });
  });

  it("enables only its own model names, and takes a member's key for one call", async () => {
    const [models, tenant] = [installation(), await tenantWith('ollama', { models: ['large', 'own'] })];
    expect(await models.enabled(tenant)).toEqual({ provider: 'ollama', models: ['own', 'large'] });
    await expect(models.chat(tenant, { model: 'mock' })).rejects.toThrow('Expected one of own, large.');
    await step(await models.chat(tenant, { model: 'large', apiKey: 'member-key' }));
    await step(await models.chat(tenant, { model: 'large' }));
    expect(fake.requests).toMatchObject(['member-key', 'acme-key'].map((key) => ({ key, body: { model: 'large' } })));
  });

  it("can narrow the window of the operator's Ollama server, and not widen it", async () => {
    for (const contextWindow of [4096, 1_000_000])
      await step(await installation().chat(await tenantWith('ollama', { contextWindow })));
    expect(fake.requests.map(({ body }) => body.options.num_ctx)).toEqual([4096, 32_768]);
  });
});

describe('embeddings', () => {
  const json = (make) => (res) =>
    res.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(make(fake.requests.at(-1).body)));
  const embedder = (wire) => fake.models(wire, { BPMS_AGENT_EMBEDDING_MODEL: 'vectors' }).embedder(NO_CHOICE);

  it.each([
    ['chat-completions', ({ input }) => ({ data: input.map((n, index) => ({ index, embedding: [+n] })).reverse() })],
    [
      'gemini',
      ({ requests }) => ({ embeddings: requests.map(({ content }) => ({ values: [+content.parts[0].text] })) }),
    ],
    ['ollama', ({ input }) => ({ embeddings: input.map((n) => [+n]) })],
  ])('come in order over %s, in batches', async (wire, answer) => {
    const numbers = Array.from({ length: 40 }, (_, n) => n);
    fake.replies.push(json(answer), json(answer));
    const vectors = await (await embedder(wire)).embed(numbers.map(String), signal);
    expect(vectors).toEqual(numbers.map((n) => Float32Array.of(n)));
    expect(fake.requests).toHaveLength(2);
  });

  it('fail when a vector is missing', async () => {
    fake.replies.push(json(() => ({ embeddings: [[1]] })));
    await expect((await embedder('ollama')).embed(['a', 'b'], signal)).rejects.toThrow('one vector for each text');
  });
});

describe('the settings', () => {
  const OPENAI = { BPMS_AGENT_PROVIDER: 'openai', BPMS_AGENT_MODEL: 'mock', BPMS_AGENT_API_KEY: 'key' };

  it.each([
    ['BPMS_AGENT_PROVIDER', { ...OPENAI, BPMS_AGENT_PROVIDER: 'other' }],
    ['BPMS_AGENT_MODEL', { ...OPENAI, BPMS_AGENT_MODEL: '' }],
    ['BPMS_AGENT_API_KEY', { ...OPENAI, BPMS_AGENT_API_KEY: '' }],
    ['BPMS_AGENT_BASE_URL', { ...OPENAI, BPMS_AGENT_BASE_URL: 'llm.test:8000' }],
    ['BPMS_AGENT_BASE_URL', { ...OPENAI, BPMS_AGENT_BASE_URL: 'https://ana:secret@llm.test' }],
    ['BPMS_AGENT_CONTEXT_WINDOW', { ...OPENAI, BPMS_AGENT_CONTEXT_WINDOW: 'large' }],
    ['BPMS_AGENT_EMBEDDING_MODEL', { ...OPENAI, BPMS_AGENT_PROVIDER: 'anthropic', BPMS_AGENT_EMBEDDING_MODEL: 'x' }],
    ['bpms.agent.providers.own.type', {}, { own: { 'base-url': 'https://llm.test' } }],
    ['bpms.agent.providers.own.base-url', {}, { own: { type: 'ollama' } }],
    ['allow_private', {}, { openai: { allow_private: true } }],
  ])('stop start-up and name %s', (name, env, providers = {}) => {
    const build = () => createModels({ settings: settingsOf(env, providers) });
    expect(build).toThrow(ConfigurationError);
    expect(build).toThrow(name);
  });

  it('may name no model, which a turn is then told', async () => {
    const models = createModels({ settings: settingsOf({}) });
    expect(models.configured).toBe(false);
    await expect(models.chat(NO_CHOICE)).rejects.toMatchObject({ code: 'agent.not-configured' });
  });

  it('enable more models from a list', async () => {
    const models = fake.models('gemini', { BPMS_AGENT_PROVIDER: 'Gemini', BPMS_AGENT_MODELS: 'large, mock,small,' });
    expect(await models.enabled(NO_CHOICE)).toEqual({ provider: 'gemini', models: ['mock', 'large', 'small'] });
  });
});

describe('the diagnosis', () => {
  it('passes a model that answers, and names an entry that is not offered', async () => {
    fake.aimock.onMessage('OK', { content: 'OK' });
    const settings = settingsOf(fake.envOf('ollama'), { own: { type: 'ollama', 'base-url': fake.url } });
    expect(await diagnoseModel(settings)).toEqual([
      { ok: true, subject: 'Model mock (ollama)', detail: expect.stringMatching(/^Answered in \d+ ms/) },
      { ok: false, subject: 'bpms.agent.providers.own', detail: expect.stringContaining('allow-private') },
    ]);
  });

  it.each([
    [refuse(401, 'No'), 'BPMS_AGENT_API_KEY'],
    [refuse(404, "model 'mock' not found"), 'ollama pull mock'],
    [refuse(400, 'mock does not support tools'), 'a model that can call tools'],
    [refuse(500, 'needs more memory', { 'retry-after': '0.001' }), 'needs more memory'],
    ['', 'BPMS_AGENT_BASE_URL'],
  ])('says what to change (%#)', async (reply, advice) => {
    fake.replies.push(reply, reply, reply);
    expect(await diagnoseModel(settingsOf(fake.envOf('ollama')))).toMatchObject([
      { ok: false, detail: expect.stringContaining(advice) },
    ]);
  });
});
