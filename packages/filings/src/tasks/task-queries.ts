import { defineTool, isoTime, pageInput, pageOf, streamName, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { historyPage } from '../history.ts';
import { dueDateOf, dueFields, isOverdue, sortInput } from '../search/dated-rows.ts';
import { search, type Readers, type Surroundings } from '../search/source.ts';
import { taskId } from './task-commands.ts';
import { TASK, type TaskRow } from './task-rows.ts';
import { taskFilter, type TaskSource } from './task-source.ts';
import type { TaskStore } from './task-store.ts';
import { TASK_STATUSES, type Task, type TaskEvent } from './task.ts';

const optional = z.string().optional();

const taskSummary = z.object({
  id: z.uuid(),
  title: z.string(),
  status: z.enum(TASK_STATUSES),
  dueDate: optional,
  overdue: z.boolean(),
  filingId: optional,
  filingNumber: optional,
  assigneeId: optional,
  assigneeName: optional,
  roleId: optional,
  roleName: optional,
});

function summarize(
  task: TaskRow | (Task & Pick<TaskRow, 'id' | 'due'>),
  { names, today }: Surroundings,
): z.input<typeof taskSummary> {
  const { id, title, status, filingId, filingNumber, assigneeId, roleId } = task;
  return {
    id,
    title,
    status,
    dueDate: dueDateOf(task),
    overdue: isOverdue(task, today),
    ...(filingId && filingNumber && { filingId, filingNumber }),
    ...(assigneeId && { assigneeId, assigneeName: names.of(assigneeId) }),
    ...(roleId && { roleId, roleName: names.of(roleId) }),
  };
}

const ACTIONS = {
  TaskCreated: 'created',
  TaskClaimed: 'claimed',
  TaskReassigned: 'reassigned',
  TaskCompleted: 'completed',
  TaskClosed: 'closed',
  TaskReopened: 'reopened',
} as const;

function describe(event: TaskEvent): { action: string; toId?: string } {
  const to = 'to' in event ? event.to : undefined;
  return { action: ACTIONS[event.type], toId: to?.assigneeId ?? to?.roleId ?? undefined };
}

export function taskQueries(readers: Readers, store: TaskStore, source: TaskSource): Tool[] {
  const reading = { toolset: 'tasks', authorities: ['tasks.read'], behavior: 'read-only' } as const;
  const output = pageOf(taskSummary).extend({ total: z.int() });
  return [
    defineTool({
      ...reading,
      name: 'task_tray',
      description: 'Lists your open tasks and the unclaimed ones of your roles, soonest due first.',
      route: { method: 'get', path: '/task-tray' },
      input: z.strictObject(pageInput),
      output,
      run: async (page, { caller }) =>
        (await search(readers, source, { filter: { tray: true }, sort: 'due', caller })).page(page, summarize),
    }),

    defineTool({
      ...reading,
      name: 'task_search',
      description: 'Finds tasks and counts them. Without tasks.manage, only those for you or created by you.',
      route: { method: 'get', path: '/tasks' },
      input: taskFilter.extend({ ...sortInput, ...pageInput }),
      output,
      run: async ({ sort, limit, cursor, ...filter }, { caller }) =>
        (await search(readers, source, { filter, sort, caller })).page({ limit, cursor }, summarize),
    }),

    defineTool({
      ...reading,
      name: 'task_get',
      description: 'Reads one task with its description.',
      route: { method: 'get', path: '/tasks/{taskId}' },
      input: z.strictObject({ taskId }),
      output: taskSummary.extend({
        description: optional,
        createdBy: z.string(),
        createdAt: z.string(),
      }),
      async run({ taskId: id }, { caller }) {
        const task = await store.load(id, caller);
        const { description, createdBy, createdAt, assigneeId, roleId } = task;
        const names = await readers.people.names(caller.tenant, [assigneeId, roleId]);
        const summary = summarize({ ...task, id, ...dueFields(task.dueDate) }, { names, today: today(caller) });
        return { ...summary, description, createdBy, createdAt: isoTime(createdAt) };
      },
    }),

    defineTool({
      ...reading,
      name: 'task_history',
      description: 'Lists what happened to a task, with its notes, oldest first.',
      route: { method: 'get', path: '/tasks/{taskId}/history' },
      input: z.strictObject({ taskId, ...pageInput }),
      output: historyPage,
      async run({ taskId, ...page }, { caller }) {
        await store.load(taskId, caller);
        return readers.history(streamName(TASK, caller.tenant, taskId), page, describe);
      },
    }),
  ];
}
