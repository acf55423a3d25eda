import { auditable } from '@bpms/kernel';
import { z } from 'zod';
import { lookUp, matching, requireOneOf, requireWithinLimit } from '../bulk/selection.ts';
import type { Selecting, Selector } from '../bulk/selection.ts';
import { tasksProjection, tasksTable } from './task-rows.ts';
import { taskFilter, type TaskSource } from './task-source.ts';
import { taskNotFound } from './task.ts';

const shape = {
  filter: taskFilter.optional().describe('As in task_search. Selects open tasks.'),
  taskIds: z.array(auditable(z.string().max(100))).optional(),
};
export type TaskSelector = Selector<typeof shape>;

export function createTaskSelector(selecting: Selecting, source: TaskSource): TaskSelector {
  const notFound = { problem: taskNotFound().toJSON() };
  return {
    noun: 'task',
    source,
    shape,
    pin: ({ filter }, taskIds) => (filter ? { taskIds, filter: undefined } : {}),

    async accept({ filter, taskIds }, caller) {
      requireOneOf({ filter, taskIds });
      requireWithinLimit(taskIds?.length ?? 0, selecting);
      if (filter) await matching(selecting, source, filter, caller);
      return { filter: filter && (await source.pin(filter, caller)) };
    },

    async *targets({ filter, taskIds = [] }, caller) {
      if (filter) return yield* await matching(selecting, source, filter, caller);
      const entries = taskIds.map((id) => ({ label: id, input: id.toLowerCase() }));
      yield* lookUp<string>(selecting, entries, async (ids) => {
        const view = await selecting.views.current(tasksProjection);
        const visible = { ...source.query({}, caller), where: { id: { in: ids } }, limit: ids.length + 1 };
        const labels = new Map((await view.find(tasksTable, visible)).map((row) => [row.id, source.label(row)]));
        return (id) => (labels.has(id) ? { input: id, label: labels.get(id) } : notFound);
      });
    },
  };
}
