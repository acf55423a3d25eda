import { PERSON, type Tool } from '@bpms/kernel';
import type { OperationKinds } from '@bpms/operations';
import { defineBulkChange } from '../bulk/bulk-change.ts';
import { defineBulkReopen } from '../bulk/bulk-reopen.ts';
import type { People } from '../people.ts';
import { note } from '../text.ts';
import { assignmentInput, assignmentOf, type TaskCommands } from './task-commands.ts';
import type { TaskSelector } from './task-selector.ts';
import type { TaskStore } from './task-store.ts';
import { decideClose, decideReopen, requireOpenTask } from './task.ts';

const WAYS = 'Select by filter or taskIds.';

export function taskBulkChanges(
  operations: OperationKinds,
  parts: { store: TaskStore; commands: TaskCommands; selector: TaskSelector; people: People },
): Tool[] {
  const { store, commands, selector, people } = parts;

  const reassign = defineBulkChange(operations, {
    name: 'task_bulk_reassign',
    description: `Starts an operation that gives many tasks to either another assignee or a role. ${WAYS}`,
    action: 'bulk-reassign',
    selector,
    tool: commands.reassign,
    shape: { ...assignmentInput, note },
    async prepare(input, caller) {
      const { assigneeId, roleId } = await assignmentOf(people, caller, input);
      const to = roleId ? `the role ${(await people.names(caller.tenant, [roleId])).of(roleId)}` : PERSON;
      return {
        input: { assignee: assigneeId ?? undefined, role: roleId ?? undefined },
        summary: (tasks) => `Reassign ${tasks} to ${to}`,
        person: assigneeId ? { userId: assigneeId, by: 'name' } : undefined,
      };
    },
    item: (taskId, { assignee, role, note }) => ({ taskId, assignee, role, note }),
    check: async ({ taskId }, { caller }) => requireOpenTask(await store.load(taskId, caller)),
  });

  const closing = defineBulkChange(operations, {
    name: 'task_bulk_close',
    description: `Starts an operation that ends many tasks without their being done. ${WAYS}`,
    action: 'bulk-close',
    selector,
    tool: commands.close,
    shape: { note },
    prepare: async () => ({ input: {}, summary: (tasks) => `Close ${tasks}` }),
    item: (taskId, { note }) => ({ taskId, note }),
    check: async ({ taskId }, { caller }) => decideClose(await store.load(taskId, caller)),
  });

  const reopen = defineBulkReopen(operations, {
    noun: 'task',
    source: selector.source,
    closing,
    idOf: ({ taskId }) => taskId,
    tool: commands.reopen,
    reopen: ({ id, closedBy, note }, context) =>
      store.change({ taskId: id, note }, context, (task) => decideReopen(task, closedBy)),
    check: async ({ id, closedBy }, { caller }) => decideReopen(await store.load(id, caller), closedBy),
  });

  return [reassign.tool, closing.tool, reopen];
}
