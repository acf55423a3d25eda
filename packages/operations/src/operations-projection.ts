import { defineProjection, parseStreamName, type StreamErased, type Table } from '@bpms/kernel';
import type { OperationStatus } from './kinds.ts';
import { CATEGORY, type OperationEvent } from './operation.ts';

export interface OperationRow {
  id: string;
  kind: string;
  ownerId: string;
  status: OperationStatus;
  dryRun: boolean;
  done: number;
  total?: number;
  createdAt: number;
  endedAt?: number;
}

export const operationsTable: Table<OperationRow> = {
  name: 'operations',
  fields: { kind: 'string', ownerId: 'string', status: 'string', createdAt: 'number', endedAt: 'number' },
  indexes: [['createdAt'], ['ownerId', 'createdAt']],
};

export const operationsProjection = defineProjection<OperationEvent | StreamErased>({
  name: 'operations',
  version: 1,
  categories: [CATEGORY],
  tables: [operationsTable],
  project({ stream, event, meta }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    const set = (fields: Partial<OperationRow>): void => rows.set(operationsTable, id, fields);
    switch (event.type) {
      case 'OperationStarted': {
        const { kind, credential, dryRun = false } = event;
        return set({ kind, ownerId: credential.userId, status: 'working', dryRun, done: 0, createdAt: meta.time });
      }
      case 'OperationProgressed':
        return set({ done: event.done, ...(event.total !== undefined && { total: event.total }) });
      case 'OperationItemsStaged':
        return set({ done: 0, total: event.total });
      case 'OperationBatchDone':
        return set({ done: event.done });
      case 'OperationEnded':
        return set({ status: event.status, endedAt: meta.time });
      case 'StreamErased':
        return rows.delete(operationsTable, id);
    }
  },
});
