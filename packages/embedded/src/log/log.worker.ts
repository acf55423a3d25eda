import { parentPort } from 'node:worker_threads';
import { connect } from '@bpms/kernel/threads';
import Database from 'better-sqlite3';
import { codeOf, emptyWal, LATE_SPILL, SMALL_CACHE, type Connection } from '../sqlite.ts';
import { LAST_REVISION, SCHEMA, TOMBSTONE, type Write, type WriteResult } from './format.ts';

const WAL_PAGES = 4000;
const WAL_KEPT_BYTES = 32 * 1024 * 1024;

let db: Connection;
let commit: (writes: Write[]) => WriteResult[];

function prepareCommit(): typeof commit {
  const lastRevision = db.prepare<[string], number>(LAST_REVISION).pluck();
  const insert = db.prepare('INSERT INTO events (category, stream, revision, envelope) VALUES (?, ?, ?, ?)');
  const empty = db.prepare(
    'UPDATE events SET category = NULL, stream = NULL, revision = NULL, envelope = NULL WHERE stream = ?',
  );

  // A refusal is decided before anything is written, so it leaves the rest of the group alone.
  function apply([category, stream, expected, envelopes]: Write): WriteResult {
    let revision = lastRevision.get(stream) ?? -1;
    if (revision === TOMBSTONE) return expected === 'erase' ? [TOMBSTONE, 0] : 'erased';
    if (expected === 'erase') {
      empty.run(stream);
      revision = TOMBSTONE - 1;
    } else if (expected !== 'any' && expected !== revision) return 'conflict';
    let position = 0;
    for (const envelope of envelopes) {
      position = Number(insert.run(category, stream, ++revision, envelope).lastInsertRowid);
    }
    return [revision, position];
  }
  return db.transaction((writes: Write[]) => writes.map(apply));
}

function write(writes: Write[]): WriteResult[] {
  try {
    return commit(writes);
  } catch (error) {
    const code = codeOf(error);
    if (code === 'SQLITE_IOERR_FSYNC') return writes.map(() => ({ code }));
    // A full disk may still have room for the small ones, and a damaged page concerns only some streams.
    return writes.length > 1 ? writes.flatMap((one) => write([one])) : [{ code }];
  }
}

const methods = {
  open(file: string): void {
    db = new Database(file);
    db.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
      ${SMALL_CACHE};
      ${LATE_SPILL};
      PRAGMA wal_autocheckpoint = ${WAL_PAGES};
      PRAGMA journal_size_limit = ${WAL_KEPT_BYTES};
    `);
    if (db.pragma('user_version', { simple: true }) === 0) db.transaction(() => db.exec(SCHEMA))();
    // A killed process may have left a commit written but not synced. This syncs it before anyone reads it.
    db.pragma('wal_checkpoint(PASSIVE)');
    commit = prepareCommit();
  },
  write,
  scavenge: (): void => emptyWal(db),
  close: (): void => void db?.close(),
};

export type LogWorker = typeof methods;
connect(parentPort!, methods);
