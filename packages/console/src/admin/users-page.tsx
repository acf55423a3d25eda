import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoleOptions, type Named } from '../api/access.ts';
import { ImportAction } from '../operations/import-action.tsx';
import { Action } from '../ui/action.tsx';
import { NAME } from '../ui/field.tsx';
import { useFilters } from '../ui/filters.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Status, Tags, To } from '../ui/values.tsx';

export interface User extends Named {
  email: string;
  roleIds: string[];
  disabled: boolean;
}

export function RoleNames({ ids }: { ids: string[] }): ReactNode {
  return <Tags values={useRoleOptions().flatMap(({ value, label }) => (ids.includes(value) ? label : []))} />;
}

export default function UsersPage(): ReactNode {
  const roles = useRoleOptions();
  const [filters, filterBar] = useFilters([
    { name: 'query', label: 'Search', kind: 'search', placeholder: 'A name or an email' },
    { name: 'roleId', label: 'Role', kind: 'select', options: roles },
  ]);
  const actions = (
    <>
      <ImportAction
        tool="user_import"
        title="Import users"
        columns="The file needs the columns email and name, and may have roles."
      />
      <Action<User>
        tool="user_create"
        label="New user"
        icon={Plus}
        look="primary"
        about="They can sign in once you have set a one-time password."
        fields={[
          NAME,
          { name: 'email', label: 'Email', required: true },
          { name: 'roleIds', label: 'Roles', kind: 'multi', options: roles },
        ]}
        initial={{ roleIds: [] }}
        submitLabel="Create"
        goTo={({ id }) => `/users/${id}`}
      />
    </>
  );
  return (
    <Page title="Users" about="A user holds the authorities of their roles." actions={actions}>
      {filterBar}
      <PagedTable<User>
        label="Users"
        source="user_list"
        input={filters}
        empty={['No users found']}
        columns={{
          Name: ({ id, name }) => <To href={`/users/${id}`}>{name}</To>,
          Email: ({ email }) => email,
          Roles: ({ roleIds }) => <RoleNames ids={roleIds} />,
          Status: ({ disabled }) => <Status value={disabled ? 'disabled' : 'active'} />,
        }}
      />
    </Page>
  );
}
