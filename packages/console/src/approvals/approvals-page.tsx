import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Time, To } from '../ui/values.tsx';
import { ApprovalCard, requester, type Confirmation } from './approval-card.tsx';

const ABOUT = 'A destructive call by an agent waits for you. It runs once, exactly as shown.';

export default function ApprovalsPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  if (id) {
    return (
      <Page title="Approve this call?" about={ABOUT} parent={['Approvals', '/confirmations']} width={720}>
        <ApprovalCard key={id} confirmationId={id} />
      </Page>
    );
  }
  return (
    <Page title="Approvals" about={ABOUT}>
      <PagedTable<Confirmation>
        label="Approvals"
        source="confirmation_list"
        empty={['Nothing awaits your approval']}
        columns={{
          Call: ({ confirmationId, summary }) => <To href={`/confirmations/${confirmationId}`}>{summary}</To>,
          Tool: ({ tool }) => <Code>{tool}</Code>,
          'Asked by': ({ surface }) => requester(surface),
          Expires: ({ expiresAt }) => <Time value={expiresAt} />,
        }}
      />
    </Page>
  );
}
