import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useAccess } from '../api/access.ts';
import { refresh, useData } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import { Action } from '../ui/action.tsx';
import type { Field, Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Columns, Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Due, Facts, Status, Time, To } from '../ui/values.tsx';
import { FILING_DETAILS, NOTE, OWNER } from './fields.ts';
import type { Filing } from './filings-page.tsx';
import { History } from './history.tsx';
import { NewTask, TaskList } from './task-list.tsx';

type FullFiling = Filing & { fields: Record<string, string>; createdAt: string };

/** Sends only what the person changed, so that it does not undo a colleague's change to another field. */
function EditFiling({ filing }: { filing: FullFiling }): ReactNode {
  const CUSTOM = 'custom:';
  const custom = Object.entries(filing.fields).map(([label, value]) => ({ name: CUSTOM + label, label, value }));
  const initial: Values = { ...filing, ...Object.fromEntries(custom.map(({ name, value }) => [name, value])) };
  const customFields: Field[] = custom.map(({ name, label }) => ({ name, label }));
  const added: Field[] = [
    { name: 'addedName', label: 'Name of a new custom field' },
    { name: 'addedValue', label: 'Its value' },
  ];
  function input(values: Values): object {
    const changes = (fields: Field[]): [string, unknown][] =>
      fields
        .filter(({ name }) => values[name] !== initial[name])
        .map(({ name }) => [name.replace(CUSTOM, ''), values[name] ?? '']);
    const fields = changes(customFields);
    if (values.addedName) fields.push([String(values.addedName), values.addedValue ?? '']);
    return { filingId: filing.id, ...Object.fromEntries(changes(FILING_DETAILS)), fields: Object.fromEntries(fields) };
  }
  const fields = [...FILING_DETAILS, ...customFields, ...added];
  return (
    <Action tool="filing_update" label="Edit" submitLabel="Save" fields={fields} initial={initial} input={input} />
  );
}

function Details({ filing }: { filing: FullFiling }): ReactNode {
  const { can } = useAccess();
  const input = { filingId: filing.id };
  async function comment(values: Values): Promise<void> {
    await callTool('filing_comment', { ...input, ...values });
    await refresh('filing_history');
  }
  const actions =
    filing.status === 'open' ? (
      <>
        <EditFiling filing={filing} />
        <Action tool="filing_transfer" input={input} label="Transfer" fields={[{ ...OWNER, required: true }, NOTE]} />
        <Action tool="filing_close" input={input} label="Close filing" fields={[NOTE]} danger />
      </>
    ) : (
      <Action tool="filing_reopen" input={input} label="Reopen" fields={[NOTE]} />
    );
  return (
    <Page title={filing.subject} about={filing.number} parent={['Filings', '/filings']} actions={actions}>
      <Columns>
        <Stack>
          <Section title="Details">
            <Facts
              of={{
                Status: <Status value={filing.status} />,
                Sender: filing.sender,
                Type: filing.type,
                Owner: filing.ownerName,
                Due: filing.dueDate && <Due {...filing} />,
                Created: <Time value={filing.createdAt} />,
                Audit: can('audit_timeline') && <To href={`/audit/timeline?target=${filing.id}`}>Timeline</To>,
              }}
            />
            <Facts of={filing.fields} />
          </Section>
          {can('task_search') && (
            <Section title="Tasks" actions={filing.status === 'open' && <NewTask filingId={filing.id} />}>
              <TaskList source="task_search" input={input} empty={['No tasks on this filing']} />
            </Section>
          )}
        </Stack>
        <Section title="History">
          <History source="filing_history" input={input} />
          {can('filing_comment') && (
            <Form
              fields={[{ name: 'text', label: 'Comment', kind: 'long-text', required: true }]}
              submitLabel="Add comment"
              onSubmit={comment}
              clears
            />
          )}
        </Section>
      </Columns>
    </Page>
  );
}

export default function FilingPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useData<FullFiling>('filing_get', { filingId: id })}>
      {(filing) => <Details filing={filing} />}
    </Loaded>
  );
}
