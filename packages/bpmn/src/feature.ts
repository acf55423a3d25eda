import type { Core, Feature } from '@bpms/kernel';
import { pooledEngine } from './engine.ts';
import { readLimits } from './limits.ts';
import type { BpmnEngine } from './results.ts';
import { bpmnTools } from './tools.ts';

export function createBpmn({ settings }: Pick<Core, 'settings'>): { feature: Feature; engine: BpmnEngine } {
  const engine = pooledEngine(readLimits(settings));
  return { feature: { tools: bpmnTools(engine) }, engine };
}
