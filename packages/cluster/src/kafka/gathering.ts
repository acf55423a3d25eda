import { setImmediate as nextTick } from 'node:timers/promises';
import { pause } from '@bpms/kernel';

/** With fewer requests than this, waiting saves no trips. Each further one adds a millisecond. */
const MANY = 32;
const LONGEST_MS = 12;

/** Resolves, for all who wait, when it is time to send. `open` counts the requests that the caller has under way. */
export type Gather = (open?: number) => Promise<void>;

/**
 * A round trip to Kafka costs the sender, the broker and each reader far more than a message does. So a process with
 * many requests under way spaces its trips. One with few, or that has been silent, sends after this tick.
 */
export function gathering(): Gather {
  let next: Promise<void> | undefined;
  let sentAt = -Infinity;

  async function wait(open: number): Promise<void> {
    const waitMs = sentAt + Math.min(open - MANY, LONGEST_MS) - performance.now();
    await (waitMs > 0 ? pause(waitMs) : nextTick());
    sentAt = performance.now();
    next = undefined;
  }
  return (open = 1) => (next ??= wait(open));
}
