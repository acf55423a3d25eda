import { startFeatures, type Assembly } from '@bpms/assembly';
import type { Stop } from '@bpms/kernel';

/** Long work: operations, indexing, webhooks, timers and retention. */
export function startOperationsWorker(assembly: Assembly): Promise<Stop> {
  return startFeatures(assembly, 'operations-worker');
}
