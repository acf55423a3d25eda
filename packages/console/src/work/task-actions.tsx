import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import { NOTE } from './fields.ts';
import type { Task } from './task-list.tsx';

/** Claiming and completing, for those whose task it is. */
export function TakeOrComplete({ task, inRow }: { task: Task; inRow?: boolean }): ReactNode {
  const { id, roles, authorities } = useAccess().account;
  const isMine = task.assigneeId ? task.assigneeId === id : roles.some((role) => role.id === task.roleId);
  if (task.status !== 'open' || !(isMine || authorities.includes('tasks.manage'))) return null;
  const input = { taskId: task.id };
  return (
    <>
      {!task.assigneeId && <Action tool="task_claim" input={input} label="Claim" look={inRow ? 'row' : 'plain'} />}
      <Action
        tool="task_complete"
        input={input}
        label="Complete"
        about={task.title}
        fields={[NOTE]}
        look={inRow ? 'row' : 'primary'}
      />
    </>
  );
}
