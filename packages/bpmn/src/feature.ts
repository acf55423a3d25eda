import type { Core, Feature } from '@bpms/kernel';
import { pooledEngine } from './engine.ts';
import { readLimits } from './limits.ts';
import type { EngineOf } from './results.ts';
import { bpmnTools } from './tools.ts';

export function createBpmn({ settings }: Pick<Core, 'settings'>): { feature: Feature; engineOf: EngineOf } {
  const limits = readLimits(settings);
  const engineOf = pooledEngine(limits);
  return { feature: { tools: bpmnTools(engineOf, limits.bytes) }, engineOf };
}
