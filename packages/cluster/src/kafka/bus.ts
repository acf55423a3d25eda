import { randomInt, randomUUID } from 'node:crypto';
import { setImmediate as nextTick } from 'node:timers/promises';
import {
  continueTrace,
  currentTraceparent,
  keyedQueue,
  toProblem,
  type Blobs,
  type Bus,
  type ConsumeOptions,
  type Logger,
} from '@bpms/kernel';
import type { KafkaMessage } from 'kafkajs';
import type { ClusterSettings } from '../settings.ts';
import { unavailable } from '../unavailable.ts';
import { kafkaClient } from './client.ts';
import { gathering } from './gathering.ts';
import { bundled, type Letter } from './letters.ts';
import { BROADCAST_PARTITION, openMailbox, type Mailbox } from './mailbox.ts';
import { reportQueues } from './metrics.ts';
import { blobParking } from './parking.ts';
import { headerOf, pack, unpack } from './payloads.ts';
import { consumeQueue } from './queue-consumer.ts';
import { kafkaSender, type Outgoing } from './sender.ts';
import type { Supervised } from './supervise.ts';
import { kafkaTopics } from './topics.ts';

interface KafkaBusOptions extends Pick<ClusterSettings, 'prefix' | 'kafka' | 'partitions'> {
  clientId: string;
  blobs: Blobs;
  /** Counts up over all processes, so that their inboxes share a partition only when there are too few. */
  nextInbox(): Promise<number>;
  logger: Logger;
}

export interface KafkaBus extends Omit<Bus, 'lead'> {
  /** Rejects while the brokers cannot be reached or one of this process's consumers is down. */
  check(): Promise<void>;
}

