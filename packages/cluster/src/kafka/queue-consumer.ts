import { EventEmitter, once } from 'node:events';
import { batched, type ConsumeOptions, type Logger } from '@bpms/kernel';
import type { EachBatchPayload, Kafka, KafkaMessage } from 'kafkajs';
import { createConsumer, HEARTBEAT_MS, runConsumer } from './client.ts';
import { supervise, type Session, type Supervised } from './supervise.ts';
import type { Topics } from './topics.ts';

interface QueueConsumer extends ConsumeOptions {
  kafka: Kafka;
  topics: Topics;
  logger: Logger;
  /** Names the group too. */
  topic: string;
  /** Never rejects. */
  handle(message: KafkaMessage): Promise<void>;
}

/** What this member has taken from a partition since it last joined the group. */
interface Progress {
  next: bigint;
  /** In ascending order. */
  unfinished: Set<bigint>;
}

const keyOf = (partition: number, { offset }: KafkaMessage): string => `${partition}:${offset}`;

/**
 * Handlers run outside kafkajs's loop, which goes on sending heartbeats. So a slow handler neither gets its process
 * evicted nor holds up a rebalance, and a rebalance never ends a handler.
 */
export async function consumeQueue({
  kafka,
  topics,
  logger,
  topic,
  delivery,
  concurrency,
  handle,
}: QueueConsumer): Promise<Supervised> {
  const running = new Map<string, Promise<void>>();
  const slots = new EventEmitter().setMaxListeners(0);
  let free = concurrency;
  let stopping = false;

  /** The leading messages that can be taken now. One that a rebalance brings back while it runs has its slot already. */
  function reserve(partition: number, messages: KafkaMessage[]): KafkaMessage[] {
    const taken = [];
    for (const message of messages) {
      if (delivery === 'at-most-once' || !running.has(keyOf(partition, message))) {
        if (stopping || free === 0) break;
        free--;
      }
      taken.push(message);
    }
    return taken;
  }

  function release(count: number): void {
    free += count;
    slots.emit('free');
  }

  function start(key: string, message: KafkaMessage): Promise<void> {
    const done = handle(message).then(() => {
      running.delete(key);
      release(1);
    });
    running.set(key, done);
    return done;
  }

  async function open(): Promise<Session> {
    topics.forget();
    const partitions = await topics.ensure(topic);
    const consumer = createConsumer(kafka, { groupId: topic });
    const progress = new Map<number, Progress>();
    consumer.on('consumer.group_join', () => progress.clear());
    let commitOffsets: EachBatchPayload['commitOffsetsIfNecessary'];
    let lastCommit: Promise<unknown> | undefined;

    // The broker refuses a commit from a member that has lost its partitions.
    const commit = batched<{ partition: number; offset: bigint }, void>((marks) => {
      const newest = new Map(marks.map(({ partition, offset }) => [partition, { partition, offset: String(offset) }]));
      return commitOffsets({ topics: [{ topic, partitions: [...newest.values()] }] });
    });

    async function takeAtMostOnce(partition: number, messages: KafkaMessage[], next: bigint): Promise<void> {
      await commit({ partition, offset: next }).catch((error: unknown) => {
        release(messages.length);
        throw error;
      });
      for (const message of messages) void start(keyOf(partition, message), message);
    }

    async function takeAtLeastOnce(partition: number, messages: KafkaMessage[], next: bigint): Promise<void> {
      const taken = progress.get(partition) ?? { next, unfinished: new Set() };
      progress.set(partition, taken);
      taken.next = next;
      for (const message of messages) {
        const key = keyOf(partition, message);
        taken.unfinished.add(BigInt(message.offset));
        void (running.get(key) ?? start(key, message)).then(() => {
          taken.unfinished.delete(BigInt(message.offset));
          if (progress.get(partition) !== taken) return;
          const [offset = taken.next] = taken.unfinished;
          // A failed commit only means that the message comes again.
          lastCommit = commit({ partition, offset }).catch(() => undefined);
        });
      }
    }

    async function eachBatch(payload: EachBatchPayload): Promise<void> {
      const { partition, messages } = payload.batch;
      commitOffsets = payload.commitOffsetsIfNecessary;
      for (let index = 0; index < messages.length && payload.isRunning();) {
        const some = reserve(partition, messages.slice(index, index + concurrency));
        const last = some.at(-1);
        if (last) {
          index += some.length;
          await (delivery === 'at-most-once' ? takeAtMostOnce : takeAtLeastOnce)(
            partition,
            some,
            BigInt(last.offset) + 1n,
          );
          payload.resolveOffset(last.offset);
        } else {
          await once(slots, 'free', { signal: AbortSignal.timeout(HEARTBEAT_MS) }).catch(() => undefined);
        }
        await payload.heartbeat();
      }
    }

    const { crashed } = await runConsumer(consumer, [topic], {
      eachBatch,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: partitions,
    });
    return {
      crashed,
      async stop() {
        // Only a member can commit. Otherwise it leaves first, so that new work goes to the others at once.
        if (delivery === 'at-least-once') await Promise.all(running.values());
        await lastCommit;
        await consumer.disconnect();
      },
    };
  }

  const { stop, isUp } = await supervise(topic, logger, open);
  return {
    isUp,
    async stop() {
      stopping = true;
      await stop();
      await Promise.all(running.values());
    },
  };
}
