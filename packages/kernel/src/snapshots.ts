import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import type { AggregateDefinition, Folded } from './aggregate.ts';
import { parseStreamName, type DomainEvent } from './events.ts';
import type { Platform } from './feature.ts';

const MIN_EVENTS_BETWEEN = 2000;
/** Events per byte of the last snapshot before the next, so that saving costs less than the folding it spares. */
const EVENTS_PER_BYTE = 1 / 500;

/**
 * Spares a starting process the fold of a tenant's long stream. A snapshot that is lost or in doubt is ignored.
 * Change `name` when the state changes shape. `stored` leaves out what must not outlive the process.
 */
export function blobSnapshots<S, E extends DomainEvent>(
  { blobs, log, logger }: Pick<Platform, 'blobs' | 'log' | 'logger'>,
  name: string,
  stored: (state: S) => S = (state) => state,
): AggregateDefinition<S, E>['snapshots'] {
  const dueAt = new Map<string, number>();
  const keyOf = (stream: string): string => `snapshots/${name}/${parseStreamName(stream).tenant}`;
  const plan = (stream: string, revision: number, bytes: number): unknown =>
    dueAt.set(stream, revision + Math.max(MIN_EVENTS_BETWEEN, bytes * EVENTS_PER_BYTE));

  return {
    async load(stream) {
      try {
        const blob = await blobs.get(keyOf(stream));
        if (!blob) return undefined;
        const { folded, lastId } = deserialize(await buffer(blob.content)) as { folded: Folded<S>; lastId: string };
        // After a restore, the log may be older than the snapshot or may have taken another course.
        const [last] = await log.read(stream, { from: folded.revision, limit: 1 });
        if (last?.id !== lastId) return undefined;
        plan(stream, folded.revision, blob.size);
        return folded;
      } catch (err) {
        logger.warn({ err, name }, 'A snapshot could not be read');
        return undefined;
      }
    },

    save(stream, folded, last) {
      if (folded.revision < (dueAt.get(stream) ?? MIN_EVENTS_BETWEEN)) return;
      const content = serialize({ folded: { ...folded, state: stored(folded.state) }, lastId: last.id });
      plan(stream, folded.revision, content.length);
      blobs
        .put(keyOf(stream), content)
        .catch((err: unknown) => logger.warn({ err, name }, 'A snapshot could not be saved'));
    },
  };
}
