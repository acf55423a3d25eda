import { defineProjection, type Table } from '@bpms/kernel';
import type { AuditRecorded } from './record.ts';

export interface AuditRow {
  /** The sequence number, padded so that ids sort as the numbers do. */
  id: string;
  time: number;
  actor?: string;
  surface: string;
  tool: string;
  outcome: string;
  code?: string;
}

export const auditTable: Table<AuditRow> = {
  name: 'records',
  fields: { tool: 'string', outcome: 'string' },
  indexes: [['tool'], ['outcome']],
};

export const auditProjection = defineProjection<AuditRecorded>({
  name: 'audit',
  version: 1,
  categories: ['audit'],
  tables: [auditTable],
  project({ event: { actor, surface, tool, outcome, code }, revision, meta }, rows) {
    rows.set(auditTable, String(revision).padStart(12, '0'), { time: meta.time, actor, surface, tool, outcome, code });
  },
});
