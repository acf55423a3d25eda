import { LOG_START, type Envelope, type Position, type Recorded } from '@bpms/kernel';
import Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { SMALL_CACHE } from '../sqlite.ts';
import { LAST_REVISION } from './format.ts';

/** A page takes a few milliseconds of the main thread. */
const PAGE_EVENTS = 1000;
const PAGE_CHARACTERS = 1024 * 1024;

type EventRow = [position: number, stream: string, revision: number, envelope: string];
const SELECT = 'SELECT position, stream, revision, envelope FROM events';

export const toPosition = (rowid: number): Position => (rowid ? String(rowid).padStart(16, '0') : LOG_START);

export interface EventPage {
  events: Recorded[];
  /** It stopped at its bounds, so more may follow. */
  full: boolean;
}

/** Synchronous, bounded reads. SQLite shows a commit to readers only after it has synced it. */
export interface LogReader {
  streamPage(stream: string, from: number, backwards: boolean, limit: number): EventPage;
  logPage(categories: readonly string[] | undefined, after: number, upTo: number): EventPage;
  lastRevision(stream: string): number | undefined;
  lastPosition(category?: string): number;
  close(): void;
}

function takePage(rows: Iterable<EventRow>, limit = PAGE_EVENTS): EventPage {
  const events: Recorded[] = [];
  let characters = 0;
  for (const [position, stream, revision, envelope] of rows) {
    const { id, event, meta } = JSON.parse(envelope) as Envelope;
    events.push({ id, event, meta, stream, revision, position: toPosition(position) });
    characters += envelope.length;
    if (events.length >= limit || characters >= PAGE_CHARACTERS) return { events, full: true };
  }
  return { events, full: false };
}

export function openLogReader(file: string): LogReader {
  const db = new Database(file, { readonly: true }).exec(SMALL_CACHE);
  const rows = (sql: string): Database.Statement<unknown[], EventRow> => db.prepare<unknown[], EventRow>(sql).raw();
  const value = (sql: string): Database.Statement<unknown[], number> => db.prepare<unknown[], number>(sql).pluck();

  const range = 'position > @after AND position <= @upTo';
  const forward = rows(`${SELECT} WHERE stream = ? AND revision >= ? ORDER BY revision`);
  const backward = rows(`${SELECT} WHERE stream = ? AND revision <= ? ORDER BY revision DESC`);
  const everything = rows(`${SELECT} WHERE ${range} AND envelope IS NOT NULL ORDER BY position`);
  // One index range for each category, merged as they are read. `IN` would sort all the remaining history first.
  const merged = new LRUCache<number, typeof everything>({
    max: 64,
    memoMethod: (count) =>
      rows(`${Array(count).fill(`${SELECT} WHERE category = ? AND ${range}`).join(' UNION ALL ')} ORDER BY position`),
  });
  const lastRevision = value(LAST_REVISION);
  const lastOfAll = value('SELECT max(position) FROM events');
  const lastOfCategory = value('SELECT max(position) FROM events WHERE category = ?');

  return {
    streamPage: (stream, from, backwards, limit) =>
      takePage((backwards ? backward : forward).iterate(stream, from), Math.min(limit, PAGE_EVENTS)),
    logPage: (categories, after, upTo) =>
      takePage((categories ? merged.memo(categories.length) : everything).iterate(categories ?? [], { after, upTo })),
    lastRevision: (stream) => lastRevision.get(stream),
    lastPosition: (category) => (category === undefined ? lastOfAll.get() : lastOfCategory.get(category)) ?? 0,
    close: () => void db.close(),
  };
}