export async function kafkaBus({
  prefix,
  partitions,
  clientId,
  blobs,
  nextInbox,
  logger,
  ...options
}: KafkaBusOptions): Promise<KafkaBus> {
  const kafka = kafkaClient(options.kafka, clientId, logger);
  const inboxTopic = `${prefix}.inbox`;
  const queueTopic = (queue: string): string => `${prefix}.queue.${queue}`;
  const topics = kafkaTopics(kafka, (topic) =>
    topic === inboxTopic
      ? { partitions: 2 * partitions + 1, shortLived: true }
      : { partitions, shortLived: topic.startsWith(queueTopic('')) },
  );
  const sender = kafkaSender(kafka, topics);
  const gather = gathering();
  const consumers = new Set<Supervised>();
  const queues = new Set<string>();
  const rotation = new Map<string, number>();
  const mailboxes: { inbox?: Promise<Mailbox>; broadcasts?: Promise<Mailbox> } = {};

  const inOrder = keyedQueue();

  /** Finding a topic or storing a large message takes time, and only what must follow it waits. */
  async function send(order: string | undefined, prepare: () => Promise<Outgoing[]>): Promise<void> {
    try {
      await sender.send(await (order === undefined ? prepare() : inOrder(order, prepare)));
    } catch (error) {
      throw unavailable('Kafka', error);
    }
  }

  function produce(topic: string, text: string, place: (partitions: number) => number, key?: string): Promise<void> {
    const traceparent = currentTraceparent();
    return send(key, async () => {
      const [count, packed] = await Promise.all([topics.ensure(topic), pack(blobs, text, traceparent)]);
      return [{ topic, message: { ...packed, key, partition: place(count) } }];
    });
  }

  const enqueue = (queue: string, text: string): Promise<void> =>
    produce(queueTopic(queue), text, (count) => {
      const partition = ((rotation.get(queue) ?? randomInt(count)) + 1) % count;
      rotation.set(queue, partition);
      queues.add(queue);
      return partition;
    });
  const { park, parked, redrive } = blobParking(blobs, enqueue);

  async function newMailbox(kind: keyof typeof mailboxes): Promise<Mailbox> {
    try {
      const others = (await topics.ensure(inboxTopic)) - 1;
      const partition = kind === 'inbox' ? 1 + ((await nextInbox()) % others) : BROADCAST_PARTITION;
      const mailbox = await openMailbox({ kafka, topics, logger, topic: inboxTopic, partition });
      consumers.add(mailbox);
      return mailbox;
    } catch (error) {
      mailboxes[kind] = undefined;
      throw unavailable('Kafka', error);
    }
  }
  const mailboxFor = (kind: keyof typeof mailboxes): Promise<Mailbox> =>
    mailboxes.inbox ?? (mailboxes[kind] ??= newMailbox(kind));

  const deliverTo =
    <M>(handler: (message: M) => void) =>
    async (message: KafkaMessage): Promise<void> => {
      const report = (error: unknown): void =>
        logger.error({ code: toProblem(error).code }, 'A message to this process could not be handled');
      const deliver = ([content, traceparent]: Letter<M>): void => {
        try {
          continueTrace(traceparent ?? undefined, () => handler(content));
        } catch (error) {
          report(error);
        }
      };
      await unpack<Letter<M>[]>(blobs, message)
        .then((letters) => letters.forEach(deliver))
        .catch(report);
    };

  async function depth(queue: string): Promise<number> {
    const topic = queueTopic(queue);
    try {
      await topics.ensure(topic);
      return await topics.admin(async (admin) => {
        const [group] = await admin.fetchOffsets({ groupId: topic, topics: [topic] });
        const committed = new Map(group?.partitions.map(({ partition, offset }) => [partition, Number(offset)]));
        return (await admin.fetchTopicOffsets(topic))
          .map(({ partition, low, high }) => Number(high) - Math.max(Number(low), committed.get(partition) ?? 0))
          .reduce((sum, waiting) => sum + Math.max(waiting, 0), 0);
      });
    } catch (error) {
      throw unavailable('Kafka', error);
    }
  }

  const stopReporting = reportQueues(() => [...queues], { depth, parked });

  async function close(): Promise<void> {
    stopReporting();
    await Promise.allSettled([mailboxes.inbox, mailboxes.broadcasts]);
    await Promise.all([...consumers].map(({ stop }) => stop()));
    // Lets the last letters reach the sender.
    await gather();
    await nextTick();
    await sender.close();
    await topics.close();
  }

  try {
    await Promise.all([topics.ensure(inboxTopic), sender.warmUp()]);
  } catch (error) {
    await close();
    throw unavailable('Kafka', error);
  }

  return {
    async send(queue, message, open) {
      const text = JSON.stringify(message);
      await gather(open);
      await enqueue(queue, text);
    },

    async consume<M>(queue: string, consumeOptions: ConsumeOptions, handler: (message: M) => Promise<void>) {
      async function handle(message: KafkaMessage): Promise<void> {
        let content: M | undefined;
        try {
          const unpacked = (content = await unpack<M>(blobs, message));
          await continueTrace(headerOf(message, 'traceparent'), () => handler(unpacked));
        } catch (error) {
          const { code } = toProblem(error);
          await park(queue, code, content ? JSON.stringify(content) : String(message.value)).then(
            // An error of parsing quotes the message.
            (id) => logger.error({ err: content && error, queue, id, code }, 'A message failed and was parked'),
            (err: unknown) => logger.error({ err, queue, code }, 'A message failed and could not be parked'),
          );
        }
      }
      const consumer = await consumeQueue({
        ...consumeOptions,
        kafka,
        topics,
        logger,
        topic: queueTopic(queue),
        handle,
      });
      consumers.add(consumer);
      queues.add(queue);
      return async () => {
        await consumer.stop();
        consumers.delete(consumer);
      };
    },

    depth,

    async openInbox(handler) {
      const { partition, receive } = await mailboxFor('inbox');
      const address = `${partition}.${randomUUID()}`;
      return { address, close: await receive(partition, address, deliverTo(handler)) };
    },
    post: bundled(gather, (key, text) => produce(inboxTopic, text, (count) => (parseInt(key) || 1) % count, key)),

    broadcast: bundled(gather, (key, text) => produce(inboxTopic, text, () => BROADCAST_PARTITION, key)),
    listen: async (topic, handler) =>
      (await mailboxFor('broadcasts')).receive(BROADCAST_PARTITION, topic, deliverTo(handler)),

    parked,
    redrive,

    publish(name, records) {
      const topic = `${prefix}.${name}`;
      return send(topic, () => topics.ensure(topic).then(() => records.map((message) => ({ topic, message }))));
    },

    async check() {
      try {
        if (![...consumers].every(({ isUp }) => isUp())) throw new Error('A consumer is down.');
        await topics.admin((admin) => admin.describeCluster());
      } catch (error) {
        throw unavailable('Kafka', error);
      }
    },
    close,
  };
}
