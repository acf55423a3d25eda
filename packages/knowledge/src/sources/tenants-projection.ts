import { defineProjection, type Row, type Table } from '@bpms/kernel';
import { CATEGORY, type CatalogEvent } from './catalog.ts';

export const tenantsTable: Table<Row & { hasAdded: boolean }> = { name: 'tenants', fields: {}, indexes: [] };

/** The tenants that have ever added a source, so that upkeep reads no other tenant's stream. */
export const tenantsProjection = defineProjection<CatalogEvent>({
  name: 'knowledge',
  version: 1,
  categories: [CATEGORY],
  tables: [tenantsTable],
  project({ event, meta }, rows) {
    if (event.type === 'KnowledgeSourceSaved') rows.set(tenantsTable, meta.tenant, { hasAdded: true });
  },
});
