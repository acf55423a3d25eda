import { startFeatures, type Assembly } from '@bpms/assembly';
import { startTogether, type Stop } from '@bpms/kernel';

/** Runs tool calls: check, confirm, audit, run. */
export function startToolExecutor(assembly: Assembly): Promise<Stop> {
  return startTogether([assembly.runtime.serve, () => startFeatures(assembly, 'tool-executor')]);
}
