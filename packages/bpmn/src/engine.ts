import { requireSize, type Limits } from './limits.ts';
import type { EngineOf } from './results.ts';
import { workerPool, type Job } from './worker-pool.ts';

/** The engine that services use: all work happens off the main thread, within the time limit. */
export function pooledEngine(limits: Limits): EngineOf {
  const pool = workerPool(limits);
  return ({ tenant }) => {
    async function run<Result>(job: Job<Result>, ...diagrams: (string | null | undefined)[]): Promise<Result> {
      for (const xml of diagrams) if (xml) requireSize(xml, limits);
      return pool(tenant, job);
    }
    return {
      outline: (xml) => run((call) => call('outline', xml), xml),
      validate: (request) => run((call) => call('validate', request), request.xml),
      edit: (request) => run((call) => call('edit', request), request.xml),
      diff: (before, after) => run((call) => call('diff', before, after), before, after),
    };
  };
}
