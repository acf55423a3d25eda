import { Box, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Failure } from '../ui/states.tsx';
import { Muted, Status } from '../ui/values.tsx';

export interface Finding {
  severity: 'error' | 'warning';
  element: string;
  message: string;
  remedy: string;
}

export interface Report {
  findings: Finding[];
  omitted: number;
}

export function Findings({
  query,
  onChoose,
}: {
  query: UseQueryResult<Report>;
  onChoose(id: string): void;
}): ReactNode {
  const { data, error } = query;
  return (
    <Box
      role="group"
      aria-label="Findings"
      className="scrolls"
      flex="none"
      mah={130}
      px="sm"
      py="xs"
      aria-busy={query.isLoading}
    >
      {error && <Failure error={error} retry={query.refetch} />}
      {query.isLoading && <Muted>Checking</Muted>}
      {data?.findings.length === 0 && (
        <Group gap={6} wrap="nowrap">
          <CircleCheck size={16} color="var(--mantine-color-green-7)" />
          <Muted>The checks found nothing wrong.</Muted>
        </Group>
      )}
      <Stack gap={6}>
        {data?.findings.map(({ severity, element, message, remedy }, index) => (
          <UnstyledButton key={index} onClick={() => onChoose(element)} mih={24}>
            <Group gap="xs" wrap="nowrap" align="flex-start">
              <Status value={severity} />
              <Text size="sm">
                <b>{element}</b>: {message} {remedy}
              </Text>
            </Group>
          </UnstyledButton>
        ))}
        {data && data.omitted > 0 && <Muted>And {data.omitted} more.</Muted>}
      </Stack>
    </Box>
  );
}
