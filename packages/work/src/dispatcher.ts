import { ALL_TENANTS, HOUR_MS, pause, scanRows, type Platform, type Projection, type View } from '@bpms/kernel';
import { agenda, type AgendaRow } from './agenda.ts';
import { isWorkEvent } from './tracking.ts';

const MAX_TENANTS = 1_000_000;
const MAX_SLEEP_MS = HOUR_MS;
/** While the bus has a backlog an unclaimed ticket is probably in it, so it is sent again only after this many leases. */
const LEASES_OF_PATIENCE = 10;

/** Offers an item to a worker. It is void once the stream has a later work event, so duplicates do nothing. */
export interface Ticket {
  stream: string;
  revision: number;
}

export interface DispatcherOptions {
  category: string;
  queue: string;
  projection: Projection;
  leaseMs: number;
  limitOf(tenant: string): Promise<number>;
}

/**
 * Relays due work to the bus, and sweeps up work whose lease or ticket has run out. Each tenant has no more than its
 * limit running or on the bus, so one tenant's backlog never stands in front of another's work.
 * It sleeps until the log or a timer gives it something to do.
 */
export function createDispatcher(
  { mode, log, bus, views }: Platform,
  { category, queue, projection, leaseMs, limitOf }: DispatcherOptions,
): (signal: AbortSignal) => Promise<void> {
  // The embedded mode has one process, so the leases that it finds at start-up are those of a dead one.
  let leasesAreDead = mode === 'embedded';
  const send = ({ id, revision }: AgendaRow): Promise<void> =>
    bus.send(queue, { stream: id, revision } satisfies Ticket);

  type Tickets = Map<string, { revision: number; sentAt: number }>;

  /** Fills the tenant's free places, and returns when to look again. */
  async function dispatch(view: View, tenant: string, tickets: Tickets): Promise<number> {
    const now = Date.now();
    const lapsed = [...tickets].filter(([, { sentAt }]) => sentAt + leaseMs <= now);
    const patience = lapsed.length > 0 && (await bus.depth(queue)) > 0 ? leaseMs * LEASES_OF_PATIENCE : leaseMs;
    for (const [stream, { sentAt }] of lapsed) if (sentAt + patience <= now) tickets.delete(stream);

    const limit = await limitOf(tenant);
    const first = { tenant, sort: 'readyAt', limit: limit + 1 } as const;
    const [running, next] = await Promise.all([
      view.find(agenda, { ...first, where: { leased: true, readyAt: { gt: now } } }),
      view.find(agenda, first),
    ]);
    const busy = new Set([...tickets.keys(), ...running.map(({ id }) => id)]);
    const chosen = next
      .filter((row) => row.readyAt <= now && !busy.has(row.id))
      .slice(0, Math.max(0, limit - busy.size));
    for (const { id, revision } of chosen) tickets.set(id, { revision, sentAt: now });
    await Promise.all(chosen.map(send));

    const waiting = tickets.size > 0 || next.some((row) => row.readyAt <= now);
    return Math.min(
      running[0]?.readyAt ?? Infinity,
      next.find((row) => row.readyAt > now)?.readyAt ?? Infinity,
      waiting ? now + leaseMs : Infinity,
    );
  }

  return async (leading) => {
    const ending = new AbortController();
    const signal = AbortSignal.any([leading, ending.signal]);
    const tenants = new Map<string, { wakeAt: number; tickets: Tickets }>();
    let changes: (Ticket & { tenant: string })[] = [];
    let position = await log.head([category]);
    let alarm = new AbortController();

    function wake(tenant: string): Tickets {
      const tickets = tenants.get(tenant)?.tickets ?? (new Map() as Tickets);
      tenants.set(tenant, { wakeAt: 0, tickets });
      return tickets;
    }

    async function caughtUp(): Promise<View | undefined> {
      for (const target = position; !signal.aborted;) {
        const view = await views.open(projection);
        if (await view.reach(target, 250)) return view;
      }
    }

    async function watch(): Promise<void> {
      for await (const { events } of log.subscribe({ after: position, categories: [category], signal })) {
        for (const { event, stream, revision, meta, position: reached } of events) {
          const erased = event.type === 'StreamErased';
          if (!erased && !isWorkEvent(event)) continue;
          changes.push({ tenant: meta.tenant, stream, revision: erased ? Infinity : revision });
          // The batch's position may be a checkpoint that only this subscription is sent, and no view reaches.
          position = reached;
          alarm.abort();
        }
      }
    }

    async function recover(view: View): Promise<void> {
      const everyone = { tenant: ALL_TENANTS };
      for (const { key } of await view.countBy(agenda, everyone, ['tenantId'], MAX_TENANTS)) wake(String(key[0]));
      if (!leasesAreDead) return;
      for await (const rows of scanRows(view, agenda, {
        ...everyone,
        where: { leased: true, readyAt: { gt: Date.now() } },
      }))
        await Promise.all(rows.map(send));
      leasesAreDead = false;
    }

    async function relay(): Promise<void> {
      const atStart = await caughtUp();
      if (atStart) await recover(atStart);
      while (!signal.aborted) {
        alarm = new AbortController();
        for (const { tenant, stream, revision } of changes) {
          const tickets = wake(tenant);
          if (revision > (tickets.get(stream)?.revision ?? Infinity)) tickets.delete(stream);
        }
        changes = [];
        const view = await caughtUp();
        if (!view) return;
        let wakeAt = Date.now() + MAX_SLEEP_MS;
        await Promise.all(
          [...tenants].map(async ([tenant, state]) => {
            if (state.wakeAt <= Date.now()) state.wakeAt = await dispatch(view, tenant, state.tickets);
            if (state.wakeAt === Infinity) tenants.delete(tenant);
            wakeAt = Math.min(wakeAt, state.wakeAt);
          }),
        );
        if (!signal.aborted) await pause(Math.max(0, wakeAt - Date.now()), alarm.signal);
      }
    }

    signal.addEventListener('abort', () => alarm.abort());
    const parts = [watch(), relay()].map((part) => part.finally(() => ending.abort()));
    await Promise.allSettled(parts);
    await Promise.all(parts);
  };
}
