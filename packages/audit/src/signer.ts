import { duration, INSTALLATION, isProblem, parseStreamName, pause, repeat, type Core, type Stop } from '@bpms/kernel';
import type { Chain } from './chain.ts';
import { RECORDS } from './record.ts';

const GATHER_MS = 250;
const SMALL_BATCH = 200;

/** Signs by time, never per record: each tenant with new records once an interval, and an idle one rarely. */
export function createSigner({ log, bus, access, settings, logger }: Core, chain: Chain): () => Promise<Stop> {
  const intervalMs = settings.file('audit.checkpoints.interval', duration.prefault('10s'));
  const idleMs = settings.file('audit.checkpoints.idle-interval', duration.prefault('6h'));

  async function sign(leading: AbortSignal): Promise<void> {
    const ending = new AbortController();
    const signal = AbortSignal.any([leading, ending.signal]);
    const after = await log.head([RECORDS]);
    const dueAt = new Map([INSTALLATION, ...(await access.tenants())].map((tenant) => [tenant, 0]));

    async function signDue(): Promise<void> {
      for (const [tenant, due] of dueAt) {
        if (due > Date.now() || signal.aborted) continue;
        // A record that arrives while this one signs makes the tenant due again.
        dueAt.set(tenant, Infinity);
        const signedAt = await chain.extend(tenant, idleMs, signal).catch((err: unknown) => {
          if (!isProblem(err, 'core.stream-conflict')) logger.error({ err, tenant }, 'A checkpoint was not signed');
          return -idleMs;
        });
        if (dueAt.get(tenant) === Infinity) dueAt.set(tenant, signedAt + idleMs);
      }
    }

    const signing = repeat({ name: 'Signing checkpoints', intervalMs, signal, logger }, signDue);
    try {
      for await (const { events } of log.subscribe({ after, categories: [RECORDS], signal })) {
        for (const stream of new Set(events.map(({ stream }) => stream))) dueAt.set(parseStreamName(stream).tenant, 0);
        if (events.length < SMALL_BATCH) await pause(GATHER_MS, signal);
      }
    } finally {
      ending.abort();
      await signing;
    }
  }

  return () => bus.lead('audit-projector', 'audit-checkpoints', sign);
}
