import { ConfigurationError, type Logger, type Ports, type Settings, type Stop } from '@bpms/kernel';
import { eventStoreLog } from './eventstore/event-log.ts';
import { kafkaBus } from './kafka/bus.ts';
import { gridFsBlobs } from './mongo/blobs.ts';
import { mongoClient } from './mongo/connection.ts';
import { nextNumber } from './mongo/counters.ts';
import { mongoLeases } from './mongo/leases.ts';
import { mongoReadStore } from './mongo/read-store.ts';
import { newestChange } from './mongo/view.ts';
import { clusterSetup, SETUP_STREAM, type ClusterSetup } from './setup.ts';
import { readClusterSettings } from './settings.ts';
import { forOperator, unavailable } from './unavailable.ts';

interface ClusterOptions {
  settings: Settings;
  logger: Logger;
  /** Names this process to the stores. */
  service?: string;
}

async function open<Secret>(
  { settings, logger, service = 'all' }: ClusterOptions,
  secretOf: (setup: ClusterSetup) => Promise<Secret>,
): Promise<Omit<Ports, 'rootSecret'> & { rootSecret: Secret }> {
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
  const nextInbox = (): Promise<number> => nextNumber(db, 'inboxes').catch(mongoFailed);
  const stops: Stop[] = [() => mongo.close(), () => log.close(), leases.close];

  try {
    if ((await newestChange(db).catch(mongoFailed)) > (await log.head())) {
      throw new ConfigurationError(
        `The MongoDB database ${prefix} knows events that EventStoreDB lacks. If the log was restored from a backup, stop every service and drop that database. If not, check BPMS_EVENTSTORE_URL.`,
      );
    }
    const [rootSecret, blobs] = await Promise.all([
      secretOf(clusterSetup(log, cluster.masterKey)),
      gridFsBlobs(db).catch(mongoFailed),
    ]);
    const { check: checkKafka, ...kafka } = await kafkaBus({ ...cluster, clientId, blobs, nextInbox, logger });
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
    throw forOperator(error);
  }

  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop();
  }
}

/** Sets up an installation on empty stores. Rejects, naming the store, if one cannot be reached. */
export const openCluster = (options: ClusterOptions): Promise<Ports> => open(options, (setup) => setup.rootSecret());

/** Rejects as `openCluster` does, but leaves empty stores free for a migration. */
export async function checkCluster(options: ClusterOptions): Promise<void> {
  const stores = await open(options, (setup) => setup.existingSecret());
  await stores.check().finally(() => stores.close());
}

/** The log of an installation that exists. It writes nothing, and needs neither Kafka nor MongoDB to be running. */
export async function openClusterLog({
  settings,
  logger,
}: ClusterOptions): Promise<Pick<Ports, 'log' | 'rootSecret' | 'close'>> {
  const { eventStoreUrl, prefix, masterKey } = readClusterSettings(settings);
  const log = eventStoreLog({ url: eventStoreUrl, prefix, logger });
  try {
    const rootSecret = await clusterSetup(log, masterKey).existingSecret();
    if (!rootSecret) throw new ConfigurationError(`EventStoreDB holds no installation with the prefix ${prefix}.`);
    return { log, rootSecret, close: () => log.close() };
  } catch (error) {
    await log.close();
    throw forOperator(error);
  }
}
