import { Code, Group, Paper, Timeline } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { humanize, plural } from '../ui/format.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { UserName } from '../ui/user-name.tsx';
import { Facts, Muted, Time } from '../ui/values.tsx';
import { useRecordFilters } from './record-filters.ts';
import { causeLinks, Outcome, SURFACES, type AuditRecord } from './record-table.tsx';

interface Act extends Pick<AuditRecord, 'tool' | 'outcome' | 'code' | 'actor' | 'credential' | 'surface'> {
  records: number;
  firstSequence: number;
  from: string;
  startedBy?: { tool: string };
  model?: string;
  approvedVia?: string;
}

function Acts({ acts, earlierActs }: { acts: Act[]; earlierActs: number }): ReactNode {
  if (acts.length === 0) return <Empty title="Nothing matches" />;
  return (
    <>
      {earlierActs > 0 && <Muted>{plural(earlierActs, 'earlier step')} left out. Narrow the time to see them.</Muted>}
      <Timeline bulletSize={14} lineWidth={2} active={acts.length} mt="xs">
        {acts.map((act) => (
          <Timeline.Item key={act.firstSequence}>
            <Group gap="xs" mb={6}>
              <Code fw={700}>{act.tool}</Code>
              <Outcome {...act} />
              <Muted>
                <Time exact value={act.from} /> · {plural(act.records, 'record')} from #{act.firstSequence}
              </Muted>
            </Group>
            <Facts
              of={{
                Who: act.actor && (
                  <>
                    <UserName id={act.actor} /> · {SURFACES[act.surface]}
                  </>
                ),
                Token: act.credential?.kind.endsWith('token') && act.credential.id,
                Model: act.model,
                'Started by': act.startedBy?.tool,
                'Approved via': act.approvedVia && humanize(act.approvedVia),
                ...causeLinks({ ...act }),
              }}
            />
          </Timeline.Item>
        ))}
      </Timeline>
    </>
  );
}

export function AuditTimeline(): ReactNode {
  const [{ target, ...filters }, filterBar] = useRecordFilters();
  const enabled = [target, ...Object.values(filters)].some(Boolean);
  const query = useData<Parameters<typeof Acts>[0]>(
    'audit_timeline',
    { ...filters, targets: target && [target] },
    { enabled },
  );
  return (
    <>
      {filterBar}
      <Paper p="md">
        {enabled ? (
          <Loaded query={query}>{(timeline) => <Acts {...timeline} />}</Loaded>
        ) : (
          <Empty
            icon={History}
            title="Who did it, and how?"
            hint="Name a turn, run, operation or thing. You get each call, with its token, model and approval."
          />
        )}
      </Paper>
    </>
  );
}
