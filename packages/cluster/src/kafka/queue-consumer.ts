import { EventEmitter, once } from 'node:events';
import { batched, type ConsumeOptions, type Logger } from '@bpms/kernel';
import type { EachBatchPayload, Kafka, KafkaMessage } from 'kafkajs';
import pRetry from 'p-retry';
import { createConsumer, HEARTBEAT_MS, runConsumer, SESSION_MS } from './client.ts';
import { supervise, type Session, type Supervised } from './supervise.ts';
import type { Topics } from './topics.ts';

/** How the broker refuses a commit from a member that has lost its partitions. */
const REFUSALS = ['ILLEGAL_GENERATION', 'UNKNOWN_MEMBER_ID', 'REBALANCE_IN_PROGRESS', 'NOT_COORDINATOR_FOR_GROUP'];

interface QueueConsumer extends ConsumeOptions {
  kafka: Kafka;
  topics: Topics;
  logger: Logger;
  /** Names the group too. */
  topic: string;
  /** Never rejects. */
  handle(message: KafkaMessage): Promise<void>;
}

/**
 * A commit that fails in another way may have been stored, and the partition's next reader would skip its messages.
 * So it is repeated before kafkajs can rejoin, for which the group waits.
 */
function untilAnswered(commit: () => Promise<void>): Promise<void> {
  const shouldRetry = (error: Error & { type?: string }): boolean => !REFUSALS.includes(error.type ?? '');
  return pRetry(commit, { forever: true, minTimeout: 50, maxTimeout: 500, maxRetryTime: SESSION_MS, shouldRetry });
}

/**
 * Handlers run outside kafkajs's loop, which goes on sending heartbeats. So a slow handler neither gets its process
 * evicted nor holds up a rebalance, and a rebalance never ends a handler.
 */
export async function consumeQueue({
  kafka,
  topics,
  logger,
  topic,
  concurrency,
  handle,
}: QueueConsumer): Promise<Supervised> {
  const slots = new EventEmitter().setMaxListeners(0);
  let free = concurrency;
  let stopping = false;

  function release(count: number): void {
    free += count;
    slots.emit('free');
  }

  async function open(): Promise<Session> {
    topics.forget(topic);
    const partitions = await topics.ensure(topic);
    const consumer = createConsumer(kafka, { groupId: topic });
    // With several brokers, a batch can arrive after a rejoin. No broker checks whose partition a commit names.
    let assigned: number[] = [];
    consumer.on('consumer.group_join', ({ payload }) => (assigned = payload.memberAssignment[topic] ?? []));
    let commitOffsets: EachBatchPayload['commitOffsetsIfNecessary'];
    const commit = batched<{ partition: number; offset: string }, void>((partitions) =>
      untilAnswered(() => commitOffsets({ topics: [{ topic, partitions }] })),
    );

    async function eachBatch(payload: EachBatchPayload): Promise<void> {
      const { partition, messages } = payload.batch;
      commitOffsets = payload.commitOffsetsIfNecessary;
      for (let index = 0; index < messages.length && payload.isRunning() && assigned.includes(partition);) {
        const taken = stopping ? [] : messages.slice(index, index + free);
        const last = taken.at(-1);
        if (last) {
          index += taken.length;
          free -= taken.length;
          await commit({ partition, offset: String(BigInt(last.offset) + 1n) }).catch((error: unknown) => {
            release(taken.length);
            throw error;
          });
          for (const message of taken) void handle(message).then(() => release(1));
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
    return { crashed, stop: () => consumer.disconnect() };
  }

  const { stop, isUp } = await supervise(topic, logger, open);
  return {
    isUp,
    async stop() {
      stopping = true;
      // It leaves first, so that new work goes to the others at once.
      await stop();
      while (free < concurrency) await once(slots, 'free');
    },
  };
}
