/** Stored as the file's `user_version`. */
export const FORMAT_VERSION = 1;

/** The revision of the event that ends an erased stream: past any that a reader can ask for. */
export const TOMBSTONE = Number.MAX_SAFE_INTEGER;

/**
 * Rows are only ever added at the end, and erasure empties them where they are. Deleting them would make SQLite
 * move their neighbours between pages, which leaves copies behind that a later erasure does not reach.
 */
export const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    category TEXT,
    stream TEXT,
    revision INTEGER,
    envelope TEXT
  ) STRICT;
  CREATE UNIQUE INDEX events_by_stream ON events (stream, revision) WHERE stream IS NOT NULL;
  CREATE INDEX events_by_category ON events (category) WHERE category IS NOT NULL;
  PRAGMA user_version = ${FORMAT_VERSION};
`;

export const LAST_REVISION = 'SELECT revision FROM events WHERE stream = ? ORDER BY revision DESC LIMIT 1';

/** An append of envelopes as JSON, or an erasure with the envelope of its tombstone. */
export type Write = [category: string, stream: string, expected: number | 'any' | 'erase', envelopes: string[]];

/** The position is 0 when nothing had to be written. */
export type WriteResult = [revision: number, position: number] | 'conflict' | 'erased' | { code: string };
