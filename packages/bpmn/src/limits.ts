import { duration, limit, type Settings } from '@bpms/kernel';
import { bpmnProblem } from './problems.ts';

export const DEFAULT_LIMITS = {
  bytes: 4 * 1024 * 1024,
  depth: 100,
  states: 50_000,
  workers: 2,
  queue: 100,
  timeMs: 20_000,
};
export type Limits = typeof DEFAULT_LIMITS;

export function readLimits(settings: Settings): Limits {
  return {
    bytes: limit(settings, 'diagram-bytes', DEFAULT_LIMITS.bytes),
    depth: limit(settings, 'diagram-depth', DEFAULT_LIMITS.depth),
    states: limit(settings, 'diagram-states', DEFAULT_LIMITS.states),
    workers: limit(settings, 'diagram-workers', DEFAULT_LIMITS.workers),
    queue: limit(settings, 'diagram-queue', DEFAULT_LIMITS.queue),
    timeMs: settings.file('limits.diagram-time', duration.default(DEFAULT_LIMITS.timeMs)),
  };
}

export function requireSize(xml: string, { bytes }: Limits): void {
  const size = Buffer.byteLength(xml);
  if (size > bytes) throw bpmnProblem('bpmn.too-large', `The diagram has ${size} bytes; the limit is ${bytes}.`);
}
