import { randomUUID } from 'node:crypto';
import type { Logger, Stop } from '@bpms/kernel';
import kafkajs, { type Kafka, type KafkaMessage, type PartitionAssigner } from 'kafkajs';
import { createConsumer, runConsumer } from './client.ts';
import { supervise, type Session, type Supervised } from './supervise.ts';
import type { Topics } from './topics.ts';

/** Every process reads this partition, and one with an inbox reads one of the others too. */
export const BROADCAST_PARTITION = 0;

type Receiver = (message: KafkaMessage) => Promise<void>;

export interface Mailbox extends Supervised {
  partition: number;
  /** Hands over the messages with this key that are sent from now on, in order. `receiver` never rejects. */
  receive(partition: number, key: string, receiver: Receiver): Promise<Stop>;
}

/** kafkajs reads only through groups, so this one has a single member that picks its own partitions. */
function fixedAssigner(topic: string, partitions: number[]): PartitionAssigner {
  const { MemberAssignment, MemberMetadata } = kafkajs.AssignerProtocol;
  const common = { version: 0, userData: Buffer.alloc(0) };
  return () => ({
    name: 'fixed',
    version: 0,
    protocol: ({ topics }) => ({ name: 'fixed', metadata: MemberMetadata.encode({ ...common, topics }) }),
    assign: async ({ members }) =>
      members.map(({ memberId }) => ({
        memberId,
        memberAssignment: MemberAssignment.encode({ ...common, assignment: { [topic]: partitions } }),
      })),
  });
}

/**
 * All inboxes and broadcasts share one topic and are told apart by key. A process that dies leaves nothing to sweep:
 * its messages expire, and the broker forgets a group that has committed no offset.
 */
export async function openMailbox({
  kafka,
  topics,
  logger,
  topic,
  partition,
}: {
  kafka: Kafka;
  topics: Topics;
  logger: Logger;
  topic: string;
  partition: number;
}): Promise<Mailbox> {
  const partitions = [...new Set([BROADCAST_PARTITION, partition])];
  const receivers = new Map<string, Set<{ from: bigint; receiver: Receiver }>>();

  async function ends(): Promise<Map<number, bigint>> {
    const offsets = await topics.admin((admin) => admin.fetchTopicOffsets(topic));
    return new Map(offsets.map(({ partition, high }) => [partition, BigInt(high)]));
  }
  const next = await ends();

  async function open(): Promise<Session> {
    topics.forget(topic);
    await topics.ensure(topic);
    for (const [partition, end] of await ends()) {
      if (end >= (next.get(partition) ?? 0n)) continue;
      // The topic was lost and made anew.
      next.set(partition, 0n);
      for (const waiting of receivers.values()) for (const entry of waiting) entry.from = 0n;
    }

    const consumer = createConsumer(kafka, {
      groupId: `${topic}.${randomUUID()}`,
      partitionAssigners: [fixedAssigner(topic, partitions)],
      // Nobody waits for this member's partitions, so a stall need not end its session.
      sessionTimeout: 30_000,
      heartbeatInterval: 5000,
    });
    // Nothing is committed, so each join would start from the topic's beginning.
    consumer.on('consumer.group_join', () => {
      for (const partition of partitions) consumer.seek({ topic, partition, offset: String(next.get(partition)) });
    });
    const { crashed } = await runConsumer(consumer, [topic], {
      partitionsConsumedConcurrently: partitions.length,
      async eachBatch({ batch }) {
        for (const message of batch.messages) {
          const offset = BigInt(message.offset);
          next.set(batch.partition, offset + 1n);
          for (const { from, receiver } of receivers.get(String(message.key)) ?? [])
            if (offset >= from) await receiver(message);
        }
      },
    });
    return { crashed, stop: () => consumer.disconnect() };
  }

  return {
    ...(await supervise(topic, logger, open)),
    partition,
    async receive(partition, key, receiver) {
      const entry = { from: partition === BROADCAST_PARTITION ? ((await ends()).get(partition) ?? 0n) : 0n, receiver };
      const waiting = receivers.get(key) ?? new Set();
      receivers.set(key, waiting.add(entry));
      return async () => {
        if (waiting.delete(entry) && waiting.size === 0) receivers.delete(key);
      };
    },
  };
}
