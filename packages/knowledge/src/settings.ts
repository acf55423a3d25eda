import { DEFAULT_TENANT, duration, limit, type Settings } from '@bpms/kernel';
import { isAbsolute } from 'node:path';
import { z } from 'zod';
import { MAX_CHUNKS } from './search/index-format.ts';

export interface RepositoryLimits {
  repositoryBytes: number;
  files: number;
  fileBytes: number;
  chunks: number;
}

/** What the operator has opened to a tenant beyond public https addresses. */
export interface Reach {
  localRoots: string[];
  privateOrigins: string[];
}

export interface KnowledgeSettings {
  reachOf(tenant: string): Reach;
  indexTimeoutMs: number;
  sweepIntervalMs: number;
  maxSources: number;
  limits: RepositoryLimits;
}

const folder = z.string().refine(isAbsolute, 'Expected an absolute path');
const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);

const EVERY_TENANT = '*';

/** An entry that names no tenant is for the operator's own, so that no tenant can index another's repository. */
function grants(
  settings: Settings,
  path: string,
  field: string,
  place: z.ZodType<string>,
): (tenant: string) => string[] {
  const entry = z.preprocess(
    (given) => (typeof given === 'string' ? { [field]: given } : given),
    z.strictObject({ [field]: place, tenant: z.string().default(DEFAULT_TENANT) }),
  );
  const entries = settings.file(path, z.array(entry).default([]));
  return (tenant) => entries.filter((one) => [tenant, EVERY_TENANT].includes(one.tenant!)).map((one) => one[field]!);
}

export function knowledgeSettings(settings: Settings): KnowledgeSettings {
  const rootsOf = grants(settings, 'knowledge.local-roots', 'path', folder);
  const originsOf = grants(settings, 'knowledge.allow-private', 'origin', origin);
  return {
    reachOf: (tenant) => ({ localRoots: rootsOf(tenant), privateOrigins: originsOf(tenant) }),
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
