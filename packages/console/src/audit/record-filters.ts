import type { ReactNode } from 'react';
import { useAccess, useUserOptions } from '../api/access.ts';
import type { Values } from '../ui/field.tsx';
import { useFilters } from '../ui/filters.tsx';
import { choices, labelled } from '../ui/format.ts';
import { SURFACES } from './record-table.tsx';

/** A time as typed, in the browser's zone, as the instant that the server needs. */
export function instant(typed: unknown): string | undefined {
  return typed ? (new Date(String(typed)).toJSON() ?? String(typed)) : undefined;
}

export function useRecordFilters(): [Values, ReactNode] {
  const { account, tools } = useAccess();
  const tenant = account.authorities.includes('audit.read-all')
    ? [{ name: 'tenant', label: 'Tenant', placeholder: account.tenant }]
    : [];
  const users = useUserOptions();
  const [filters, bar] = useFilters([
    { name: 'tool', label: 'Tool', kind: 'suggest', options: tools.map(({ name }) => name).sort() },
    {
      name: 'outcome',
      label: 'Outcome',
      kind: 'select',
      options: choices('started', 'succeeded', 'failed', 'refused', 'unknown'),
    },
    {
      name: 'surface',
      label: 'Through',
      kind: 'select',
      options: labelled(SURFACES),
    },
    users.length > 0
      ? { name: 'actor', label: 'Who', kind: 'select', options: users }
      : { name: 'actor', label: "A user's id" },
    { name: 'since', label: 'From', kind: 'datetime-local' },
    { name: 'until', label: 'Before', kind: 'datetime-local' },
    { name: 'cause', label: 'Turn, run or operation', kind: 'search', placeholder: 'Its id' },
    { name: 'target', label: 'Touched', kind: 'search', placeholder: 'The id of a filing, user or other thing' },
    { name: 'credential', label: 'Token or session', kind: 'search', placeholder: 'Its id' },
    ...tenant,
  ]);
  return [{ ...filters, since: instant(filters.since), until: instant(filters.until) }, bar];
}
