import { Center, Paper, Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Brand } from '../shell/brand.tsx';
import { Muted } from '../ui/values.tsx';

/** The frame of the screens that come before the console. */
export function Doorway({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · BPMS`);
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w={400} maw="100%" align="center" gap="lg">
        <Brand />
        <Paper p="xl" w="100%" shadow="sm">
          <Stack>
            <div>
              <Title order={1}>{title}</Title>
              <Muted>{about}</Muted>
            </div>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Center>
  );
}
