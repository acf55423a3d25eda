import type { Stop } from '@bpms/kernel';

interface Consumer<T> {
  concurrency: number;
  running: number;
  handle(item: T): Promise<void>;
  onIdle?(): void;
}

interface Link<T> {
  item: T;
  next?: Link<T>;
}

export interface WorkQueue<T> {
  push(item: T): void;
  /** The handler must not reject. */
  consume(concurrency: number, handle: (item: T) => Promise<void>): Stop;
  depth(): number;
}

/** Hands each item, oldest first, to the least busy consumer that has room, and never inside the call to `push`. */
export function workQueue<T>(): WorkQueue<T> {
  const consumers = new Set<Consumer<T>>();
  let first: Link<T> | undefined;
  let last: Link<T> | undefined;
  let depth = 0;

  function leastBusy(): Consumer<T> | undefined {
    let best: Consumer<T> | undefined;
    for (const consumer of consumers) {
      if (consumer.running < Math.min(consumer.concurrency, best?.running ?? Infinity)) best = consumer;
    }
    return best;
  }

  function dispatch(): void {
    while (first) {
      const consumer = leastBusy();
      if (!consumer) return;
      const { item } = first;
      first = first.next;
      if (!first) last = undefined;
      depth--;
      consumer.running++;
      void consumer.handle(item).then(() => {
        if (--consumer.running === 0) consumer.onIdle?.();
        // Handlers that never wait would otherwise work off a backlog without letting anything else run.
        if (first) setImmediate(dispatch);
      });
    }
  }
  const dispatchSoon = (): void => void Promise.resolve().then(dispatch);

  return {
    push(item) {
      const link = { item };
      if (last) last.next = link;
      last = link;
      first ??= link;
      depth++;
      dispatchSoon();
    },
    consume(concurrency, handle) {
      const consumer: Consumer<T> = { concurrency, running: 0, handle };
      const idle = (): Promise<void> => new Promise((resolve) => (consumer.onIdle = resolve));
      let stopped: Promise<void> | undefined;
      consumers.add(consumer);
      dispatchSoon();
      return async () => {
        consumers.delete(consumer);
        if (consumer.running > 0) await (stopped ??= idle());
      };
    },
    depth: () => depth,
  };
}
