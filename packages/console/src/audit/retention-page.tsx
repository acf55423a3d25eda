import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { plural } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { PagedRows } from '../ui/paged-list.tsx';
import { Loaded } from '../ui/states.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Status, Time } from '../ui/values.tsx';
import { PlaceHold } from './place-hold.tsx';

function Retention(): ReactNode {
  return (
    <Loaded query={useData<{ days: number | null }>('retention_get')}>
      {({ days }) => (
        <Section
          title="Retention"
          about={`Conversations, chats and runs are ${days === null ? 'kept for good' : `erased after ${plural(days, 'day')} without use`}.`}
          actions={
            <Action
              tool="retention_set"
              input={{ days: null }}
              initial={{ days }}
              label="Change"
              about="It applies at once: whatever is older is erased for good."
              fields={[{ name: 'days', label: 'Days without use', kind: 'number', placeholder: 'Keep for good' }]}
              danger
            />
          }
        />
      )}
    </Loaded>
  );
}

function Holds(): ReactNode {
  type Hold = { id: string; userId?: string; reference?: string; placedAt: string };
  return (
    <Section
      title="Legal holds"
      about="A hold stops erasure and retention. One person's is placed on their page."
      actions={<PlaceHold />}
    >
      <PagedRows<Hold>
        source="hold_list"
        empty={['No holds are in force']}
        label="Legal holds"

        rowKey={({ id }) => id}
        columns={{
          Covers: ({ userId }) => (userId ? <UserName id={userId} /> : 'The whole tenant'),
          Reference: ({ reference }) => reference,
          Placed: ({ placedAt }) => <Time value={placedAt} />,
          Actions: ({ id }) => (
            <Action
              tool="hold_release"
              input={{ holdId: id }}
              label="Release"
              look="row"
              about="Erasures that it stopped go on."
              danger
            />
          ),
        }}
      />
    </Section>
  );
}

function Erasures(): ReactNode {
  type Erasure = { userId: string; status: string; requestedBy: string; requestedAt: string };
  return (
    <Section
      title="Erasures"
      about="A person is erased from their page under Users. The audit log still verifies afterwards."
    >
      <PagedRows<Erasure>
        source="erasure_list"
        empty={['Nobody has been erased']}
        poll={({ items }) => items.some(({ status }) => status === 'pending') && 2000}

        label="Erasures"

        columns={{
          Account: ({ userId }) => userId,
          Status: ({ status }) => <Status value={status} />,
          'Asked by': ({ requestedBy }) => <UserName id={requestedBy} />,
          Asked: ({ requestedAt }) => <Time value={requestedAt} />,
        }}
      />
    </Section>
  );
}

export default function RetentionPage(): ReactNode {
  const { can } = useAccess();
  return (
    <Page title="Retention and erasure" width={1000}>
      {can('retention_get') && <Retention />}
      {can('hold_list') && <Holds />}
      {can('erasure_list') && <Erasures />}
    </Page>
  );
}
