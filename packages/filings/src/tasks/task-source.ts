import type { Caller, Where } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { filingId } from '../filings/filing-commands.ts';
import { formatNumber, parseNumber } from '../filings/filing-number.ts';
import { roleInput, userInput, whoIs, type People } from '../people.ts';
import { datedFilter, datedQuery } from '../search/dated-rows.ts';
import { datedColumns, datedGroupings, type Source } from '../search/source.ts';
import { tasksProjection, tasksTable, type TaskRow } from './task-rows.ts';
import { MANAGE_TASKS, managesTasks, TASK_STATUSES } from './task.ts';

export const taskFilter = z.strictObject({
  ...datedFilter,
  status: z.enum(TASK_STATUSES).optional(),
  tray: z.boolean().optional().describe('Only your tray: open tasks for you, or unclaimed ones for your roles.'),
  assignee: userInput.optional(),
  role: roleInput.optional(),
  filingId: filingId.optional(),
});
export type TaskFilter = z.infer<typeof taskFilter>;
export type TaskSource = Source<TaskRow, TaskFilter>;

/** The rows that `visibleTask` lets through, or those of the tray alone. Undefined stands for all. */
function visibleRows(caller: Caller, trayOnly?: boolean): Where<TaskRow>[] | undefined {
  const tray = [{ assigneeId: caller.userId }, { assigneeId: null, roleId: { in: caller.roleIds } }];
  if (trayOnly) return tray;
  return managesTasks(caller) ? undefined : [...tray, { createdBy: caller.userId }];
}

function onFiling(reference: string | undefined): Where<TaskRow> {
  if (!reference) return {};
  const sequence = parseNumber(reference);
  return sequence === undefined ? { filingId: reference.toLowerCase() } : { filingNumber: formatNumber(sequence) };
}

export function createTaskSource(people: People): TaskSource {
  return {
    name: 'tasks',
    projection: tasksProjection,
    table: tasksTable,
    age: 'createdAt',
    filter: taskFilter,
    authorities: (caller) => ['tasks.read', ...(managesTasks(caller) ? [MANAGE_TASKS] : [])],
    label: (row) => row.title,
    people: (row) => [row.assigneeId, row.roleId],

    pin: async (filter, { tenant }) => ({
      ...filter,
      assignee: await people.pinUser(tenant, filter.assignee),
      role: await people.pinRole(tenant, filter.role),
    }),

    query(filter, caller) {
      const { tray, assignee, role, filingId, status = tray ? 'open' : undefined } = filter;
      return datedQuery<TaskRow>({ ...filter, status }, today(caller), {
        tenant: caller.tenant,
        where: { assigneeId: whoIs(assignee, caller), roleId: role, ...onFiling(filingId) },
        anyOf: visibleRows(caller, tray),
      });
    },

    columns: {
      title: { header: 'Title', value: (row) => row.title },
      filing: { header: 'Filing', value: (row) => row.filingNumber },
      assignee: { header: 'Assignee', value: (row, { names }) => row.assigneeId && names.of(row.assigneeId) },
      role: { header: 'Role', value: (row, { names }) => row.roleId && names.of(row.roleId) },
      ...datedColumns,
    },

    groupings: {
      ...datedGroupings,
      assignee: { field: 'assigneeId', named: true },
      role: { field: 'roleId', named: true },
    },
  };
}
