import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAppField, useApps } from '../apps/app.tsx';
import { Action } from '../ui/action.tsx';
import { listed } from '../ui/field.tsx';
import { useFilters } from '../ui/filters.tsx';
import { choices } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Status, Time, To } from '../ui/values.tsx';
import { isOpen, PERMISSION, PROMPT, type RunCard } from './run.ts';

const POLL_MS = 5000;

export default function RunsPage(): ReactNode {
  const apps = useApps();
  const app = useAppField();
  const [filters, filterBar] = useFilters([
    app,
    { name: 'status', label: 'Status', kind: 'select', options: choices('queued', 'running', 'completed', 'error') },
  ]);
  const start = (
    <Action<RunCard>
      tool="run_start"
      label="Start a run"
      icon={Play}
      look="primary"
      submitLabel="Start"
      fields={[
        { ...app, required: true },
        PROMPT,
        PERMISSION,
        {
          name: 'permittedBranches',
          label: 'Branches',
          kind: 'tags',
          description: 'Those that it may use. By default all.',
        },
        { name: 'model', label: 'Model', placeholder: "The tenant's default" },
        {
          name: 'reasoningEffort',
          label: 'Reasoning effort',
          kind: 'select',
          placeholder: 'Default',
          options: choices('none', 'low', 'medium', 'high'),
        },
      ]}
      initial={{ permission: 'read_only', appId: filters.appId }}
      input={(values) => ({ ...values, permittedBranches: listed(values.permittedBranches) })}
      goTo={({ agentId }) => `/runs/${agentId}`}
    />
  );
  return (
    <Page title="Runs" about="Agents that work on an app in the background." actions={start}>
      {filterBar}
      <PagedTable<RunCard>
        label="Runs"
        source="run_list"
        input={filters}
        empty={['No runs', 'Start one here, or over the public API with a workspace token.']}
        poll={({ items }) => items.some(isOpen) && POLL_MS}
        columns={{
          Run: ({ agentId }) => <To href={`/runs/${agentId}`}>{agentId.slice(0, 8)}</To>,
          App: ({ appId, projectName }) => apps.find((known) => known.appId === appId)?.name ?? projectName,
          Model: ({ model }) => model,
          Status: ({ status }) => <Status value={status} />,
          Started: ({ createdAt }) => <Time value={createdAt} />,
        }}
      />
    </Page>
  );
}
