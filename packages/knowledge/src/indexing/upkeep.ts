import { ALL_TENANTS, deriveId, HOUR_MS, isProblem, MINUTE_MS, scanRows, type Core } from '@bpms/kernel';
import type { OperationStatus, StartOperation } from '@bpms/operations';
import type { Catalog, Entry, Source } from '../sources/catalog.ts';
import { tenantsProjection, tenantsTable } from '../sources/tenants-projection.ts';
import { INDEX_BLOBS, isCurrentFormat, parseIndexKey } from './index-keys.ts';
import type { IndexRequest } from './index-source.ts';

export interface Upkeep {
  /** Sees to it that a lost index is being rebuilt, and says how that stands. A failure is tried again each hour. */
  rebuild(tenant: string, entry: Entry): Promise<OperationStatus>;
  /** Starts the scheduled indexing that is due, rebuilds lost indexes, and deletes blobs that a crash left behind. */
  sweep(): Promise<void>;
}

/** Its operations run as the person who added the source. Their ids come from the clock, so replicas start them once. */
export function createUpkeep(
  { access, blobs, logger, views }: Core,
  catalog: Catalog,
  startIndexing: StartOperation<IndexRequest>,
): Upkeep {
  const latest = new Map<string, { commandId: string; status: OperationStatus }>();

  async function ensure(
    tenant: string,
    source: Source,
    occasion: string,
    request: IndexRequest,
  ): Promise<OperationStatus> {
    const slot = deriveId(tenant, source.repo, request.onlyIfChanged ? 'refresh' : 'rebuild');
    const last = latest.get(slot);
    // While the last one works, ask after it and do not start another.
    const commandId = last?.status === 'working' ? last.commandId : deriveId(slot, occasion);
    if (last?.commandId === commandId && last.status !== 'working') return last.status;
    let status: OperationStatus = 'failed';
    try {
      const caller = await access.resolve(source.keeper);
      const origin = { tenant, surface: 'system', actor: caller.userId, commandId } as const;
      ({ status } = await startIndexing(request, { caller, origin }));
    } catch (err) {
      if (!isProblem(err) || ![401, 403].includes(err.status)) throw err;
      logger.warn({ tenant, code: err.code }, 'A knowledge source is not kept up: who added it may no longer index it');
    }
    latest.set(slot, { commandId, status });
    return status === 'working' || commandId === deriveId(slot, occasion)
      ? status
      : ensure(tenant, source, occasion, request);
  }

  const rebuild: Upkeep['rebuild'] = (tenant, entry) =>
    ensure(tenant, entry.source, `${entry.index?.key} ${Math.floor(Date.now() / HOUR_MS)}`, {
      repo: entry.source.repo,
    });

  async function refresh(tenant: string, entry: Entry): Promise<void> {
    const { repo, refreshMinutes } = entry.source;
    const round = refreshMinutes && Math.floor((Date.now() - entry.savedAt) / (refreshMinutes * MINUTE_MS));
    if (round) await ensure(tenant, entry.source, `${entry.savedAt} ${round}`, { repo, onlyIfChanged: true });
  }

  async function sweepTenant(tenant: string): Promise<void> {
    const stored = new Set<string>();
    // Read before the listing: an index swapped in during it must not look lost.
    const before = [...(await catalog.load(tenant)).entries.values()];
    for await (const { key } of blobs.list(`${INDEX_BLOBS}${tenant}/`)) stored.add(key);
    const entries = [...(await catalog.load(tenant)).entries.values()];
    for (const entry of entries) {
      const key = entry.index?.key;
      const present = key === undefined || (stored.delete(key) && isCurrentFormat(key));
      if (!present && before.includes(entry)) await rebuild(tenant, entry);
      else await refresh(tenant, entry);
    }
    for (const key of stored) if (parseIndexKey(key).storedAt < Date.now() - HOUR_MS) await blobs.delete(key);
  }

  return {
    rebuild,
    async sweep() {
      for await (const rows of scanRows(await views.open(tenantsProjection), tenantsTable, { tenant: ALL_TENANTS })) {
        for (const { id: tenant } of rows) {
          await sweepTenant(tenant).catch((err: unknown) => logger.error({ err, tenant }, 'Knowledge upkeep failed'));
        }
      }
    },
  };
}
