import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFilters } from '../ui/filters.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Due, Status, To } from '../ui/values.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { ExportAction } from './export-action.tsx';
import { ASSIGNMENT, OVERDUE, QUERY, SORT, statusField } from './fields.ts';
import { TakeOrComplete } from './task-actions.tsx';
import { holderOf, NewTask, type Task } from './task-list.tsx';

export default function TasksPage(): ReactNode {
  const [{ scope, ...chosen }, filterBar] = useFilters([
    QUERY,
    {
      name: 'scope',
      label: 'Show',
      kind: 'select',
      placeholder: 'My tray',
      options: [{ value: 'all', label: 'All tasks' }],
    },
    statusField('tasks'),
    SORT,
    OVERDUE,
  ]);
  const filters = scope ? chosen : { tray: true, sort: 'due', ...chosen };
  const actions = (
    <>
      <ExportAction tool="task_export" input={filters} />
      <NewTask />
    </>
  );
  return (
    <Page title="Tasks" about="Your tray holds your open tasks and the unclaimed ones of your roles." actions={actions}>
      {filterBar}
      {Object.keys(chosen).length > 0 && (
        <BulkBar
          noun="task"
          filters={filters}
          handOver={{ tool: 'task_bulk_reassign', verb: 'Reassign', fields: ASSIGNMENT }}
        />
      )}
      <PagedTable<Task>
        label="Tasks"
        source="task_search"
        input={filters}
        rowKey={({ id }) => id}
        empty={scope ? ['No tasks found'] : ['Nothing in your tray', 'Choose All tasks to see the others.']}
        columns={{
          Task: ({ id, title }) => <To href={`/tasks/${id}`}>{title}</To>,
          Filing: ({ filingNumber }) => filingNumber && <To href={`/filings/${filingNumber}`}>{filingNumber}</To>,
          With: holderOf,
          Due: (task) => <Due {...task} />,
          Status: ({ status }) => <Status value={status} />,
          Actions: (task) => (
            <Group gap={0} justify="flex-end" wrap="nowrap">
              <TakeOrComplete task={task} inRow />
            </Group>
          ),
        }}
      />
    </Page>
  );
}
