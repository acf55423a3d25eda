import { defineProjection, parseStreamName, streamName, type EventMeta, type Table } from '@bpms/kernel';

export const CATEGORY = 'erasure';

/** These streams hold ids and counts only, and are never erased: they are the lasting record of what was. */
export const erasureStream = (tenant: string, userId: string): string => streamName(CATEGORY, tenant, userId);
export const retentionStream = (tenant: string): string => streamName(CATEGORY, tenant);

export const STATUSES = ['pending', 'held', 'erased', 'completed'] as const;

export interface Swept {
  streams: number;
  files: number;
}

export type TaskEvent =
  | { type: 'ErasureRequested'; dueAt: number }
  | { type: 'ErasureHeld' }
  | { type: 'ErasureResumed' }
  /** `dueAt` is that of the final sweep, and is missing from the final sweep's own event. */
  | ({ type: 'PersonSwept'; dueAt?: number } & Swept)
  | { type: 'RetentionSet'; days: number | null }
  | { type: 'RetentionApplied'; streams: number; dueAt: number };

/** The erasure of one person, or one tenant's retention rule. */
export interface Task {
  dueAt?: number;
  erasure?: { swept: boolean; held: boolean };
  retention?: { days: number | null; appliedAt?: number };
}

export function evolveTask(task: Task, event: TaskEvent, { time }: EventMeta): Task {
  const swept = task.erasure?.swept ?? false;
  switch (event.type) {
    case 'ErasureRequested':
      return { dueAt: event.dueAt, erasure: { swept, held: false } };
    case 'ErasureHeld':
    case 'ErasureResumed':
      return { ...task, erasure: { swept, held: event.type === 'ErasureHeld' } };
    case 'PersonSwept':
      return { dueAt: event.dueAt, erasure: { swept: true, held: false } };
    case 'RetentionSet':
      return { dueAt: event.days === null ? undefined : 0, retention: { ...task.retention, days: event.days } };
    case 'RetentionApplied':
      return { dueAt: event.dueAt, retention: { days: task.retention?.days ?? null, appliedAt: time } };
  }
}

export const dueAt = (task: Task): number | undefined => (task.erasure?.held ? undefined : task.dueAt);

export interface ErasureRow {
  /** The person's user id. */
  id: string;
  status: (typeof STATUSES)[number];
  held: boolean;
  requestedBy: string;
  requestedAt: number;
  erasedAt?: number;
  streams?: number;
  files?: number;
}

export const erasuresTable: Table<ErasureRow> = {
  name: 'erasures',
  fields: { held: 'boolean', requestedAt: 'number' },
  indexes: [['requestedAt']],
};

export const erasuresProjection = defineProjection<TaskEvent>({
  name: 'erasures',
  version: 1,
  categories: [CATEGORY],
  tables: [erasuresTable],
  project({ stream, event, meta }, rows) {
    const [userId = ''] = parseStreamName(stream).ids;
    const set = (fields: Partial<ErasureRow>): void => rows.set(erasuresTable, userId, fields);
    switch (event.type) {
      case 'ErasureRequested':
        return set({ status: 'pending', held: false, requestedBy: meta.actor, requestedAt: meta.time });
      case 'ErasureHeld':
      case 'ErasureResumed':
        return set({ held: event.type === 'ErasureHeld' });
      case 'PersonSwept':
        if (event.dueAt === undefined) return set({ status: 'completed' });
        return set({ status: 'erased', erasedAt: meta.time, streams: event.streams, files: event.files });
    }
  },
});
