import {
  decodeCursor,
  encodeCursor,
  isoTime,
  toProblem,
  type Caller,
  type Logger,
  type Page,
  type Surface,
} from '@bpms/kernel';
import type { Embedder, Models } from '@bpms/models';
import { z } from 'zod';
import type { Kind } from '../chunking/chunk.ts';
import { parseIndexKey } from '../indexing/index-keys.ts';
import type { ChunkList, FileRow, HitRow, SourceRow } from '../schemas.ts';
import type { Catalog } from '../sources/catalog.ts';
import { notFound, readableSources, type Indexed, type Selection } from '../sources/readable.ts';
import type { IndexCache } from './index-cache.ts';
import type { OpenSources } from './open-sources.ts';

const EMBEDDING_MS = 10_000;

export interface QueryParts {
  catalog: Catalog;
  cache: IndexCache;
  openSources: OpenSources;
  models: Pick<Models, 'embedder'>;
  logger: Logger;
}

type Listing = Selection & { limit: number };
type PagedListing = Listing & { cursor?: string };

export interface Queries {
  sources(caller: Caller): Promise<SourceRow[]>;
  search(caller: Caller, input: Listing & { query: string; kinds?: Kind[] }, surface: Surface): Promise<HitRow[]>;
  files(caller: Caller, input: PagedListing): Promise<Page<FileRow>>;
  chunks(caller: Caller, input: Listing & { repo: string; path: string; fromLine: number }): Promise<ChunkList>;
  adrs(caller: Caller, input: PagedListing): Promise<Page<HitRow>>;
}

const fileCursor = z.tuple([z.string(), z.string()]);

function commitOf({ source, index }: Indexed): Pick<HitRow, 'project' | 'repo' | 'branch' | 'commitSha'> {
  return { project: source.project, repo: source.repo, branch: index.branch, commitSha: index.commitSha };
}

export function createQueries({ catalog, cache, openSources, models, logger }: QueryParts): Queries {
  function withoutMeaning(error: unknown): undefined {
    logger.warn({ code: toProblem(error).code }, 'The embedding model failed, so knowledge is ranked by words alone');
  }

  /** The tenant's embedder as it is now, if it made the vectors of any of these. */
  async function embedderOf(caller: Caller, sources: Indexed[]): Promise<Embedder | undefined> {
    if (!sources.some(({ index }) => index.embedder)) return undefined;
    const embedder = await models.embedder(caller).catch(withoutMeaning);
    return sources.some(({ index }) => index.embedder === embedder?.id) ? embedder : undefined;
  }
  const isMadeBy = (embedder: Embedder | undefined, { index }: Indexed): boolean =>
    embedder !== undefined && index.embedder === embedder.id;

  /** One page over the readable repositories, ordered by repository and path. */
  async function pageByPath<Row extends { repo: string; path: string }>(
    caller: Caller,
    { limit, cursor, ...selection }: PagedListing,
    rowsOf: (entry: Indexed, afterPath: string, count: number) => Promise<Row[]>,
  ): Promise<Page<Row>> {
    const [lastRepo, lastPath] = cursor ? decodeCursor(fileCursor, cursor) : ['', ''];
    const rows: Row[] = [];
    for (const entry of await openSources(caller, selection)) {
      const { repo } = entry.source;
      if (repo < lastRepo || rows.length > limit) continue;
      rows.push(...(await rowsOf(entry, repo === lastRepo ? lastPath : '', limit + 1 - rows.length)));
    }
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return { items: rows.slice(0, limit), nextCursor: last ? encodeCursor([last.repo, last.path]) : null };
  }

  return {
    async sources(caller) {
      const sources = readableSources(await catalog.load(caller.tenant), caller, {});
      const embedder = await embedderOf(caller, sources);
      return sources.map((entry) => {
        const { key, indexedAt, kinds, webUrl } = entry.index;
        const chunks = Object.values(kinds).reduce((sum, count) => sum + count, 0);
        return {
          ...commitOf(entry),
          engineVersion: `${parseIndexKey(key).format}.0.0`,
          indexedAt: isoTime(indexedAt),
          chunks,
          hasEmbeddings: chunks > 0 && isMadeBy(embedder, entry),
          kinds,
          webUrl: webUrl?.replace(/\/$/, '') ?? null,
        };
      });
    },

    async search(caller, { query: text, kinds, limit, ...selection }, surface) {
      const sources = await openSources(caller, selection);
      if (sources.length === 0 || !text) return [];
      const embedder = await embedderOf(caller, sources);
      const [vector] =
        (await embedder?.embed([text], AbortSignal.timeout(EMBEDDING_MS), surface).catch(withoutMeaning)) ?? [];
      const searched = sources.map((entry) => ({ key: entry.index.key, comparable: isMadeBy(embedder, entry) }));
      const hits = await cache.callAs(caller.tenant)('search', searched, { text, kinds, limit, vector });
      return hits.map(({ source, ...hit }) => ({ ...commitOf(sources[source]!), ...hit }));
    },

    files: (caller, input) =>
      pageByPath(caller, input, async (entry, after, count) => {
        const files = await cache.callAs(caller.tenant)('files', entry.index.key, after, count);
        return files.map(({ oid, first, ...file }) => ({ ...commitOf(entry), ...file }));
      }),

    async chunks(caller, { repo, path, fromLine, limit }) {
      const [entry] = await openSources(caller, { repo });
      const chunks = entry && (await cache.callAs(caller.tenant)('chunks', entry.index.key, path, fromLine, limit + 1));
      if (!entry || !chunks) throw notFound();
      const items = chunks.slice(0, limit).map((chunk) => ({ ...commitOf(entry), ...chunk, score: 0 }));
      return { items, truncated: chunks.length > limit };
    },

    adrs: (caller, input) =>
      pageByPath(caller, input, async (entry, after, count) => {
        const adrs = await cache.callAs(caller.tenant)('adrs', entry.index.key, after, count);
        return adrs.map((adr) => ({ ...commitOf(entry), ...adr, score: 0 }));
      }),
  };
}
