import { isProblem, keyedQueue } from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import type { RunWork } from './parts.ts';
import { problem } from './problems.ts';

/** With fewer places left than this, each run is counted in by itself. */
const MARGIN = 100;
const COUNT_LASTS_MS = 1000;

interface Estimate {
  waiting: number;
  until: number;
  /** A new count waits for these, or it would miss them. */
  accepting: Promise<void>[];
}

/**
 * Accepts a run if the tenant's queue has room. Counting waits for the projection, so far from the limit a count
 * serves for a second, together with what this process has accepted since. It also serves while the projection lags.
 */
export function queueLimit(
  work: Pick<RunWork, 'backlog'>,
  most: number,
): <T>(tenant: string, accept: () => Promise<T>) => Promise<T> {
  const estimates = new LRUCache<string, Estimate>({ max: 10_000 });
  const inTurn = keyedQueue();

  function withAmpleRoom(tenant: string): Estimate | undefined {
    const estimate = estimates.get(tenant);
    return estimate && estimate.until >= Date.now() && estimate.waiting < most - MARGIN ? estimate : undefined;
  }

  async function recount(tenant: string): Promise<Estimate> {
    const last = estimates.get(tenant);
    await Promise.allSettled(last?.accepting ?? []);
    const waiting = await work.backlog(tenant).catch((error: unknown) => {
      if (!isProblem(error, 'core.unavailable')) throw error;
      return last?.waiting ?? 0;
    });
    const estimate = { waiting, until: Date.now() + COUNT_LASTS_MS, accepting: [] };
    estimates.set(tenant, estimate);
    return estimate;
  }

  return async (tenant, accept) => {
    // The promise is wrapped, so that the next in turn does not wait for it.
    function takePlace(estimate: Estimate): { accepted: ReturnType<typeof accept> } {
      if (estimate.waiting >= most)
        throw problem('run.queue-full', `The workspace has ${most} runs waiting.`, { retryAfterSeconds: 5 });
      const accepted = accept();
      estimate.waiting++;
      estimate.accepting.push(accepted.catch(() => estimate.waiting--).then(() => undefined));
      return { accepted };
    }
    const { accepted } = await inTurn(tenant, async () => takePlace(withAmpleRoom(tenant) ?? (await recount(tenant))));
    return accepted;
  };
}
