import { LOG_START, type Position, type Recorded } from './events.ts';
import { pause } from './lifecycle.ts';
import type { EventLog } from './ports/event-log.ts';
import type { ReadStore, View } from './ports/read-store.ts';
import { coreProblem } from './problem.ts';
import { changesOf, type Projection } from './projection.ts';
import type { ViewComparison } from './view-comparison.ts';
import { createViewCopies } from './view-copies.ts';
import { createGenerations, GENERATIONS_CATEGORY } from './view-generations.ts';
import { rebuildView, type RebuildOptions } from './view-rebuild.ts';

const WAIT_MS = 2000;
const SLICE_MS = 100;
const SMALL_BATCH = 200;
const GATHER_MS = 10;

/** A view from here may be kept: when a rebuild replaces the copy behind it, it moves on to the new one. */
export interface Views {
  /** The projection's view once it holds every event acknowledged before this call, or `core.unavailable`. */
  current(projection: Projection): Promise<View>;
  /** The view as it is now, however far it lags. */
  open(projection: Projection): Promise<View>;
  /** Keeps the view up with the log until the signal aborts. */
  follow(projection: Projection, signal: AbortSignal): Promise<void>;
  /**
   * Replays the log into a shadow while the view keeps serving, compares the two, swaps them for every replica and
   * drops the old one. Any process may run it. After a crash, the next rebuild carries on with the same shadow.
   */
  rebuild(projection: Projection, options: RebuildOptions): Promise<ViewComparison>;
}

export function createViews(log: EventLog, readStore: ReadStore): Views {
  const generations = createGenerations(log);
  const copies = createViewCopies(readStore, generations);
  const activeOf = async (projection: Projection): Promise<number> => (await generations.load(projection)).active;

  async function serving(projection: Projection, wanted: Position | Promise<Position>): Promise<View> {
    let [generation, position] = await Promise.all([activeOf(projection), wanted]);
    let ready: { view: View; used: number } | undefined;

    // It waits in slices, since a copy that is swapped out meanwhile would never arrive.
    async function caughtUp(): Promise<{ view: View; used: number }> {
      if (ready?.used === generation) return ready;
      for (let waited = 0; waited < WAIT_MS; waited += SLICE_MS) {
        const used = generation;
        const view = await copies.open(projection, used);
        if (position === LOG_START || (await view.reach(position, SLICE_MS))) return (ready = { view, used });
        generation = await activeOf(projection);
      }
      throw coreProblem('core.unavailable', 'The read model is catching up. Try again.', { retryAfterSeconds: 1 });
    }

    // A copy is dropped only after its swap is in the log, so an answer holds if no swap has come by its end.
    async function use<T>(query: (view: View) => Promise<T>): Promise<T> {
      for (;;) {
        const { view, used } = await caughtUp();
        const answer = query(view);
        await Promise.allSettled([answer]);
        generation = await activeOf(projection);
        if (generation === used) return answer;
      }
    }

    await caughtUp();
    return {
      write: (...args) => use((view) => view.write(...args)),
      checkpoint: () => use((view) => view.checkpoint()),
      async reach(target, timeoutMs) {
        const reached = await use((view) => view.reach(target, timeoutMs));
        // The copy that replaces this one may be a little behind it.
        if (reached && target > position) position = target;
        return reached;
      },
      find: (...args) => use((view) => view.find(...args)),
      count: (...args) => use((view) => view.count(...args)),
      countBy: (...args) => use((view) => view.countBy(...args)),
    };
  }

  /** A shadow that a crash left behind has no writer, and must not keep what was erased since. */
  async function eraseFromShadow(projection: Projection, events: readonly Recorded[]): Promise<void> {
    const erased = events.filter(({ event }) => event.type === 'StreamErased');
    const shadow = erased.length > 0 && (await generations.load(projection)).shadow;
    if (!shadow) return;
    const deletions = changesOf(projection, erased).filter(({ op }) => op !== 'set');
    await (await copies.open(projection, shadow)).write(deletions, LOG_START);
  }

  async function followCopy(projection: Projection, generation: number, signal: AbortSignal): Promise<void> {
    const view = await copies.open(projection, generation);
    const categories = [...projection.categories, GENERATIONS_CATEGORY];
    for await (const batch of log.subscribe({ after: await view.checkpoint(), categories, signal })) {
      const events = batch.events.filter(({ stream }) => !stream.startsWith(`${GENERATIONS_CATEGORY}-`));
      if (events.length < batch.events.length && (await activeOf(projection)) !== generation) return;
      await eraseFromShadow(projection, events);
      await view.write(changesOf(projection, events), batch.position);
      // A short wait turns a trickle of events into batches, which cost far less per row.
      if (events.length < SMALL_BATCH) await pause(GATHER_MS);
    }
  }

  return {
    open: (projection) => serving(projection, LOG_START),
    current: (projection) => serving(projection, log.head(projection.categories)),
    rebuild: (projection, options) => rebuildView({ log, generations, copies }, projection, options),

    async follow(projection, signal) {
      while (!signal.aborted) {
        const generation = await activeOf(projection);
        await copies.sweep(projection);
        await followCopy(projection, generation, signal).catch(async (error: unknown) => {
          if ((await activeOf(projection)) === generation) throw error;
        });
      }
    },
  };
}
