import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { startDouble } from '../eventstore/double/server.ts';
import { client } from '../support/client.ts';
import { freePort, spawnBpms, whenReady } from '../support/process.ts';
import { until } from '../support/wait.ts';
import { temporaryDouble } from './support/ports.ts';
import { newInstallation, wipe } from './support/stores.ts';

/** Passes connections on to the run's MongoDB while it is open. */
async function mongodbRelay() {
  const url = new URL(process.env.BPMS_TEST_MONGODB_URL);
  const target = { host: url.hostname, port: Number(url.port || 27017) };
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(target);
    for (const socket of [near, far])
      sockets.add(socket.on('error', () => [near, far].forEach((end) => end.destroy())));
    near.pipe(far).pipe(near);
  });
  const port = await freePort();
  url.host = `127.0.0.1:${port}`;
  url.pathname ||= '/';
  url.searchParams.set('directConnection', 'true');
  return {
    url: url.href,
    open: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

it('is alive but not ready while a store is away, names the store, and is ready again when it is back', async () => {
  const [double, relay, port] = await Promise.all([temporaryDouble(), mongodbRelay(), freePort()]);
  await relay.open();
  const env = { ...newInstallation(double.url), BPMS_MONGODB_URL: relay.url, BPMS_PORT: String(port) };
  const executor = spawnBpms(['start', 'tool-executor'], env);
  const probes = client(`http://127.0.0.1:${port}`);
  const statuses = () => Promise.all(['/healthz', '/readyz'].map((path) => probes.request('GET', path)));
  const notReady = (store: string) => [
    { status: 200 },
    { status: 503, body: { detail: expect.stringContaining(store) } },
  ];
  let restarted;
  try {
    await whenReady(executor, probes.url);
    relay.close();
    expect(await statuses()).toMatchObject(notReady('MongoDB'));
    await relay.open();
    await until(() => probes.ok('GET', '/readyz'));

    await double.halt();
    expect(await statuses()).toMatchObject(notReady('EventStoreDB'));
    restarted = await startDouble(double.file, { port: double.port });
    await until(() => probes.ok('GET', '/readyz'));
  } finally {
    await executor.stop('SIGKILL');
    relay.close();
    await restarted?.stop();
    await Promise.all([double.stop(), wipe(env.BPMS_CLUSTER_PREFIX)]);
  }
});
