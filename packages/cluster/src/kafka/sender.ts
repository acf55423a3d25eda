import { setImmediate as nextTick } from 'node:timers/promises';
import { batched, coreProblem, type Stop } from '@bpms/kernel';
import kafkajs, { type Kafka, type Message, type Producer } from 'kafkajs';
import type { Topics } from './topics.ts';

/** Brokers take 1 MiB per partition and request by default. */
const REQUEST_BYTES = 900 * 1024;
const RECORD_OVERHEAD_BYTES = 200;
const MOST_WAITING = 50_000;

export interface Outgoing {
  topic: string;
  message: Message;
}

export interface Sender {
  /** Messages go out in the order of the calls. */
  send(outgoing: Outgoing[]): Promise<void>;
  /** Connects ahead of the first message. */
  warmUp(): Promise<void>;
  close: Stop;
}

function* inRequests(outgoing: Outgoing[]): Iterable<Outgoing[]> {
  let request: Outgoing[] = [];
  let bytes = 0;
  for (const one of outgoing) {
    const size = Buffer.byteLength(one.message.value ?? '') + RECORD_OVERHEAD_BYTES;
    if (request.length > 0 && bytes + size > REQUEST_BYTES) {
      yield request;
      [request, bytes] = [[], 0];
    }
    request.push(one);
    bytes += size;
  }
  if (request.length > 0) yield request;
}

/** Sends what one tick, or the wait for the last answer, has gathered as one request. A retry writes nothing twice. */
export function kafkaSender(kafka: Kafka, topics: Topics): Sender {
  let producer: Producer | undefined;
  let waiting = 0;

  async function produce(outgoing: Outgoing[]): Promise<void> {
    try {
      if (!producer) {
        producer = kafka.producer({
          idempotent: true,
          allowAutoTopicCreation: false,
          createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
          retry: { retries: 5 },
        });
        await producer.connect();
      }
      for (const request of inRequests(outgoing)) {
        const byTopic = new Map<string, Message[]>(request.map(({ topic }) => [topic, []]));
        for (const { topic, message } of request) byTopic.get(topic)?.push(message);
        await producer.sendBatch({
          timeout: 10_000,
          topicMessages: [...byTopic].map(([topic, messages]) => ({ topic, messages })),
        });
      }
    } catch (error) {
      // After a failure its sequence numbers cannot be trusted.
      producer?.disconnect().catch(() => undefined);
      producer = undefined;
      for (const { topic } of outgoing) topics.forget(topic);
      throw error;
    }
  }

  const flush = batched<Outgoing[], void>((lists) => produce(lists.flat()));
  let tick: Promise<void> | undefined;

  async function send(outgoing: Outgoing[]): Promise<void> {
    if (waiting >= MOST_WAITING) {
      throw coreProblem('core.unavailable', 'Too many messages are waiting to be sent. Try again.', {
        retryAfterSeconds: 2,
      });
    }
    waiting++;
    try {
      await (tick ??= nextTick().then(() => (tick = undefined)));
      await flush(outgoing);
    } finally {
      waiting--;
    }
  }

  const settle = (): Promise<void> => send([]);
  return {
    send,
    warmUp: settle,
    async close() {
      if (waiting > 0) await settle().catch(() => undefined);
      await producer?.disconnect();
    },
  };
}
