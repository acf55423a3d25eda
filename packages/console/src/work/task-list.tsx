import { Group, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { PagedList, type Listing } from '../ui/paged-list.tsx';
import { Due, Muted, Status, To } from '../ui/values.tsx';
import { ASSIGNMENT, DUE_DATE } from './fields.ts';

export interface Task {
  id: string;
  title: string;
  status: 'open' | 'completed' | 'closed';
  dueDate?: string;
  overdue: boolean;
  filingNumber?: string;
  assigneeId?: string;
  assigneeName?: string;
  roleId?: string;
  roleName?: string;
}

export const holderOf = ({ assigneeName, roleName }: Task): string => assigneeName ?? `Unclaimed · ${roleName}`;

export function NewTask({ filingId }: { filingId?: string }): ReactNode {
  return (
    <Action<Task>
      tool="task_create"
      input={{ filingId }}
      label="New task"
      icon={Plus}
      look={filingId ? 'row' : 'primary'}
      submitLabel="Create"
      fields={[
        { name: 'title', label: 'Title', required: true },
        { name: 'description', label: 'Description', kind: 'long-text' },
        DUE_DATE,
        ...ASSIGNMENT,
      ]}
      goTo={filingId ? undefined : ({ id }) => `/tasks/${id}`}
    />
  );
}

/** Tasks in a narrow space. */
export function TaskList(listing: Listing<Task>): ReactNode {
  return (
    <PagedList {...listing}>
      {(tasks) => (
        <Stack gap="sm">
          {tasks.map((task) => (
            <Group key={task.id} justify="space-between" gap="xs" wrap="nowrap">
              <div>
                <To href={`/tasks/${task.id}`}>{task.title}</To>
                <Muted>{holderOf(task)}</Muted>
              </div>
              {task.status === 'open' ? <Due {...task} /> : <Status value={task.status} />}
            </Group>
          ))}
        </Stack>
      )}
    </PagedList>
  );
}
