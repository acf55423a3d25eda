import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useData, type Page as ListPage } from '../api/data.ts';
import { Bars, type Bar } from '../ui/bars.tsx';
import { useFilters } from '../ui/filters.tsx';
import { count } from '../ui/format.ts';
import { Columns, Figure, Figures, Page, Section } from '../ui/page.tsx';
import { PagedRows } from '../ui/paged-list.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import type { TableColumns } from '../ui/table.tsx';
import { UserName } from '../ui/user-name.tsx';
import { To } from '../ui/values.tsx';
import type { ControlLayers } from './controls.tsx';

interface Usage {
  turns: number;
  inputTokens: number;
  outputTokens: number;
  day?: string;
  userId?: string;
  model?: string;
}
type UsageReport = ListPage<Usage> & { from: string; to: string; total: Usage };

const DAY_MS = 86_400_000;
const CHART_DAYS = 62;
const tokensOf = ({ inputTokens, outputTokens }: Usage): number => inputTokens + outputTokens;

/** The period's last days, with those on which nothing was used. */
function dailyBars({ from, to, items }: UsageReport): Bar[] {
  const days = Array.from({ length: CHART_DAYS }, (_, back) =>
    new Date(Date.parse(to) - back * DAY_MS).toISOString().slice(0, 10),
  );
  return days
    .filter((day) => day >= from)
    .reverse()
    .flatMap((day) => {
      const used = items.find((item) => item.day === day);
      return [
        { category: day.slice(5), series: 'Input', value: used?.inputTokens ?? 0 },
        { category: day.slice(5), series: 'Output', value: used?.outputTokens ?? 0 },
      ];
    });
}

function Budget(): ReactNode {
  const controls = useData<ControlLayers>('controls_get').data;
  const month = useData<UsageReport>('usage_report').data;
  if (!controls || !month) return null;
  const budget = Math.min(
    ...[controls.tenant, controls.operator].map((layer) => Number(layer.tokensPerMonth ?? Infinity)),
  );
  const used = tokensOf(month.total);
  const share = used >= budget ? 1 : used / budget;
  return (
    <Section
      title="This month's budget"
      about={budget === Infinity ? 'None is set.' : `${count(used)} of ${count(budget)} tokens are used.`}
      actions={<To href="/controls">Change</To>}
    >
      {budget !== Infinity && (
        <Progress
          aria-label="Budget used"
          size="lg"
          value={Math.round(share * 100)}
          color={share > 0.9 ? 'red' : undefined}
        />
      )}
    </Section>
  );
}

function Breakdown({ by, period, name }: { by: string; period: object; name: TableColumns<Usage> }): ReactNode {
  const columns: TableColumns<Usage> = {
    ...name,
    Turns: ({ turns }) => count(turns),
    Tokens: (usage) => count(tokensOf(usage)),
  };
  return (
    <Section title={`By ${by}`}>
      <PagedRows<Usage>
        source="usage_report"
        input={{ ...period, groupBy: [by] }}
        empty={['Nothing was used']}
        label={`Usage by ${by}`}
        columns={columns}
      />
    </Section>
  );
}

export default function UsagePage(): ReactNode {
  const [period, filterBar] = useFilters([
    { name: 'from', label: 'From', kind: 'date' },
    { name: 'to', label: 'To', kind: 'date' },
  ]);
  const daily = useData<UsageReport>('usage_report', { ...period, groupBy: ['day'], limit: 500 }, { keepLast: true });
  return (
    <Page title="Usage" about="Turns and model tokens, by days in UTC. This month's, unless you choose a period.">
      {filterBar}
      <Figures>
        <Figure label="Turns" value={daily.data?.total.turns} />
        <Figure label="Input tokens" value={daily.data?.total.inputTokens} />
        <Figure label="Output tokens" value={daily.data?.total.outputTokens} />
      </Figures>
      {useAccess().can('controls_get') && <Budget />}
      <Section title="Tokens a day">
        <Loaded query={daily}>
          {(report) =>
            report.items.length > 0 ? (
              <Bars label="Tokens a day" bars={dailyBars(report)} />
            ) : (
              <Empty title="Nothing was used" />
            )
          }
        </Loaded>
      </Section>
      <Columns>
        <Breakdown by="user" period={period} name={{ User: ({ userId }) => userId && <UserName id={userId} /> }} />
        <Breakdown by="model" period={period} name={{ Model: ({ model }) => model }} />
      </Columns>
    </Page>
  );
}
