import { isProblem, type EventLog, type Views } from '@bpms/kernel';
import { z } from 'zod';
import { auditProjection, auditTable, sequenceOf } from './audit-projection.ts';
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

/** The same records, without the stretches of the log before and after their times. Only a view that is current helps. */
export async function narrowed(views: Views, tenant: string, range: Range): Promise<Range> {
  const { from = 0, to = Infinity, since, until } = range;
  if (!since && !until) return range;
  const time = { gte: since ? Date.parse(since) : 0, lt: until ? Date.parse(until) : Number.MAX_SAFE_INTEGER };
  try {
    const view = await views.current(auditProjection);
    const ends = [false, true].map((descending) =>
      view.find(auditTable, { tenant, where: { time }, descending, limit: 1 }),
    );
    const [first = 0, last = -1] = (await Promise.all(ends)).flat().map(sequenceOf);
    return { ...range, from: Math.max(from, first), to: Math.min(to, last) };
  } catch (error) {
    if (isProblem(error, 'core.unavailable')) return range;
    throw error;
  }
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
