import type { Admin, Kafka } from 'kafkajs';
import pRetry from 'p-retry';

/** Messages may hold what people wrote, and none is worth much when it is old. */
export const MESSAGE_LIFE_MS = 10 * 60_000;

const SHORT_LIVED = [
  { name: 'retention.ms', value: String(MESSAGE_LIFE_MS) },
  { name: 'segment.ms', value: String(MESSAGE_LIFE_MS / 2) },
];

/** A broker learns of a new topic after the controller has answered, and a busy one opens its partitions later still. */
const PATIENTLY = { forever: true, minTimeout: 20, factor: 1.5, maxTimeout: 1000, maxRetryTime: 45_000 };
const TOO_NEW = ['UNKNOWN_TOPIC_OR_PARTITION', 'LEADER_NOT_AVAILABLE', 'NOT_LEADER_FOR_PARTITION'];
const isTooNew = (error: Error & { type?: string }): boolean =>
  TOO_NEW.includes(error.type ?? '') || (!!error.cause && isTooNew(error.cause as Error));

export interface Topics {
  /** Creates the topic if need be, and resolves with its number of partitions once each has a leader. */
  ensure(topic: string): Promise<number>;
  /** Makes the next `ensure` look again, since the topic may have been lost. */
  forget(topic: string): void;
  admin<T>(task: (admin: Admin) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** kafkajs turns any failed metadata request into a TypeError, which p-retry takes for a bug and does not retry. */
function asRetriable(cause: unknown): never {
  throw cause instanceof TypeError ? new Error('Kafka did not describe its topics.', { cause }) : cause;
}

const exists = async (client: Admin, topic: string): Promise<boolean> =>
  (await client.listTopics().catch(asRetriable)).includes(topic);

export function kafkaTopics(
  kafka: Kafka,
  shape: (topic: string) => { partitions: number; shortLived: boolean },
): Topics {
  const known = new Map<string, Promise<number>>();
  /** One of these that has no leader is an outage, which callers hear of at once. */
  const everReady = new Set<string>();
  let current: { client: Admin; connected: Promise<void> } | undefined;

  async function attempt<T>(task: (admin: Admin) => Promise<T>): Promise<T> {
    if (!current) {
      const client = kafka.admin();
      current = { client, connected: client.connect() };
    }
    const used = current;
    try {
      await used.connected;
      return await task(used.client);
    } catch (error) {
      // A client that has asked about a missing topic goes on asking, and fails every later call.
      if (current === used) current = undefined;
      used.client.disconnect().catch(() => undefined);
      throw error;
    }
  }

  // One task's failure closes the client under all the others, so each must be safe to repeat.
  const admin: Topics['admin'] = (task) =>
    pRetry(() => attempt(task).catch(asRetriable), { retries: 4, minTimeout: 50, maxRetryTime: 3000 });

  async function create(client: Admin, topic: string): Promise<number> {
    const { partitions, shortLived } = shape(topic);
    // Asking first lets an account that may not create topics use those made for it.
    if (!(await exists(client, topic))) {
      await client.createTopics({
        waitForLeaders: false,
        topics: [{ topic, numPartitions: partitions, configEntries: shortLived ? SHORT_LIVED : [] }],
      });
      const missing = new Error(`The topic ${topic} has not appeared.`);
      const appeared = async (): Promise<void> => {
        if (!(await exists(client, topic))) throw missing;
      };
      await pRetry(appeared, { ...PATIENTLY, shouldRetry: (error) => error === missing });
    }
    return (await client.fetchTopicOffsets(topic)).length;
  }

  return {
    admin,
    ensure(topic) {
      let partitions = known.get(topic);
      if (!partitions) {
        const shouldRetry = (error: Error): boolean => !everReady.has(topic) && isTooNew(error);
        partitions = pRetry(() => admin((client) => create(client, topic)), { ...PATIENTLY, shouldRetry });
        known.set(topic, partitions);
        partitions.then(
          () => everReady.add(topic),
          () => known.delete(topic),
        );
      }
      return partitions;
    },
    forget: (topic) => void known.delete(topic),
    close: async () => current?.client.disconnect(),
  };
}
