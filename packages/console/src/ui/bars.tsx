import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { count } from './format.ts';

export interface Bar {
  category: string;
  series: string;
  value: number;
}

const COLORS = ['indigo', 'teal', 'orange', 'grape', 'cyan', 'pink', 'lime', 'yellow'];
const MAX_CATEGORIES = 62;
const compact = new Intl.NumberFormat(undefined, { notation: 'compact' });

/** Stacked bars, in the order given. Series past the palette are added up as "Other". */
export function Bars({ label, bars }: { label: string; bars: Bar[] }): ReactNode {
  const all = [...new Set(bars.map(({ series }) => series))];
  const names = all.length > COLORS.length ? [...all.slice(0, COLORS.length - 1), 'Other'] : all;
  // Keys are made up, since the chart reads a name with a dot in it as a path.
  const keyOf = (series: string): string => `s${Math.min(all.indexOf(series), names.length - 1)}`;
  const rows = new Map<string, Record<string, number>>();
  for (const { category, series, value } of bars) {
    const row = rows.get(category) ?? {};
    rows.set(category, { ...row, [keyOf(series)]: (row[keyOf(series)] ?? 0) + value });
  }
  return (
    <figure aria-label={label} style={{ margin: '12px 0 0' }}>
      <BarChart
        h={280}
        type="stacked"
        dataKey="category"
        data={Array.from(rows, ([category, row]) => ({ category, ...row })).slice(0, MAX_CATEGORIES)}
        series={names.map((name, index) => ({ name: `s${index}`, label: name, color: `${COLORS[index]}.5` }))}
        withLegend={names.length > 1}
        maxBarWidth={56}
        valueFormatter={count}
        yAxisProps={{ allowDecimals: false, width: 44, tickFormatter: (value: number) => compact.format(value) }}
      />
      {rows.size > MAX_CATEGORIES && (
        <figcaption>
          The first {MAX_CATEGORIES} of {count(rows.size)} bars.
        </figcaption>
      )}
    </figure>
  );
}
