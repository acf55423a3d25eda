import type Database from 'better-sqlite3';

export type Connection = Database.Database;

/**
 * For each connection, of which every view has up to four. It holds the upper levels of the indexes. The system's own
 * cache holds the rest, shares it among the connections and gives it up when memory is short.
 */
export const SMALL_CACHE = 'PRAGMA cache_size = -2048';
/** A transaction may outgrow that cache by this many pages, so that each page that it changes is written once. */
export const LATE_SPILL = 'PRAGMA cache_spill = 10000';

/** The code of an error from SQLite or the file system, also after it has crossed from another thread. */
export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code ?? '');
}

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** Moves the write-ahead log, which holds old versions of pages, into the database and cuts it to nothing. */
export function emptyWal(db: Connection): void {
  if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) {
    throw Object.assign(new Error('A reader still holds the write-ahead log.'), { code: 'SQLITE_BUSY' });
  }
}
