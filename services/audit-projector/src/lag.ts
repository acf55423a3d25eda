import { meter, type Platform, type Projection, type Stop } from '@bpms/kernel';

const LOOK_MS = 5000;

/** The age of the oldest event that the view lacks, since positions cannot be subtracted. */
async function lagSeconds({ log, views }: Platform, projection: Projection): Promise<number> {
  const { categories } = projection;
  const head = await log.head(categories);
  const after = await (await views.open(projection)).checkpoint();
  if (after >= head) return 0;
  for await (const { events, position } of log.subscribe({ after, categories, signal: AbortSignal.timeout(LOOK_MS) })) {
    if (events[0]) return Math.max(0, Date.now() - events[0].meta.time) / 1000;
    if (position >= head) return 0;
  }
  return LOOK_MS / 1000;
}

/** Measures only when metrics are collected. */
export function reportLag(platform: Platform, projections: readonly Projection[]): Stop {
  const gauge = meter().createObservableGauge('bpms.projection.lag', {
    description: 'Age of the oldest event that a read model has not taken in.',
    unit: 's',
  });
  const observe: Parameters<typeof gauge.addCallback>[0] = async (result) => {
    for (const projection of projections)
      result.observe(await lagSeconds(platform, projection), { projection: projection.name });
  };
  gauge.addCallback(observe);
  return async () => gauge.removeCallback(observe);
}
