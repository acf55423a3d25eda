import type { Platform } from './feature.ts';
import type { Projection } from './projection.ts';

const READ_MS = 2000;

/** The age in milliseconds of the oldest event that the view lacks. Null if the log is too slow to tell. */
export async function lagOf(
  { log, views }: Pick<Platform, 'log' | 'views'>,
  projection: Projection,
): Promise<number | null> {
  const { categories } = projection;
  const head = await log.head(categories);
  const after = await (await views.open(projection)).checkpoint();
  if (after >= head) return 0;
  for await (const { events, position } of log.subscribe({ after, categories, signal: AbortSignal.timeout(READ_MS) })) {
    if (events[0]) return Math.max(1, Date.now() - events[0].meta.time);
    if (position >= head) return 0;
  }
  return null;
}
