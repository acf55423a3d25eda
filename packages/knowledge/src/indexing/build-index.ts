import type { Call } from '@bpms/kernel/threads';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { chunkFile } from '../chunking/chunk-file.ts';
import type { GitTransport } from '../git/git-transport.ts';
import { openSnapshot, type SnapshotRequest } from '../git/repository.ts';
import { knowledgeProblem } from '../problems.ts';
import { openIndexFile, type IndexFile } from '../search/index-file.ts';
import { packVector } from '../search/vectors.ts';
import { createIndexWriter, type IndexWriter, type KindCounts } from './index-writer.ts';

const PROGRESS_MS = 200;
const EMBEDDING_BATCH = 32;

export interface BuildRequest extends SnapshotRequest {
  /** The id of the embedder, if there is one. */
  embedder?: string;
  /** Nothing is built if the branch is still at this commit. */
  unlessAt?: string;
}

export interface BuiltIndex {
  file: string;
  /** The steps that its progress counted. */
  total: number;
  branch: string;
  commitSha: string;
  kinds: KindCounts;
  files: { changed: number; unchanged: number; leftOut: number; tooLarge: number };
}

/** What the building thread asks of the one that started it, which holds the network and the secrets. */
export type BuildHost = {
  git: GitTransport;
  /** The path of a copy of the index that is serving. */
  previous(): Promise<string | undefined>;
  embed(texts: string[]): Promise<Float32Array[]>;
  progress(done: number, total: number): Promise<void>;
};

export async function buildIndex(request: BuildRequest, host: Call<BuildHost>): Promise<BuiltIndex | undefined> {
  const { limits, embedder } = request;
  const snapshot = await openSnapshot(request, (call) => host('git', call));
  if (snapshot.commitSha === request.unlessAt) return undefined;
  const entries = await snapshot.files();
  const previousPath = await host('previous');
  const previous = previousPath ? openIndexFile(previousPath) : undefined;
  const file = join(request.folder, 'index.sqlite');
  const writer = createIndexWriter(file, previous);
  const files = { changed: 0, unchanged: 0, leftOut: 0, tooLarge: 0 };

  // With embeddings each file counts twice: once when it is read, and once for its share of the vectors.
  const total = entries.length * (embedder ? 2 : 1);
  let reportedAt = 0;
  async function report(done: number): Promise<void> {
    if (Date.now() - reportedAt < PROGRESS_MS) return;
    await host('progress', Math.floor(done), total);
    reportedAt = Date.now();
  }

  async function take(path: string, oid: string): Promise<keyof typeof files> {
    if (writer.keep(path, oid)) return 'unchanged';
    const bytes = await snapshot.read(oid);
    if (bytes.length > limits.fileBytes) return 'tooLarge';
    const chunked = await chunkFile(path, bytes);
    if (chunked) writer.add(path, oid, chunked);
    return chunked ? 'changed' : 'leftOut';
  }

  for (const [done, { path, oid }] of entries.entries()) {
    await report(done);
    files[await take(path, oid)]++;
    if (writer.chunks > limits.chunks) {
      throw knowledgeProblem('knowledge.too-large', `The repository gives over ${limits.chunks} chunks.`);
    }
  }
  for (let first = 0; embedder && first < writer.chunks; first += EMBEDDING_BATCH) {
    await report(entries.length * (1 + first / writer.chunks));
    await addVectors(writer.texts(first, EMBEDDING_BATCH), { embedder, writer, previous, host });
  }
  return { file, total, branch: snapshot.branch, commitSha: snapshot.commitSha, kinds: writer.finish(), files };
}

interface Embedding {
  embedder: string;
  writer: IndexWriter;
  previous: IndexFile | undefined;
  host: Call<BuildHost>;
}

/** Only a text that the previous index has no vector for, from this same model, is sent to the provider. */
async function addVectors(
  chunks: ReturnType<IndexWriter['texts']>,
  { embedder, writer, previous, host }: Embedding,
): Promise<void> {
  const fresh = [];
  for (const { id, title, content } of chunks) {
    const text = content.includes(title) ? content : `${title}\n${content}`;
    const digest = createHash('sha256').update(`${embedder}\n${text}`).digest('base64url').slice(0, 22);
    const known = previous?.vector(digest);
    if (known) writer.addVector(id, digest, known);
    else fresh.push({ id, digest, text });
  }
  if (fresh.length === 0) return;
  const vectors = await host(
    'embed',
    fresh.map(({ text }) => text),
  );
  fresh.forEach(({ id, digest }, place) => writer.addVector(id, digest, packVector(vectors[place]!)));
}
