import { connect, isIP } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { Logger } from '@bpms/kernel';
import kafkajs, {
  type Consumer,
  type ConsumerConfig,
  type ConsumerRunConfig,
  type ISocketFactory,
  type Kafka,
} from 'kafkajs';
import { unavailable } from '../unavailable.ts';
import type { ClusterSettings } from '../settings.ts';

export const HEARTBEAT_MS = 500;
/** The least that brokers allow by default. A dead member's partitions wait this long. */
export const SESSION_MS = 6000;

/** Like the default one, but small writes go out at once. */
const socketFactory: ISocketFactory = ({ host, port, ssl, onConnect }) =>
  (ssl
    ? connectTls({ host, port, ...(!isIP(host) && { servername: host }), ...ssl }, onConnect)
    : connect({ host, port }, onConnect)
  )
    .setKeepAlive(true, 60_000)
    .setNoDelay(true);

export function kafkaClient(connection: ClusterSettings['kafka'], clientId: string, logger: Logger): Kafka {
  return new kafkajs.Kafka({
    ...connection,
    clientId,
    socketFactory,
    connectionTimeout: 5000,
    requestTimeout: 15_000,
    retry: { initialRetryTime: 50, maxRetryTime: 1000, retries: 5 },
    // kafkajs logs each routine rebalance as an error. Real failures reach the callers and the crash listener.
    logLevel: kafkajs.logLevel.WARN,
    logCreator:
      () =>
      ({ namespace, log: { message, error } }) =>
        logger.debug({ namespace, error }, message),
  });
}

export function createConsumer(kafka: Kafka, config: ConsumerConfig): Consumer {
  return kafka.consumer({
    sessionTimeout: SESSION_MS,
    rebalanceTimeout: 10_000,
    heartbeatInterval: HEARTBEAT_MS,
    // A message ends the wait at once. kafkajs notices a rebalance or a stop only between fetches.
    maxWaitTimeInMs: HEARTBEAT_MS,
    allowAutoTopicCreation: false,
    readUncommitted: true,
    retry: { initialRetryTime: 50, maxRetryTime: 1000, retries: 8, restartOnFailure: async () => false },
    ...config,
  });
}

/** Joins the group, and resolves with the error that later ends the consumer. `run` reports a failure only as an event. */
export async function runConsumer(
  consumer: Consumer,
  topics: string[],
  config: ConsumerRunConfig,
): Promise<{ crashed: Promise<Error> }> {
  let failure: Error | undefined;
  const crashed = new Promise<Error>((resolve) =>
    consumer.on('consumer.crash', ({ payload }) => resolve((failure = payload.error))),
  );
  try {
    await consumer.connect();
    await consumer.subscribe({ topics, fromBeginning: true });
    await consumer.run({ autoCommit: false, ...config });
    if (failure) throw failure;
  } catch (error) {
    await consumer.disconnect().catch(() => undefined);
    throw unavailable('Kafka', error);
  }
  return { crashed };
}
