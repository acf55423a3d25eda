import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventStoreLog } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { EventStoreDBClient, jsonEvent } from '@eventstore/db-client';
import { clusterSetup, type ClusterSetup } from '../../packages/cluster/src/setup.ts';
import { startDouble } from '../eventstore/double/server.ts';

const PREFIX = 'bpms';

/** A cluster's own part of the log, on the double of EventStoreDB. */
async function onEmptyStore<T>(
  masterKey: string,
  task: (setup: ClusterSetup, store: EventStoreDBClient) => Promise<T>,
) {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-double-'));
  const double = await startDouble(join(folder, 'eventstore.db'));
  const store = EventStoreDBClient.connectionString(double.url);
  const log = eventStoreLog({ url: double.url, prefix: PREFIX, logger: silentLogger });
  try {
    return await task(clusterSetup(log, Buffer.from(masterKey, 'base64')), store);
  } finally {
    await Promise.all([log.close(), store.dispose()]);
    await double.stop();
    await rm(folder, { recursive: true });
  }
}

/** What a migration adds to the events that it copies, as EventStoreDB holds it. */
export const writeClusterRecords = (masterKey: string, rootSecret: string) =>
  onEmptyStore(masterKey, async (setup, store) => {
    await setup.startMigration(Buffer.from(rootSecret, 'base64'));
    await setup.finishMigration();
    const records = [];
    for await (const { event } of store.readAll()) {
      const { streamId, id, type, data, metadata } = event;
      if (streamId.startsWith(PREFIX)) records.push({ streamId, id, type, data, metadata });
    }
    return records;
  });

/** The secret that a cluster starts with on these records. */
export const rootSecretIn = (records: Awaited<ReturnType<typeof writeClusterRecords>>, masterKey: string) =>
  onEmptyStore(masterKey, async (setup, store) => {
    for (const { streamId, ...record } of records) await store.appendToStream(streamId, jsonEvent(record));
    return (await setup.rootSecret()).toString('base64');
  });
