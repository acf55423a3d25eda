import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useOptionalList, type Named } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { count } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Loaded } from '../ui/states.tsx';
import { To } from '../ui/values.tsx';
import { ControlsForm, type ControlLayers } from './controls.tsx';

function TenantPage({ tenantId }: { tenantId: string }): ReactNode {
  return (
    <Page title={tenantId} parent={['Tenants', '/tenants']} width={720}>
      <Section
        title="The operator's controls"
        about="They apply beside the tenant's own, and the tenant cannot lift them."
      >
        <Loaded query={useData<ControlLayers>('tenant_controls_get', { tenantId })}>
          {({ operator }) => <ControlsForm tool="tenant_controls_set" input={{ tenantId }} controls={operator} />}
        </Loaded>
      </Section>
    </Page>
  );
}

function TenantList(): ReactNode {
  type Usage = { tenant: string; inputTokens: number; outputTokens: number };
  const usage = useOptionalList<Usage>('tenant_usage_report', { groupBy: ['tenant'], limit: 500 });
  function tokensOf({ id }: Named): string {
    const used = usage.find(({ tenant }) => tenant === id);
    return used ? count(used.inputTokens + used.outputTokens) : '–';
  }
  const create = (
    <Action
      tool="tenant_create"
      label="New tenant"
      icon={Plus}
      look="primary"
      submitLabel="Create"
      fields={[
        { name: 'id', label: 'Id', required: true, description: 'People type it when they sign in.' },
        { name: 'name', label: 'Name' },
        { name: 'adminEmail', label: "Administrator's email", required: true },
        { name: 'adminPassword', label: 'One-time password', kind: 'password', required: true },
      ]}
    />
  );
  return (
    <Page title="Tenants" about="Each has its own users, data and model." actions={create}>
      <PagedTable<Named & { users: number }>
        label="Tenants"
        source="tenant_list"
        empty={['No tenants']}
        columns={{
          Id: ({ id }) => <To href={`/tenants/${id}`}>{id}</To>,
          Name: ({ name }) => name,
          Users: ({ users }) => count(users),
          'Tokens this month': tokensOf,
        }}
      />
    </Page>
  );
}

export default function TenantsPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  return id ? <TenantPage key={id} tenantId={id} /> : <TenantList />;
}
