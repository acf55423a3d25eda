import { connect } from '@bpms/kernel/threads';
import { parentPort } from 'node:worker_threads';
import { lineBreaks, opening } from '../chunking/chunk.ts';
import { openIndexFile, type IndexFile } from './index-file.ts';
import type { StoredChunk, StoredFile } from './index-format.ts';
import { rank, type Search } from './rank.ts';

const OPENING_CHUNKS = 20;

const indexes = new Map<string, IndexFile>();
const indexOf = (key: string): IndexFile => indexes.get(key)!;

/** The start of a file as one chunk, under the file's title. */
function openingOf(index: IndexFile, { path, kind, line, title, first, chunks }: StoredFile): StoredChunk {
  let content = '';
  for (const chunk of index.chunks(first, Math.min(chunks, OPENING_CHUNKS))) {
    content += '\n'.repeat(chunk.line - line - lineBreaks(content)) + chunk.content;
  }
  return { path, kind, line, title, symbol: null, content: opening(content).trimEnd() };
}

const searcher = {
  open(key: string, path: string): boolean {
    const index = openIndexFile(path);
    if (index) indexes.set(key, index);
    return index !== undefined;
  },
  close(key: string): void {
    indexes.get(key)?.close();
    indexes.delete(key);
  },
  search: (sources: { key: string; comparable: boolean }[], search: Search) =>
    rank(
      sources.map(({ key, comparable }) => ({ index: indexOf(key), comparable })),
      search,
    ),
  files: (key: string, after: string, limit: number) => indexOf(key).filesAfter(after, limit),
  chunks(key: string, path: string, fromLine: number, limit: number): StoredChunk[] | undefined {
    const index = indexOf(key);
    const file = index.file(path);
    if (!file) return undefined;
    const start = index.chunkAt(file, fromLine);
    return index.chunks(start, Math.min(limit, file.first + file.chunks - start));
  },
  adrs: (key: string, after: string, limit: number) =>
    indexOf(key)
      .adrsAfter(after, limit)
      .map((file) => openingOf(indexOf(key), file)),
};

export type Searcher = typeof searcher;

connect(parentPort!, searcher);
