import type { Admin, Kafka } from 'kafkajs';
import pRetry from 'p-retry';

/** Messages may hold what people wrote, and none is worth much when it is old. */
export const MESSAGE_LIFE_MS = 10 * 60_000;

const SHORT_LIVED = [
  { name: 'retention.ms', value: String(MESSAGE_LIFE_MS) },
  { name: 'segment.ms', value: String(MESSAGE_LIFE_MS / 2) },
];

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
      // A broker learns of a new topic a moment after the controller has answered.
      const appeared = async (): Promise<void> => {
        if (!(await exists(client, topic))) throw new Error(`The topic ${topic} has not appeared.`);
      };
      await pRetry(appeared, { minTimeout: 20, factor: 1.5, retries: 12 });
    }
    return (await client.fetchTopicOffsets(topic)).length;
  }

  return {
    admin,
    ensure(topic) {
      let partitions = known.get(topic);
      if (!partitions) {
        partitions = admin((client) => create(client, topic));
        known.set(topic, partitions);
        partitions.catch(() => known.delete(topic));
      }
      return partitions;
    },
    forget: (topic) => void known.delete(topic),
    close: async () => current?.client.disconnect(),
  };
}
