import type { Platform } from './feature.ts';
import type { Projection } from './projection.ts';
import { parseViewName } from './view-generations.ts';

/**
 * Drops the views that other versions of these projections left, which nothing follows and so no erasure reaches.
 * In a cluster a newer one stays, since it belongs to replicas that have already been upgraded.
 */
export async function dropOutdatedViews(
  { mode, readStore }: Pick<Platform, 'mode' | 'readStore'>,
  projections: readonly Projection[],
): Promise<void> {
  for (const view of await readStore.views()) {
    const stored = parseViewName(view);
    const current = projections.find(({ name }) => name === stored?.name);
    if (!stored || !current || stored.version === current.version) continue;
    if (stored.version < current.version || mode === 'embedded') await readStore.drop(view);
  }
}
