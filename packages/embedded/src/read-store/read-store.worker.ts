import { existsSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import type { AnyTable, Change, Filter, Position, Query } from '@bpms/kernel';
import { connect } from '@bpms/kernel/threads';
import Database from 'better-sqlite3';
import { SMALL_CACHE, type Connection } from '../sqlite.ts';
import { openViewFile, removeViewFile, scavengeViewFile, type ViewFile } from './view-file.ts';
import { viewQueries, type Group, type ViewQueries } from './view-queries.ts';

// One thread writes, and others, started from this same file, query.
const written = new Map<string, ViewFile>();
const queried = new Map<string, { db: Connection; queries: ViewQueries }>();

function queriesOf(file: string): ViewQueries {
  let reader = queried.get(file);
  if (!reader) {
    const db = new Database(file, { readonly: true }).exec(SMALL_CACHE);
    queried.set(file, (reader = { db, queries: viewQueries(db) }));
  }
  return reader.queries;
}

function release(file: string): void {
  queried.get(file)?.db.close();
  queried.delete(file);
  written.get(file)?.close();
  written.delete(file);
}

const methods = {
  /** Starts the view afresh if its file is damaged, has other declarations or is ahead of `newest`. */
  open(file: string, tables: readonly AnyTable[], newest?: Position): { checkpoint: Position; discarded: boolean } {
    release(file);
    let view = existsSync(`${file}.damaged`) ? undefined : openViewFile(file, tables);
    const discarded = !view || (newest !== undefined && view.checkpoint > newest);
    if (discarded) {
      view?.close();
      removeViewFile(file);
      view = openViewFile(file, tables);
    }
    if (!view) throw new Error(`${file} cannot be created.`);
    written.set(file, view);
    return { checkpoint: view.checkpoint, discarded };
  },
  write(file: string, changes: string, checkpoint: Position): void {
    const view = written.get(file);
    if (!view) throw Object.assign(new Error(`${file} is not open.`), { code: 'VIEW_CLOSED' });
    view.write(JSON.parse(changes) as Change[], checkpoint);
  },
  find: (file: string, table: AnyTable, query: Query): string => queriesOf(file).find(table, query),
  count: (file: string, table: AnyTable, filter: Filter): number => queriesOf(file).count(table, filter),
  countBy: (file: string, table: AnyTable, filter: Filter, fields: readonly string[], limit: number): Group[] =>
    queriesOf(file).countBy(table, filter, fields, limit),
  release,
  remove(file: string): void {
    release(file);
    removeViewFile(file);
  },
  scavenge: scavengeViewFile,
  close: (): void => [...queried.keys(), ...written.keys()].forEach(release),
};

export type ReadStoreWorker = typeof methods;
connect(parentPort!, methods);
