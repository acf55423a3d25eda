import {
  aggregate,
  blobSnapshots,
  isoTime,
  streamName,
  type AuditEntry,
  type Platform,
  type Recorded,
} from '@bpms/kernel';

const CACHED_TENANTS = 10_000;

export interface UsageRow {
  day: string;
  userId: string;
  model: string;
  turns: number;
  inputTokens: number;
  outputTokens: number;
}

export interface MonthUsage {
  tokens: number;
  tokensByUser: Map<string, number>;
  rows: Map<string, UsageRow>;
}

/** By month, as `YYYY-MM` in UTC. */
export type Usage = Map<string, MonthUsage>;
type AuditRecord = { type: string } & Pick<AuditEntry, 'actor' | 'cause' | 'facts'>;

function evolve(
  usage: Usage,
  { actor: userId = '', cause, facts }: AuditRecord,
  { meta }: Recorded<AuditRecord>,
): Usage {
  const { inputTokens, outputTokens, kind } = facts ?? {};
  if (typeof inputTokens !== 'number' || typeof outputTokens !== 'number' || !cause?.model) return usage;
  const day = isoTime(meta.time).slice(0, 10);
  const month = usage.get(day.slice(0, 7)) ?? {
    tokens: 0,
    tokensByUser: new Map<string, number>(),
    rows: new Map<string, UsageRow>(),
  };
  const key = `${day} ${userId} ${cause.model}`;
  const row = month.rows.get(key) ?? { day, userId, model: cause.model, turns: 0, inputTokens: 0, outputTokens: 0 };
  // Embeddings and calls that were cut off name their kind, and are no turn of their own.
  if (kind === undefined) row.turns++;
  row.inputTokens += inputTokens;
  row.outputTokens += outputTokens;
  month.rows.set(key, row);
  month.tokens += inputTokens + outputTokens;
  month.tokensByUser.set(userId, (month.tokensByUser.get(userId) ?? 0) + inputTokens + outputTokens);
  return usage.set(day.slice(0, 7), month);
}

/** A tenant's usage, folded from the audit records that name a model and tokens. So every replica has the same figures. */
export function usageOfTenants(platform: Platform): (tenant: string) => Promise<Usage> {
  const streams = aggregate<Usage, AuditRecord>(platform.log, {
    initial: () => new Map(),
    evolve,
    cache: { max: CACHED_TENANTS },
    snapshots: blobSnapshots(platform, 'usage-1'),
  });
  return async (tenant) => (await streams.load(streamName('audit', tenant))).state;
}
