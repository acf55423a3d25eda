import type { Feature } from '@bpms/kernel';
import type { Assembly } from './assembly.ts';

/** The features that stand on identity, the tool pipeline and the agent. */
export function businessFeatures(_assembly: Assembly): Feature[] {
  return [];
}
