import { rmSync } from 'node:fs';
import type { AnyTable, Change, Position } from '@bpms/kernel';
import Database from 'better-sqlite3';
import { emptyWal, isDamage, LATE_SPILL, SMALL_CACHE, type Connection } from '../sqlite.ts';
import { createSchema, fitsSchema } from './schema.ts';
import { tableWriter } from './table-writer.ts';
import { viewQueries } from './view-queries.ts';

const WAL_PAGES = 8000;
const WAL_KEPT_BYTES = 32 * 1024 * 1024;

export interface ViewFile {
  /** As it was when the file was opened. */
  checkpoint: Position;
  write(changes: Change[], checkpoint: Position): void;
  close(): void;
}

export function removeViewFile(file: string): void {
  for (const suffix of ['-wal', '-shm', '', '.damaged']) rmSync(file + suffix, { force: true });
}

/** Commits are not synced: power loss can take the last ones, with their checkpoint, and the log repeats them. */
const configure = (db: Connection): Connection =>
  db.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    ${SMALL_CACHE};
    ${LATE_SPILL};
    PRAGMA wal_autocheckpoint = ${WAL_PAGES};
    PRAGMA journal_size_limit = ${WAL_KEPT_BYTES};
  `);

/** Undefined if the file is damaged or was made for other declarations. */
export function openViewFile(file: string, tables: readonly AnyTable[]): ViewFile | undefined {
  const db = new Database(file);
  let view: ViewFile | undefined;
  try {
    if (!fitsSchema(configure(db), tables)) return undefined;
    db.transaction(createSchema)(db, tables);
    // Only now, since making an index sorts all the rows.
    db.pragma('temp_store = MEMORY');
    return (view = viewFile(db, tables));
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  } finally {
    if (!view) db.close();
  }
}

function viewFile(db: Connection, tables: readonly AnyTable[]): ViewFile {
  const writers = new Map(tables.map((table) => [table.name, tableWriter(db, table)]));
  const queries = viewQueries(db);
  const findTenant = db.prepare<[string], number>('SELECT tenant FROM tenants WHERE name = ?').pluck();
  const addTenant = db.prepare('INSERT INTO tenants (name) VALUES (?)');
  const saveState = db.prepare('UPDATE state SET checkpoint = max(checkpoint, ?), has_deleted = max(has_deleted, ?)');

  function write(changes: Change[], checkpoint: Position): void {
    const tenants = new Map<string, number>();
    let hasDeleted = false;
    for (const { tallies } of writers.values()) tallies.reset();
    for (const change of changes) {
      const writer = writers.get(change.table);
      if (!writer) throw new Error(`The view has no table ${change.table}.`);
      const tenant =
        tenants.get(change.tenant) ??
        findTenant.get(change.tenant) ??
        Number(addTenant.run(change.tenant).lastInsertRowid);
      tenants.set(change.tenant, tenant);
      if (change.op === 'set') {
        writer.set(tenant, change.id, change.position, change.fields, change.words);
        continue;
      }
      for (const id of change.op === 'delete' ? [change.id] : queries.ids(writer.table, change)) {
        if (writer.delete(tenant, id, change.position)) hasDeleted = true;
      }
    }
    for (const { tallies } of writers.values()) tallies.flush();
    saveState.run(checkpoint, Number(hasDeleted));
  }

  return {
    checkpoint: db.prepare('SELECT checkpoint FROM state').pluck().get() as Position,
    write: db.transaction(write),
    close: () => void db.close(),
  };
}

/**
 * Overwriting a deleted row is not enough: the term index keeps its words, and pages keep stale copies of entries
 * that have moved. So a file that has lost rows is written anew.
 */
export function scavengeViewFile(file: string): void {
  const db = new Database(file, { fileMustExist: true });
  try {
    if (configure(db).prepare('SELECT has_deleted FROM state').pluck().get()) {
      const indexes = db.prepare<[], string>("SELECT name FROM pragma_table_list WHERE type = 'virtual'").pluck();
      for (const name of indexes.all()) db.exec(`INSERT INTO "${name}" ("${name}") VALUES ('rebuild')`);
      db.exec('VACUUM; UPDATE state SET has_deleted = 0');
    }
    emptyWal(db);
  } finally {
    db.close();
  }
}
