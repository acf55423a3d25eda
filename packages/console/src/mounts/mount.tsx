import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import type { Field, Values } from '../ui/field.tsx';
import { labelled } from '../ui/format.ts';

export interface Mount {
  name: string;
  type: keyof typeof TYPES;
  url: string;
  document?: string;
  auth: keyof typeof AUTH;
  header?: string;
  /** From the operator's file, and not to be changed here. */
  configured: boolean;
  hasCredential: boolean;
  tools: Record<string, { authorities?: string[]; behavior?: string } | null>;
  offered: number;
  withheld: string[];
}

export const TYPES = { mcp: 'MCP server', openapi: 'OpenAPI service' };
export const AUTH = {
  none: 'None',
  shared: 'One for the tenant',
  'per-user': "Each user's own",
  signed: 'A signed statement of the caller',
};

export const CREDENTIAL: Field[] = [
  { name: 'username', label: 'User name', description: 'Only for HTTP Basic.' },
  { name: 'secret', label: 'Secret', kind: 'password' },
];

/** What mount_set takes to leave the mount as it is. */
export function definitionOf({ name, type, url, document, auth, header, tools }: Mount): object {
  return { name, type, url, document, auth, header, tools };
}

export function SaveMount({ mount }: { mount?: Mount }): ReactNode {
  const fields = ({ type, auth }: Values): Field[] =>
    [
      !mount && {
        name: 'name',
        label: 'Name',
        required: true,
        description: 'Its tools are named with it as their prefix.',
      },
      { name: 'type', label: 'Kind', kind: 'select', required: true, options: labelled(TYPES) },
      { name: 'url', label: 'Address', required: true, placeholder: 'https://' },
      type === 'openapi' && { name: 'document', label: 'Address of its OpenAPI document' },
      { name: 'auth', label: 'Credential', kind: 'select', required: true, options: labelled(AUTH) },
      auth !== 'none' && { name: 'header', label: 'Header', placeholder: 'Authorization' },
      ...(auth === 'shared' ? CREDENTIAL : []),
    ].filter((field) => field !== false) as Field[];
  return (
    <Action<Mount>
      tool="mount_set"
      {...(mount ? { label: 'Edit' } : { label: 'New mount', icon: Plus, look: 'primary' })}
      about={mount?.hasCredential ? 'Leave the secret empty to keep the stored one.' : undefined}
      submitLabel="Save"
      fields={fields}
      initial={mount ?? { type: 'mcp', auth: 'none' }}
      input={({ secret, username, ...values }) => ({
        name: mount?.name,
        tools: mount?.tools,
        ...values,
        credential: secret && { secret, username },
      })}
      goTo={({ name }) => `/mounts/${name}`}
    />
  );
}
