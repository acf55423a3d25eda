import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { createSettings } from '@bpms/kernel';
import { eventStreams } from './event-stream.ts';

const openStream = eventStreams(createSettings({}));
const server = createServer();
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterEach(() => {
  jest.useRealTimers();
  server.closeAllConnections();
});
afterAll(() => once(server.close(), 'close'));

/** A client that reads nothing until its response is consumed. */
async function connect() {
  const request = get({ agent: false, host: '127.0.0.1', port: server.address().port }).on('error', () => undefined);
  const response = new Promise((resolve) => request.on('response', resolve));
  const [, res] = await once(server, 'request');
  return { request, response, res };
}

it('joins the text that a slow reader has not taken, and loses none of it', async () => {
  const { response, res } = await connect();
  const events = openStream(res);
  const pieces = Array.from({ length: 50_000 }, (_, index) => `${index} `);
  for (const piece of pieces) events.sendText('message', piece);
  expect(res.writableLength).toBeLessThan(2 * res.writableHighWaterMark);
  events.end();

  const received = [...(await text(await response)).matchAll(/^data:(.*)$/gm)].map(([, data]) => JSON.parse(data).text);
  expect(received.join('')).toBe(pieces.join(''));
});

it('cuts off a reader that falls 8 MB behind', async () => {
  const { res } = await connect();
  const events = openStream(res);
  let sent = 0;
  while (!res.destroyed && sent++ < 100) events.send('record', 'x'.repeat(1_000_000));
  expect(sent).toBe(9);
});

it('cuts off a reader that takes nothing for a minute', async () => {
  const { res } = await connect();
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  openStream(res).send('record', 'x'.repeat(7_000_000));
  jest.advanceTimersByTime(59_000);
  const early = res.destroyed;
  jest.advanceTimersByTime(12_000);
  expect([early, res.destroyed]).toEqual([false, true]);
});

it('leaves no timer behind for a client that left before the stream began', async () => {
  const { request, res } = await connect();
  request.destroy();
  await once(res, 'close');
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  openStream(res).end();
  expect(jest.getTimerCount()).toBe(0);
});
