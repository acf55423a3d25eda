import { lagOf, meter, type Platform, type Projection, type Stop } from '@bpms/kernel';

/** Measures only when metrics are collected. */
export function reportLag(platform: Platform, projections: readonly Projection[]): Stop {
  const gauge = meter().createObservableGauge('bpms.projection.lag', {
    description: 'Age of the oldest event that a read model has not taken in.',
    unit: 's',
  });
  const observe: Parameters<typeof gauge.addCallback>[0] = async (result) => {
    for (const projection of projections) {
      const lagMs = await lagOf(platform, projection);
      if (lagMs !== null) result.observe(lagMs / 1000, { projection: projection.name });
    }
  };
  gauge.addCallback(observe);
  return async () => gauge.removeCallback(observe);
}
