import { Alert, Button, Code, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { refresh, useData } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import { OperationProgress } from '../operations/operation-progress.tsx';
import { count, humanize } from '../ui/format.ts';
import { Failure, Loaded } from '../ui/states.tsx';
import { Facts, Muted, Snippet, Status, Time, To } from '../ui/values.tsx';

export interface Confirmation {
  confirmationId: string;
  tool: string;
  surface: string;
  summary: string;
  targetCount: number;
  expiresAt: string;
  status: 'pending' | 'approved' | 'declined' | 'expired';
  output?: { operationId?: string };
  error?: { detail: string };
}

const REQUESTERS: Record<string, string> = { agent: 'The agent', mcp: 'An MCP client', run: 'A background run' };
export const requester = (surface: string): string => REQUESTERS[surface] ?? humanize(surface);

const SHOWN_TARGETS = 200;

/** An input that was pinned to its targets lists them all, which can be 100,000 ids. */
function withFewerTargets(input: unknown, targets: string[]): string {
  const ids = new Set<unknown>(targets);
  const shorten = (_: string, value: unknown): unknown =>
    Array.isArray(value) && value.length > SHOWN_TARGETS && value.every((item) => ids.has(item))
      ? [...value.slice(0, SHOWN_TARGETS), `and ${count(value.length - SHOWN_TARGETS)} more`]
      : value;
  return JSON.stringify(input, shorten, 2);
}

/** The buttons appear only beside the exact call, so nobody approves what they could not see. */
function Decision({ confirmationId }: { confirmationId: string }): ReactNode {
  const call = useData<{ input: unknown; targets: string[] }>('confirmation_inspect', { confirmationId });
  const decide = useMutation({
    mutationFn: (approved: boolean) =>
      approved
        ? callTool('confirmation_approve', { confirmationId, via: 'page' })
        : callTool('confirmation_decline', { confirmationId }),
    onSettled: () => refresh('confirmation_get').then(() => refresh('confirmation_list')),
  });
  const button = (approved: boolean): object => ({
    loading: decide.isPending && decide.variables === approved,
    disabled: decide.isPending,
    onClick: () => decide.mutate(approved),
  });
  return (
    <Loaded query={call}>
      {({ input, targets }) => (
        <>
          <Muted>Exact input</Muted>
          <Snippet label="the input" value={withFewerTargets(input, targets)} />
          {targets.length > 0 && (
            <details>
              <summary>
                The ids that it will touch
                {targets.length > SHOWN_TARGETS && ` (the first ${SHOWN_TARGETS} of ${count(targets.length)})`}
              </summary>
              <Snippet label="the targets" value={targets.slice(0, SHOWN_TARGETS).join('\n')} />
            </details>
          )}
          {decide.error && <Failure error={decide.error} />}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" {...button(false)}>
              Decline
            </Button>
            <Button color="red" {...button(true)}>
              Approve
            </Button>
          </Group>
        </>
      )}
    </Loaded>
  );
}

function Outcome({ confirmationId, status, output, error }: Confirmation): ReactNode {
  if (status === 'pending') return <Decision confirmationId={confirmationId} />;
  if (status !== 'approved')
    return <Muted>This call was {status === 'expired' ? 'not approved in time' : status}. Nothing was changed.</Muted>;
  if (error) return <Failure error={error} />;
  if (!output) return <Muted>The call is running.</Muted>;
  if (!output.operationId) return <Alert color="green">The call has run.</Alert>;
  return (
    <>
      <OperationProgress operationId={output.operationId} />
      <To href={`/operations/${output.operationId}`}>Open the operation</To>
    </>
  );
}

export function ApprovalCard({ confirmationId }: { confirmationId: string }): ReactNode {
  const poll = ({ status, output, error }: Confirmation): number | false =>
    status === 'approved' && !output && !error && 1000;
  return (
    <Paper p="md" role="group" aria-label="Approval">
      <Loaded query={useData('confirmation_get', { confirmationId }, { poll })}>
        {(confirmation) => (
          <Stack gap="sm">
            <Group wrap="nowrap" gap="sm">
              <ThemeIcon color="yellow" variant="light" size="lg">
                <ShieldAlert size={18} />
              </ThemeIcon>
              <Text fw={600} size="sm" flex={1} className="verbatim">
                {confirmation.summary}
              </Text>
              <Status value={confirmation.status} />
            </Group>
            <Facts
              of={{
                'Asked by': requester(confirmation.surface),
                Tool: <Code>{confirmation.tool}</Code>,
                Touches: confirmation.targetCount > 0 && count(confirmation.targetCount),
                Expires: confirmation.status === 'pending' && <Time value={confirmation.expiresAt} />,
              }}
            />
            <Outcome {...confirmation} />
          </Stack>
        )}
      </Loaded>
    </Paper>
  );
}
