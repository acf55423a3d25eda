import { setTimeout as sleep } from 'node:timers/promises';
import { openCluster } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { startKafka, startMongodb } from '@bpms/infra';
import { createSettings, startAll } from '@bpms/kernel';
import { freePort } from '../support/process.ts';
import { until } from '../support/wait.ts';
import { temporaryDouble } from './support/ports.ts';
import { relayTo } from './support/relay.ts';
import { newInstallation } from './support/stores.ts';

// Clients go where the broker tells them, so cutting them off needs a broker of its own.
it('refuses while Kafka is away for longer than a session lasts, then carries on with nothing repeated', async () => {
  const port = await freePort();
  const [kafka, mongodb, double] = await Promise.all([
    startKafka({ 'advertised.listeners': `CLIENT://127.0.0.1:${port}` }),
    startMongodb(),
    temporaryDouble(),
  ]);
  const relay = relayTo('127.0.0.1', Number(kafka.address.split(':')[1]), port);
  await relay.open();
  const env = {
    ...newInstallation(double.url),
    BPMS_KAFKA_BROKERS: `127.0.0.1:${port}`,
    BPMS_MONGODB_URL: mongodb.address,
  };
  const { bus, check, close } = await openCluster({ settings: createSettings(env), logger: silentLogger });
  const stop = await startAll(
    [kafka.stop, mongodb.stop, double.stop, async () => relay.close(), close].map((step) => () => step),
  );
  try {
    const seen: string[] = [];
    await bus.consume<{ text: string }>(
      'work',
      { concurrency: 1 },
      async ({ text }) => void seen.push(`queue ${text}`),
    );
    const { address } = await bus.openInbox<{ text: string }>(({ text }) => seen.push(`inbox ${text}`));
    const sendBoth = (text: string) => Promise.all([bus.send('work', { text }), bus.post(address, { text })]);
    await sendBoth('before');
    await until(() => seen.length === 2);

    relay.close();
    await expect(sendBoth('refused')).rejects.toMatchObject({ code: 'core.unavailable' });
    await expect(check()).rejects.toThrow('Kafka');
    await sleep(15_000);
    await relay.open();
    await until(() => check().then(() => true));
    await sendBoth('after');
    await until(() => seen.length >= 4);
    expect(seen.sort()).toEqual(['inbox after', 'inbox before', 'queue after', 'queue before']);
  } finally {
    await stop();
  }
}, 300_000);
