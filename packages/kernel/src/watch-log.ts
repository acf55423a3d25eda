import type { DomainEvent, Recorded } from './events.ts';
import type { Platform } from './feature.ts';
import { background, repeat, type Stop } from './lifecycle.ts';

const RETRY_MS = 1000;

/** Hands over every event of the category that is appended after this resolves, and resumes after a failure. */
export async function watchLog<E extends DomainEvent>(
  { log, logger }: Pick<Platform, 'log' | 'logger'>,
  category: string,
  onEvents: (events: Recorded<E>[], signal: AbortSignal) => void | Promise<void>,
): Promise<Stop> {
  const categories = [category];
  let after = await log.head(categories);
  return background((signal) =>
    repeat({ name: `Watching the ${category} streams`, intervalMs: RETRY_MS, signal, logger }, async () => {
      for await (const { events, position } of log.subscribe<E>({ after, categories, signal })) {
        await onEvents(events, signal);
        after = position;
      }
    }),
  );
}
