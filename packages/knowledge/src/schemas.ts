import { z } from 'zod';
import { KINDS } from './chunking/chunk.ts';

export const READ = { toolset: 'knowledge', authorities: ['knowledge.read'], behavior: 'read-only' } as const;
export const MANAGE = { toolset: 'knowledge', authorities: ['knowledge.manage'] } as const;

const name = z.string().trim().min(1).max(200);
export const projectName = name.describe('The name of a group of repositories.');
export const repoName = name.describe('The name of a repository, such as bank/payments.');
export const kind = z.enum(KINDS);

const commit = { project: z.string(), repo: z.string(), branch: z.string(), commitSha: z.string() };
const place = { ...commit, path: z.string(), line: z.int(), kind };

export const sourceRow = z.object({
  ...commit,
  engineVersion: z.string(),
  indexedAt: z.iso.datetime(),
  chunks: z.int(),
  hasEmbeddings: z.boolean(),
  kinds: z.partialRecord(kind, z.int()),
  webUrl: z.string().nullable(),
});
export const hitRow = z.object({
  ...place,
  symbol: z.string().nullable(),
  title: z.string(),
  content: z.string(),
  score: z.number(),
});
export const fileRow = z.object({ ...place, title: z.string(), chunks: z.int() });
export const chunkList = z.object({ items: z.array(hitRow), truncated: z.boolean() });

export type SourceRow = z.infer<typeof sourceRow>;
export type HitRow = z.infer<typeof hitRow>;
export type FileRow = z.infer<typeof fileRow>;
export type ChunkList = z.infer<typeof chunkList>;
