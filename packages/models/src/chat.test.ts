import { inspect } from 'node:util';
import { jest } from '@jest/globals';
import { cutAfter, refuse, sse, WIRES } from './testing/fake-provider.ts';
import { KEY, resultsFor, step, useModels, user } from './testing/use-models.ts';

const fake = useModels();
const GREETING = 'FIRST, and then the rest of a greeting: één 😀.';
const AT_ONCE = { 'retry-after': '0.001' };
const PINGS = ': alive\n\nevent: ping\ndata: alive\n\n';
const turns = (count, length) =>
  Array.from({ length: count }, (_, n) => [user(`turn ${n}.`), { role: 'assistant', text: 'x'.repeat(length) }]).flat();

describe.each(Object.keys(WIRES))('a step over %s', (wire) => {
  it('streams the answer, having sent the key, the system prompt and the tools', async () => {
    const { message, pieces } = await step(await fake.model(wire));
    expect([message, pieces.join('')]).toEqual([{ role: 'assistant', text: GREETING }, GREETING]);
    expect(fake.requests).toMatchObject([{ key: KEY, raw: expect.stringContaining('Be brief.') }]);
    expect(fake.requests[0].raw).toContain('"properties":{"id":{"type":"string"}},"additionalProperties":false');
  });

  it('makes parallel tool calls, and sends their results back from plain JSON', async () => {
    const toolCalls = [
      { name: 'role_list', arguments: '{}' },
      { name: 'user_get', arguments: '{"id":"a long id, split over several chunks"}' },
    ];
    fake.aimock.addFixture({ match: { hasToolResult: true }, response: { content: 'Done.' } });
    fake.aimock.onMessage('Look', { toolCalls });
    const model = await fake.model(wire);
    const { message } = await step(model, { messages: [user('Look')] });
    expect(message.toolCalls).toEqual(
      toolCalls.map((call) => ({ id: expect.any(String), name: call.name, input: JSON.parse(call.arguments) })),
    );
    const messages = JSON.parse(JSON.stringify([user('Look'), message, ...resultsFor(message)]));
    expect((await step(model, { messages })).message.text).toBe('Done.');
    expect(fake.requests[1].raw).toMatch(/split over several chunks.*result of role_list.*result of user_get/);
  });

  it('sends a long history whole and in order, also once it has grown', async () => {
    const model = await fake.model(wire);
    const history = turns(60, 10);
    for (const end of [100, 120]) await step(model, { messages: [...history.slice(0, end), user('Hi')] });
    const expected = (count) => [
      ...Array.from({ length: count }, (_, n) => [`turn ${n}.`, 'x'.repeat(10)]).flat(),
      'Hi',
    ];
    expect(fake.requests.map(({ raw }) => raw.match(/turn \d+\.|x{10}|Hi/g))).toEqual([expected(50), expected(60)]);
  });

  const isLines = wire === 'ollama';
  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no newline at its end', (text) => text.trimEnd()],
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['pings', (text) => (isLines ? text.replaceAll('\n', '\n\n') : text.replaceAll('\n\n', `\n\n${PINGS}`))],
  ])('reads a stream with %s, cut inside a character', async (_, respell) => {
    fake.replies.push(async (res, usual) => {
      const bytes = Buffer.from(respell(await (await usual()).text()));
      const middle = bytes.indexOf('é') + 1;
      res.write(bytes.subarray(0, middle), () => setTimeout(() => res.end(bytes.subarray(middle)), 10));
    });
    expect((await step(await fake.model(wire))).message.text).toBe(GREETING);
  });

  it('fails on an error in mid-stream, whatever follows it', async () => {
    const failure = isLines ? '{"error":"Overloaded"}\n' : sse({ type: 'error', error: { message: 'Overloaded' } });
    fake.replies.push(async (res, usual) =>
      res.end((await (await usual()).text()).replace(/FIRST.*\n+/, `$&${failure}`)),
    );
    const error = await step(await fake.model(wire)).catch((error) => error);
    expect([error.code, error.cause.message]).toEqual(['agent.provider-failed', 'Overloaded']);
  });

  it('fails, with no second attempt, when the stream ends early', async () => {
    fake.replies.push(cutAfter('FIRST'));
    await expect(step(await fake.model(wire))).rejects.toMatchObject({ code: 'agent.provider-failed' });
    expect(fake.requests).toHaveLength(1);
  });

  it.each([
    ['is not JSON', (text) => text.replace('FIRST', 'FIRST"')],
    ['is cut in its middle', (text) => text.slice(0, text.indexOf('FIRST') + 5)],
  ])('fails, and prints nothing of the answer, when a line %s', async (_, damage) => {
    const printers = ['log', 'info', 'warn', 'error'].map((level) => jest.spyOn(console, level));
    fake.replies.push(async (res, usual) => res.end(damage(await (await usual()).text())));
    const error = await step(await fake.model(wire)).catch((error) => error);
    const printed = printers.flatMap(({ mock }) => mock.calls);
    jest.restoreAllMocks();
    expect([error.code, printed]).toEqual(['agent.provider-failed', []]);
    expect(error.message).not.toContain('FIRST');
  });

  it('fails, with no second attempt, when the connection breaks after the first chunk', async () => {
    let response;
    fake.replies.push((res, usual) => cutAfter('FIRST', { hold: true })((response = res), usual));
    const stepping = step(await fake.model(wire), { onText: () => response.destroy() });
    await expect(stepping).rejects.toMatchObject({ code: 'agent.provider-failed' });
    expect(fake.requests).toHaveLength(1);
  });

  it.each([
    ['before the first byte', (abort) => abort],
    ['while it streams', () => cutAfter('FIRST', { hold: true })],
  ])("hangs up and rejects with the signal's reason when aborted %s", async (_, reply) => {
    const controller = new AbortController();
    const abort = () => controller.abort('enough');
    fake.replies.push(reply(abort));
    await expect(step(await fake.model(wire), { signal: controller.signal, onText: abort })).rejects.toBe('enough');
    await fake.requests[0].closed;
  });

  it.each([
    ['is cancelled before the first byte', (abort) => abort, [0]],
    ['is cancelled while it streams', () => cutAfter('FIRST', { hold: true }), [3]],
    ['ends early', () => cutAfter('FIRST'), [3]],
    ['is refused', () => refuse(400, 'No'), []],
  ])('tells what is to be paid for a call that %s', async (what, reply, outputs) => {
    const controller = new AbortController();
    const abort = () => what.includes('cancelled') && controller.abort();
    const spent = [];
    fake.replies.push(reply(abort));
    const request = { tools: [], signal: controller.signal, onText: abort, onCutOff: (usage) => spent.push(usage) };
    await expect(step(await fake.model(wire), request)).rejects.toBeDefined();
    expect(spent).toEqual(outputs.map((outputTokens) => ({ inputTokens: 10, outputTokens })));
  });

  it('tries again after a 429 or a 5xx, three times in all', async () => {
    const model = await fake.model(wire);
    fake.replies.push(refuse(429, 'Slow down', AT_ONCE), refuse(500, 'Oops', AT_ONCE));
    expect((await step(model)).message.text).toBe(GREETING);
    fake.replies.push(...Array(4).fill(refuse(503, 'Overloaded', AT_ONCE)));
    await expect(step(model)).rejects.toMatchObject({ code: 'agent.provider-busy' });
    expect(fake.requests).toHaveLength(6);
  });

  it.each([400, 401, 404])('gives up on a %d, and never quotes the key', async (status) => {
    fake.replies.push(refuse(status, `Bad key ${KEY}, or sk-ins*****-key`));
    const error = await step(await fake.model(wire)).catch((error) => error);
    expect(error).toMatchObject({ code: 'agent.provider-failed', message: expect.stringContaining(`(${status})`) });
    expect(inspect(error, { depth: 10 })).not.toContain('sk-ins');
    expect(fake.requests).toHaveLength(1);
  });

  it('follows no redirect', async () => {
    fake.replies.push((res) => res.writeHead(307, { location: `${fake.url}/elsewhere` }).end());
    await expect(step(await fake.model(wire))).rejects.toThrow('redirect');
    expect(fake.requests).toHaveLength(1);
  });

  it('takes no key, URL or header from the environment', async () => {
    const keys = ['OPENAI_API_KEY', 'OPENAI_ADMIN_KEY', 'OPENAI_ORG_ID', 'OPENAI_PROJECT_ID', 'OLLAMA_API_KEY'];
    keys.push('ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'GEMINI_API_KEY', 'GOOGLE_CLOUD_PROJECT');
    const urls = ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL', 'GOOGLE_GEMINI_BASE_URL', 'OLLAMA_HOST'];
    const ambient = Object.fromEntries([
      ...keys.map((name) => [name, 'ambient']),
      ...urls.map((name) => [name, `${fake.url}/ambient`]),
      ...['OPENAI', 'ANTHROPIC'].map((name) => [`${name}_CUSTOM_HEADERS`, 'X-Own: ambient\nAuthorization: ambient']),
      ['GOOGLE_GENAI_USE_VERTEXAI', 'true'],
    ]);
    const before = process.env;
    process.env = { ...before, ...ambient };
    try {
      await step(await fake.model(wire, { BPMS_AGENT_API_KEY: undefined }));
    } finally {
      process.env = before;
    }
    expect(fake.requests).toMatchObject([{ key: 'none' }]);
    expect(JSON.stringify(fake.requests)).not.toContain('ambient');
  });

  it('leaves the effort out, from then on, for a model that refuses it', async () => {
    const model = await fake.model(wire);
    fake.replies.push(refuse(400, '"mock" does not support thinking'));
    for (let turn = 0; turn < 2; turn++) await step(model, { reasoningEffort: 'high' });
    expect(fake.requests.map(({ raw }) => /effort|think/i.test(raw))).toEqual([true, false, false]);
  });

  it('sends less history, from then on, to a model whose window is smaller than configured', async () => {
    const model = await fake.model(wire);
    const messages = [...turns(20, 300), user('Hi')];
    fake.replies.push(refuse(400, "This model's maximum context length is 2048 tokens."));
    for (let turn = 0; turn < 2; turn++) await step(model, { messages });
    expect(fake.requests.map(({ raw }) => raw.match(/turn \d+/g).length)).toEqual([20, 7, 7]);
  });
});

