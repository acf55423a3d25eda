import { readFileSync } from 'node:fs';

/** The default export of each file in suites/. */
export type Suite = (options: {
  /** 1 for the sizes in docs/benchmarks.md. */
  scale: number;
  mode: 'embedded' | 'cluster';
  seed: number;
  only: RegExp;
  all?: boolean;
  report(measure: string, result: string): void;
}) => Promise<void>;

export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * fraction) - 1)];
}

/** Three significant digits. */
export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en-US');

/** The milliseconds that each of `count` runs took, one after another. */
export async function timeEach(count: number, task: (index: number) => unknown): Promise<number[]> {
  const times = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await task(index);
    times.push(performance.now() - start);
  }
  return times;
}

/** Resident memory in MB, now or at its peak so far. Linux only. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return (Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)![1]) * 1024) / 1e6;
}

export const spread = (times: number[]): string =>
  `p50 ${figure(percentile(times, 0.5))} ms, p95 ${figure(percentile(times, 0.95))} ms`;
