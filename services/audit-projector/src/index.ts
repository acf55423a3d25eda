import { startFeatures, type Assembly } from '@bpms/assembly';
import { dropOutdatedViews, startTogether, type Stop } from '@bpms/kernel';
import { reportLag } from './lag.ts';

/** Tails the log. Replicas share the projections by lease. */
export async function startAuditProjector(assembly: Assembly): Promise<Stop> {
  const { mode, bus, views } = assembly.core;
  const projections = assembly.registry.features().flatMap((feature) => feature.projections ?? []);
  // In a cluster, replicas of the release before may still read them. There the next erasure drops them.
  if (mode === 'embedded') await dropOutdatedViews(assembly.core, projections);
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
