import type { EventLog } from '@bpms/kernel';
import { z } from 'zod';
import { auditStream, endOf, readPages, toLine, type StoredRecord } from './record.ts';
import { timeInput } from './scope.ts';

export const rangeInput = {
  from: z.int().nonnegative().optional().describe('The first sequence number.'),
  to: z.int().nonnegative().optional().describe('The last sequence number; by default the newest.'),
  since: timeInput.optional().describe('From this time on.'),
  until: timeInput.optional().describe('Before this time.'),
};
export type Range = z.output<z.ZodObject<typeof rangeInput>>;

/** The sequence number just past the range. */
export async function rangeEnd(log: EventLog, tenant: string, { to = Infinity }: Range): Promise<number> {
  return Math.min(to + 1, await endOf(log, auditStream(tenant)));
}

/** The range in order. Replicas' clocks differ, so times are not in order, and a page may be left empty by them. */
export async function* readRange(
  log: EventLog,
  tenant: string,
  range: Range,
): AsyncGenerator<{ records: StoredRecord[]; next: number }> {
  const since = range.since ? Date.parse(range.since) : -Infinity;
  const until = range.until ? Date.parse(range.until) : Infinity;
  for await (const page of readPages(log, auditStream(tenant), range.from ?? 0, await rangeEnd(log, tenant, range))) {
    const records = page.filter(({ meta }) => meta.time >= since && meta.time < until);
    yield { records, next: (page.at(-1)?.revision ?? 0) + 1 };
  }
}

export const toReplayLine = (stored: StoredRecord): string => `{"replay":true,${toLine(stored).slice(1)}`;
