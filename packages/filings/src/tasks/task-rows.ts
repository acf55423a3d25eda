import { defineProjection, parseStreamName, searchWords, type Table } from '@bpms/kernel';
import { createdFields, datedBounds, datedFields, dueFields, type DatedRow } from '../search/dated-rows.ts';
import type { Assignment, Task, TaskEvent } from './task.ts';

export const TASK = 'task';

export interface TaskRow extends DatedRow, Assignment {
  status: Task['status'];
  title: string;
  filingId: string | null;
  filingNumber: string | null;
  createdBy: string;
}

export const tasksTable: Table<TaskRow> = {
  name: 'tasks',
  fields: {
    ...datedFields,
    createdAt: 'number',
    createdBy: 'string',
    assigneeId: 'string',
    roleId: 'string',
    filingId: 'string',
    filingNumber: 'string',
  },
  indexes: [
    ['createdAt'],
    ['createdOn', 'createdAt'],
    ['status', 'due'],
    ['assigneeId', 'status', 'due'],
    ['roleId', 'status', 'due'],
    ['createdBy'],
    ['filingId'],
    ['filingNumber'],
  ],
  bounds: datedBounds,
  searchable: true,
};

export const tasksProjection = defineProjection<TaskEvent>({
  name: 'tasks',
  version: 1,
  categories: [TASK],
  tables: [tasksTable],
  project({ stream, event, meta }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    switch (event.type) {
      case 'TaskCreated': {
        const { details, to, createdBy, createdOn } = event;
        const { title, description, dueDate, filingId = null, filingNumber = null } = details;
        const dates = { ...createdFields(createdOn, meta.time), ...dueFields(dueDate) };
        const row = { ...dates, ...to, status: 'open', title, filingId, filingNumber, createdBy } as const;
        return rows.set(tasksTable, id, row, searchWords(title, description, filingNumber));
      }
      case 'TaskClaimed':
        return rows.set(tasksTable, id, { assigneeId: event.assigneeId });
      case 'TaskReassigned':
        return rows.set(tasksTable, id, event.to);
      case 'TaskCompleted':
        return rows.set(tasksTable, id, { status: 'completed' });
      case 'TaskClosed':
        return rows.set(tasksTable, id, { status: 'closed' });
      case 'TaskReopened':
        return rows.set(tasksTable, id, { status: 'open' });
    }
  },
});
