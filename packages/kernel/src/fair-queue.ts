export interface FairQueueOptions {
  /** Tasks at once. One tenant may have them all while no other asks. */
  places: number;
  /** Further places, only for tenants that have nothing running, so that they need not wait for another's long task. */
  spare?: number;
  /** How many tasks of one tenant may wait, and the refusal of one more. */
  backlog?: { most: number; refusal(): Error };
}

interface Share {
  running: number;
  waiting: (() => void)[];
  /** When it last got a place, as a count of all starts. */
  served: number;
}

/** Shares something scarce, such as threads. A free place goes to the tenant with the fewest, and then in rotation. */
export function fairQueue({
  places,
  spare = 0,
  backlog,
}: FairQueueOptions): <T>(tenant: string, task: () => Promise<T>) => Promise<T> {
  const shares = new Map<string, Share>();
  let running = 0;
  let starts = 0;

  const mayStart = (share: Share): boolean => running < (share.running === 0 ? places + spare : places);

  function fillPlaces(): void {
    for (;;) {
      let next: Share | undefined;
      for (const share of shares.values()) {
        if (share.waiting.length === 0) continue;
        if (!next || (share.running - next.running || share.served - next.served) < 0) next = share;
      }
      if (!next || !mayStart(next)) return;
      running++;
      next.running++;
      next.served = ++starts;
      next.waiting.shift()!();
    }
  }

  return async (tenant, task) => {
    // A newcomer stands before the tenant served last, but behind those that have waited longer.
    const share = shares.get(tenant) ?? { running: 0, waiting: [], served: starts - 0.5 };
    if (backlog && share.waiting.length >= backlog.most) throw backlog.refusal();
    shares.set(tenant, share);
    await new Promise<void>((start) => {
      share.waiting.push(start);
      fillPlaces();
    });
    try {
      return await task();
    } finally {
      running--;
      if (--share.running + share.waiting.length === 0) shares.delete(tenant);
      fillPlaces();
    }
  };
}
