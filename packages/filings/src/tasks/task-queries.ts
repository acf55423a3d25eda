import { defineTool, pageInput, pageOf, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { dueDateOf, dueFields, isOverdue, sortInput } from '../search/dated-rows.ts';
import { search, type Readers, type Surroundings } from '../search/source.ts';
import { isoTime } from '../text.ts';
import { taskId } from './task-commands.ts';
import type { TaskRow } from './task-rows.ts';
import { taskFilter, type TaskSource } from './task-source.ts';
import type { TaskStore } from './task-store.ts';
import { TASK_STATUSES, type Task } from './task.ts';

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
      description: 'Reads one task with its description and latest note.',
      route: { method: 'get', path: '/tasks/{taskId}' },
      input: z.strictObject({ taskId }),
      output: taskSummary.extend({
        description: optional,
        note: optional,
        createdBy: z.string(),
        createdAt: z.string(),
      }),
      async run({ taskId: id }, { caller }) {
        const task = await store.load(id, caller);
        const { description, note, createdBy, createdAt, assigneeId, roleId } = task;
        const names = await readers.people.names(caller.tenant, [assigneeId, roleId]);
        const summary = summarize({ ...task, id, ...dueFields(task.dueDate) }, { names, today: today(caller) });
        return { ...summary, description, note, createdBy, createdAt: isoTime(createdAt) };
      },
    }),
  ];
}
