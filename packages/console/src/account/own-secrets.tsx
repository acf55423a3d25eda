import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOptionalList } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { CREDENTIAL } from '../mounts/mount.tsx';
import { Action } from '../ui/action.tsx';
import { Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function OwnProviderKey(): ReactNode {
  return (
    <Loaded query={useData<{ provider: string | null; allowWorkspaceTokens: boolean }>('provider_key_get')}>
      {({ provider, allowWorkspaceTokens }) => (
        <Section
          title="Your own model key"
          about={
            provider
              ? `A key for ${provider} is stored. Runs ${allowWorkspaceTokens ? 'that name your email may' : 'may not'} use it.`
              : 'A background run that names your email can be charged to it.'
          }
          actions={
            <>
              <Action
                tool="provider_key_set"
                label="Set key"
                fields={[
                  { name: 'apiKey', label: 'API key', kind: 'password', required: true },
                  { name: 'allowWorkspaceTokens', label: 'Any run of the tenant may use it', kind: 'switch' },
                ]}
              />
              {provider && <Action tool="provider_key_clear" label="Remove key" />}
            </>
          }
        />
      )}
    </Loaded>
  );
}

export function MountCredentials(): ReactNode {
  const mounts = useOptionalList<{ name: string; url: string; isSet: boolean }>('mount_credential_list');
  return (
    mounts.length > 0 && (
      <Section title="Your sign-ins to other systems" about="Mounted tools call them as you.">
        <Table
          label="Credentials"
          rows={mounts}
          rowKey={({ name }) => name}
          columns={{
            System: ({ name }) => name,
            Credential: ({ isSet }) => (isSet ? 'Stored' : 'Missing'),
            Actions: ({ name, url, isSet }) => (
              <Group gap={0} justify="flex-end">
                <Action
                  tool="mount_credential_set"
                  input={{ name }}
                  label="Set"
                  title={name}
                  about={`It is sent only to ${url}.`}
                  fields={CREDENTIAL}
                  look="row"
                />
                {isSet && <Action tool="mount_credential_clear" input={{ name }} label="Remove" look="row" />}
              </Group>
            ),
          }}
        />
      </Section>
    )
  );
}
