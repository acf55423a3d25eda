import { pause } from './lifecycle.ts';
import type { EventLog } from './ports/event-log.ts';
import type { ReadStore, View } from './ports/read-store.ts';
import { coreProblem } from './problem.ts';
import { changesOf, type Projection } from './projection.ts';

const WAIT_MS = 2000;
const SMALL_BATCH = 200;
const GATHER_MS = 10;

export interface Views {
  /** The projection's view once it holds every event acknowledged before this call, or `core.unavailable`. */
  current(projection: Projection): Promise<View>;
  /** The view as it is now, however far it lags. */
  open(projection: Projection): Promise<View>;
  /** Keeps the view up with the log until the signal aborts. */
  follow(projection: Projection, signal: AbortSignal): Promise<void>;
}

export function createViews(log: EventLog, readStore: ReadStore): Views {
  const opened = new Map<Projection, View>();

  async function open(projection: Projection): Promise<View> {
    const { name, version, tables } = projection;
    const view = opened.get(projection) ?? (await readStore.open(`${name}_v${version}`, tables));
    opened.set(projection, view);
    return view;
  }

  return {
    open,

    async current(projection) {
      const [view, head] = await Promise.all([open(projection), log.head(projection.categories)]);
      if (await view.reach(head, WAIT_MS)) return view;
      throw coreProblem('core.unavailable', 'The read model is catching up. Try again.', { retryAfterSeconds: 1 });
    },

    async follow(projection, signal) {
      const view = await open(projection);
      const { categories } = projection;
      for await (const { events, position } of log.subscribe({ after: await view.checkpoint(), categories, signal })) {
        await view.write(changesOf(projection, events), position);
        // A short wait turns a trickle of events into batches, which cost far less per row.
        if (events.length < SMALL_BATCH) await pause(GATHER_MS);
      }
    },
  };
}
