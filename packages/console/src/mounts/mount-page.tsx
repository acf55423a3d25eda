import { Code, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { choices, humanize } from '../ui/format.ts';
import { Page, Section } from '../ui/page.tsx';
import { Empty, Failure, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { Facts, Muted, Snippet, Status, Tags } from '../ui/values.tsx';
import { AUTH, definitionOf, SaveMount, TYPES, type Mount } from './mount.tsx';

interface UpstreamTool {
  name: string;
  servedAs: string;
  status: 'offered' | 'undeclared' | 'changed' | 'missing' | 'unusable';
  reason?: string;
  suggestedBehavior?: string;
  fingerprint?: string;
  description?: string;
  inputSchema?: object;
  request?: string;
  accepted?: object;
}

/** All that a model would read of the tool, which is what an administrator vouches for. */
function Definition({ description, inputSchema, request, accepted }: UpstreamTool): ReactNode {
  return (
    <Stack gap={6}>
      {accepted && (
        <>
          <Muted>As you accepted it</Muted>
          <Snippet label="the accepted definition" value={accepted} />
        </>
      )}
      <Muted>As the upstream describes it now</Muted>
      <Snippet label="the definition" value={{ description, inputSchema, request }} />
    </Stack>
  );
}

function ToolActions({ mount, tool }: { mount: Mount; tool: UpstreamTool }): ReactNode {
  const { [tool.name]: declared, ...others } = mount.tools;
  const shared = { look: 'row', title: tool.servedAs, about: <Definition {...tool} /> } as const;
  return (
    <Group gap={0} justify="flex-end" wrap="nowrap">
      {tool.status === 'changed' && (
        <Action
          {...shared}
          tool="mount_accept"
          label="Review"
          submitLabel="Accept"
          input={{ name: mount.name, tools: { [tool.name]: tool.fingerprint } }}
        />
      )}
      {!mount.configured && (tool.status === 'undeclared' || tool.status === 'offered') && (
        <Action
          {...shared}
          tool="mount_set"
          label={tool.status === 'offered' ? 'Edit' : 'Offer'}
          submitLabel="Save"
          fields={[
            {
              name: 'authorities',
              label: 'Authorities',
              kind: 'tags',
              required: true,
              description: 'A caller needs all of them.',
            },
            {
              name: 'behavior',
              label: 'Behaviour',
              kind: 'select',
              required: true,
              options: choices('read-only', 'mutating', 'destructive'),
            },
          ]}
          initial={declared ?? { behavior: tool.suggestedBehavior, authorities: [`${mount.name}.use`] }}
          input={(values) => ({
            ...definitionOf(mount),
            tools: { ...others, [tool.name]: { ...declared, ...values } },
          })}
        />
      )}
      {!mount.configured && declared && (
        <Action
          {...shared}
          tool="mount_set"
          label="Withdraw"
          about="Nobody can call it any more."
          input={{ ...definitionOf(mount), tools: others }}
          danger
        />
      )}
    </Group>
  );
}

function MountView(mount: Mount & { problem: string | null; upstream: UpstreamTool[] }): ReactNode {
  const { name, configured, problem, upstream, tools } = mount;
  const actions = !configured && (
    <>
      <SaveMount mount={mount} />
      <Action
        tool="mount_remove"
        input={{ name }}
        label="Remove"
        about="Withdraws all its tools."
        danger
        goTo={() => '/mounts'}
      />
    </>
  );
  return (
    <Page
      title={name}
      about={configured && "Set in the operator's configuration file."}
      parent={['Mounted tools', '/mounts']}
      actions={actions}
    >
      {problem && <Failure error={{ detail: problem }} />}
      <Section title="Upstream">
        <Facts
          of={{ Kind: TYPES[mount.type], Address: mount.url, Document: mount.document, Credential: AUTH[mount.auth] }}
        />
      </Section>
      <Section
        title="Tools"
        about="Only those that you offer can be called. One that changes is withheld until you accept it."
      >
        {upstream.length === 0 ? (
          <Empty title="The upstream has listed no tools" />
        ) : (
          <Table
            label="Tools"
            rows={upstream}
            rowKey={(tool) => tool.name}
            columns={{
              Tool: ({ servedAs, description, reason }) => (
                <>
                  <Code>{servedAs}</Code>
                  <Text size="xs" c="dimmed" lineClamp={2}>
                    {reason ?? description}
                  </Text>
                </>
              ),
              Status: ({ status }) => <Status value={status} />,
              Behaviour: (tool) => humanize(tools[tool.name]?.behavior ?? ''),
              Authorities: (tool) => <Tags values={tools[tool.name]?.authorities ?? []} />,
              Actions: (tool) => <ToolActions mount={mount} tool={tool} />,
            }}
          />
        )}
      </Section>
    </Page>
  );
}

export default function MountPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useData<Parameters<typeof MountView>[0]>('mount_get', { name: id })}>
      {(mount) => <MountView {...mount} />}
    </Loaded>
  );
}
