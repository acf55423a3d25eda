import { Badge, Group } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { refresh } from '../api/data.ts';
import { Action, WorkButton } from '../ui/action.tsx';
import { count } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { PagedRows } from '../ui/paged-list.tsx';
import { Time } from '../ui/values.tsx';

/** Past this, reads of the model answer 503. */
const TOO_FAR_BEHIND_MS = 2000;

function Lag({ lagMs }: { lagMs: number | null }): ReactNode {
  if (lagMs === null) return <Badge color="gray">Unknown</Badge>;
  if (lagMs === 0) return <Badge color="green">Up to date</Badge>;
  return <Badge color={lagMs > TOO_FAR_BEHIND_MS ? 'red' : 'yellow'}>{count(Math.round(lagMs))} ms behind</Badge>;
}

function Projections(): ReactNode {
  const shared = { tool: 'projection_rebuild', look: 'row' } as const;
  return (
    <Section title="Read models" about="Each is built from the event log, and keeps answering while it is rebuilt.">
      <PagedRows<{ name: string; version: number; lagMs: number | null }>
        source="projection_list"
        empty={['No read models']}

        label="Read models"

        rowKey={({ name }) => name}
        columns={{
          Name: ({ name }) => name,
          Version: ({ version }) => version,
          Lag: ({ lagMs }) => <Lag lagMs={lagMs} />,
          Actions: ({ name }) => (
            <Group gap={0} justify="flex-end" wrap="nowrap">
              <Action
                {...shared}
                input={{ name, compareOnly: true }}
                label="Compare"
                title={name}
                about="Builds a second copy and counts the rows that differ."
              />
              <Action
                {...shared}
                input={{ name }}
                label="Rebuild"
                title={name}
                about="Builds a second copy, then swaps it in."
              />
            </Group>
          ),
        }}
      />
    </Section>
  );
}

function ParkedMessages(): ReactNode {
  return (
    <Section title="Parked messages" about="Those that a service could not handle.">
      <PagedRows<{ id: string; queue: string; parkedAt: string; reason: string }>
        source="parked_message_list"
        empty={['Nothing is parked']}

        label="Parked messages"

        rowKey={({ id }) => id}
        columns={{
          Queue: ({ queue }) => queue,
          Reason: ({ reason }) => reason,
          Parked: ({ parkedAt }) => <Time value={parkedAt} />,
          Actions: ({ id }) => (
            <Action tool="parked_message_redrive" input={{ messageId: id }} label="Send again" look="row" />
          ),
        }}
      />
    </Section>
  );
}

export default function SystemPage(): ReactNode {
  return (
    <Page
      title="System"
      about="The state of the whole installation."
      width={1000}
      actions={<WorkButton label="Refresh" icon={RefreshCw} run={() => refresh()} />}
    >
      <Projections />
      {useAccess().can('parked_message_list') && <ParkedMessages />}
    </Page>
  );
}
