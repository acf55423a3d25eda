import { distFile, Problem, type ProblemBody } from '@bpms/kernel';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Limits } from './limits.ts';
import { bpmnProblem } from './problems.ts';
import type { BpmnEngine } from './results.ts';

export interface Job {
  method: keyof BpmnEngine;
  args: unknown[];
}
export type Reply = { result: unknown } | { problem: ProblemBody };

const IDLE_MS = 5 * 60_000;

/** Runs jobs on threads that start on demand, end when idle, and never keep the process alive. */
export function workerPool(limits: Limits): (job: Job) => Promise<unknown> {
  const idle = new Map<Worker, NodeJS.Timeout>();
  const waiting: (() => void)[] = [];
  let running = 0;

  async function takeTurn(): Promise<void> {
    if (running < limits.workers) return void running++;
    if (waiting.length >= limits.queue) {
      throw bpmnProblem('bpmn.busy', 'Too many diagrams are waiting. Try again in a moment.', { retryAfterSeconds: 1 });
    }
    await new Promise<void>((resolve) => waiting.push(resolve));
  }

  function passTurn(): void {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }

  function takeWorker(): Worker {
    for (const [worker, retirement] of idle) {
      clearTimeout(retirement);
      idle.delete(worker);
      return worker;
    }
    // The job that is running reports the error. This listener covers one that comes after its time limit.
    const worker = new Worker(distFile('bpmn.worker.js'), { workerData: limits, execArgv: [] });
    return worker.on('error', () => retire(worker));
  }

  function retire(worker: Worker): void {
    idle.delete(worker);
    void worker.terminate();
  }

  async function ask(job: Job): Promise<Reply> {
    const worker = takeWorker();
    const signal = AbortSignal.timeout(limits.timeMs);
    try {
      worker.ref();
      worker.postMessage(job);
      const [reply] = await once(worker, 'message', { signal });
      worker.unref();
      idle.set(worker, setTimeout(retire, IDLE_MS, worker).unref());
      return reply as Reply;
    } catch (error) {
      retire(worker);
      if (!signal.aborted) throw error;
      throw bpmnProblem('bpmn.too-complex', `The work on this diagram passed the limit of ${limits.timeMs} ms.`);
    }
  }

  return async (job) => {
    await takeTurn();
    const reply = await ask(job).finally(passTurn);
    if ('problem' in reply) throw new Problem(reply.problem);
    return reply.result;
  };
}
