import type { Position } from '@bpms/kernel';

/** A view's checkpoint, and those who wait for it. */
export interface Progress {
  current(): Position;
  advance(position: Position): void;
  reach(position: Position, timeoutMs: number): Promise<boolean>;
}

export function trackProgress(checkpoint: Position): Progress {
  const waiters = new Set<{ position: Position; finish(reached: boolean): void }>();
  return {
    current: () => checkpoint,
    advance(position) {
      if (position > checkpoint) checkpoint = position;
      for (const waiter of waiters) if (waiter.position <= checkpoint) waiter.finish(true);
    },
    reach: (position, timeoutMs) =>
      new Promise((resolve) => {
        if (position <= checkpoint) return resolve(true);
        const waiter = {
          position,
          finish(reached: boolean): void {
            clearTimeout(timer);
            waiters.delete(waiter);
            resolve(reached);
          },
        };
        const timer = setTimeout(waiter.finish, timeoutMs, false);
        waiters.add(waiter);
      }),
  };
}
