import type { EventLog } from './ports/event-log.ts';
import type { View } from './ports/read-store.ts';
import { changesOf, type Projection } from './projection.ts';
import { compareViews, type ViewComparison } from './view-comparison.ts';
import type { ViewCopies } from './view-copies.ts';
import type { Generations } from './view-generations.ts';

const PROGRESS_MS = 1000;
/** Counting takes longer as the shadow grows, so the pause after a count is at least this many times its length. */
const PAUSE_PER_COUNT = 50;
/** A serving view that is stuck must not hold up the rebuild that would replace it. */
const SERVING_WAIT_MS = 2000;

export interface RebuildProgress {
  phase: 'building' | 'comparing';
  /** Rows of the given tenants. The total is that of the serving view, so it is an estimate. */
  done: number;
  total: number;
}

export interface RebuildOptions {
  /** Whose rows are counted and compared. The rebuild itself covers every tenant. */
  tenants: readonly string[];
  /** False only compares, and leaves the serving view in place. */
  swap: boolean;
  /** Cancels: the shadow is dropped, and the rebuild rejects with the signal's reason. */
  signal: AbortSignal;
  /** Awaited once the shadow is built. By rejecting it drops the shadow and leaves the serving view in place. */
  approve?(): Promise<void>;
  /** Called every 1 to 10 seconds. */
  onProgress?(progress: RebuildProgress): void | Promise<void>;
}

interface Stores {
  log: EventLog;
  generations: Generations;
  copies: ViewCopies;
}

export async function rebuildView(
  stores: Stores,
  projection: Projection,
  options: RebuildOptions,
): Promise<ViewComparison> {
  const { generations, copies } = stores;
  for (;;) {
    const generation = await generations.begin(projection);
    try {
      const comparison = await buildAndCompare(stores, projection, generation, options);
      if (!options.swap) return comparison;
      await generations.end(projection, generation, 'ViewSwapped');
      if ((await generations.load(projection)).active >= generation) return comparison;
    } catch (error) {
      // Another rebuild that shared the shadow may have ended it. This one then starts over.
      if (options.signal.aborted || (await generations.load(projection)).shadow === generation) throw error;
    } finally {
      await generations.end(projection, generation, 'ViewRebuildAbandoned');
      await copies.sweep(projection);
    }
  }
}

async function buildAndCompare(
  { log, generations, copies }: Stores,
  projection: Projection,
  generation: number,
  { tenants, signal: cancelled, approve, onProgress }: RebuildOptions,
): Promise<ViewComparison> {
  const { categories, tables } = projection;
  const serving = await copies.open(projection, (await generations.load(projection)).active);
  const shadow = await copies.open(projection, generation);
  const feeding = new AbortController();
  const signal = AbortSignal.any([cancelled, feeding.signal]);
  let reportAt = 0;
  let total: number | undefined;

  /** Reads the next batch while the store writes the one before. */
  async function feed(): Promise<void> {
    let writing: Promise<void> | undefined;
    try {
      for await (const batch of log.subscribe({ after: await shadow.checkpoint(), categories, signal })) {
        const changes = changesOf(projection, batch.events);
        await writing;
        writing = shadow.write(changes, batch.position);
        writing.catch((error: unknown) => feeding.abort(error));
      }
    } finally {
      await writing;
    }
  }

  async function countRows(view: View): Promise<number> {
    let rows = 0;
    for (const table of tables) for (const tenant of tenants) rows += await view.count(table, { tenant });
    return rows;
  }

  async function proceed(phase: RebuildProgress['phase'], rowsDone: () => Promise<number>): Promise<void> {
    signal.throwIfAborted();
    if ((await generations.load(projection)).shadow !== generation) throw new Error('The shadow view has ended.');
    if (!onProgress || Date.now() < reportAt) return;
    const began = Date.now();
    const done = await rowsDone();
    const pauseMs = Math.min(Math.max(PROGRESS_MS, (Date.now() - began) * PAUSE_PER_COUNT), 10 * PROGRESS_MS);
    total ??= await countRows(serving);
    await onProgress({ phase, done, total: Math.max(done, total) });
    reportAt = Date.now() + pauseMs;
  }

  async function catchUp(meanwhile: () => Promise<void> | void = () => signal.throwIfAborted()): Promise<string> {
    const head = await log.head(categories);
    do await meanwhile();
    while (!(await shadow.reach(head, PROGRESS_MS)));
    return head;
  }

  const fed = feed().catch((error: unknown) => feeding.abort(error));
  try {
    await catchUp(() => proceed('building', () => countRows(shadow)));
    const comparison = await compareViews([serving, shadow], {
      tables,
      tenants,
      settle: async () => void (await serving.reach(await catchUp(), SERVING_WAIT_MS)),
      onPage: (rows) => proceed('comparing', async () => rows),
    });
    await approve?.();
    await catchUp();
    return comparison;
  } finally {
    feeding.abort();
    await fed;
  }
}
