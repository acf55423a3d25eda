import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startKafka, startMongodb, type Server } from '@bpms/infra';
import { spawnDouble } from '../cluster/deployment.ts';
import { relayTo } from '../cluster/support/relay.ts';
import { freePort } from '../support/process.ts';

async function startEventStore(): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-double-'));
  const port = await freePort();
  let double = await spawnDouble(folder, port);
  return {
    address: `127.0.0.1:${port}`,
    pid: () => double.pid,
    async restart() {
      await double.stop();
      double = await spawnDouble(folder, port);
    },
    stop: () => double.stop().then(() => rm(folder, { recursive: true })),
  };
}

async function behindRelay(name: string, start: (front: string) => Promise<Server>) {
  const port = await freePort();
  const front = `127.0.0.1:${port}`;
  const server = await start(front);
  const relay = relayTo('127.0.0.1', Number(server.address.split(':').at(-1)), port);
  await relay.open();
  return { ...server, name, front, relay };
}
export type Store = Awaited<ReturnType<typeof behindRelay>>;

/** Stores of this run's own, since it breaks them. Every installation that starts afterwards uses them. */
export async function startOwnStores() {
  const [log, kafka, mongodb] = await Promise.all([
    behindRelay('the event store', startEventStore),
    behindRelay('Kafka', (front) =>
      // A broker that was killed comes back only once its session has run out.
      startKafka({ 'advertised.listeners': `CLIENT://${front}`, 'broker.session.timeout.ms': '9000' }),
    ),
    behindRelay('MongoDB', () => startMongodb()),
  ]);
  Object.assign(process.env, {
    BPMS_TEST_EVENTSTORE_URL: `esdb://${log.front}?tls=false`,
    BPMS_TEST_KAFKA_BROKERS: kafka.front,
    BPMS_TEST_MONGODB_URL: `mongodb://${mongodb.front}`,
  });
  const all = [log, kafka, mongodb];
  return { log, mongodb, all, stop: () => Promise.all(all.map(({ relay, stop }) => (relay.close(), stop()))) };
}
