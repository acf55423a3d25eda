import { Alert, Button, Group, Progress, Stack } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UseQueryResult } from '@tanstack/react-query';
import { useData } from '../api/data.ts';
import { count, plural } from '../ui/format.ts';
import { Failure, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { Muted, Status } from '../ui/values.tsx';

export interface Operation {
  operationId: string;
  status: 'working' | 'completed' | 'failed' | 'cancelled';
  pollInterval: number;
  kind: string;
  ownerId: string;
  dryRun: boolean;
  progress: { done: number; total?: number };
  createdAt: string;
  endedAt?: string;
  cancelRequested?: boolean;
  resultNeeds?: string[];
  error?: { detail: string };
  result?: {
    succeeded: number;
    failedCount: number;
    failed: { item: string; row: number; detail: string }[];
    url?: string;
    details?: object;
  };
}

export function useOperation(operationId: string): UseQueryResult<Operation> {
  const poll = ({ status, pollInterval }: Operation): number | false => status === 'working' && pollInterval;
  return useData('operation_get', { operationId }, { poll });
}

export function ProgressBar({ status, progress: { done, total } }: Operation): ReactNode {
  const share = status === 'completed' ? 1 : total ? done / total : 0;
  return (
    <Stack gap={2} miw={140} flex={1}>
      <Progress
        aria-label="Progress"
        value={Math.round(share * 100)}
        animated={status === 'working'}
        color={{ working: 'indigo', completed: 'green', failed: 'red', cancelled: 'gray' }[status]}
      />
      <Muted>{total === undefined ? plural(done, 'item') : `${count(done)} of ${count(total)}`}</Muted>
    </Stack>
  );
}

function Result({ result, dryRun }: Required<Pick<Operation, 'result' | 'dryRun'>>): ReactNode {
  const { succeeded, failedCount, failed, url } = result;
  const link = url ? new URL(url) : undefined;
  return (
    <>
      <Alert color={failedCount > 0 ? 'yellow' : 'green'} role="status">
        {dryRun
          ? `${count(succeeded)} would succeed and ${count(failedCount)} would fail. Nothing was changed.`
          : `${count(succeeded)} succeeded and ${count(failedCount)} failed.`}
      </Alert>
      {link && (
        <Group>
          <Button component="a" href={link.pathname + link.search} download leftSection={<Download size={16} />}>
            {failedCount > 0 ? 'Download all failed rows' : 'Download'}
          </Button>
        </Group>
      )}
      {failed.length > 0 && (
        <Table
          label="Failed rows"
          rows={failed}
          columns={{ Item: ({ item }) => item, Row: ({ row }) => row, Problem: ({ detail }) => detail }}
        />
      )}
    </>
  );
}

/** Follows an operation to its end, then shows its result. */
export function OperationProgress({ operationId }: { operationId: string }): ReactNode {
  return (
    <Loaded query={useOperation(operationId)}>
      {(operation) => (
        <Stack gap="sm">
          <Group align="flex-start">
            <ProgressBar {...operation} />
            <Status value={operation.status} />
          </Group>
          {operation.error && <Failure error={operation.error} />}
          {operation.resultNeeds && <Muted>Seeing the result needs {operation.resultNeeds.join(', ')}.</Muted>}
          {operation.result && <Result result={operation.result} dryRun={operation.dryRun} />}
        </Stack>
      )}
    </Loaded>
  );
}
