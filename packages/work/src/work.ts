import { duration, type DomainEvent, type Platform } from '@bpms/kernel';
import { agenda, agendaProjection } from './agenda.ts';
import type { Work, WorkDefinition } from './definition.ts';
import { createDispatcher } from './dispatcher.ts';
import { track, withSchedule } from './tracking.ts';
import { startWorker } from './worker.ts';

export function createWork<S, E extends DomainEvent>(platform: Platform, definition: WorkDefinition<S, E>): Work<S, E> {
  const { log, bus, views, settings, logger } = platform;
  const { category, service, perTenant } = definition;
  const queue = `work-${category}`;
  const leaseMs = settings.file('work.lease', duration.prefault('15s'));
  const drainMs = settings.file('work.drain', duration.prefault('5s'));
  const tracking = track(log, definition);
  const projection = agendaProjection(category);
  const limitOf = async (tenant: string): Promise<number> =>
    typeof perTenant === 'number' ? perTenant : perTenant(tenant);
  const dispatch = createDispatcher(platform, { category, queue, projection, leaseMs, limitOf });

  return {
    projection,
    start: {
      'audit-projector': () => bus.lead('audit-projector', queue, dispatch),
      [service]: () => startWorker(platform, definition, tracking, { queue, leaseMs, drainMs }),
    },

    load: async (stream) => (await tracking.load(stream)).state.item,

    async execute(stream, origin, decide) {
      const { item, lease } = await tracking.execute(stream, origin, (state) =>
        withSchedule(definition, state, origin, decide(state.item)),
      );
      if (lease && definition.cancelled?.(item)) {
        // Only for speed: the holder also finds out when it next appends or renews its lease.
        await bus
          .broadcast(queue, { stream })
          .catch((err: unknown) => logger.warn({ err }, 'A cancel was not relayed'));
      }
      return item;
    },

    async backlog(tenant) {
      const view = await views.current(projection);
      return view.count(agenda, { tenant, where: { leased: false, readyAt: { lte: Date.now() } } });
    },
  };
}
