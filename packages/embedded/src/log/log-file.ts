import { closeSync, existsSync, openSync } from 'node:fs';
import { ConfigurationError } from '@bpms/kernel';
import Database from 'better-sqlite3';
import { codeOf, isDamage, type Connection } from '../sqlite.ts';
import { FORMAT_VERSION } from './format.ts';

/**
 * SQLite gives its side files the mode of the database. An existing file is left unopened, because closing any
 * descriptor of a file drops all the locks that the process holds on it.
 */
export function createPrivately(file: string): void {
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
}

/** Held until it is closed or the process ends, however it ends. */
export function lockLog(file: string): Connection {
  createPrivately(`${file}.lock`);
  const lock = new Database(`${file}.lock`, { timeout: 0 });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    if (codeOf(cause) !== 'SQLITE_BUSY') throw cause;
    throw new ConfigurationError(`${file} is in use by another server. Stop that one, or set another BPMS_DATA_DIR.`);
  }
}

export function requireKnownFormat(file: string): void {
  const db = new Database(file, { readonly: true });
  try {
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version <= FORMAT_VERSION) return;
    throw new ConfigurationError(
      `${file} has storage format ${version}, and this release reads format ${FORMAT_VERSION}. Use a newer release.`,
    );
  } finally {
    db.close();
  }
}

export function explainOpenFailure(file: string, cause: unknown): unknown {
  if (!codeOf(cause)) return cause;
  const reason = isDamage(cause) ? 'is damaged. Restore it from a backup' : `cannot be opened (${codeOf(cause)})`;
  return new ConfigurationError(`${file} ${reason}.`, { cause });
}
