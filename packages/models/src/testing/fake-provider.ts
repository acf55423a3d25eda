import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { LLMock } from '@copilotkit/aimock';

/** Each wire protocol, as a catalog entry whose `base-url` lacks the server's origin. */
export const WIRES = {
  anthropic: { type: 'anthropic', path: '' },
  'chat-completions': { type: 'openai', path: '/v1' },
  responses: { type: 'openai', path: '/v1', api: 'responses' },
  gemini: { type: 'gemini', path: '' },
  ollama: { type: 'ollama', path: '' },
};

export const sse = (...events) =>
  events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join('');

/**
 * A mock provider on loopback that records each request as it was sent. It answers with the next of `replies`, which
 * is a stream's text or a function of the response and aimock's own answer. When there is none, aimock answers.
 */
export async function startFakeProvider() {
  const aimock = new LLMock({ port: 0, host: '127.0.0.1' });
  await aimock.start();
  const requests = [];
  const replies = [];

  const server = createServer(async (req, res) => {
    const raw = await text(req);
    const { url: path, headers } = req;
    const key = headers['x-goog-api-key'] ?? headers.authorization?.replace('Bearer ', '');
    requests.push({ path, headers, key, raw, body: JSON.parse(raw), closed: once(res, 'close') });
    const reply = replies.shift();
    if (typeof reply === 'string') return res.end(reply);
    const usual = () =>
      fetch(aimock.url + path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: raw });
    if (reply) return reply(res, usual);
    const answer = await usual();
    res.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') }).end(await answer.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    aimock,
    requests,
    replies,
    /** A catalog with an entry for each wire protocol on this server, and none on the internet. */
    catalog: {
      openai: { enabled: false },
      ...Object.fromEntries(
        Object.entries(WIRES).map(([id, { path, ...entry }]) => [
          id,
          { ...entry, 'base-url': url + path, 'allow-private': true },
        ]),
      ),
    },
    reset() {
      requests.length = replies.length = 0;
      aimock.clearFixtures();
    },
    async close() {
      server.close().closeAllConnections();
      await aimock.stop();
    },
  };
}

export const refuse =
  (status, message, headers = {}) =>
  (res) =>
    res
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify({ error: { message } }));

/** aimock's answer up to the event that holds `marker`. Then the response ends, unless `hold` is set. */
export const cutAfter =
  (marker, { hold = false } = {}) =>
  async (res, usual) => {
    const whole = await (await usual()).text();
    const [start] = whole.match(new RegExp(`^[^]*?${marker}.*\n+`));
    res[hold ? 'write' : 'end'](start);
  };
