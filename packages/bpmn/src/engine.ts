import { requireSize, type Limits } from './limits.ts';
import type { BpmnEngine } from './results.ts';
import { workerPool, type Job } from './worker-pool.ts';

/** The engine that services use: all work happens off the main thread, within the time limit. */
export function pooledEngine(limits: Limits): BpmnEngine {
  const pool = workerPool(limits);

  async function run<Result>(job: Job, ...diagrams: (string | null | undefined)[]): Promise<Result> {
    for (const xml of diagrams) if (xml) requireSize(xml, limits);
    return (await pool(job)) as Result;
  }

  return {
    outline: (xml) => run({ method: 'outline', args: [xml] }, xml),
    validate: (request) => run({ method: 'validate', args: [request] }, request.xml),
    edit: (request) => run({ method: 'edit', args: [request] }, request.xml),
    diff: (before, after) => run({ method: 'diff', args: [before, after] }, before, after),
  };
}
