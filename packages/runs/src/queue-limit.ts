import { isProblem, keyedQueue } from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import type { RunWork } from './parts.ts';
import { problem } from './problems.ts';

/** With fewer places left than this, each run is counted in by itself. */
const MARGIN = 100;
const COUNT_LASTS_MS = 1000;

/**
 * Accepts a run if the tenant's queue has room. Counting waits for the projection, so far from the limit a count
 * serves for a second, together with what this process has accepted since. It also serves while the projection lags.
 */
export function queueLimit(
  work: Pick<RunWork, 'backlog'>,
  most: number,
): <T>(tenant: string, accept: () => Promise<T>) => Promise<T> {
  const estimates = new LRUCache<string, { waiting: number; until: number }>({ max: 10_000 });
  const inTurn = keyedQueue();

  function takeAmplePlace(tenant: string): boolean {
    const estimate = estimates.get(tenant);
    if (!estimate || estimate.until < Date.now() || estimate.waiting >= most - MARGIN) return false;
    estimate.waiting++;
    return true;
  }

  async function takeCountedPlace(tenant: string): Promise<void> {
    const waiting = await work.backlog(tenant).catch((error: unknown) => {
      if (!isProblem(error, 'core.unavailable')) throw error;
      return estimates.get(tenant)?.waiting ?? 0;
    });
    if (waiting >= most)
      throw problem('run.queue-full', `The workspace has ${most} runs waiting.`, { retryAfterSeconds: 5 });
    estimates.set(tenant, { waiting: waiting + 1, until: Date.now() + COUNT_LASTS_MS });
  }

  return async (tenant, accept) => {
    if (takeAmplePlace(tenant)) return accept();
    const counted = await inTurn(tenant, async () => {
      if (takeAmplePlace(tenant)) return undefined;
      await takeCountedPlace(tenant);
      return { result: await accept() };
    });
    return counted ? counted.result : accept();
  };
}