describe('a step on any protocol', () => {
  const model = (env) => fake.model('chat-completions', env);

  it('tries again when the connection breaks before any answer', async () => {
    fake.replies.push((res) => res.destroy());
    expect((await step(await model())).message.text).toBe(GREETING);
  });

  it('passes a long Retry-After on instead of waiting for it', async () => {
    fake.replies.push(refuse(429, 'Limit reached for org-operator', { 'retry-after': '120' }));
    expect((await step(await model()).catch((error) => error)).toJSON()).toEqual({
      status: 503,
      code: 'agent.provider-busy',
      detail: 'The provider is busy, or its quota is used up (429).',
      retryAfterSeconds: 120,
    });
  });

  it('refuses, before sending, a message that cannot fit the window', async () => {
    const stepping = step(await model({ BPMS_AGENT_CONTEXT_WINDOW: '1024' }), { messages: [user('x'.repeat(3000))] });
    await expect(stepping).rejects.toMatchObject({ status: 413, code: 'agent.prompt-too-large' });
    expect(fake.requests).toEqual([]);
  });

  it('learns nothing from one message that the provider finds too long', async () => {
    const small = await model();
    fake.replies.push(refuse(400, 'prompt is too long'));
    await expect(step(small)).rejects.toMatchObject({ code: 'agent.prompt-too-large' });
    await step(small, { messages: [...turns(20, 300), user('Hi')] });
    expect(fake.requests[1].body.messages).toHaveLength(42);
  });
});
