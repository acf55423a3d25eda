import { copyInstallation } from '@bpms/embedded';
import { ConfigurationError } from '@bpms/kernel';
import { loadSettings } from './load-settings.ts';
import { readDataDir, readMode } from './open-ports.ts';

function embeddedDataDir(): string {
  const settings = loadSettings();
  if (readMode(settings) === 'embedded') return readDataDir(settings);
  throw new ConfigurationError(
    "A cluster is backed up and restored with EventStoreDB's own means. See docs/backup.md.",
  );
}

export async function backup(folder: string): Promise<void> {
  await copyInstallation(embeddedDataDir(), folder);
  console.log(`Backed up to ${folder}. It holds the installation's keys, so keep it private.`);
}

export async function restore(folder: string): Promise<void> {
  const dataDir = embeddedDataDir();
  await copyInstallation(folder, dataDir);
  console.log(`Restored to ${dataDir}. Repeat any erasure and revocation that came after the backup.`);
}
