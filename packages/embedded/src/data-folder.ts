import { randomBytes } from 'node:crypto';
import { chmod, readFile, rename } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { ConfigurationError } from '@bpms/kernel';
import { ignoreMissing, makeFolder, syncFolder, writeSynced } from './durable-files.ts';
import { codeOf } from './sqlite.ts';

const SECRET_BYTES = 32;

export interface DataFiles {
  log: string;
  /** Holds the secret's 32 bytes. */
  rootSecret: string;
  /** A folder, safe to delete while no server runs. */
  readStore: string;
  /** A folder. */
  blobs: string;
}

export function dataFiles(dataDir: string): DataFiles {
  return {
    log: resolve(dataDir, 'events.db'),
    rootSecret: resolve(dataDir, 'root.secret'),
    readStore: resolve(dataDir, 'views'),
    blobs: resolve(dataDir, 'blobs'),
  };
}

export async function prepareDataFolder(dataDir: string): Promise<void> {
  try {
    await makeFolder(resolve(dataDir));
    await chmod(dataDir, 0o700).catch((error: unknown) => {
      // A mounted volume may belong to another user. Everything inside it is private all the same.
      if (codeOf(error) !== 'EPERM') throw error;
    });
  } catch (cause) {
    throw new ConfigurationError(`BPMS_DATA_DIR cannot be used as a folder (${codeOf(cause)}).`, { cause });
  }
}

/** Makes the secret only for an empty log: a new one would void every signature and all that was sealed. */
export async function loadRootSecret(path: string, logIsEmpty: boolean): Promise<Buffer> {
  const stored = await readFile(path).catch(ignoreMissing);
  if (stored?.length === SECRET_BYTES) return stored;
  if (stored || !logIsEmpty) {
    throw new ConfigurationError(
      `${path} is ${stored ? 'damaged' : 'missing'}, and the event log beside it needs it. Restore it from a backup.`,
    );
  }
  const secret = randomBytes(SECRET_BYTES);
  await writeSynced(`${path}.new`, secret);
  await rename(`${path}.new`, path);
  await syncFolder(dirname(path));
  return secret;
}
