import { ActionIcon, Anchor, Badge, Box, Code, CopyButton, DataList, Group, Text } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { humanize } from './format.ts';

const COLORS = {
  green: ['completed', 'succeeded', 'approved', 'delivered', 'offered', 'active', 'read-only'],
  blue: ['open', 'working', 'running', 'started', 'mutating'],
  yellow: ['pending', 'held', 'changed', 'refused', 'unknown', 'warning'],
  red: ['failed', 'error', 'overdue', 'disabled', 'missing', 'unusable', 'destructive'],
};

export function Status({ value }: { value: string }): ReactNode {
  const [color = 'gray'] = Object.entries(COLORS).find(([, values]) => values.includes(value)) ?? [];
  return <Badge color={color}>{humanize(value)}</Badge>;
}

const minutes = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const seconds = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

export function Time({ value, exact }: { value: string | number; exact?: boolean }): ReactNode {
  const time = new Date(value);
  return (
    <time dateTime={time.toISOString()} title={time.toISOString()}>
      {(exact ? seconds : minutes).format(time)}
    </time>
  );
}

/** A due date is a calendar day, the same in every time zone. */
export function Due({ dueDate, overdue }: { dueDate?: string; overdue: boolean }): ReactNode {
  if (!dueDate) return null;
  return (
    <Group gap="xs" wrap="nowrap">
      <time dateTime={dueDate}>{days.format(new Date(dueDate))}</time>
      {overdue && <Status value="overdue" />}
    </Group>
  );
}

export function To({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={href} inherit fw={500}>
      {children}
    </Anchor>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" size="sm" c="dimmed">
      {children}
    </Text>
  );
}

export function Tags({ values, max = Infinity }: { values: string[]; max?: number }): ReactNode {
  if (values.length === 0) return null;
  return (
    <Group gap={4}>
      {values.slice(0, max).map((value) => (
        <Badge key={value} color="gray" fw={500}>
          {value}
        </Badge>
      ))}
      {values.length > max && <Muted>and {values.length - max} more</Muted>}
    </Group>
  );
}

/** Labelled values. Those that are missing are left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  const given = Object.entries(of).filter(([, value]) => Boolean(value) || value === 0);
  return (
    <DataList size="sm" gap="xs" labelWidth={110}>
      {given.map(([label, value]) => (
        <DataList.Item key={label}>
          <DataList.ItemLabel>{label}</DataList.ItemLabel>
          <DataList.ItemValue className="verbatim">{value}</DataList.ItemValue>
        </DataList.Item>
      ))}
    </DataList>
  );
}

/** Text, or any other value as JSON, with a button that copies it. */
export function Snippet({ label, value }: { label: string; value: unknown }): ReactNode {
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  return (
    <Box pos="relative">
      <Code block className="verbatim" mah={320} pr={44} py="sm" tabIndex={0} role="group" aria-label={label}>
        {text}
      </Code>
      <CopyButton value={text}>
        {({ copied, copy }) => (
          <ActionIcon variant="default" pos="absolute" top={7} right={7} aria-label={`Copy ${label}`} onClick={copy}>
            {copied ? <Check size={14} /> : <Copy size={14} />}
          </ActionIcon>
        )}
      </CopyButton>
    </Box>
  );
}
