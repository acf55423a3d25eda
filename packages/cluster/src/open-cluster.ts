import {
  ConfigurationError,
  createVault,
  isProblem,
  type Logger,
  type Ports,
  type Settings,
  type Stop,
} from '@bpms/kernel';
import { eventStoreLog } from './eventstore/event-log.ts';
import { kafkaBus } from './kafka/bus.ts';
import { gridFsBlobs } from './mongo/blobs.ts';
import { mongoClient } from './mongo/connection.ts';
import { mongoLeases } from './mongo/leases.ts';
import { mongoReadStore } from './mongo/read-store.ts';
import { clusterSetup, SETUP_STREAM } from './setup.ts';
import { readClusterSettings } from './settings.ts';
import { unavailable } from './unavailable.ts';

export interface ClusterOptions {
  settings: Settings;
  logger: Logger;
  /** Names this process to the stores. */
  service?: string;
}

/** Rejects, naming the store, if one cannot be reached. */
export async function openCluster({ settings, logger, service = 'all' }: ClusterOptions): Promise<Ports> {
  const cluster = readClusterSettings(settings);
  const { prefix } = cluster;
  const clientId = `${prefix}-${service}`;
  const log = eventStoreLog({ url: cluster.eventStoreUrl, prefix, logger });
  const mongo = mongoClient(cluster.mongodbUrl, clientId);
  const db = mongo.db(prefix);
  const leases = mongoLeases(db, logger);
  const mongoFailed = (error: unknown): never => {
    throw unavailable('MongoDB', error);
  };
  const stops: Stop[] = [() => mongo.close(), () => log.close(), leases.close];

  try {
    const [rootSecret, blobs] = await Promise.all([
      clusterSetup(log, createVault(log, cluster.masterKey, 'cluster')).rootSecret(),
      gridFsBlobs(db).catch(mongoFailed),
    ]);
    const { check: checkKafka, ...kafka } = await kafkaBus({ ...cluster, clientId, blobs, logger });
    const bus = { ...kafka, lead: leases.lead, close: () => leases.close().then(kafka.close) };
    stops.push(bus.close);
    return {
      mode: 'cluster',
      log,
      bus,
      readStore: mongoReadStore(db),
      blobs,
      rootSecret,
      async check() {
        await Promise.all([
          log.read(SETUP_STREAM, { limit: 1 }),
          db.command({ ping: 1 }).catch(mongoFailed),
          checkKafka(),
        ]);
      },
      close,
    };
  } catch (error) {
    await close();
    if (!isProblem(error, 'core.unavailable')) throw error;
    // The operator who starts a service may see what callers may not.
    throw new ConfigurationError(`${error.message} ${(error.cause as Error | undefined)?.message ?? ''}`);
  }

  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop();
  }
}
