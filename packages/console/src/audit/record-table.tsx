import { Button, Code, Drawer, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { withQuery } from '../api/http.ts';
import { humanize } from '../ui/format.ts';
import { Table } from '../ui/table.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Facts, Snippet, Status, Time, To } from '../ui/values.tsx';

export interface AuditRecord {
  sequence: number;
  time: string;
  actor?: string | null;
  credential?: { kind: string; id: string };
  surface: string;
  tool: string;
  outcome: string;
  code?: string | null;
  cause?: Record<string, string>;
}

export const SURFACES: Record<string, string> = {
  rest: 'Console or REST',
  cli: 'CLI',
  mcp: 'MCP',
  agent: 'Agent',
  assistant: 'Assistant',
  run: 'Run',
  operation: 'Operation',
  system: 'System',
};

const CAUSES = ['turn', 'run', 'operation', 'confirmation'];

/** The turn, run, operation and confirmation that a record belongs to, each as a link to its timeline. */
export function causeLinks(ids: Partial<Record<string, unknown>> = {}): Record<string, ReactNode> {
  const link = (id: unknown): ReactNode =>
    typeof id === 'string' && <To href={withQuery('/audit/timeline', { cause: id })}>{id}</To>;
  return Object.fromEntries(CAUSES.map((kind) => [humanize(kind), link(ids[`${kind}Id`])]));
}

export function Outcome({ outcome, code }: Pick<AuditRecord, 'outcome' | 'code'>): ReactNode {
  return (
    <Group gap={6}>
      <Status value={outcome} />
      <Text size="xs" c="dimmed">
        {code}
      </Text>
    </Group>
  );
}

function Details({ record }: { record: AuditRecord }): ReactNode {
  const { time, actor, credential, surface, tool, cause } = record;
  return (
    <Stack>
      <Facts
        of={{
          Time: <Time exact value={time} />,
          Tool: <Code>{tool}</Code>,
          Outcome: <Outcome {...record} />,
          Who: actor && <UserName id={actor} />,
          Through: SURFACES[surface],
          Credential: credential && `${humanize(credential.kind)} ${credential.id}`,
          Model: cause?.model,
          ...causeLinks(cause),
        }}
      />
      <Snippet label="the record" value={record} />
    </Stack>
  );
}

export function RecordTable({ records }: { records: AuditRecord[] }): ReactNode {
  const [shown, show] = useState<AuditRecord>();
  return (
    <>
      <Table
        label="Audit records"
        rows={records}
        rowKey={({ sequence }) => sequence}
        columns={{
          Record: (record) => (
            <Button variant="subtle" size="compact-sm" fw={500} onClick={() => show(record)}>
              #{record.sequence}
            </Button>
          ),
          Time: ({ time }) => <Time exact value={time} />,
          Who: ({ actor }) => actor && <UserName id={actor} />,
          Through: ({ surface }) => SURFACES[surface],
          Tool: ({ tool }) => <Code>{tool}</Code>,
          Outcome: (record) => <Outcome {...record} />,
        }}
      />
      <Drawer
        opened={shown !== undefined}
        onClose={() => show(undefined)}
        title="Audit record"
        position="right"
        size="lg"
      >
        {shown && <Details record={shown} />}
      </Drawer>
    </>
  );
}
