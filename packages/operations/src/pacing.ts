import type { Platform, Position, Projection } from '@bpms/kernel';

const BATCHES_AHEAD = 3;
const WAIT_MS = 250;

/**
 * Call the result between batches. It waits until the projections hold all but the last few batches, so that queries
 * never find them far behind.
 */
export function pacer(
  { log, views }: Platform,
  projections: readonly Projection[],
  signal: AbortSignal,
): () => Promise<void> {
  const paces = projections.map((projection) => {
    const heads: Position[] = [];
    return async (): Promise<void> => {
      heads.push(await log.head(projection.categories));
      const wanted = heads.length > BATCHES_AHEAD && heads.shift();
      if (!wanted) return;
      const view = await views.open(projection);
      while (!(await view.reach(wanted, WAIT_MS))) signal.throwIfAborted();
    };
  });
  return async () => {
    await Promise.all(paces.map((pace) => pace()));
  };
}
