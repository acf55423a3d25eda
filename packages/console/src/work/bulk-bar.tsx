import { Group, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useData, type Page } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import type { Field, Values } from '../ui/field.tsx';
import { plural } from '../ui/format.ts';
import { Muted } from '../ui/values.tsx';
import { NOTE } from './fields.ts';

interface BulkProps {
  noun: 'filing' | 'task';
  filters: Values;
  /** The bulk change besides closing. */
  handOver: { tool: string; verb: string; fields: Field[] };
}

function Bar({ noun, filter, handOver }: Omit<BulkProps, 'filters'> & { filter: Values }): ReactNode {
  const total = useData<Page<unknown>>(`${noun}_search`, { ...filter, status: 'open', limit: 1 }).data?.total;
  if (!total) return null;
  const matches = plural(total, `open ${noun}`);
  const shared = {
    input: { filter },
    about: `This changes ${matches}, on all pages.`,
    look: 'row',
    dryRun: true,
  } as const;
  return (
    <Paper px="sm" py={6}>
      <Group gap="xs">
        <Muted>{matches}</Muted>
        <Action {...shared} tool={handOver.tool} label={`${handOver.verb} all`} fields={[...handOver.fields, NOTE]} />
        <Action {...shared} tool={`${noun}_bulk_close`} label="Close all" fields={[NOTE]} danger />
      </Group>
    </Paper>
  );
}

/** Changes all the open matches of a search at once. It appears once the search is narrowed. */
export function BulkBar({ filters: { sort, ...filter }, ...props }: BulkProps): ReactNode {
  const narrowed = Object.keys(filter).length > 0 && (filter.status ?? 'open') === 'open';
  return useAccess().can(props.handOver.tool) && narrowed && <Bar {...props} filter={filter} />;
}
