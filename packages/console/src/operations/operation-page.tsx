import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useAccess } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import { humanize } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Facts, Snippet, Time, To } from '../ui/values.tsx';
import { OperationProgress, useOperation, type Operation } from './operation-progress.tsx';

const REOPENERS: Record<string, string> = {
  filing_bulk_close: 'filing_bulk_reopen',
  task_bulk_close: 'task_bulk_reopen',
};

function Actions({ operationId, status, kind, dryRun, cancelRequested, result }: Operation): ReactNode {
  const input = { operationId };
  const reopener = REOPENERS[kind];
  if (status === 'working') {
    const about = 'It stops at the next safe point. What it has done stays.';
    return (
      <Action
        tool="operation_cancel"
        input={input}
        label="Cancel operation"
        about={about}
        danger
        disabled={cancelRequested}
      />
    );
  }
  if (dryRun || !result) return null;
  return (
    <>
      {result.failedCount > 0 && (
        <Action tool="operation_retry" input={input} label="Retry failed rows" about="They run as a new operation." />
      )}
      {reopener && result.succeeded > 0 && (
        <Action tool={reopener} input={input} label="Reopen all" about="Reopens what this operation closed." dryRun />
      )}
    </>
  );
}

export default function OperationPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { can } = useAccess();
  return (
    <Loaded query={useOperation(id)}>
      {(operation) => (
        <Page
          title={humanize(operation.kind) + (operation.dryRun ? ' (dry run)' : '')}
          parent={['Operations', '/operations']}
          actions={<Actions {...operation} />}
          width={900}
        >
          <Section title="Progress">
            <OperationProgress operationId={id} />
          </Section>
          <Section title="Details">
            <Facts
              of={{
                'Started by': <UserName id={operation.ownerId} />,
                Started: <Time exact value={operation.createdAt} />,
                Ended: operation.endedAt && <Time exact value={operation.endedAt} />,
                Audit: can('audit_timeline') && <To href={`/audit/timeline?cause=${id}`}>Timeline</To>,
              }}
            />
            {operation.result?.details && <Snippet label="details" value={operation.result.details} />}
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
