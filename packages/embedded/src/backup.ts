import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { ConfigurationError } from '@bpms/kernel';
import Database from 'better-sqlite3';
import { dataFiles, loadRootSecret } from './data-folder.ts';
import { ignoreMissing, makeFolder, syncFolder, writeSynced } from './durable-files.ts';
import { INCOMING } from './file-blobs.ts';
import { createPrivately, explainOpenFailure, requireKnownFormat } from './log/log-file.ts';
import { codeOf } from './sqlite.ts';

/** A blob is never changed in place, so each is copied whole. One that goes meanwhile is left out. */
async function copyBlobs(from: string, to: string): Promise<void> {
  await makeFolder(to);
  for (const entry of (await readdir(from, { withFileTypes: true }).catch(ignoreMissing)) ?? []) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.name === INCOMING) continue;
    if (entry.isDirectory()) await copyBlobs(source, target);
    else {
      const file = await open(source).catch(ignoreMissing);
      if (file) await writeSynced(target, file.createReadStream());
    }
  }
  await syncFolder(to);
}

/** One read transaction, so the copy holds every append acknowledged before it began, and no part of any other. */
async function copyLog(from: string, to: string): Promise<void> {
  createPrivately(to);
  let db: Database.Database | undefined;
  try {
    requireKnownFormat(from);
    db = new Database(from, { readonly: true });
    db.prepare('VACUUM INTO ?').run(to);
  } catch (error) {
    throw codeOf(error) === 'SQLITE_FULL' ? error : explainOpenFailure(from, error);
  } finally {
    db?.close();
  }
  const file = await open(to, 'r+');
  await file.sync().finally(() => file.close());
}

/**
 * Copies an installation's log, secret and blobs to a folder that is empty or missing, also while a server runs. Read
 * models are left out, since a start builds them again. The log is put in place last, so a folder that has it is whole.
 */
export async function copyInstallation(source: string, target: string): Promise<void> {
  const [from, to] = [dataFiles(source), dataFiles(target)];
  const folder = resolve(target);
  if (!existsSync(from.log)) throw new ConfigurationError(`${resolve(source)} holds no installation and no backup.`);
  if (folder.startsWith(resolve(source) + sep)) throw new ConfigurationError(`${folder} is inside the folder to copy.`);
  const partial = `${to.log}.${randomUUID()}`;
  const secret = await loadRootSecret(from.rootSecret, false);
  const present = await readdir(folder).catch((error: unknown) => (codeOf(error) === 'ENOENT' ? [] : ['a file']));
  if (present.some((name) => name !== 'lost+found'))
    throw new ConfigurationError(`${folder} is not an empty folder. Nothing is overwritten: name another, or move it.`);

  try {
    await makeFolder(folder);
    await copyLog(from.log, partial);
    await writeSynced(to.rootSecret, secret);
    await copyBlobs(from.blobs, to.blobs);
    await rename(partial, to.log);
    await syncFolder(folder);
  } catch (error) {
    for (const path of [partial, to.rootSecret, to.blobs]) await rm(path, { recursive: true, force: true });
    throw codeOf(error)
      ? new ConfigurationError(`Copying to ${folder} failed (${codeOf(error)}).`, { cause: error })
      : error;
  }
}
