import Database from 'better-sqlite3';
import { KINDS, type Chunk, type Kind } from '../chunking/chunk.ts';
import type { ChunkedFile } from '../chunking/chunk-file.ts';
import { knowledgeProblem } from '../problems.ts';
import type { IndexFile } from '../search/index-file.ts';
import {
  countOf,
  idOf,
  INDEX_TABLES,
  POSTING_BYTES,
  TERMS_INDEX,
  posting,
  toBlob,
  type StoredFile,
} from '../search/index-format.ts';
import { declaredName, termsOf } from '../search/terms.ts';

/** So many that the length of a declaration hardly matters. */
const NAME_WEIGHT = 20;

export type KindCounts = Partial<Record<Kind, number>>;

export interface IndexWriter {
  readonly chunks: number;
  add(path: string, oid: string, file: ChunkedFile): void;
  /** Takes over the previous index's chunks and terms, if it has this very file. */
  keep(path: string, oid: string): boolean;
  texts(first: number, count: number): { id: number; title: string; content: string }[];
  addVector(id: number, digest: string, vector: Buffer): void;
  /** Completes the file and counts its chunks. */
  finish(): KindCounts;
}

function termsOfChunk(path: string, { title, symbol, content, keywords = '' }: Chunk): string[] {
  // A title is mostly in the content as well, and so counts twice.
  return termsOf([path, title, symbol, content, keywords].join('\n'));
}

/** Rewrites a posting list in place, without the chunks that are gone. An index can have millions of lists. */
function renumbered(list: Buffer, newIds: Int32Array): Buffer {
  let length = 0;
  for (let at = 0; at < list.length; at += POSTING_BYTES) {
    const posted = list.readUInt32LE(at);
    const id = newIds[idOf(posted)]!;
    if (id >= 0) length = list.writeUInt32LE(posting(id, countOf(posted)), length);
  }
  return length === list.length ? list : list.subarray(0, length);
}

export function createIndexWriter(path: string, previous?: IndexFile): IndexWriter {
  const db = new Database(path);
  // The file is of use only when it is complete, so a crash has nothing to protect.
  db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN; ${INDEX_TABLES}`);
  const insertFile = db.prepare('INSERT INTO files VALUES (:path, :oid, :kind, :title, :line, :first, :chunks)');
  const insertChunk = db.prepare('INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?)');
  const insertVector = db.prepare('INSERT INTO vectors VALUES (?, ?, ?)');
  const texts = db.prepare<[number, number], { id: number; title: string; content: string }>(
    'SELECT id, title, content FROM chunks WHERE id >= ? ORDER BY id LIMIT ?',
  );
  const postings = new Map<string, number[]>();
  const kinds: number[] = [];
  const lengths: number[] = [];
  const counts: KindCounts = {};
  const newIds = new Int32Array(previous?.lengths.length ?? 0).fill(-1);
  let vectorBytes: number | undefined;

  function post(term: string, id: number, count: number): void {
    const list = postings.get(term);
    if (list) list.push(posting(id, count));
    else postings.set(term, [posting(id, count)]);
  }

  function store(file: Pick<StoredFile, 'path' | 'kind'>, chunk: Chunk, length: number): number {
    insertChunk.run(lengths.length, file.path, chunk.line, file.kind, chunk.symbol, chunk.title, chunk.content);
    counts[file.kind] = (counts[file.kind] ?? 0) + 1;
    kinds.push(KINDS.indexOf(file.kind));
    return lengths.push(length) - 1;
  }

  return {
    get chunks() {
      return lengths.length;
    },

    add(path, oid, { kind, title, chunks }) {
      insertFile.run({ path, oid, kind, title, line: chunks[0]?.line, first: lengths.length, chunks: chunks.length });
      for (const chunk of chunks) {
        const terms = termsOfChunk(path, chunk);
        const id = store({ path, kind }, chunk, terms.length);
        const seen = new Map<string, number>();
        for (const term of terms) seen.set(term, (seen.get(term) ?? 0) + 1);
        if (chunk.symbol) seen.set(declaredName(chunk.symbol), NAME_WEIGHT);
        for (const [term, count] of seen) post(term, id, count);
      }
    },

    keep(path, oid) {
      const file = previous?.file(path);
      if (!previous || file?.oid !== oid) return false;
      insertFile.run({ ...file, first: lengths.length });
      previous.chunks(file.first, file.chunks).forEach((chunk, place) => {
        newIds[file.first + place] = store(file, chunk, previous.lengths[file.first + place]!);
      });
      return true;
    },

    texts: (first, count) => texts.all(first, count),

    addVector(id, digest, vector) {
      if ((vectorBytes ??= vector.length) !== vector.length) {
        const detail = "The embedding model's vectors changed in size. Remove the source and add it again.";
        throw knowledgeProblem('knowledge.source-changed', detail);
      }
      insertVector.run(id, digest, vector);
    },

    finish() {
      const insertTerm = db.prepare('INSERT INTO terms VALUES (?, ?)');
      for (const [term, list] of previous?.allPostings() ?? []) {
        const kept = renumbered(list, newIds);
        const added = postings.get(term);
        if (added) postings.delete(term);
        if (added || kept.length > 0) insertTerm.run(term, added ? Buffer.concat([kept, toBlob(added)]) : kept);
      }
      for (const [term, list] of postings) insertTerm.run(term, toBlob(list));
      db.prepare('INSERT INTO chunk_facts VALUES (?, ?)').run(Buffer.from(kinds), toBlob(lengths));
      db.exec(`${TERMS_INDEX}; COMMIT`).close();
      return counts;
    },
  };
}
