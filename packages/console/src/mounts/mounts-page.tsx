import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { To } from '../ui/values.tsx';
import { SaveMount, TYPES, type Mount } from './mount.tsx';

export default function MountsPage(): ReactNode {
  return (
    <Page
      title="Mounted tools"
      about="Other systems' tools, under the same checks, approvals and audit."
      actions={<SaveMount />}
    >
      <PagedTable<Mount>
        label="Mounts"
        source="mount_list"
        empty={['Nothing is mounted', 'Mount an MCP server or an OpenAPI service to give the agent its tools.']}
        columns={{
          Name: ({ name }) => <To href={`/mounts/${name}`}>{name}</To>,
          Kind: ({ type }) => TYPES[type],
          Address: ({ url }) => <span className="verbatim">{url}</span>,
          Tools: ({ offered, withheld }) => (
            <Group gap="xs">
              {offered} offered {withheld.length > 0 && <Badge color="yellow">{withheld.length} withheld</Badge>}
            </Group>
          ),
        }}
      />
    </Page>
  );
}
