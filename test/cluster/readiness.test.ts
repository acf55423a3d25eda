import { startDouble } from '../eventstore/double/server.ts';
import { client } from '../support/client.ts';
import { freePort, spawnBpms, whenReady } from '../support/process.ts';
import { until } from '../support/wait.ts';
import { temporaryDouble } from './support/ports.ts';
import { relayTo } from './support/relay.ts';
import { newInstallation, wipe } from './support/stores.ts';

it('is alive but not ready while a store is away, names the store, and is ready again when it is back', async () => {
  const [double, relayPort, port] = await Promise.all([temporaryDouble(), freePort(), freePort()]);
  const mongodb = new URL(process.env.BPMS_TEST_MONGODB_URL);
  const relay = relayTo(mongodb.hostname, Number(mongodb.port || 27017), relayPort);
  Object.assign(mongodb, { host: `127.0.0.1:${relayPort}`, pathname: '/' }).searchParams.set(
    'directConnection',
    'true',
  );
  await relay.open();
  const env = { ...newInstallation(double.url), BPMS_MONGODB_URL: mongodb.href, BPMS_PORT: String(port) };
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
