import { LOG_START, type Logger, type Ports } from '@bpms/kernel';
import { dataFiles, loadRootSecret, prepareDataFolder } from './data-folder.ts';
import { openFileBlobs } from './file-blobs.ts';
import { openSqliteLog } from './log/sqlite-log.ts';
import { memoryBus } from './memory-bus.ts';
import { openSqliteReadStore } from './read-store/sqlite-read-store.ts';

export interface EmbeddedOptions {
  dataDir: string;
  logger: Logger;
}

/** Rejects with a `ConfigurationError` if the folder is in use, unusable, incomplete or of a newer format. */
export async function openEmbedded({ dataDir, logger }: EmbeddedOptions): Promise<Ports> {
  const files = dataFiles(dataDir);
  await prepareDataFolder(dataDir);
  // The log's lock guards the whole folder, so it opens first and closes last.
  const log = await openSqliteLog(files.log);
  try {
    const logHead = await log.head();
    const rootSecret = await loadRootSecret(files.rootSecret, logHead === LOG_START);
    const blobs = await openFileBlobs(files.blobs);
    const readStore = await openSqliteReadStore({ folder: files.readStore, logHead, logger });
    const bus = memoryBus(logger);
    return {
      mode: 'embedded',
      log,
      bus,
      readStore,
      blobs,
      rootSecret,
      async check() {
        await log.check();
        await readStore.check();
      },
      async close() {
        await bus.close();
        await readStore.close().finally(() => log.close());
      },
    };
  } catch (error) {
    await log.close();
    throw error;
  }
}
