import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { listed, NAME, type Field, type Values } from '../ui/field.tsx';
import { choices } from '../ui/format.ts';
import { OVERDUE, QUERY, statusField } from './fields.ts';

export interface Report {
  id: string;
  name: string;
  definition: { source: 'filings' | 'tasks'; filter?: Values; groupBy?: string[]; columns?: string[]; sort?: string };
}

const GROUPINGS = { filings: ['type', 'owner'], tasks: ['assignee', 'role'] };
const COLUMNS = {
  filings: ['number', 'subject', 'sender', 'type', 'owner', 'fields'],
  tasks: ['title', 'filing', 'assignee', 'role'],
};

function fields({ source: chosen, groupBy, columns }: Values): Field[] {
  const source = chosen === 'tasks' ? 'tasks' : 'filings';
  const offered = [...COLUMNS[source], 'status', 'dueDate', 'overdue', 'createdAt', ...((columns ?? []) as string[])];
  const columnsField: Field = {
    name: 'columns',
    label: 'Columns',
    kind: 'multi',
    options: choices(...new Set(offered)),
  };
  return [
    NAME,
    { name: 'source', label: 'About', kind: 'select', options: choices('filings', 'tasks'), required: true },
    QUERY,
    statusField(source),
    OVERDUE,
    {
      name: 'groupBy',
      label: 'Group by',
      description: 'Up to three. The first makes the bars of the chart and the second their colours.',
      kind: 'multi',
      options: choices('status', 'createdMonth', 'dueMonth', ...GROUPINGS[source]),
    },
    ...(listed(groupBy) ? [] : [columnsField]),
  ];
}

/** Makes a report, or changes one. Filters that the form does not offer are kept. */
export function SaveReport({ report }: { report?: Report }): ReactNode {
  const saved = report?.definition;
  const input = ({ name, source, groupBy, columns, query, status, overdue }: Values): object => ({
    reportId: report?.id,
    name,
    definition: {
      source,
      sort: saved?.sort,
      filter: { ...(saved && saved.source === source && saved.filter), query, status, overdue: overdue || undefined },
      groupBy: listed(groupBy),
      columns: listed(columns),
    },
  });
  return (
    <Action<Report>
      tool="report_save"
      {...(report ? { label: 'Edit' } : { label: 'New report', icon: Plus, look: 'primary' })}
      submitLabel="Save"
      fields={fields}
      initial={{ name: report?.name, source: 'filings', ...saved, ...saved?.filter }}
      input={input}
      goTo={({ id }) => `/reports/${id}`}
    />
  );
}
