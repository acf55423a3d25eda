import { Alert, Button, EmptyState, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" aria-busy p="md" gap="sm">
      {['40%', '100%', '85%'].map((width) => (
        <Skeleton key={width} h={16} w={width} />
      ))}
    </Stack>
  );
}

interface EmptyProps {
  title: string;
  hint?: string;
  icon?: LucideIcon;
  children?: ReactNode;
}

export function Empty({ title, hint, icon: Icon = Inbox, children }: EmptyProps): ReactNode {
  return (
    <EmptyState size="sm" py="xl" px="md" variant="light" icon={<Icon />} title={title} description={hint}>
      {children && (
        <EmptyState.Actions mt="xs" style={{ justifyContent: 'center' }}>
          {children}
        </EmptyState.Actions>
      )}
    </EmptyState>
  );
}

export function Failure({ error, retry }: { error: Error | { detail: string }; retry?: () => unknown }): ReactNode {
  return (
    <Alert color="red" icon={<CircleAlert />} style={{ flexShrink: 0 }}>
      <div className="verbatim">{'detail' in error ? error.detail : error.message}</div>
      {retry && (
        <Button variant="default" size="xs" mt="xs" onClick={() => void retry()}>
          Try again
        </Button>
      )}
    </Alert>
  );
}

/** Shows a read's loading and error states. What was loaded stays when a later read fails, so no typing is lost. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children(data: T): ReactNode }): ReactNode {
  return (
    <>
      {query.error && <Failure error={query.error} retry={query.refetch} />}
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}
