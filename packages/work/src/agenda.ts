import { defineProjection, type Projection, type StreamErased, type Table } from '@bpms/kernel';
import type { WorkEvent } from './tracking.ts';

/** An unfinished item, under its stream's name. */
export interface AgendaRow {
  id: string;
  tenantId: string;
  /** When a worker may take it: the time that it is due, or the end of its lease. */
  readyAt: number;
  leased: boolean;
  revision: number;
}

export const agenda: Table<AgendaRow> = {
  name: 'agenda',
  fields: { tenantId: 'string', readyAt: 'number', leased: 'boolean' },
  indexes: [['readyAt'], ['leased', 'readyAt']],
};

/** The queue itself: it is on disk, so neither memory nor start-up time depends on its length or on the log's. */
export function agendaProjection(category: string): Projection {
  return defineProjection<WorkEvent | StreamErased>({
    name: `work_${category}`,
    version: 1,
    categories: [category],
    tables: [agenda],
    project({ stream, revision, event, meta }, rows) {
      const row = { tenantId: meta.tenant, revision };
      switch (event.type) {
        case 'WorkLeased':
          return rows.set(agenda, stream, { ...row, readyAt: event.until, leased: true });
        case 'WorkScheduled':
          if (event.readyAt === null) return rows.delete(agenda, stream);
          return rows.set(agenda, stream, { ...row, readyAt: event.readyAt, leased: false });
        case 'StreamErased':
          return rows.delete(agenda, stream);
      }
    },
  });
}
