import { existsSync } from 'node:fs';
import { migrateToCluster } from '@bpms/cluster';
import { dataFiles, openEmbedded } from '@bpms/embedded';
import { ConfigurationError, createLogger } from '@bpms/kernel';
import { loadSettings } from './load-settings.ts';
import { readDataDir, readMode } from './open-ports.ts';

const REPORT_EVERY_MS = 5000;

export async function migrate(): Promise<void> {
  const settings = loadSettings();
  const logger = createLogger(settings);
  const dataDir = readDataDir(settings);
  if (readMode(settings) !== 'cluster') {
    throw new ConfigurationError(
      'Name the cluster to copy to, with BPMS_EVENTSTORE_URL, BPMS_KAFKA_BROKERS and BPMS_MONGODB_URL.',
    );
  }
  if (!existsSync(dataFiles(dataDir).log))
    throw new ConfigurationError(`BPMS_DATA_DIR: ${dataDir} holds no installation.`);

  let reportedAt = Date.now();
  function onProgress(events: number): void {
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    console.log(`${events} events so far`);
  }
  // Opening it takes the folder's lock, so no server can write while it is copied.
  const source = await openEmbedded({ dataDir, logger });
  const { events, blobs } = await migrateToCluster(source, { settings, logger, onProgress }).finally(() =>
    source.close(),
  );
  console.log(`Copied ${events} events and ${blobs} files. Start the cluster's services; they build the read models.`);
}
