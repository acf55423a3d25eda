import { Paper, Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { Page } from '../ui/page.tsx';
import { PagedList } from '../ui/paged-list.tsx';
import { Evidence } from './evidence.tsx';
import { LiveTail } from './live-tail.tsx';
import { useRecordFilters } from './record-filters.ts';
import { RecordTable, type AuditRecord } from './record-table.tsx';
import { AuditTimeline } from './timeline.tsx';

function Records(): ReactNode {
  const [filters, filterBar] = useRecordFilters();
  return (
    <>
      {filterBar}
      <Paper>
        <PagedList<AuditRecord> source="audit_search" input={filters} empty={['No records match']}>
          {(records) => <RecordTable records={records} />}
        </PagedList>
      </Paper>
    </>
  );
}

const VIEWS = [
  { name: 'records', label: 'Records', View: Records },
  { name: 'timeline', label: 'Timeline', View: AuditTimeline },
  { name: 'live', label: 'Live', View: LiveTail },
  { name: 'evidence', label: 'Evidence', View: Evidence },
];

export default function AuditPage(): ReactNode {
  const { id = 'records' } = useParams<{ id?: string }>();
  const view = VIEWS.find(({ name }) => name === id);
  if (!view) return <Redirect to="/audit" replace />;
  return (
    <Page title="Audit log" about="Every call by a person or an agent, refusals included.">
      <Tabs
        value={id}
        onChange={(name) => navigate(`/audit/${name}${location.search}`)}
        activateTabWithKeyboard={false}
      >
        <Tabs.List>
          {VIEWS.map(({ name, label }) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={id} pt="md">
          <Stack>
            <view.View />
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
