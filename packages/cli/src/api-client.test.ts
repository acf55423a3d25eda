import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { apiClient } from './api-client.ts';

/** A mock of whatever may answer in the gateway's place. */
const answers = {
  '/page': (_, res) => res.end('<html>'),
  '/moved': (_, res) => res.writeHead(301, { location: '/page' }).end(),
  '/cut': (_, res) => res.write('{"items":', () => res.destroy()),
  '/full': (_, res) => res.writeHead(413).end('{"code":"core.too-large"}'),
};
const server = createServer((req, res) => answers[req.url](req, res));
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}`;
afterAll(() => server.close().closeAllConnections());

it.each([
  ['/page', `${url} does not answer as BPMS does.`],
  ['/moved', `${url} answered 301.`],
  ['/cut', 'The connection ended before the answer did.'],
])('names what is wrong with the answer at %s', async (path, message) => {
  await expect(apiClient(url).json('GET', path)).rejects.toThrow(message);
});

it('gives the refusal of an upload that has not ended', async () => {
  const endless = new Readable({ read: () => undefined });
  endless.push('begun');
  await expect(apiClient(url).json('POST', '/full', endless)).rejects.toMatchObject({ code: 'core.too-large' });
});
