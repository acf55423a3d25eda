import { Box, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { count } from './format.ts';
import { Muted, To } from './values.tsx';

interface Headed {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ title, about, actions, order }: Headed & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" gap="sm">
      <Box flex="1 1 14rem" miw={0}>
        <Title order={order}>{title}</Title>
        {about && <Muted>{about}</Muted>}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

interface PageProps extends Headed {
  /** The list that this page is one item of. */
  parent?: [label: string, href: string];
  width?: number;
  /** Takes the window's height, for a page whose parts scroll by themselves. */
  fills?: boolean;
}

export function Page({ parent, width = 1400, fills, children, ...heading }: PageProps): ReactNode {
  useDocumentTitle(`${heading.title} · BPMS`);
  return (
    <Stack maw={width} mx="auto" h={fills ? 'var(--page-height)' : undefined}>
      <div>
        {parent && <To href={parent[1]}>‹ {parent[0]}</To>}
        <Heading order={1} {...heading} />
      </div>
      {children}
    </Stack>
  );
}

export function Section({ children, ...heading }: Headed): ReactNode {
  return (
    <Paper component="section" p="md" miw={0}>
      <Stack gap="sm">
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}

export function Columns({ children }: { children: ReactNode }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      {children}
    </SimpleGrid>
  );
}

export function Figures({ children }: { children: ReactNode }): ReactNode {
  return (
    <SimpleGrid minColWidth={150} autoFlow="auto-fit">
      {children}
    </SimpleGrid>
  );
}

export function Figure({ label, value, href }: { label: string; value?: number; href?: string }): ReactNode {
  return (
    <Paper p="md">
      {href ? <To href={href}>{label}</To> : <Muted>{label}</Muted>}
      <Text fz={28} fw={600} lh={1.3}>
        {value === undefined ? '–' : count(value)}
      </Text>
    </Paper>
  );
}
