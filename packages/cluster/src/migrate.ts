import {
  ConfigurationError,
  isProblem,
  LOG_START,
  MAX_APPEND_BYTES,
  parseStreamName,
  type DomainEvent,
  type EventLog,
  type Logger,
  type Ports,
  type Position,
  type Recorded,
  type Settings,
} from '@bpms/kernel';
import { eventStoreLog } from './eventstore/event-log.ts';
import { gridFsBlobs } from './mongo/blobs.ts';
import { mongoClient } from './mongo/connection.ts';
import { readClusterSettings } from './settings.ts';
import { clusterSetup } from './setup.ts';
import { forOperator, unavailable } from './unavailable.ts';

/** The streams whose events name a log position, in their field `position`. */
const CURSORS = 'cursor';
type Cursor = DomainEvent & { position?: Position };

export interface Migrated {
  events: number;
  blobs: number;
}

async function* history<E extends DomainEvent>(log: EventLog, categories?: string[]): AsyncIterable<Recorded<E>> {
  const head = await log.head(categories);
  if (head === LOG_START) return;
  for await (const { events, position } of log.subscribe<E>({
    after: LOG_START,
    categories,
    signal: new AbortController().signal,
  })) {
    yield* events;
    if (position >= head) return;
  }
}

/** Copies every event with its id and revision, in the same order. A second run writes nothing twice. */
async function copyLog(source: EventLog, target: EventLog, onProgress: (events: number) => void): Promise<number> {
  // Only a cursor's last position is ever used.
  const cursors = new Map<string, Position | undefined>();
  for await (const { stream, event } of history<Cursor>(source, [CURSORS])) cursors.set(stream, event.position);
  const wanted = [...new Set(cursors.values())].filter((position) => position !== undefined).sort();
  const translated = new Map<Position, Position>();

  let run: Recorded[] = [];
  let runBytes = 0;
  let copied = 0;
  let last: Recorded | undefined;

  async function flush(): Promise<void> {
    const [first] = run;
    if (!first) return;
    await target.append(first.stream, first.revision - 1, run).catch((error: unknown) => {
      if (!isProblem(error, 'core.stream-conflict')) throw error;
      throw new ConfigurationError(
        'The installation has changed since an earlier migration began. Start again with empty stores.',
      );
    });
    onProgress((copied += run.length));
    [run, runBytes, last] = [[], 0, run.at(-1)];
  }

  for await (const recorded of history<Cursor>(source)) {
    const { stream, event, position } = recorded;
    for (let [passed] = wanted; passed !== undefined && passed < position; [passed] = wanted) {
      await flush();
      const [copy] = last ? await target.read(last.stream, { from: last.revision, limit: 1 }) : [];
      translated.set(passed, copy?.position ?? LOG_START);
      wanted.shift();
    }
    if (parseStreamName(stream).category === CURSORS && event.position !== undefined) {
      recorded.event = { ...event, position: translated.get(event.position) ?? LOG_START };
    }
    const bytes = Buffer.byteLength(JSON.stringify(recorded));
    if (stream !== run[0]?.stream || runBytes + bytes > MAX_APPEND_BYTES) await flush();
    if (event.type === 'StreamErased') {
      await target.erase(stream);
    } else {
      run.push(recorded);
      runBytes += bytes;
    }
  }
  await flush();
  return copied;
}

/** Copies an installation that nothing is writing to into an empty cluster. The services rebuild the read models. */
export async function migrateToCluster(
  source: Pick<Ports, 'log' | 'blobs' | 'rootSecret'>,
  { settings, logger, onProgress }: { settings: Settings; logger: Logger; onProgress(events: number): void },
): Promise<Migrated> {
  const { eventStoreUrl, mongodbUrl, prefix, masterKey } = readClusterSettings(settings);
  const mongo = mongoClient(mongodbUrl, `${prefix}-migrate`);
  const log = eventStoreLog({ url: eventStoreUrl, prefix, logger });
  try {
    const targetBlobs = await gridFsBlobs(mongo.db(prefix)).catch((error: unknown) => {
      throw unavailable('MongoDB', error);
    });
    const setup = clusterSetup(log, masterKey);
    await setup.startMigration(source.rootSecret);
    const events = await copyLog(source.log, log, onProgress);
    let blobs = 0;
    for await (const { key } of source.blobs.list('')) {
      const blob = await source.blobs.get(key);
      if (!blob) continue;
      await targetBlobs.put(key, blob.content, { expiresAt: blob.expiresAt });
      blobs++;
    }
    await setup.finishMigration();
    return { events, blobs };
  } catch (error) {
    throw forOperator(error);
  } finally {
    await Promise.all([log.close(), mongo.close()]);
  }
}
