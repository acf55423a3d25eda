import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { Columns, Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Due, Facts, Status, Time, To } from '../ui/values.tsx';
import { ASSIGNMENT, NOTE } from './fields.ts';
import { History } from './history.tsx';
import { TakeOrComplete } from './task-actions.tsx';
import { holderOf, type Task } from './task-list.tsx';

function Actions({ task }: { task: Task }): ReactNode {
  const input = { taskId: task.id };
  if (task.status !== 'open') return <Action tool="task_reopen" input={input} label="Reopen" fields={[NOTE]} />;
  return (
    <>
      <Action
        tool="task_reassign"
        input={input}
        label="Reassign"
        fields={[...ASSIGNMENT, NOTE]}
        goTo={() => '/tasks'}
      />
      <Action
        tool="task_close"
        input={input}
        label="Close task"
        about="Drops it without doing it."
        fields={[NOTE]}
        danger
      />
      <TakeOrComplete task={task} />
    </>
  );
}

export default function TaskPage(): ReactNode {
  const input = { taskId: useParams<{ id: string }>().id };
  return (
    <Loaded query={useData<Task & { description?: string; createdAt: string }>('task_get', input)}>
      {(task) => (
        <Page title={task.title} parent={['Tasks', '/tasks']} actions={<Actions task={task} />}>
          <Columns>
            <Section title="Details">
              <Facts
                of={{
                  Status: <Status value={task.status} />,
                  With: holderOf(task),
                  Filing: task.filingNumber && <To href={`/filings/${task.filingNumber}`}>{task.filingNumber}</To>,
                  Due: task.dueDate && <Due {...task} />,
                  Created: <Time value={task.createdAt} />,
                  Description: task.description,
                }}
              />
            </Section>
            <Section title="History">
              <History source="task_history" input={input} />
            </Section>
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
