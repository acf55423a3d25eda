import { Group } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOptionalList, type Named } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import { NAME, type Field } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Tags } from '../ui/values.tsx';

type Role = Named & { authorities: string[] };

/** The role that cannot be changed. */
const ADMINISTRATOR = 'Administrator';

export default function RolesPage(): ReactNode {
  const fields: Field[] = [
    NAME,
    { name: 'authorities', label: 'Authorities', kind: 'multi', options: useOptionalList<string>('authority_list') },
  ];
  const create = (
    <Action
      tool="role_create"
      label="New role"
      icon={Plus}
      look="primary"
      fields={fields}
      initial={{ authorities: [] }}
      submitLabel="Create"
    />
  );
  function changes(role: Role): ReactNode {
    const shared = { input: { roleId: role.id }, look: 'row', title: role.name } as const;
    return (
      <Group gap={0} justify="flex-end" wrap="nowrap">
        <Action {...shared} tool="role_update" label="Edit" fields={fields} initial={role} submitLabel="Save" />
        <Action {...shared} tool="role_delete" label="Delete" about="This cannot be undone." danger />
      </Group>
    );
  }
  return (
    <Page title="Roles" about="A change holds at once, for people and for their agents." actions={create}>
      <PagedTable<Role>
        label="Roles"
        source="role_list"
        empty={['No roles']}
        rowKey={({ id }) => id}
        columns={{
          Role: ({ name }) => <b>{name}</b>,
          Authorities: ({ name, authorities }) =>
            name === ADMINISTRATOR ? 'Every authority of the tenant' : <Tags values={authorities} />,
          Actions: (role) => role.name !== ADMINISTRATOR && changes(role),
        }}
      />
    </Page>
  );
}
