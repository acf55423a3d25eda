import { aggregate, deriveId, streamName, type Caller, type EventLog, type ToolContext } from '@bpms/kernel';
import { today } from '../calendar.ts';
import { TASK } from './task-rows.ts';
import { evolveTask, visibleTask, type Assignment, type Task, type TaskDetails, type TaskEvent } from './task.ts';

/** Reaches only the tasks that the caller may see. */
export interface TaskStore {
  /** `describe` is not called for a repeated command. */
  create(context: ToolContext, describe: () => Promise<{ details: TaskDetails; to: Assignment }>): Promise<string>;
  load(id: string, caller: Caller): Promise<Task>;
  change(
    input: { taskId: string; note?: string },
    context: ToolContext,
    decide: (task: Task) => TaskEvent | TaskEvent[],
  ): Promise<{ id: string }>;
}

export function createTaskStore(log: EventLog): TaskStore {
  const tasks = aggregate(log, { initial: (): Task | undefined => undefined, evolve: evolveTask });
  const streamOf = (id: string, { tenant }: Caller): string => streamName(TASK, tenant, id);

  return {
    load: async (id, caller) => visibleTask((await tasks.load(streamOf(id, caller))).state, caller),

    async create({ caller, origin, touch }, describe) {
      const id = deriveId(TASK, origin.commandId);
      const stream = streamOf(id, caller);
      touch(id);
      if ((await tasks.load(stream)).state) return id;
      const created = { ...(await describe()), createdBy: caller.userId, createdOn: today(caller) };
      await tasks.execute(stream, origin, () => [{ type: 'TaskCreated', ...created }]);
      return id;
    },

    async change({ taskId, note }, { caller, call, origin }, decide) {
      const operationId = call.cause?.operationId;
      await tasks.execute(streamOf(taskId, caller), origin, (task) =>
        [decide(visibleTask(task, caller))].flat().map((event) => ({ ...event, note, operationId })),
      );
      return { id: taskId };
    },
  };
}
