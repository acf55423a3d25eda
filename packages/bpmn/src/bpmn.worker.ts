import { isProblem } from '@bpms/kernel';
import { parentPort, workerData } from 'node:worker_threads';
import type { Limits } from './limits.ts';
import { localEngine } from './local-engine.ts';
import type { Job, Reply } from './worker-pool.ts';

const engine = localEngine(workerData as Limits);

/** Any error but a problem ends the thread, and the pool passes it on. */
function answer({ method, args }: Job): Reply {
  try {
    return { result: Reflect.apply(engine[method], engine, args) };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { problem: error.toJSON() };
  }
}

parentPort!.on('message', (job: Job) => parentPort!.postMessage(answer(job)));
