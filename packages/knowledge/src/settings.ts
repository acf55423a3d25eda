import { duration, limit, type Settings } from '@bpms/kernel';
import { isAbsolute } from 'node:path';
import { z } from 'zod';
import { MAX_CHUNKS } from './search/index-format.ts';

export interface RepositoryLimits {
  repositoryBytes: number;
  files: number;
  fileBytes: number;
  chunks: number;
}

export interface KnowledgeSettings {
  localRoots: { path: string; tenant?: string }[];
  privateOrigins: string[];
  indexTimeoutMs: number;
  sweepIntervalMs: number;
  maxSources: number;
  limits: RepositoryLimits;
}

const folder = z.string().refine(isAbsolute, 'Expected an absolute path');
const root = z.union([folder.transform((path) => ({ path })), z.strictObject({ path: folder, tenant: z.string() })]);
const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);

export function knowledgeSettings(settings: Settings): KnowledgeSettings {
  return {
    localRoots: settings.file('knowledge.local-roots', z.array(root).default([])),
    privateOrigins: settings.file('knowledge.allow-private', z.array(origin).default([])),
    indexTimeoutMs: settings.file('knowledge.index-timeout', duration.prefault('6h')),
    sweepIntervalMs: settings.file('knowledge.sweep-interval', duration.prefault('1m')),
    maxSources: limit(settings, 'knowledge-sources', 200),
    limits: {
      repositoryBytes: limit(settings, 'knowledge-repository-bytes', 512 * 2 ** 20),
      files: limit(settings, 'knowledge-files', 200_000),
      fileBytes: limit(settings, 'knowledge-file-bytes', 4 * 2 ** 20),
      chunks: Math.min(limit(settings, 'knowledge-chunks', 500_000), MAX_CHUNKS),
    },
  };
}
