import { keyedQueue } from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import type { RunWork } from './parts.ts';
import { problem } from './problems.ts';

/** With fewer places left than this, each run is counted in by itself. */
const MARGIN = 100;

/**
 * Accepts a run if the tenant's queue has room. Counting waits for the projection, so far from the limit a count
 * serves for a second, together with what this process has accepted since.
 */
export function queueLimit(
  work: Pick<RunWork, 'backlog'>,
  most: number,
): <T>(tenant: string, accept: () => Promise<T>) => Promise<T> {
  const estimates = new LRUCache<string, { waiting: number }>({ max: 10_000, ttl: 1000 });
  const inTurn = keyedQueue();

  function hasAmpleRoom(tenant: string): boolean {
    const estimate = estimates.get(tenant);
    return !!estimate && estimate.waiting++ < most - MARGIN;
  }

  return async (tenant, accept) => {
    if (hasAmpleRoom(tenant)) return accept();
    const counted = await inTurn(tenant, async () => {
      if (hasAmpleRoom(tenant)) return undefined;
      const waiting = await work.backlog(tenant);
      if (waiting >= most)
        throw problem('run.queue-full', `The workspace has ${most} runs waiting.`, { retryAfterSeconds: 5 });
      estimates.set(tenant, { waiting: waiting + 1 });
      return { result: await accept() };
    });
    return counted ? counted.result : accept();
  };
}
