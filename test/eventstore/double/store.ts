import { EventEmitter, once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { background, keyedQueue, LOG_START, NO_STREAM, type EventLog, type Recorded } from '@bpms/kernel';

const TOMBSTONE_REVISION = 2n ** 63n - 1n;
const REMEMBERED_IDS = 100_000;
const SYSTEM_RECORD_EVERY = 7;

export interface Proposed {
  id: string;
  type: string;
  data: Buffer;
  metadata: Buffer;
}

export interface StoredRecord extends Proposed {
  stream: string;
  revision: bigint;
  position: number;
  created: number;
}

export type Expected = number | 'any' | 'stream-exists';
/** `last` is absent after an empty write to an empty stream. */
export type AppendResult =
  { outcome: 'written'; last?: StoredRecord } | { outcome: 'wrong-revision'; current: number } | { outcome: 'deleted' };

/**
 * EventStoreDB's rules for streams and `$all`. The embedded log makes each write durable and orders it, so only JSON
 * events with the product's metadata can be stored. Reads come from a copy in memory.
 */
export async function openStore(log: EventLog) {
  const streams = new Map<string, StoredRecord[]>();
  const tombstoned = new Set<string>();
  // Empty after a restart, as the server's is.
  const recentIds = new Map<string, StoredRecord>();
  const changes = new EventEmitter().setMaxListeners(0);
  const inTurn = keyedQueue();
  let all: StoredRecord[] = [];
  let copied = LOG_START;
  let systemRevision = 0n;

  function copy({ id, stream, event, meta, revision, position }: Recorded): void {
    // Positions stand for byte offsets: they rise, with gaps.
    const place = { position: parseInt(position, 16) * 997, created: Date.now() };
    const empty = { data: Buffer.from('{}'), metadata: Buffer.alloc(0) };
    if (event.type === 'StreamErased') {
      tombstoned.add(stream);
      all.push({ id, stream, type: '$streamDeleted', revision: TOMBSTONE_REVISION, ...empty, ...place });
      return;
    }
    const [data, metadata] = [Buffer.from(JSON.stringify(event)), Buffer.from(JSON.stringify(meta))];
    const record = { id, stream, type: event.type, data, metadata, revision: BigInt(revision), ...place };
    if (!streams.has(stream)) streams.set(stream, []);
    streams.get(stream).push(record);
    if (all.push(record) % SYSTEM_RECORD_EVERY === 0) {
      const system = { id: randomUUID(), stream: `$$${stream}`, type: '$metadata', revision: systemRevision++ };
      all.push({ ...system, ...empty, ...place, position: place.position + 311 });
    }
  }

  async function until(condition: () => boolean): Promise<void> {
    while (!condition()) await once(changes, 'change');
  }

  const head = await log.head();
  const stop = background(async (signal) => {
    for await (const { events, position } of log.subscribe({ after: LOG_START, signal })) {
      events.forEach(copy);
      copied = position;
      changes.emit('change');
    }
  });
  await until(() => copied >= head);

  async function append(stream: string, expected: Expected, events: Proposed[]): Promise<AppendResult> {
    if (tombstoned.has(stream)) return { outcome: 'deleted' };
    const records = streams.get(stream) ?? [];
    const current = records.length - 1;
    const wrong = { outcome: 'wrong-revision', current } as const;
    if (expected === 'stream-exists' && current === NO_STREAM) return wrong;

    if (typeof expected !== 'number') {
      const repeats = events.map(({ id }) => recentIds.get(`${stream} ${id}`));
      if (repeats[0]) return repeats.every(Boolean) ? { outcome: 'written', last: repeats.at(-1) } : wrong;
    } else if (expected !== current) {
      const isRepeat = events.length > 0 && events.every(({ id }, index) => records[expected + 1 + index]?.id === id);
      return isRepeat ? { outcome: 'written', last: records[expected + events.length] } : wrong;
    }
    if (events.length === 0) return { outcome: 'written', last: records.at(-1) };

    const envelopes = events.map(({ id, data, metadata }) => ({
      id,
      event: JSON.parse(String(data)),
      meta: JSON.parse(String(metadata)),
    }));
    const revision = await log.append(stream, current, envelopes);
    await until(() => (streams.get(stream)?.length ?? 0) > revision);
    const written = streams.get(stream).slice(current + 1);
    if (recentIds.size > REMEMBERED_IDS) recentIds.clear();
    for (const record of written) recentIds.set(`${stream} ${record.id}`, record);
    return { outcome: 'written', last: written.at(-1) };
  }

  return {
    changes,
    all: () => all,
    stream: (name: string) => streams.get(name),
    isTombstoned: (name: string) => tombstoned.has(name),
    append: (stream: string, expected: Expected, events: Proposed[]) =>
      inTurn(stream, () => append(stream, expected, events)),
    /** False if the stream already had a tombstone. Its events stay in `$all`. */
    tombstone: (stream: string) =>
      inTurn(stream, async () => {
        if (tombstoned.has(stream)) return false;
        await log.erase(stream);
        await until(() => tombstoned.has(stream));
        return true;
      }),
    async scavenge() {
      all = all.filter(({ stream, revision }) => !tombstoned.has(stream) || revision === TOMBSTONE_REVISION);
      for (const stream of tombstoned) streams.delete(stream);
      await log.scavenge();
    },
    close: () => stop().then(() => log.close()),
  };
}

export type Store = Awaited<ReturnType<typeof openStore>>;
