import { randomBytes } from 'node:crypto';
import kafkajs from 'kafkajs';
import { MongoClient } from 'mongodb';
import { until } from '../../support/wait.ts';

export const kafka = () =>
  new kafkajs.Kafka({
    brokers: process.env.BPMS_TEST_KAFKA_BROKERS.split(','),
    logLevel: kafkajs.logLevel.NOTHING,
    connectionTimeout: 10_000,
  });

/** The settings of a new, empty installation in the stores that the whole run shares. */
export function newInstallation(eventStoreUrl: string) {
  return {
    BPMS_CLUSTER_PREFIX: `test-${randomBytes(5).toString('hex')}`,
    BPMS_EVENTSTORE_URL: eventStoreUrl,
    BPMS_KAFKA_BROKERS: process.env.BPMS_TEST_KAFKA_BROKERS,
    BPMS_KAFKA_PARTITIONS: '3',
    BPMS_MONGODB_URL: process.env.BPMS_TEST_MONGODB_URL,
    BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
  };
}

export async function wipeKafka(prefix: string): Promise<void> {
  const admin = kafka().admin();
  await admin.connect();
  try {
    // A listing fails while any topic of the broker is being created or deleted.
    const topics = (await until(() => admin.listTopics())).filter((topic) => topic.startsWith(`${prefix}.`));
    await admin.deleteTopics({ topics, timeout: 30_000 });
  } finally {
    await admin.disconnect();
  }
}

export async function wipeMongodb(prefix: string): Promise<void> {
  const client = new MongoClient(process.env.BPMS_TEST_MONGODB_URL);
  await client
    .db(prefix)
    .dropDatabase()
    .finally(() => client.close());
}

/** Deletes the installation's topics and database, and leaves its event log. */
export async function wipe(prefix: string): Promise<void> {
  await Promise.all([wipeKafka(prefix), wipeMongodb(prefix)]);
}
