import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { NAME } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Muted, To } from '../ui/values.tsx';
import { useProjectOptions, type App } from './app.tsx';

export default function AppsPage(): ReactNode {
  const create = (
    <Action<App>
      tool="app_create"
      label="New app"
      icon={Plus}
      look="primary"
      submitLabel="Create"
      fields={[
        NAME,
        { name: 'projectId', label: 'Project', kind: 'select', placeholder: 'A new one', options: useProjectOptions() },
      ]}
      goTo={({ appId }) => `/apps/${appId}`}
    />
  );
  return (
    <Page title="Apps" about="Sets of diagrams and documents, with branches and versions." actions={create}>
      <PagedTable<App>
        label="Apps"
        source="app_list"
        empty={['No apps yet', 'Create one to keep what you draw in the studio.']}
        columns={{
          App: ({ appId, name }) => <To href={`/apps/${appId}`}>{name}</To>,
          Project: ({ projectName }) => projectName,
          Id: ({ appId }) => <Muted>{appId}</Muted>,
        }}
      />
    </Page>
  );
}
