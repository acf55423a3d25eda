import { once } from 'node:events';
import { createServer } from 'node:http';
import { createEgress } from './index.ts';

const names = {
  'public.test': ['93.184.216.34', '2606:2800:220:1::1'],
  'mixed.test': ['93.184.216.34', '10.0.0.5'],
  'mapped.test': ['::ffff:10.0.0.5'],
  'own.test': ['127.0.0.1'],
};
const egress = createEgress({ resolve: async (hostname) => names[hostname] ?? [] });

describe('the address check, which connects to nothing', () => {
  it('passes a public host', async () => {
    expect(await egress.check('https://public.test/hook')).toBeUndefined();
    expect(await egress.check('https://93.184.216.34')).toBeUndefined();
  });

  it.each([
    ...['http://public.test', 'ftp://public.test', 'https://ana:secret@public.test', 'public.test'],
    ...['localhost', 'app.localhost.', 'mixed.test', 'mapped.test', 'own.test'].map((host) => `https://${host}`),
    ...['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '0.0.0.0'].map((host) => `https://${host}`),
    ...['10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'].map((host) => `https://${host}`),
    ...['::1', '::', '::ffff:7f00:1', '::7f00:1', 'fe80::1', 'fd00::1', '64:ff9b::a00:1', '2002:a00:1::'].map(
      (host) => `https://[${host}]`,
    ),
  ])('refuses %s', async (url) => {
    await expect(egress.check(url)).rejects.toMatchObject({ code: 'egress.refused' });
  });

  it('tells a name that does not resolve from one that is refused', async () => {
    await expect(egress.check('https://missing.test')).rejects.toMatchObject({ code: 'egress.unreachable' });
  });

  it('lifts the https and address rules, and no other, with allowPrivate', async () => {
    expect(await egress.check('http://10.1.2.3', { allowPrivate: true })).toBeUndefined();
    await expect(egress.check('file:///etc', { allowPrivate: true })).rejects.toMatchObject({ code: 'egress.refused' });
  });
});

describe('the guarded fetch', () => {
  const sockets = [];
  const paths = [];
  const server = createServer(async (req, res) => {
    paths.push(req.url);
    if (req.url === '/moved') res.writeHead(307, { location: '/target' }).end();
    else if (req.url === '/large') res.end(Buffer.alloc(3_000_000));
    else if (req.url === '/empty') res.writeHead(204).end();
    else if (req.url === '/denied') res.writeHead(999).end();
    else if (req.url === '/endless') res.write('start');
    else res.writeHead(201, { 'x-seen': req.headers['x-sent'] ?? '' }).end(Buffer.concat(await req.toArray()));
  }).on('connection', (socket) => sockets.push(socket));
  const lifted = (policy = {}) => egress.fetcher({ allowPrivate: true, ...policy });
  let host;

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host = `own.test:${server.address().port}`;
  });
  afterAll(() => server.close().closeAllConnections());

  it('sends and receives like fetch, and keeps its connection', async () => {
    for (const text of ['één', 'two']) {
      const answer = await lifted()(`http://${host}/`, { method: 'POST', headers: { 'x-sent': 'yes' }, body: text });
      expect([answer.status, answer.headers.get('x-seen'), await answer.text()]).toEqual([201, 'yes', text]);
      await new Promise(setImmediate);
    }
    expect(sockets).toHaveLength(1);
    expect((await lifted()(`http://${host}/empty`)).status).toBe(204);
  });

  it('refuses at connect time a name that changed its answer after the check', async () => {
    let answer = ['93.184.216.34'];
    const rebinding = createEgress({ resolve: async () => answer });
    await rebinding.check(`https://${host}`);
    answer = ['127.0.0.1'];
    const before = sockets.length;
    for (const target of [host, host.replace('own.test', '127.0.0.1')])
      await expect(rebinding.fetcher()(`https://${target}`)).rejects.toMatchObject({ code: 'egress.refused' });
    expect(sockets).toHaveLength(before);
  });

  it('follows no redirect', async () => {
    await expect(lifted()(`http://${host}/moved`)).rejects.toMatchObject({ code: 'egress.redirected' });
    expect(paths).not.toContain('/target');
  });

  it('fails with a problem of its own on a status that HTTP does not have', async () => {
    await expect(lifted()(`http://${host}/denied`)).rejects.toMatchObject({ code: 'egress.unreachable' });
  });

  it('reads an answer up to the size bound and no further', async () => {
    const read = async (maxBytes) => (await (await lifted({ maxBytes })(`http://${host}/large`)).blob()).size;
    expect(await read(3_000_000)).toBe(3_000_000);
    await expect(read(2_999_999)).rejects.toMatchObject({ code: 'egress.too-large' });
  });

  it('bounds the time of the body too', async () => {
    const reading = lifted({ timeoutMs: 100 })(`http://${host}/endless`).then((answer) => answer.text());
    await expect(reading).rejects.toMatchObject({ code: 'egress.timed-out' });
  });

  it("closes the connection on abort, and rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const arrived = once(server, 'request');
    const answer = await lifted()(`http://${host}/endless`, { signal: controller.signal });
    const closed = once((await arrived)[1], 'close');
    controller.abort('enough');
    await expect(answer.text()).rejects.toBe('enough');
    await closed;
  });
});
