import Database from 'better-sqlite3';
import { fromBlob, type StoredChunk, type StoredFile } from './index-format.ts';
import { unpackVectors, type Vectors } from './vectors.ts';

/** One repository at one commit. It never changes. */
export interface IndexFile {
  /** By chunk id. */
  kinds: Uint8Array;
  lengths: Uint32Array;
  totalLength: number;
  postings(term: string): Uint32Array;
  allPostings(): Iterable<[term: string, postings: Buffer]>;
  file(path: string): StoredFile | undefined;
  filesAfter(path: string, limit: number): StoredFile[];
  adrsAfter(path: string, limit: number): StoredFile[];
  chunks(first: number, count: number): StoredChunk[];
  /** The id of the file's chunk that holds the line. */
  chunkAt(file: StoredFile, line: number): number;
  vectors(): Vectors | undefined;
  vector(digest: string): Buffer | undefined;
  close(): void;
}

/** Undefined if the file is not a whole index. Once open, it may be deleted from its folder. */
export function openIndexFile(path: string): IndexFile | undefined {
  const db = new Database(path, { readonly: true });
  try {
    return readIndex(db);
  } catch {
    return void db.close();
  }
}

function readIndex(db: Database.Database): IndexFile {
  db.pragma('locking_mode = EXCLUSIVE');
  const facts = db.prepare('SELECT * FROM chunk_facts').get() as { kinds: Buffer; lengths: Buffer };
  const lengths = fromBlob(facts.lengths);
  const postings = db.prepare<[string], Buffer>('SELECT postings FROM terms WHERE term = ?').pluck();
  const file = db.prepare<[string], StoredFile>('SELECT * FROM files WHERE path = ?');
  const files = db.prepare<[string, number], StoredFile>('SELECT * FROM files WHERE path > ? ORDER BY path LIMIT ?');
  const adrs = db.prepare<[string, number], StoredFile>(
    "SELECT * FROM files WHERE kind = 'adr' AND path > ? ORDER BY path LIMIT ?",
  );
  const chunks = db.prepare<[number, number], StoredChunk>(
    'SELECT path, line, kind, symbol, title, content FROM chunks WHERE id >= ? ORDER BY id LIMIT ?',
  );
  const next = db.prepare<[number, number, number], { id: number; line: number }>(
    'SELECT id, line FROM chunks WHERE id >= ? AND id < ? AND line >= ? ORDER BY id LIMIT 1',
  );
  const vector = db.prepare<[string], Buffer>('SELECT vector FROM vectors WHERE digest = ?').pluck();
  const allVectors = db.prepare<[], Buffer>('SELECT vector FROM vectors ORDER BY id').pluck();
  let vectors: Vectors | undefined;

  return {
    kinds: facts.kinds,
    lengths,
    totalLength: lengths.reduce((sum, length) => sum + length, 0),
    postings: (term) => fromBlob(postings.get(term) ?? Buffer.alloc(0)),
    allPostings: () => db.prepare<[], [string, Buffer]>('SELECT term, postings FROM terms').raw().iterate(),
    file: (name) => file.get(name),
    filesAfter: (name, limit) => files.all(name, limit),
    adrsAfter: (name, limit) => adrs.all(name, limit),
    chunks: (first, count) => chunks.all(first, count),
    chunkAt({ first, chunks: count }, line) {
      const later = next.get(first, first + count, line);
      return later?.line === line ? later.id : Math.max(first, (later?.id ?? first + count) - 1);
    },
    vectors: () => (vectors ??= unpackVectors(lengths.length, allVectors.iterate())),
    vector: (digest) => vector.get(digest),
    close: () => db.close(),
  };
}
