import type { ReactNode } from 'react';
import { useOptionalList } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import { Section } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { Status } from '../ui/values.tsx';

/** The calls to a run's completion webhook, if it has one. */
export function Deliveries({ agentId }: { agentId: string }): ReactNode {
  type Delivery = { deliveryId: string; url: string; status: string; attempts: number };
  const deliveries = useOptionalList<Delivery>('webhook_delivery_list', { subjectId: agentId });
  return (
    deliveries.length > 0 && (
      <Section title="Webhook">
        <Table
          label="Deliveries"
          rows={deliveries}
          rowKey={({ deliveryId }) => deliveryId}
          columns={{
            Address: ({ url }) => <span className="verbatim">{url}</span>,
            Status: ({ status }) => <Status value={status} />,
            Attempts: ({ attempts }) => attempts,
            Actions: ({ deliveryId, status }) =>
              status !== 'pending' && (
                <Action tool="webhook_redeliver" input={{ deliveryId }} label="Send again" look="row" />
              ),
          }}
        />
      </Section>
    )
  );
}
