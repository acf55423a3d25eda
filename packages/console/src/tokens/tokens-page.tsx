import { Alert, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useProjectOptions } from '../apps/app.tsx';
import { Action } from '../ui/action.tsx';
import { listed, NAME, type Field } from '../ui/field.tsx';
import { Page, Section } from '../ui/page.tsx';
import { Snippet } from '../ui/values.tsx';
import { ClientSnippets, RunSnippet } from './client-snippets.tsx';
import { TOKEN_KINDS, TokenList } from './token-list.tsx';
import { WebhookSecret } from './webhook-secret.tsx';

interface TokensProps {
  kind: keyof typeof TOKEN_KINDS;
  about: string;
  option: Field;
  usage(token: string): ReactNode;
}

function Tokens({ kind, about, option, usage }: TokensProps): ReactNode {
  const { account, can } = useAccess();
  const create = (
    <Action<{ token: string }>
      tool={`${kind}_token_create`}
      label={kind === 'mcp' ? 'New MCP token' : 'New workspace token'}
      icon={Plus}
      submitLabel="Create"
      fields={[
        NAME,
        { name: 'authorities', label: 'Authorities', kind: 'multi', options: account.authorities, required: true },
        { name: 'expiresInDays', label: 'Days until it expires', kind: 'number', placeholder: '90' },
        option,
      ]}
      input={(values) => ({ ...values, projectIds: listed(values.projectIds) })}
      reveal={({ token }) => (
        <Stack gap="sm">
          <Alert color="yellow">Copy the token now. It is not shown again.</Alert>
          <Snippet label="the token" value={token} />
          {usage(token)}
        </Stack>
      )}
    />
  );
  return (
    can(`${kind}_token_list`) && (
      <Section title={TOKEN_KINDS[kind]} about={about} actions={create}>
        <TokenList kind={kind} />
      </Section>
    )
  );
}

export default function TokensPage(): ReactNode {
  return (
    <Page title="Tokens and clients" about="A token acts as you, with the authorities that you give it." width={1000}>
      <Section
        title="Connect an MCP client"
        about="The client opens a page where you sign in and choose what it may do."
      >
        <ClientSnippets />
      </Section>
      <Tokens
        kind="mcp"
        about="Those of connected clients, and those that you make for a client with no browser."
        option={{
          name: 'clientMayApprove',
          label: 'The client may approve destructive calls',
          description: 'Only for one that you trust to ask a person.',
          kind: 'switch',
        }}
        usage={(token) => <ClientSnippets token={token} />}
      />
      <Tokens
        kind="api"
        about="For scripts that start background runs."
        option={{
          name: 'projectIds',
          label: 'Projects',
          description: 'By default all.',
          kind: 'multi',
          options: useProjectOptions(),
        }}
        usage={(token) => <RunSnippet token={token} />}
      />
      {useAccess().can('webhook_secret_get') && <WebhookSecret />}
    </Page>
  );
}
