import { Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUserOptions } from '../api/access.ts';
import { ImportAction } from '../operations/import-action.tsx';
import { Action } from '../ui/action.tsx';
import { useFilters } from '../ui/filters.tsx';
import { choices } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Due, Status, To } from '../ui/values.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { ExportAction } from './export-action.tsx';
import { FILING_DETAILS, OVERDUE, OWNER, QUERY, SORT, statusField } from './fields.ts';

export interface Filing {
  id: string;
  number: string;
  subject: string;
  status: 'open' | 'closed';
  sender?: string;
  type?: string;
  dueDate?: string;
  overdue: boolean;
  ownerName: string;
}

export default function FilingsPage(): ReactNode {
  const users = useUserOptions();
  const [filters, filterBar] = useFilters([
    QUERY,
    statusField('filings'),
    { name: 'type', label: 'Type' },
    { ...OWNER, kind: 'select', options: [{ value: 'me', label: 'Me' }, ...users], placeholder: 'Anyone' },
    SORT,
    OVERDUE,
  ]);
  const actions = (
    <>
      <ImportAction
        tool="filing_bulk_create"
        title="Import filings"
        columns="The file needs a column subject, and may have sender, due date, type and owner. Other columns become custom fields."
        fields={[
          {
            name: 'dateOrder',
            label: 'Dates such as 03/04/2027',
            kind: 'select',
            placeholder: 'Tell from the file',
            options: choices('day-first', 'month-first'),
          },
        ]}
      />
      <ExportAction tool="filing_export" input={filters} />
      <Action<Filing>
        tool="filing_create"
        label="New filing"
        icon={Plus}
        look="primary"
        fields={[...FILING_DETAILS, OWNER]}
        submitLabel="Create"
        goTo={({ number }) => `/filings/${number}`}
      />
    </>
  );
  return (
    <Page title="Filings" about="Registered cases and correspondence." actions={actions}>
      {filterBar}
      <BulkBar
        noun="filing"
        filters={filters}
        handOver={{ tool: 'filing_bulk_transfer', verb: 'Transfer', fields: [{ ...OWNER, required: true }] }}
      />
      <PagedTable<Filing>
        label="Filings"
        source="filing_search"
        input={filters}
        empty={['No filings found', 'Change the filters, create one or import a spreadsheet.']}
        columns={{
          Number: ({ number }) => <To href={`/filings/${number}`}>{number}</To>,
          Subject: ({ subject, sender }) => (
            <>
              <Text size="sm" lineClamp={2}>
                {subject}
              </Text>
              <Text size="xs" c="dimmed" lineClamp={1}>
                {sender}
              </Text>
            </>
          ),
          Type: ({ type }) => type,
          Owner: ({ ownerName }) => ownerName,
          Due: (filing) => <Due {...filing} />,
          Status: ({ status }) => <Status value={status} />,
        }}
      />
    </Page>
  );
}
