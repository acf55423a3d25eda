import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import { parseStreamName, type AggregateDefinition, type Folded, type Platform } from '@bpms/kernel';
import type { AccessEvent, AccessState } from './access-state.ts';

/** Raise it when `AccessState` changes shape. */
const VERSION = 1;
const MIN_EVENTS_BETWEEN = 2000;

type Snapshots = AggregateDefinition<AccessState, AccessEvent>['snapshots'];

/** Spares a starting process the fold of a long access stream. A snapshot that is lost or in doubt is ignored. */
export function accessSnapshots({ blobs, log, logger }: Platform): Snapshots {
  const savedAt = new Map<string, number>();
  const keyOf = (stream: string): string => `access/v${VERSION}/${parseStreamName(stream).tenant}`;

  return {
    async load(stream) {
      try {
        const blob = await blobs.get(keyOf(stream));
        if (!blob) return undefined;
        const { folded, lastId } = deserialize(await buffer(blob.content)) as {
          folded: Folded<AccessState>;
          lastId: string;
        };
        // After a restore, the log may be older than the snapshot or may have taken another course.
        const [last] = await log.read(stream, { from: folded.revision, limit: 1 });
        if (last?.id !== lastId) return undefined;
        savedAt.set(stream, folded.revision);
        return folded;
      } catch (err) {
        logger.warn({ err }, 'An access snapshot could not be read');
        return undefined;
      }
    },

    save(stream, folded, last) {
      const saved = savedAt.get(stream) ?? 0;
      if (folded.revision - saved < Math.max(MIN_EVENTS_BETWEEN, saved / 4)) return;
      savedAt.set(stream, folded.revision);
      const content = serialize({
        folded: { ...folded, state: { ...folded.state, derived: new Map() } },
        lastId: last.id,
      });
      blobs
        .put(keyOf(stream), content)
        .catch((err: unknown) => logger.warn({ err }, 'An access snapshot could not be saved'));
    },
  };
}
