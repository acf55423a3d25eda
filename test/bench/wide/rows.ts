import { figure, percentile, type Suite } from '../suite.ts';

const WORST = 10;
/** A smaller difference says more about the machine than about the product. */
const NOTABLE_MS = 3;

/** One thing done through one interface, in the usual tenant and in the large one. */
export interface Row {
  way: string;
  name: string;
  samples: [usual: number[], large: number[]];
  /** Adds a sample to each. */
  sample(): Promise<void>;
}

const median = (values: number[]) => percentile(values, 0.5);
const usual = (row: Row) => median(row.samples[0]);
const large = (row: Row) => median(row.samples[1]);
const highest = (rows: Row[], count: number, by: (row: Row) => number) =>
  rows.toSorted((a, b) => by(b) - by(a)).slice(0, count);
const both = (row: Row) => `${figure(usual(row))} ms, ${figure(large(row))} ms`;

/** The rows that grow the most. Interfaces share their tools, so each call is named once, by its worst. */
export function steepest(rows: Row[], count = WORST): Row[] {
  const notable = rows.filter((row) => large(row) - usual(row) > NOTABLE_MS);
  const ranked = highest(notable, Infinity, (row) => large(row) / usual(row));
  const callOf = ({ name }: Row) => /^([A-Z]+ )?\S+/.exec(name)![0];
  return ranked.filter((row) => ranked.find((other) => callOf(other) === callOf(row)) === row).slice(0, count);
}

export function summarize(rows: Row[], { report, all }: Parameters<Suite>[0]) {
  for (const way of new Set(rows.map((row) => row.way))) {
    const own = rows.filter((row) => row.way === way);
    const medians = [usual, large].map((size) => `${figure(median(own.map(size)))} ms`).join(', ');
    const slowest = highest(own, 3, large).map((row) => `\`${row.name}\` ${figure(large(row))} ms`);
    report(`${way}, ${own.length} calls: median at 1x, 10x`, `${medians}. Slowest at 10x: ${slowest.join(', ')}`);
  }
  for (const row of steepest(rows))
    report(`Grows ${figure(large(row) / usual(row))} times: ${row.way} \`${row.name}\``, both(row));
  for (const row of all ? rows : []) report(`${row.way} \`${row.name}\``, both(row));
}
