import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { humanize } from '../ui/format.ts';
import { PagedList } from '../ui/paged-list.tsx';
import { Muted, Time, To } from '../ui/values.tsx';

interface Entry {
  time: string;
  action: string;
  actorName?: string;
  surface: string;
  operationId?: string;
  note?: string;
  toName?: string;
  changed?: string[];
}

const headline = ({ action, toName, changed }: Entry): string =>
  [
    humanize(action),
    toName && `${action === 'created' ? 'for' : 'to'} ${toName}`,
    changed?.map(humanize).join(', ').toLowerCase(),
  ]
    .filter(Boolean)
    .join(' ');

/** What has happened to a filing or a task. */
export function History({ source, input }: { source: string; input: object }): ReactNode {
  return (
    <PagedList<Entry> source={source} input={input} empty={['Nothing has happened yet']}>
      {(entries) => (
        <Timeline bulletSize={12} lineWidth={2}>
          {entries.map((entry, index) => (
            <Timeline.Item key={index} title={headline(entry)} mt={index ? 'md' : 0}>
              {entry.note && (
                <Text size="sm" className="verbatim">
                  {entry.note}
                </Text>
              )}
              <Muted>
                {entry.actorName ?? 'A former user'}
                {['agent', 'mcp', 'run'].includes(entry.surface) && ' through an agent'} · <Time value={entry.time} />
              </Muted>
              {entry.operationId && <To href={`/operations/${entry.operationId}`}>Part of an operation</To>}
            </Timeline.Item>
          ))}
        </Timeline>
      )}
    </PagedList>
  );
}
