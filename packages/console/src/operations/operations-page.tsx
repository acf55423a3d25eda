import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { useFilters } from '../ui/filters.tsx';
import { choices, humanize } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Status, Time, To } from '../ui/values.tsx';
import { ProgressBar, type Operation } from './operation-progress.tsx';

export default function OperationsPage(): ReactNode {
  const [filter, filterBar] = useFilters([
    {
      name: 'status',
      label: 'Status',
      kind: 'select',
      options: choices('working', 'completed', 'failed', 'cancelled'),
    },
    { name: 'mine', label: 'Only mine', kind: 'switch' },
  ]);
  return (
    <Page
      title="Operations"
      about="Imports, exports and bulk changes. They go on when you leave."
      actions={
        <Action
          tool="search_reindex"
          label="Reindex search"
          about="Rebuilds the search of filings and tasks, which keeps answering."
        />
      }
    >
      {filterBar}
      <PagedTable<Operation>
        label="Operations"
        source="operation_list"
        input={filter}
        empty={['No operations', 'An import, an export or a bulk change appears here.']}
        poll={({ items }) => items.find(({ status }) => status === 'working')?.pollInterval ?? false}
        columns={{
          Operation: ({ operationId, kind, dryRun }) => (
            <Group gap="xs">
              <To href={`/operations/${operationId}`}>{humanize(kind)}</To>
              {dryRun && <Badge color="gray">Dry run</Badge>}
            </Group>
          ),
          Status: ({ status }) => <Status value={status} />,
          Progress: (operation) => <ProgressBar {...operation} />,
          'Started by': ({ ownerId }) => <UserName id={ownerId} />,
          Started: ({ createdAt }) => <Time value={createdAt} />,
        }}
      />
    </Page>
  );
}
