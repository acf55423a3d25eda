import { eventStoreLog } from '@bpms/cluster';
import { dataFiles, openSqliteLog } from '@bpms/embedded';
import { silentLogger } from '@bpms/embedded/testing';
import { LOG_START, type Recorded } from '@bpms/kernel';
import type { Json } from '../../support/client.ts';
import type { Stage } from '../stage.ts';

export type History = Recorded<Json>[];

/** The whole event log, read from its store and not through the product. */
export async function readHistory({ mode, bpms: { env } }: Stage): Promise<History> {
  const log =
    mode === 'cluster'
      ? eventStoreLog({ url: env.BPMS_EVENTSTORE_URL, prefix: env.BPMS_CLUSTER_PREFIX, logger: silentLogger })
      : await openSqliteLog(dataFiles(env.BPMS_DATA_DIR).log, { readOnly: true });
  try {
    const history: History = [];
    const head = await log.head();
    for await (const { events, position } of log.subscribe({
      after: LOG_START,
      signal: AbortSignal.timeout(120_000),
    })) {
      history.push(...events);
      if (position >= head) return history;
    }
    throw new Error('The event log could not be read to its end.');
  } finally {
    await log.close();
  }
}

export const ofType = (history: History, type: string) => history.filter(({ event }) => event.type === type);

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): (key: string) => T[] {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return (key) => groups.get(key) ?? [];
}
