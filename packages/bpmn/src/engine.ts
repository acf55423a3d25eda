import { threadPool } from '@bpms/kernel';
import { requireSize, type Limits } from './limits.ts';
import type { LocalEngine } from './local-engine.ts';
import { bpmnProblem } from './problems.ts';
import type { EngineOf } from './results.ts';

/** The engine that services use: all work happens off the main thread, within the time limit. */
export function pooledEngine(limits: Limits): EngineOf {
  const busy = (): Error =>
    bpmnProblem('bpmn.busy', 'Too many diagrams are waiting. Try again in a moment.', { retryAfterSeconds: 1 });
  const late = (): Error =>
    bpmnProblem('bpmn.too-complex', `The work on this diagram passed the limit of ${limits.timeMs} ms.`);
  const threadsOf = threadPool<LocalEngine>({
    script: 'bpmn.worker.js',
    workerData: limits,
    places: limits.workers,
    spare: limits.workers,
    backlog: { most: limits.queue, refusal: busy },
    time: { ms: limits.timeMs, refusal: late },
  });

  return ({ tenant }) => {
    /** A diagram that is too large is refused before it waits for a thread. */
    function given(...diagrams: (string | null | undefined)[]): ReturnType<typeof threadsOf> {
      for (const xml of diagrams) if (xml) requireSize(xml, limits);
      return threadsOf(tenant);
    }
    return {
      outline: async (xml) => given(xml)('outline', xml),
      validate: async (request) => given(request.xml)('validate', request),
      edit: async (request) => given(request.xml)('edit', request),
      diff: async (before, after) => given(before, after)('diff', before, after),
    };
  };
}
