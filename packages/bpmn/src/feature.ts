import type { Core, Feature } from '@bpms/kernel';
import { pooledEngine } from './engine.ts';
import { readLimits } from './limits.ts';
import type { BpmnEngine } from './results.ts';
import { bpmnTools } from './tools.ts';

export function createBpmn({ settings }: Pick<Core, 'settings'>): { feature: Feature; engine: BpmnEngine } {
  const limits = readLimits(settings);
  const engine = pooledEngine(limits);
  return { feature: { tools: bpmnTools(engine, limits.bytes) }, engine };
}
