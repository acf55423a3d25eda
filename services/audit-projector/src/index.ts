import { startFeatures, type Assembly } from '@bpms/assembly';
import { startTogether, type Stop } from '@bpms/kernel';
import { reportLag } from './lag.ts';

/** Tails the log. Replicas share the projections by lease. */
export function startAuditProjector(assembly: Assembly): Promise<Stop> {
  const { bus, views } = assembly.core;
  const projections = assembly.registry.features().flatMap((feature) => feature.projections ?? []);
  return startTogether([
    ...projections.map(
      (projection) => () =>
        bus.lead('audit-projector', `projection-${projection.name.replaceAll('_', '-')}`, (signal) =>
          views.follow(projection, signal),
        ),
    ),
    async () => reportLag(assembly.core, projections),
    () => startFeatures(assembly, 'audit-projector'),
  ]);
}
