import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { keyedQueue, pause, toProblem, type Bus, type Logger, type ParkedMessage, type Stop } from '@bpms/kernel';
import { context, ROOT_CONTEXT, type Context } from '@opentelemetry/api';
import { LRUCache } from 'lru-cache';
import { workQueue, type WorkQueue } from './work-queue.ts';

const MAX_PARKED = 1000;
const RESTART_MS = 1000;

interface Delivery {
  message: object;
  trace: Context;
}
type Listener = (message: never) => void;

/** Passes messages by reference within one process. */
export function memoryBus(logger: Logger): Bus {
  const queues = new Map<string, WorkQueue<Delivery>>();
  const inboxes = new Map<string, Listener>();
  const topics = new Map<string, Set<Listener>>();
  const parked = new LRUCache<string, { info: ParkedMessage; delivery: Delivery }>({ max: MAX_PARKED });
  const leaders = new Set<Stop>();
  const consumers = new Set<Stop>();
  const oneLeaderAtATime = keyedQueue();

  function queueNamed(name: string): WorkQueue<Delivery> {
    let queue = queues.get(name);
    if (!queue) queues.set(name, (queue = workQueue()));
    return queue;
  }

  function notify(listener: Listener | undefined, message: object): void {
    try {
      listener?.(message as never);
    } catch (err) {
      logger.error({ err }, 'A listener of the bus failed');
    }
  }

  function park(queue: string, delivery: Delivery, err: unknown): void {
    const info = { id: randomUUID(), queue, parkedAt: Date.now(), reason: toProblem(err).code };
    parked.set(info.id, { info, delivery });
    logger.error({ err, queue }, 'A message was parked');
  }

  async function hold(name: string, task: (signal: AbortSignal) => Promise<void>, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await task(signal);
        if (!signal.aborted) await once(signal, 'abort');
      } catch (err) {
        if (!signal.aborted) logger.error({ err }, `${name} failed and will start again`);
        await pause(RESTART_MS, signal);
      }
    }
  }

  function tracked(running: Set<Stop>, stop: Stop): Stop {
    running.add(stop);
    return () => stop().finally(() => running.delete(stop));
  }

  return {
    send: async (queue, message) => queueNamed(queue).push({ message, trace: context.active() }),
    async consume(queue, { concurrency }, handler) {
      const stop = queueNamed(queue).consume(concurrency, async (delivery) => {
        try {
          await context.with(delivery.trace, handler, undefined, delivery.message as never);
        } catch (error) {
          park(queue, delivery, error);
        }
      });
      return tracked(consumers, stop);
    },
    depth: async (queue) => queues.get(queue)?.depth() ?? 0,

    async openInbox(handler) {
      const address = randomUUID();
      inboxes.set(address, handler);
      return { address, close: async () => void inboxes.delete(address) };
    },
    // A promise's callback runs after the sender's own code, in order, and in the sender's trace context.
    post: (address, message) => Promise.resolve().then(() => notify(inboxes.get(address), message)),

    broadcast: (topic, message) =>
      Promise.resolve().then(() => topics.get(topic)?.forEach((listener) => notify(listener, message))),
    async listen(topic, handler) {
      const listeners = topics.get(topic) ?? new Set();
      const listener: Listener = (message) => handler(message);
      topics.set(topic, listeners.add(listener));
      return async () => void listeners.delete(listener);
    },

    async lead(service, name, task) {
      const lease = new AbortController();
      let holding: Promise<void> | undefined;
      const take = (): Promise<void> => (holding = context.with(ROOT_CONTEXT, () => hold(name, task, lease.signal)));
      void oneLeaderAtATime(`${service}/${name}`, take);
      return tracked(leaders, async () => {
        lease.abort();
        await holding;
      });
    },

    parked: async () => [...parked.values()].map(({ info }) => info).reverse(),
    async redrive(id) {
      const entry = parked.peek(id);
      if (entry) queueNamed(entry.info.queue).push(entry.delivery);
      return parked.delete(id);
    },

    async close() {
      await Promise.all([...leaders, ...consumers].map((stop) => stop()));
      inboxes.clear();
      topics.clear();
    },
  };
}
