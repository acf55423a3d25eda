import type { Chunk, Kind } from '../chunking/chunk.ts';

/** Raise it when the tables, the chunks or the terms change: older index files then count as lost, and are rebuilt. */
export const INDEX_FORMAT = 1;

/** Chunk ids count from 0 in the order of paths and lines. `kind` in `chunk_facts` is a place in `KINDS`. */
export const INDEX_TABLES = `
  CREATE TABLE files (path TEXT PRIMARY KEY, oid TEXT, kind TEXT, title TEXT, line INT, first INT, chunks INT) WITHOUT ROWID;
  CREATE TABLE chunks (id INTEGER PRIMARY KEY, path TEXT, line INT, kind TEXT, symbol TEXT, title TEXT, content TEXT);
  CREATE TABLE chunk_facts (kinds BLOB, lengths BLOB);
  CREATE TABLE terms (term TEXT, postings BLOB);
  CREATE TABLE vectors (id INTEGER PRIMARY KEY, digest TEXT, vector BLOB);
  CREATE INDEX adrs ON files (path) WHERE kind = 'adr';
  CREATE INDEX digests ON vectors (digest);
`;

/** Made last, since sorting the terms once costs less than keeping them in order. */
export const TERMS_INDEX = 'CREATE UNIQUE INDEX words ON terms (term)';

export interface StoredFile {
  path: string;
  /** The git blob that it was made from. */
  oid: string;
  kind: Kind;
  title: string;
  line: number;
  /** The id of its first chunk. */
  first: number;
  chunks: number;
}

export interface StoredChunk extends Omit<Chunk, 'keywords'> {
  path: string;
  kind: Kind;
}

/** A posting is 32 bits: the chunk's id, then a byte for how often the term is in it. */
export const MAX_CHUNKS = 2 ** 24;
export const POSTING_BYTES = 4;
export const posting = (id: number, count: number): number => id * 256 + Math.min(count, 255);
export const idOf = (posted: number): number => posted >>> 8;
export const countOf = (posted: number): number => posted & 255;

export const toBlob = (numbers: readonly number[]): Buffer => Buffer.from(Uint32Array.from(numbers).buffer);
export const fromBlob = (blob: Buffer): Uint32Array => new Uint32Array(new Uint8Array(blob).buffer);
